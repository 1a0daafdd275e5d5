/* Each promise that the header makes, checked from C. */

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold.h"

#define TAIL "..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define PUZZLE "53" TAIL
#define TYPO "51" TAIL
#define CLASH "55" TAIL
#define GARBLED "5\xff" TAIL
#define SOLUTION "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define EMPTY "000000000000000000000000000000000000000000000000000000000000000000000000000000000"
#define LEAST "123456789456789123789123456214365897365897214897214365531642978642978531978531642"

static void solve(void) {
    char out[84];
    memset(out, '#', sizeof out);
    assert(ninefold_solve(TYPO, 81, out, 84) == NINEFOLD_UNSOLVABLE);
    assert(ninefold_solve(CLASH, 81, out, 84) == NINEFOLD_UNSOLVABLE);
    assert(ninefold_solve(GARBLED, 81, out, 84) == NINEFOLD_ERROR_INVALID);
    assert(ninefold_solve(PUZZLE, 80, out, 84) == NINEFOLD_ERROR_INVALID);
    assert(ninefold_solve(PUZZLE, 0, out, 84) == NINEFOLD_ERROR_INVALID);
    assert(ninefold_solve(PUZZLE, 81, out, 80) == NINEFOLD_ERROR_LENGTH);
    assert(ninefold_solve(PUZZLE, SIZE_MAX, out, 84) == NINEFOLD_ERROR_LENGTH);
    assert(ninefold_solve(NULL, 81, out, 84) == NINEFOLD_ERROR_NULL);
    assert(ninefold_solve(PUZZLE, 81, NULL, 84) == NINEFOLD_ERROR_NULL);
    assert(out[0] == '#');

    assert(ninefold_solve(PUZZLE "junk", 81, out, 81) == NINEFOLD_OK);
    assert(memcmp(out, SOLUTION "###", 84) == 0);
    assert(ninefold_solve(EMPTY "\r\n", 83, out, 84) == NINEFOLD_MULTIPLE);
    assert(memcmp(out, LEAST "\0##", 84) == 0);

    char both[200] = "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n"
                     ".6....28.\n...419..5\n....8..79\n";
    assert(ninefold_solve(both, sizeof both, both, sizeof both) == NINEFOLD_OK);
    assert(strcmp(both, SOLUTION) == 0);
}

static void solve_many(size_t count, size_t threads, bool in_place) {
    const char *kinds[] = {GARBLED, TYPO, EMPTY, PUZZLE};
    const char *answers[] = {GARBLED, TYPO, LEAST, SOLUTION};
    const NinefoldStatus expected[] = {NINEFOLD_ERROR_INVALID, NINEFOLD_UNSOLVABLE,
                                       NINEFOLD_MULTIPLE, NINEFOLD_OK};
#define KIND(i) ((i) % 1000 < 3 ? (i) % 1000 : 3)
    size_t len = count * 81;
    char *puzzles = malloc(len), *solutions = in_place ? puzzles : malloc(len);
    NinefoldStatus *statuses = malloc(count * sizeof *statuses);
    for (size_t i = 0; i < count; i++) memcpy(puzzles + 81 * i, kinds[KIND(i)], 81);
    assert(ninefold_solve_many(puzzles, len, solutions, len, statuses, count, threads) == 0);
    for (size_t i = 0; i < count; i++) {
        assert(statuses[i] == expected[KIND(i)]);
        assert(memcmp(solutions + 81 * i, answers[KIND(i)], 81) == 0);
    }
    if (!in_place) free(solutions);
    free(puzzles);
    free(statuses);
}

