use std::fs;

use crate::support::{Folder, PUZZLE, TWO_WAYS, lines, run};

#[test]
fn generated_puzzles_make_a_booklet() {
    let folder = Folder::new();
    let puzzles = run(&["generate", "-n", "5", "--seed", "1", "-d", "hard"], "").out;
    let [pdf, svg] = ["book.pdf", "book.SVG"].map(|name| {
        let path = folder.path(name);
        let options = ["--title", "Class 4B", "--paper", "letter", "--per-page", "2"];
        let run = run(&[&["print", "-o", &path], &options[..]].concat(), &puzzles);
        assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (0, "", ""));
        String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
    });
    assert!(pdf.starts_with("%PDF") && svg.starts_with("<svg"));
    assert_eq!(pdf.matches("/MediaBox [0 0 612 792]").count(), 3 + 1);
    assert_eq!((pdf.matches("(Hard)").count(), svg.matches(">Hard<").count()), (10, 10));
    assert_eq!(svg.matches(">Class 4B</text>").count(), 4);
}

#[test]
fn the_booklet_does_not_depend_on_the_threads() {
    let puzzles = run(&["generate", "-n", "60", "--seed", "2"], "").out;
    let on = |threads| run(&["print", "-f", "svg", "--no-answers", "-j", threads], &puzzles).out;
    assert_eq!(on("1"), on("4"));
    assert!(on("1").contains("Puzzle 60") && !on("1").contains("Answers"));
}

#[test]
fn a_puzzle_without_one_solution_is_left_out() {
    let run = run(&["print", "-f", "svg"], lines(&[PUZZLE, TWO_WAYS, PUZZLE]));
    assert!(run.err.contains("puzzle 2 (line 2) is left out: the puzzle has more than one"));
    assert!(run.out.contains("Puzzle 2") && !run.out.contains("Puzzle 3"));
    assert_eq!(run.status, 1);
}

#[test]
fn a_failure_leaves_an_old_file_alone() {
    let folder = Folder::new();
    for (name, args, status, cause) in [
        ("a.pdf", &[PUZZLE, "--title", "数独"][..], 2, "cannot show '数' (U+6570)"),
        ("b.pdf", &[TWO_WAYS], 1, "no puzzle to print"),
        ("c.pdf", &[], 2, "no puzzle"),
        ("d.pdf", &[PUZZLE, "--per-page", "3"], 2, "1, 2, 4, 6"),
        ("e.png", &[PUZZLE], 2, "cannot write .png"),
    ] {
        let file = folder.file(name, "old");
        let run = run(&[&["print", "-o", &file], args].concat(), "");
        assert!(run.err.contains(cause), "{}", run.err);
        assert_eq!((run.status, fs::read(file).unwrap()), (status, b"old".into()));
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_no_pdf() {
    let (status, shown) = crate::support::on_terminal(&["print", PUZZLE], |_| ());
    assert!(shown.contains("-o book.pdf") && !shown.contains("%PDF"));
    assert_eq!(status, 2);
}
