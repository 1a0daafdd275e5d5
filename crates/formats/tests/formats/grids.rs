//! Nine rows, and several grids in a file.

use super::*;

fn boxed(puzzle: &str, blank: &str, between: &str, [left, bar, right, rule]: [&str; 4]) -> String {
    drawn(puzzle, blank, "\0", |at, row| {
        let cells: Vec<_> = row.split('\0').collect();
        let boxes: Vec<_> = cells.chunks(3).map(|cells| cells.join(between)).collect();
        let above = if at == 3 || at == 6 { format!("{rule}\n") } else { String::new() };
        format!("{above}{left}{}{right}", boxes.join(bar))
    })
}

fn markdown(puzzle: &str) -> String {
    drawn(puzzle, " ", " | ", |_, row| format!("| {row} |"))
}

fn styles(puzzle: &str) -> Vec<String> {
    let rule = "|---".repeat(9) + "|\n";
    let border = "+-------+-------+-------+";
    let table = markdown(puzzle);
    let (head, body) = table.split_at(table.find('\n').unwrap() + 1);
    vec![
        block(puzzle, ".", ""),
        block(puzzle, "0", " "),
        block(puzzle, "-", ""),
        block(puzzle, "_", " "),
        block(puzzle, "*", " "),
        block(puzzle, "x", ""),
        block(puzzle, "", ","),
        block(puzzle, "", "\t"),
        block(puzzle, "0", "; "),
        block(puzzle, "NaN", " "),
        drawn(puzzle, "0", "", |_, row| format!("\t{row}  # a row")),
        drawn(puzzle, "0", ".0,", |_, row| format!("{row}.0")),
        drawn(puzzle, "", "\",\"", |_, row| format!("\"{row}\"")),
        drawn(puzzle, "0", ", ", |_, row| format!("[{row}]")),
        drawn(puzzle, "0", ", ", |_, row| format!("  - [{row}]")),
        drawn(puzzle, ".", "', '", |_, row| format!("['{row}'],")),
        drawn(puzzle, "0", ",", |_, row| format!("{row},")),
        drawn(puzzle, "", ",", |_, row| format!("{row},")),
        drawn(puzzle, "", ",", |at, row| {
            format!(",,{row},,{}", if at == 4 { "a note" } else { "" })
        }),
        drawn(puzzle, ".", " ", |at, row| format!("Row {}: {row}", at + 1)),
        "  1 2 3 4 5 6 7 8 9\n".to_owned()
            + &drawn(puzzle, ".", " ", |at, row| format!("{} {row}", &"ABCDEFGHI"[at..=at])),
        ",0,1,2,3,4,5,6,7,8\n".to_owned()
            + &drawn(puzzle, "0", ",", |at, row| format!("{at},{row}")),
        "0,1,2,3,4,5,6,7,8\n".to_owned() + &block(puzzle, "0", ","),
        "No. 12345\n".to_owned() + &block(puzzle, ".", ""),
        "c1,c2,c3,c4,c5,c6,c7,c8,c9\n".to_owned() + &block(puzzle, "", ","),
        format!("Sudoku,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n", block(puzzle, "", ",")),
        format!("puzzle = \"\"\"\n{}\"\"\"\n", block(puzzle, ".", "")),
        boxed(puzzle, ".", "", ["", " ", "", ""]),
        boxed(puzzle, ".", " ", ["", " | ", "", "------+-------+------"]),
        boxed(puzzle, "0", " ", ["", " | ", "", "- - - - - - - - - - -"]),
        boxed(puzzle, ".", "", ["", "!", "", "---!---!---"]),
        boxed(puzzle, "-", " ", ["| ", " | ", " |", border]),
        boxed(puzzle, " ", " ", ["", " | ", "", "------+-------+------"]),
        boxed(puzzle, " ", "", ["|", "|", "|", "+---+---+---+"]),
        format!("{border}\n{}{border}\n", boxed(puzzle, ".", " ", ["| ", " | ", " |", border])),
        format!("┌───┐\n{}└───┘\n", boxed(puzzle, " ", " ", ["│ ", " │ ", " │", "├───┼───┤"])),
        boxed(puzzle, " ", " │ ", ["║ ", " ║ ", " ║", "╠═══╪═══╣"]),
        boxed(puzzle, " ", " | ", ["|| ", " || ", " ||", "++===+===++"]),
        drawn(puzzle, " ", " | ", |_, row| format!("| {row} |\n+---+---+")),
        format!("{}|\n{rule}{table}", "|   ".repeat(9)),
        format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{table}"),
        format!(
            "|A|B|C|D|E|F|G|H|I|\n{rule}{}",
            drawn(puzzle, "", "|", |_, row| format!("|{row}|"))
        ),
        format!("{head}{rule}{body}"),
        format!(
            "| | c1 | c2 |\n{rule}{}",
            drawn(puzzle, " ", " | ", |at, row| format!("| **{}** | {row} |", at + 1))
        ),
        block(puzzle, ".", "").replace('\n', "\n\n"),
    ]
}