static void refuse_bad_batches(void) {
    char out[81] = "#";
    NinefoldStatus status = 99;
    assert(ninefold_solve_many(NULL, 0, NULL, 0, NULL, 0, 0) == NINEFOLD_OK);
    assert(ninefold_solve_many(PUZZLE, 80, out, 81, &status, 1, 1) == NINEFOLD_ERROR_LENGTH);
    assert(ninefold_solve_many(PUZZLE, 81, out, 80, &status, 1, 1) == NINEFOLD_ERROR_LENGTH);
    assert(ninefold_solve_many(PUZZLE, 81, out, 81, &status, SIZE_MAX, 1) == NINEFOLD_ERROR_LENGTH);
    assert(ninefold_solve_many(NULL, 81, out, 81, &status, 1, 1) == NINEFOLD_ERROR_NULL);
    assert(ninefold_solve_many(PUZZLE, 81, NULL, 81, &status, 1, 1) == NINEFOLD_ERROR_NULL);
    assert(ninefold_solve_many(PUZZLE, 81, out, 81, NULL, 1, 1) == NINEFOLD_ERROR_NULL);
    assert(out[0] == '#' && status == 99);
}

static void count_and_validate(void) {
    uint64_t count;
    assert(ninefold_count(PUZZLE, 81, UINT64_MAX, &count) == NINEFOLD_OK && count == 1);
    assert(ninefold_count(TYPO, 81, 10, &count) == NINEFOLD_OK && count == 0);
    assert(ninefold_count(EMPTY, 81, 1000, &count) == NINEFOLD_OK && count == 1000);
    assert(ninefold_count(GARBLED, 81, 10, &count) == NINEFOLD_ERROR_INVALID && count == 1000);
    assert(ninefold_count(EMPTY, 81, UINT64_MAX, NULL) == NINEFOLD_ERROR_NULL);
    assert(ninefold_validate(TYPO, 81) == NINEFOLD_OK);
    assert(ninefold_validate(CLASH, 81) == NINEFOLD_CONFLICT);
    assert(ninefold_validate(GARBLED, 81) == NINEFOLD_ERROR_INVALID);
}

static void interview(const char *puzzle, NinefoldStatus status, const char *after, bool valid) {
    char cells[81], *board[9];
    int lengths[9] = {9, 9, 9, 9, 9, 9, 9, 9, 9};
    bool found = false;
    memcpy(cells, puzzle, 81);
    for (int row = 0; row < 9; row++) board[row] = cells + 9 * row;
    assert(ninefold_is_valid_sudoku(board, 9, lengths, &found) == (status < 0 ? status : 0));
    assert(found == valid);
    assert(ninefold_solve_sudoku(board, 9, lengths) == status);
    assert(memcmp(cells, after, 81) == 0);

    assert(ninefold_solve_sudoku(board, 8, lengths) == NINEFOLD_ERROR_INVALID);
    assert(ninefold_solve_sudoku(NULL, 9, lengths) == NINEFOLD_ERROR_NULL);
    assert(ninefold_solve_sudoku(board, 9, NULL) == NINEFOLD_ERROR_NULL);
    assert(ninefold_is_valid_sudoku(board, 9, lengths, NULL) == NINEFOLD_ERROR_NULL);
    board[8] = NULL;
    assert(ninefold_solve_sudoku(board, 9, lengths) == NINEFOLD_ERROR_NULL);
    lengths[8] = -9;
    assert(ninefold_solve_sudoku(board, 9, lengths) == NINEFOLD_ERROR_INVALID);
}

static void *run_all(void *unused) {
    solve();
    solve_many(5, SIZE_MAX, false);
    solve_many(2000, 0, true);
    refuse_bad_batches();
    count_and_validate();
    interview(PUZZLE, NINEFOLD_OK, SOLUTION, true);
    interview(EMPTY, NINEFOLD_OK, LEAST, true);
    interview(TYPO, NINEFOLD_UNSOLVABLE, TYPO, true);
    interview(CLASH, NINEFOLD_UNSOLVABLE, CLASH, false);
    interview(GARBLED, NINEFOLD_ERROR_INVALID, GARBLED, false);
    assert(strcmp(ninefold_status_message(12345), "unknown status") == 0);
    assert(strchr(ninefold_version(), '.'));
    return unused;
}

int main(void) {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) assert(pthread_create(&threads[i], NULL, run_all, NULL) == 0);
    for (int i = 0; i < 4; i++) assert(pthread_join(threads[i], NULL) == 0);
    solve_many(40000, 1, false);
}
