//! Answers that stand among words, as a model's do.

use super::*;

#[test]
fn a_reply_is_right_only_if_its_last_grid_is() {
    let [puzzle, draft, slip] = [PUZZLE, SOLUTION, &changed(2, "1")].map(|it| rows(it).join("\n"));
    let reply =
        |last: &str| format!("Puzzle:\n{puzzle}\nSolution:\n{draft}\nFinal answer:\n{last}");
    let (right, wrong) = (numbers(SOLUTION), numbers(&changed(2, "1")));
    let latex = |row: &Vec<u8>| {
        row.iter().map(u8::to_string).collect::<Vec<_>>().join(" & ") + " \\\\ \\hline\n"
    };
    for (reply, verdict) in [
        (reply(&draft), "right"),
        (reply(&slip), "unreadable"),
        (reply(&slip.replacen('9', "0", 1)), "unreadable"),
        (reply(&draft[..49]), "unreadable"),
        ((1..).zip(rows(SOLUTION)).map(|(at, row)| format!("{at}. {row}\n")).collect(), "right"),
        (
            format!(
                "\\begin{{array}}\n{}\\end{{array}}",
                right.iter().map(latex).collect::<String>()
            ),
            "right",
        ),
        (format!("#### {SOLUTION}"), "right"),
        (format!("```json\n{}\n```", json!({ "solution": right })), "right"),
        (json!({ "puzzle": PUZZLE, "solution": right, "final": wrong }).to_string(), "unreadable"),
    ] {
        let reply = reply.replace('"', "\"\"");
        let reply = if reply.contains([',', '\n']) { format!("\"{reply}\"") } else { reply };
        for data in
            [format!("puzzle,out\n{PUZZLE},{reply}"), format!("out,puzzle\n{reply},{PUZZLE}")]
        {
            let run = run(&["verify", "--answer-column", "out"], &data);
            assert_eq!((run.lines(), &*run.err), (vec![verdict], ""), "{data}");
        }
    }
}

/// A grid's rows with words or punctuation around them, in several ways.
fn chatty(grid: &str) -> [String; 6] {
    let spaced =
        numbers(grid).into_iter().map(|row| format!("{row:?}").replace([',', '[', ']'], ""));
    let (plain, spaced) = (rows(grid).join("\n"), spaced.collect::<Vec<_>>().join("\n"));
    let listed = (1..).zip(numbers(grid)).map(|(at, row)| format!("Row {at}: {row:?}"));
    [
        format!("{plain}."),
        format!("Solution: {spaced}"),
        format!("{spaced} Hope this helps!"),
        format!("Solution: {plain}. Hope this helps!"),
        format!("- {}", rows(grid).join("\n- ")),
        listed.collect::<Vec<_>>().join("\n"),
    ]
}

#[test]
fn words_around_whole_rows_are_passed_over() {
    let [puzzle, draft] = [PUZZLE, SOLUTION].map(|it| rows(it).join("\n"));
    for (right, wrong) in chatty(SOLUTION).into_iter().zip(chatty(&changed(2, "1"))) {
        let file = verify(&[PUZZLE; 3], lines(&[&right, &wrong, &right]), &[]);
        assert_eq!(
            (file.lines(), &*file.err),
            (vec!["right", "wrong r1c3", "right"], ""),
            "{right}"
        );

        let replies = [
            (right.clone(), "right"),
            (format!("Puzzle:\n{puzzle}\n\n{right}"), "right"),
            (format!("{draft}\nNo, wait.\n{wrong}"), "unreadable"),
            (format!("{wrong}\nOr else:\n{right}"), "unreadable"),
            (right.replacen('4', "44", 1), "unreadable"),
        ];
        let data =
            replies.iter().map(|it| format!("{}\n", json!({ "puzzle": PUZZLE, "out": it.0 })));
        let run = run(&["verify", "--answer-column", "out"], data.collect::<String>());
        assert_eq!(run.lines(), replies.map(|it| it.1), "{right}");
    }
    let timed = format!("{draft}\ntook 123456789 ns\n").repeat(2);
    assert_eq!(verify(&[PUZZLE; 2], timed, &[]).lines(), ["right"; 2]);
}

#[test]
fn what_a_reply_says_last_must_fit_its_grid() {
    let labelled = |name: &str, lines: &[String]| -> String {
        (1..).zip(lines).map(|(at, line)| format!("{name} {at}: {line}\n")).collect()
    };
    let right: Vec<String> = rows(SOLUTION).iter().map(ToString::to_string).collect();
    let columns: Vec<String> =
        (0..9).map(|at| SOLUTION.chars().skip(at).step_by(9).collect()).collect();
    let (grid, by_column) = (right.join("\n"), labelled("Column", &columns));
    let redone: String = rows(&changed(2, "1").replacen('7', "8", 2))[..8]
        .iter()
        .map(|row| format!("Next comes {row}\n"))
        .collect();
    let replies = [
        (format!("{grid}\nVerification:\n{by_column}"), "right"),
        (format!("{grid}\nRow 2 has 1, 2, 3, 4, 5, 6, 7, 8, 9. Duplicates: false"), "right"),
        (format!("Row 1 may be 534678921.\nSo:\n{grid}"), "right"),
        (
            labelled("Row", &right).replacen("Row 2", "Row 1", 1).replacen("Row 1", "Row 2", 1),
            "unreadable",
        ),
        (by_column.clone(), "unreadable"),
        (format!("{grid}\nWait, row 1 should be 5 3 1 6 7 8 9 4 2."), "unreadable"),
        (format!("{grid}\nNo, wait.\n{redone}"), "unreadable"),
        (format!("{grid}\nFinal answer: unsolvable"), "unreadable"),
    ];
    let data = replies.iter().map(|it| format!("{}\n", json!({ "puzzle": PUZZLE, "out": it.0 })));
    let run = run(&["verify", "--answer-column", "out"], data.collect::<String>());
    assert_eq!(run.lines(), replies.map(|it| it.1));
}
