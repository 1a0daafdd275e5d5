/* Each promise that the header makes of the `_json` functions, checked from C. */

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold.h"

#define TAIL "..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define PUZZLE "53" TAIL
#define SOLUTION "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define SOLVED "{\"puzzle\":\"" PUZZLE "\",\"solution\":\"" SOLUTION "\",\"status\":\"unique\"}"
#define EMPTY "000000000000000000000000000000000000000000000000000000000000000000000000000000000"
#define KILLER ".Shape~4x4.~R1C1_1~R2C3_1~R3C2_1.Cage~7~R1C3~R1C4"
#define ANSWER(text) "{\"answer\":\"" text "\"}"

typedef NinefoldStatus Job(const char *, size_t, const char *, NinefoldBuffer *);

static bool gives(Job *job, const char *puzzle, const char *options, NinefoldStatus status,
                  const char *part) {
    NinefoldBuffer json = {.resize = realloc};
    bool is_right = job(puzzle, puzzle ? strlen(puzzle) : 81, options, &json) == status &&
                    strstr(json.text, part) && json.len == strlen(json.text);
    free(json.text);
    return is_right;
}

static NinefoldStatus generate(const char *puzzle, size_t len, const char *options,
                               NinefoldBuffer *json) {
    (void)puzzle, (void)len;
    return ninefold_generate_json(options, json);
}

static void *statuses(void *unused) {
    assert(gives(ninefold_solve_json, PUZZLE, NULL, NINEFOLD_OK, SOLVED));
    assert(gives(ninefold_solve_json, KILLER, "", NINEFOLD_MULTIPLE, "\"solution\":\"12"));
    assert(gives(ninefold_solve_json, PUZZLE, "{\"rules\":\"anti-king\"}", NINEFOLD_UNSOLVABLE, "null"));
    assert(gives(ninefold_count_json, "................", "{\"size\":4}", NINEFOLD_OK, "\"count\":288,"));
    assert(gives(ninefold_count_json, EMPTY, "{\"limit\":1e15,\"timeout\":0.01}", NINEFOLD_UNDECIDED,
                 "\"undecided\""));
    assert(gives(ninefold_check_json, "55" TAIL, NULL, NINEFOLD_CONFLICT, "\"house\":\"row 1\""));
    assert(gives(ninefold_hint_json, PUZZLE, "{\"entries\":\"r1c3=1\"}", NINEFOLD_MISTAKES,
                 "\"entries\":[\"r1c3\"]"));
    assert(gives(ninefold_check_json, PUZZLE, "{\"entries\":\"r1c3=1\"}", NINEFOLD_MISTAKES, "r1c3"));
    assert(gives(ninefold_rate_json, EMPTY, NULL, NINEFOLD_MULTIPLE, "\"diagnosis\""));
    assert(gives(generate, "", "{\"size\":4,\"rules\":\"killer\",\"seed\":\"x\"}", NINEFOLD_OK, ".Cage~"));
    assert(gives(generate, "", "{\"count\":0}", NINEFOLD_OK, "[]"));
    assert(gives(ninefold_picture_json, KILLER, NULL, NINEFOLD_OK, "\"text\":\"7\""));
    assert(gives(ninefold_verify_json, PUZZLE, ANSWER(SOLUTION), NINEFOLD_OK, "\"right\""));
    assert(gives(ninefold_verify_json, PUZZLE, ANSWER(PUZZLE), NINEFOLD_MISTAKES, "[\"r1c3\","));
    assert(gives(ninefold_verify_json, PUZZLE, ANSWER("53"), NINEFOLD_MISTAKES, "\"unreadable\""));
    assert(gives(ninefold_verify_json, PUZZLE, NULL, NINEFOLD_MISTAKES, "\"missing\""));
    assert(gives(ninefold_verify_json, KILLER, ANSWER("1234341221434321"), NINEFOLD_OK, "\"right\""));
    return unused;
}