#[test]
fn every_style_of_grid_is_read() {
    for puzzle in [PUZZLE, EDGES, SOLUTION] {
        check(styles(puzzle), &[puzzle]);
    }
    check([block(PUZZLE, " ", ""), block(PUZZLE, " ", " ")], &[PUZZLE]);
}

#[test]
fn grids_follow_each_other_with_or_without_anything_between() {
    for between in ["", "\n", "\n\n", "Grid 02\n", "\n2\n", "========\n", "# next\n"] {
        let both = styles(PUZZLE).into_iter().zip(styles(SOLUTION));
        check(both.map(|(a, b)| [&*a, &b, &a].join(between)), &[PUZZLE, SOLUTION, PUZZLE]);
    }
    let both = styles(PUZZLE).into_iter().zip(styles(EDGES));
    check(both.map(|(a, b)| [&*b, &a, &b].join("\n\n")), &[EDGES, PUZZLE, EDGES]);
    let sheets = [PUZZLE, EDGES, PUZZLE].map(|puzzle| block(puzzle, "", ","));
    check([sheets.concat(), sheets.join(",,,,,,,,\n")], &[PUZZLE, EDGES, PUZZLE]);
}

#[test]
fn a_stray_empty_line_inside_a_grid_changes_nothing() {
    for (between, empty) in [("", ""), (",", ",,,,,,,,")] {
        let split = |at| {
            drawn(PUZZLE, "0", between, |row, text| {
                if row == at { format!("{empty}\n{text}") } else { text.into() }
            })
        };
        check((1..9).map(split), &[PUZZLE]);
    }
}

#[test]
fn a_damaged_grid_spoils_no_neighbour() {
    type Style = fn(&str) -> String;
    let styles: [Style; 4] = [
        |puzzle| block(puzzle, ".", ""),
        |puzzle| block(puzzle, "0", ","),
        |puzzle| boxed(puzzle, ".", " ", ["", " | ", "", "------+-------+------"]),
        |puzzle| boxed(puzzle, ".", " ", ["", "  ", "", ""]),
    ];
    let damages: [(Style, &str); 6] = [
        (|row| row[1..].trim_start_matches(',').to_owned() + "\n", "row 4 has 8 cells"),
        (
            |row| row.replacen('6', if row.contains(',') { "6,1" } else { "61" }, 1) + "\n",
            "row 4 has 10 cells",
        ),
        (|row| row.replacen('6', "q", 1) + "\n", "r4c5 is \"q\""),
        (
            |row| row.replace(|mark: char| mark.is_ascii_digit() || mark == '.', "q") + "\n",
            "r4c1 is \"q\"",
        ),
        (|_| String::new(), "the grid has 8 rows"),
        (|row| format!("{row}\n{row}\n"), "the grid has 10 rows"),
    ];
    for (damage, cause) in damages {
        let mut texts = Vec::new();
        for style in styles {
            let damaged: String = style(PUZZLE)
                .lines()
                .map(|row| if row.starts_with('8') { damage(row) } else { format!("{row}\n") })
                .collect();
            check([&damaged], &[cause]);
            let grids = [style(EDGES), damaged, style(PUZZLE)];
            texts.extend(["", "\n", "\n\n", "Grid 02\n"].map(|between| grids.join(between)));
        }
        check(texts, &[EDGES, cause, PUZZLE]);
    }
}

