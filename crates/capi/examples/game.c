/* A game that plays itself: it makes a puzzle, and takes hints until the grid is full. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold.h"

static NinefoldBuffer json = {.resize = realloc};

static void expect_ok(NinefoldStatus status) {
    if (status == NINEFOLD_OK) return;
    fprintf(stderr, "%s: %s\n", ninefold_status_message(status), json.text ? json.text : "");
    exit(1);
}

/* What follows the last `text` in the result, or null. A real game would use a JSON library. */
static const char *after(const char *text) {
    const char *last = NULL;
    for (const char *at = json.text; (at = strstr(at, text)); at++) last = at + strlen(text);
    return last;
}

int main(int argc, char **argv) {
    char puzzle[NINEFOLD_CELLS + 1], board[NINEFOLD_CELLS + 1], options[200];
    expect_ok(ninefold_generate_json(argc > 1 ? argv[1] : "{\"difficulty\": \"easy\"}", &json));
    snprintf(puzzle, sizeof puzzle, "%.81s", after("\"puzzle\":\""));
    puts(strcpy(board, puzzle));

    while (strchr(board, '.')) {
        snprintf(options, sizeof options, "{\"entries\": \"%s\", \"techniques\": \"human\"}", board);
        expect_ok(ninefold_hint_json(puzzle, sizeof puzzle, options, &json));
        int row, column, digit;
        const char *placement = after("\"placements\":[");
        if (sscanf(placement, "{\"cell\":\"r%dc%d\",\"digit\":%d", &row, &column, &digit) != 3) return 1;
        board[9 * (row - 1) + column - 1] = (char)('0' + digit);
    }
    puts(board);
    free(json.text);
}