static void errors(void) {
    assert(gives(ninefold_solve_json, "5" TAIL, NULL, NINEFOLD_ERROR_INVALID, "80 cells"));
    assert(gives(ninefold_solve_json, "5\xff" TAIL, NULL, NINEFOLD_ERROR_INVALID, "not UTF-8"));
    assert(gives(ninefold_solve_json, NULL, NULL, NINEFOLD_ERROR_NULL, "null"));
    assert(gives(ninefold_hint_json, KILLER, NULL, NINEFOLD_ERROR_INVALID, "classic"));
    assert(gives(ninefold_solve_json, PUZZLE, "{\"\xff\":1}", NINEFOLD_ERROR_OPTION, "not UTF-8"));
    assert(gives(ninefold_solve_json, PUZZLE, "{timeout:1}", NINEFOLD_ERROR_OPTION, "not JSON"));
    assert(gives(ninefold_solve_json, PUZZLE, "[]", NINEFOLD_ERROR_OPTION, "must be an object"));
    assert(gives(ninefold_rate_json, PUZZLE, "{\"upto\":5}", NINEFOLD_ERROR_OPTION, "up_to"));
    assert(gives(generate, "", "{\"clues\":17,\"timeout\":0.01}", NINEFOLD_ERROR_UNFINISHED, "timeout"));
    assert(ninefold_solve_json(PUZZLE, 81, NULL, NULL) == NINEFOLD_ERROR_NULL);
    assert(ninefold_generate_json(NULL, NULL) == NINEFOLD_ERROR_NULL);
}

static void *refuse(void *text, size_t capacity) {
    (void)text, (void)capacity;
    return NULL;
}

static void buffers(void) {
    char text[sizeof SOLVED + 1];
    NinefoldBuffer json = {0};
    assert(ninefold_solve_json(PUZZLE, 81, NULL, &json) == NINEFOLD_ERROR_LENGTH);
    assert(json.len == strlen(SOLVED));
    json.capacity = 10;
    assert(ninefold_solve_json(PUZZLE, 81, NULL, &json) == NINEFOLD_ERROR_NULL);

    memset(text, '#', sizeof text);
    json = (NinefoldBuffer){.text = text, .capacity = strlen(SOLVED), .resize = refuse};
    assert(ninefold_solve_json(PUZZLE, 81, NULL, &json) == NINEFOLD_ERROR_LENGTH);
    assert(json.text == text && text[0] == '\0' && text[1] == '#');
    json.capacity = json.len + 1;
    assert(ninefold_solve_json(PUZZLE, 81, NULL, &json) == NINEFOLD_OK);
    assert(strcmp(text, SOLVED) == 0 && text[sizeof SOLVED] == '#');

    /* A message is cut between characters. This one is about a "4×4 grid". */
    assert(ninefold_solve_json("1..4..1..1..4..1", 16, NULL, &json) == NINEFOLD_ERROR_INVALID);
    size_t whole = json.len, before = (size_t)(strstr(text, "\xc3\x97") - text);
    json.capacity = before + 2;
    assert(ninefold_solve_json("1..4..1..1..4..1", 16, NULL, &json) == NINEFOLD_ERROR_INVALID);
    assert(strlen(text) == before && json.len == whole);

    /* One result is the puzzle of the next, in a buffer that then has to grow. */
    json = (NinefoldBuffer){.resize = realloc};
    assert(ninefold_generate_json(NULL, &json) == NINEFOLD_OK);
    memcpy(text, json.text, 100);
    assert(ninefold_explain_json(json.text, json.len, "{\"techniques\":\"human\"}", &json) == NINEFOLD_OK);
    assert(memcmp(text + 1, json.text, 92) == 0 && json.capacity > json.len);
    assert(ninefold_generate_json(NULL, &json) == NINEFOLD_OK && memcmp(text, json.text, 100) != 0);
    free(json.text);
}

int main(void) {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) assert(pthread_create(&threads[i], NULL, statuses, NULL) == 0);
    errors();
    buffers();
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}
