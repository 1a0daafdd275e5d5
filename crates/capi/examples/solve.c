/* Solves the puzzles given as arguments, and prints a line for each. */

#include <stdio.h>
#include <string.h>

#include "ninefold.h"

int main(int argc, char **argv) {
    int failed = 0;
    for (int i = 1; i < argc; i++) {
        char solution[NINEFOLD_CELLS + 1];
        NinefoldStatus status = ninefold_solve(argv[i], strlen(argv[i]), solution, sizeof solution);
        puts(status == NINEFOLD_OK ? solution : ninefold_status_message(status));
        failed |= status != NINEFOLD_OK;
    }
    return failed;
}