#[test]
fn a_lost_or_doubled_row_spoils_no_neighbour_with_empty_or_sparse_rows() {
    // Rows of one digit look like counts, and empty ones like padding.
    let sparse =
        "........8......7452..9.56..8...6..9479.2.8.6.......1....7.14..9....39.........4..";
    let hollow =
        ".......43.1..8...576......1.........8..25....5....9........62..4..87.59..3.4.....";
    let styles: [fn(&str) -> String; 3] =
        [|it| block(it, "", ","), |it| block(it, "-", ""), markdown];
    for (style, damaged) in styles.iter().flat_map(|it| [sparse, hollow, EDGES].map(|to| (it, to)))
    {
        for (at, times) in (0..9).flat_map(|at| [(at, 0), (at, 2)]) {
            let whole = style(damaged);
            let mut rows: Vec<&str> = whole.split_inclusive('\n').collect();
            let row = rows[at];
            // An empty row too many is padding.
            if times == 2 && !row.contains(char::is_numeric) {
                continue;
            }
            rows.splice(at..=at, vec![row; times]);
            let grids = [style(hollow), rows.concat(), style(PUZZLE), style(EDGES)];
            let texts = ["\n", "Grid 02\n"].map(|between| grids.join(between));
            check(texts, &[hollow, "the grid has", PUZZLE, EDGES]);
        }
    }
    for style in styles {
        let (whole, first) = (style(PUZZLE), style(PUZZLE).find('\n').unwrap() + 1);
        let damaged = [whole[first..].into(), whole[..first].to_owned() + &whole];
        let touching = damaged.map(|it| style(hollow) + &it + &style(sparse));
        check(touching, &[hollow, "the grid has", sparse]);
    }
}

#[test]
fn padding_is_neither_a_row_nor_the_empty_puzzle() {
    let clashing = PUZZLE.replacen('.', "5", 1);
    check([format!("Sudoku,,,,,,,,\n,,,,,,,,\n{}", block(&clashing, "", ","))], &[&clashing]);
    let wide = drawn(PUZZLE, "", ",", |_, row| format!("{row},,"));
    check([format!("{wide}From the paper,,,,,,,,,,\n{}", ",,,,,,,,,,\n".repeat(9))], &[PUZZLE]);
}

#[test]
fn fragments_are_not_joined() {
    let (whole, other) = (block(PUZZLE, ".", ""), block(EDGES, ".", ""));
    check([format!("{}\n{other}", &whole[..30])], &["the grid has 3 rows", EDGES]);
    check([format!("{}\n{other}", &whole[..60])], &["the grid has 6 rows", EDGES]);
    check([format!("{other}{}", &whole[..40])], &[EDGES, "the grid has 4 rows"]);
    check([format!("{}\n{}", &whole[..80], &other[..80])], &["the grid has 8 rows"; 2]);
    check([format!("{}{EDGES}", &whole[..80])], &["the grid has 8 rows", EDGES]);
    check([format!("{whole}.........\n")], &["the grid has 10 rows"]);
    check([block(PUZZLE, "", ",").replacen(",,,,\n", ",,,\n", 1)], &["row 1 has 8 cells"]);
    check([block(PUZZLE, "0", ",").replacen("0\n", "\n", 1)], &["row 1 has 8 cells"]);
    check([markdown(PUZZLE).replacen("|   |", "|", 2)], &["row 1 has 7 cells"]);
    check([block(PUZZLE, "?", ""), block(PUZZLE, "o", " ")], &["r1c3 is"]);
    let sheet = block(EDGES, "", ",");
    check([format!("{sheet}{}", sheet.lines().last().unwrap())], &["the grid has 10 rows"]);
    check([block(SOLUTION, "", "").replacen('4', "", 1)], &["row 1 has 8 cells"]);
    check([block(PUZZLE, "0", ",").replacen('7', "17", 1)], &["r1c5 is \"17\""]);
    let spaced = boxed(PUZZLE, " ", " ", ["| ", " | ", " |", ""]);
    check([spaced.replacen("   7", "  7", 1)], &["row 1 does not line up"]);
}

#[test]
fn one_short_grid_among_thousands_spoils_no_other() {
    let whole = block(PUZZLE, ".", "") + &block(EDGES, ".", "");
    let found = read(&format!("{}{}{}", whole.repeat(5), &whole[10..], whole.repeat(300)));
    let mut expected = [PUZZLE, EDGES].repeat(306);
    expected[10] = "the grid has 8 rows; expected 9";
    assert_eq!(found, expected);
}

