use ninefold::{BoardError, is_valid_sudoku, solve_sudoku};

use super::*;

fn board(text: &str) -> Vec<Vec<char>> {
    text.chars().collect::<Vec<_>>().chunks(9).map(Vec::from).collect()
}

/// The message for a board that cannot be solved, which must be left as it was.
fn refusal(board: Vec<Vec<char>>) -> String {
    let mut after = board.clone();
    let error = solve_sudoku(&mut after).unwrap_err();
    assert_eq!(after, board);
    error.to_string()
}

#[test]
fn solves_vectors_and_arrays_in_place() {
    // The parameter has the type that the interview problem gives it.
    #[expect(clippy::ptr_arg)]
    fn submission(board: &mut Vec<Vec<char>>) {
        solve_sudoku(board).unwrap();
    }
    let mut vectors = board(PUZZLE);
    let mut arrays: [[char; 9]; 9] =
        std::array::from_fn(|row| vectors[row][..].try_into().unwrap());
    submission(&mut vectors);
    solve_sudoku(&mut arrays).unwrap();
    assert_eq!(vectors, board(SOLUTION));
    assert_eq!(vectors, arrays);
}

#[test]
fn fills_in_the_least_of_several_solutions() {
    let mut empty = board(&".".repeat(81));
    solve_sudoku(&mut empty).unwrap();
    let least = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    assert_eq!(empty, board(least));
}

#[test]
fn errors_name_the_cause_and_leave_the_board_untouched() {
    assert_eq!(refusal(Vec::new()), "expected 9 rows, found 0");
    assert_eq!(refusal(board(&PUZZLE[..80])), "expected 9 cells in row 9, found 8");
    assert_eq!(
        refusal(board(&PUZZLE.replacen('.', "é", 1))),
        "r1c3 is 'é'; expected '1' to '9', or '.' for a blank"
    );
    assert_eq!(
        refusal(board(&PUZZLE.replacen('5', "8", 1))),
        "the board has no solution: column 1 has more than one 8"
    );
    assert_eq!(refusal(board(&PUZZLE.replacen('3', "1", 1))), "the board has no solution");
}

#[test]
fn validity_is_about_clashes_alone() {
    assert_eq!(is_valid_sudoku(&board(PUZZLE)), Ok(true));
    assert_eq!(is_valid_sudoku(&board(&PUZZLE.replacen('3', "1", 1))), Ok(true));
    assert_eq!(is_valid_sudoku(&board(&PUZZLE[9..])), Err(BoardError::RowCount { found: 8 }));
    for (a, b) in Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b))) {
        let ((r, c), (s, d)) = ((a.row(), a.column()), (b.row(), b.column()));
        let mut board = [['.'; 9]; 9];
        (board[r][c], board[s][d]) = ('7', '7');
        let clash = a != b && (r == s || c == d || (r / 3, c / 3) == (s / 3, d / 3));
        assert_eq!(is_valid_sudoku(&board), Ok(!clash));
    }
}
