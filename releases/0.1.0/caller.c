/* Every declaration of the released ninefold.h, with its type or its value. */

#include "ninefold.h"

#define SAME(name, value) typedef char name##_is_as_released[name == (value) ? 1 : -1]

SAME(NINEFOLD_CELLS, 81);
SAME(NINEFOLD_OK, 0);
SAME(NINEFOLD_MULTIPLE, 1);
SAME(NINEFOLD_UNSOLVABLE, 2);
SAME(NINEFOLD_CONFLICT, 3);
SAME(NINEFOLD_ERROR_INVALID, -1);
SAME(NINEFOLD_ERROR_NULL, -2);
SAME(NINEFOLD_ERROR_LENGTH, -3);
SAME(NINEFOLD_ERROR_INTERNAL, -4);

int *status = (NinefoldStatus *)0;

const char *(*version)(void) = ninefold_version;
const char *(*status_message)(int) = ninefold_status_message;
int (*solve_sudoku)(char *const *, int, const int *) = ninefold_solve_sudoku;
int (*is_valid_sudoku)(char *const *, int, const int *, bool *) = ninefold_is_valid_sudoku;
int (*solve)(const char *, size_t, char *, size_t) = ninefold_solve;
int (*solve_many)(const char *, size_t, char *, size_t, int *, size_t, size_t) = ninefold_solve_many;
int (*count)(const char *, size_t, uint64_t, uint64_t *) = ninefold_count;
int (*validate)(const char *, size_t) = ninefold_validate;

int main(void) { return 0; }