#[test]
fn other_sizes_are_named() {
    let square = |row: &str, side| format!("{row}\n").repeat(side);
    let sixteens = [
        square("1.A..F.3C..7.B.2", 16),
        square("1 . A . | . F . 3 | C . . 7 | . B . 2", 16),
        square("1,0,10,0,0,15,0,3,12,0,0,7,0,11,0,2", 16),
        (square("1 0 10 0 0 15 0 3 12 0 0 7 0 11 0 2", 4) + "\n").repeat(4),
    ];
    check(&sixteens, &["the puzzle has another size, 16×16"]);
    let fours = ["1..4", "1004", "1 0 0 4", "1,,,4"].map(|row| square(row, 4));
    check(&fours, &["the puzzle has another size, 4×4"]);
    check([square("1..4.6", 6)], &["the puzzle has another size, 6×6"]);
    let whole = block(PUZZLE, ".", "");
    let between = sixteens.iter().chain(&fours).map(|other| format!("{whole}\n{other}\n{whole}"));
    check(between, &[PUZZLE, "this looks like a", PUZZLE]);
}

#[test]
fn a_margin_does_not_stand_in_for_a_lost_row_or_column() {
    let sheet = block(PUZZLE, "", ",");
    let lost_row = sheet.replace("8,,,,6,,,,3\n", "");
    let dense = SOLUTION.replace(['1', '2', '3'], ".");
    let lost_column =
        drawn(&dense, "", ",", |_, row| format!(",{}", &row[..row.rfind(',').unwrap()]));
    check(
        [format!("Sudoku,,,,,,,,\n,,,,,,,,\n{lost_row}")],
        &["the grid has 8 rows between empty"],
    );
    check([format!("Sudoku,,,,,,,,\n{lost_column}")], &["the grid has 8 columns between empty"]);
}

#[test]
fn a_mistyped_puzzle_with_an_empty_edge_is_read_where_there_is_no_margin() {
    let mistyped = EDGES.replacen("463", "464", 1);
    let texts = [
        format!("Sudoku\n{}", markdown(&mistyped)),
        format!("Sudoku\n{}", drawn(&mistyped, "0", ",", |_, row| format!("{row},"))),
    ];
    check(texts, &[&mistyped]);
    check([[PUZZLE, &mistyped].map(|it| block(it, "", ",")).join("\n")], &[PUZZLE, &mistyped]);
}

#[test]
fn blocks_without_one_solution_are_placed_by_their_spacing() {
    let open = EDGES.replacen("463", "...", 1).replacen("78.9", "....", 1);
    let sheet =
        [PUZZLE, &open, EDGES, &open, PUZZLE].map(|it| block(it, "", ",")).join(",,,,,,,,\n");
    check([sheet], &[PUZZLE, &open, EDGES, &open, PUZZLE]);
    let beside = rows(PUZZLE, "", ",").into_iter().zip(rows(EDGES, "", ","));
    check([beside.map(|(a, b)| format!("{a},,{b}\n")).collect::<String>()], &[PUZZLE, EDGES]);
}

#[test]
fn a_label_neither_hides_a_row_nor_stands_in_for_one() {
    let labelled = drawn(PUZZLE, ".", " ", |at, row| format!("Row {}: {row}", at + 1));
    check([labelled + "Row 10: 1 . . . . . . 2 8"], &["the grid has 10 rows"]);

    let (short, empty) = (rows(PUZZLE, "", ";")[1..].join("\n"), ";;;;;;;;\n");
    let found = read(&format!("1{empty}{short}\n{empty}{empty}2{empty}{short}\n{empty}{empty}"));
    assert!(found.len() == 2 && found.iter().all(|it| it.parse::<Grid>().is_err()), "{found:?}");

    let sparse = ".".repeat(45) + &PUZZLE[45..];
    let rule = |at| if at == 0 { "\n|---|---|---|---|---|---|---|---|---|" } else { "" };
    let table = drawn(&sparse, " ", " | ", |at, row| format!("| {row} |{}", rule(at)));
    assert!(warnings(&table)[0].starts_with("the first row looks like the columns' labels"));
}
