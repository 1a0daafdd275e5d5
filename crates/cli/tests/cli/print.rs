use std::fs;

use crate::support::{Folder, PUZZLE, TWO_WAYS, lines, repository, run};

const FOUR: &str = "2x2:a1d2b3d3a";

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
    assert_eq!((pdf.matches("/FontFile2").count(), svg.matches(">Hard<").count()), (2, 10));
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
        ("d.pdf", &[PUZZLE, "--per-page", "60"], 2, "would fit; lower --per-page"),
        ("f.pdf", &[PUZZLE, "--paper", "6x9"], 2, "such as 6x9in"),
        ("g.pdf", &[PUZZLE, "--margin", "10cm"], 2, "a smaller --margin"),
        ("h.pdf", &[PUZZLE, "--font", "Cargo.toml"], 2, "Cargo.toml: it is not a TrueType"),
        ("i.pdf", &[PUZZLE, "--font", "none.ttf"], 2, "cannot read none.ttf"),
        ("j.pdf", &[PUZZLE, "--word", "answer=x"], 2, "--list-words shows every word"),
        ("k.pdf", &[PUZZLE, "--word", "answers=答"], 2, "add a font that has it with --font"),
        ("l.pdf", &[PUZZLE, "--width", "5cm"], 2, "--width is for the files of --split"),
        ("m.pdf", &[PUZZLE, "--list-words"], 2, "cannot be used with"),
        ("n.pdf", &["--list-words", "--title", "T"], 2, "cannot be used with"),
        ("o.pdf", &[PUZZLE, "--no-answers", "--black-answers"], 2, "cannot be used with"),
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

#[test]
fn any_size_and_rule_is_printed_with_its_level() {
    let killer = run(&["print", "-f", "svg", &repository("examples/killer.txt")], "");
    assert_eq!((killer.status, killer.out.matches("stroke-dasharray").count()), (0, 2 * 13));
    assert!(killer.out.contains("2 × 3 box") && killer.out.contains("Thermometer:"));
    let even = format!("{PUZZLE}.~R1C3_2_4_6_8");
    assert!(run(&["print", "-f", "svg"], even).out.contains("Grey square: an even digit."));
    for input in [
        format!("{{\"puzzle\":\"{FOUR}\",\"level\":\"fiendish\"}}\n"),
        format!("puzzle,Level\n\"{FOUR}\",fiendish\n"),
        format!("{{\"puzzle\":\"{FOUR}\",\"other\":{{\"level\":\"fiendish\"}}}}\n"),
    ] {
        assert!(run(&["print", "-f", "svg"], &input).out.contains(">Fiendish<"), "{input}");
    }
}

#[test]
fn a_generated_line_gets_back_its_level() {
    for (size, rules) in
        [("6", &[][..]), ("7", &["--rules", "jigsaw"]), ("9", &["--rules", "killer,diagonal"])]
    {
        let [line, link, csv] = ["line", "link", "csv"].map(|format| {
            let args = ["generate", "--seed", "1", "-d", "expert,easy,hard,medium", "-f", format];
            let puzzles = run(&[&args[..], &["--size", size], rules].concat(), "").out;
            run(&["print", "--size", size, "--sections", "-f", "svg"], puzzles).out
        });
        assert!(line == csv && link == csv && csv.contains(">Expert<"), "{size} {rules:?}");
    }
}

#[test]
fn the_listed_words_can_be_translated_in_any_editor() {
    let folder = Folder::new();
    let list = run(&["print", "--list-words"], "").out.replace("= Answers", "= Rozwiązania");
    let notepad = format!("\u{feff}{}", list.replace('\n', "\r\n"));
    let wide: Vec<_> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let print = |contents: &[u8]| {
        let file = folder.file("words.txt", contents);
        run(&["print", PUZZLE, "-f", "svg", "--words", &file, "--word", "puzzle=Nr"], "")
    };
    for contents in [list.as_bytes(), notepad.as_bytes(), &wide] {
        let svg = print(contents).out;
        assert!(svg.contains(">Rozwiązania<") && svg.contains(">Nr 1<"));
    }
    assert!(print(b"answers = L\xf6sungen").err.contains("not in UTF-8"));
    assert!(print(b"\nanswers: x").err.contains("words.txt:2: expected NAME=TEXT"));
}

#[test]
fn each_puzzle_and_answer_gets_a_cropped_file_of_plain_paths() {
    let folder = Folder::new();
    let args = ["print", "--split", &folder.path("new"), "-f", "svg", "--width", "2in"];
    assert_eq!(run(&args, lines(&[PUZZLE, FOUR])).status, 0);
    assert_eq!(fs::read_dir(folder.path("new")).unwrap().count(), 4);
    for name in ["puzzle-001", "puzzle-002", "answer-001", "answer-002"] {
        let svg = fs::read_to_string(folder.path(&format!("new/{name}.svg"))).unwrap();
        assert!(svg.contains(r#"width="144pt" height="144.00pt""#), "{name}");
        assert!(svg.lines().skip(2).all(|line| line.starts_with("<path ") || line == "</svg>"));
        assert_eq!(svg.contains("#cc0000"), name.starts_with("answer"));
    }
    assert_eq!(run(&args, lines(&[PUZZLE, FOUR])).err, "");
    assert!(run(&args, PUZZLE).err.contains("of an earlier run, such as answer-002.svg"));
}

#[test]
fn cropped_files_are_replaced_whole_and_only_if_all_input_was_read() {
    let folder = Folder::new();
    let (file, link) = (folder.file("puzzle-001.pdf", "old"), folder.path("link"));
    // A write in place, which could stop halfway, would show through the link.
    fs::hard_link(&file, &link).unwrap();
    let split = ["print", "--split", &folder.path(""), PUZZLE];
    let partial = run(&[&split[..], &["missing.txt"]].concat(), "");
    assert!(partial.err.contains("was not written"), "{}", partial.err);
    assert_eq!((partial.status, fs::read(&file).unwrap()), (2, b"old".into()));
    assert_eq!(run(&split, "").status, 0);
    assert!(fs::read(file).unwrap().starts_with(b"%PDF") && fs::read(link).unwrap() == b"old");
}

/// `scripts/test pdf` runs these.
mod poppler {
    use std::process::Command;

    use super::*;

    /// What one of Poppler's tools says, which must find no fault.
    fn ask(tool: &str, args: &[&str]) -> Vec<u8> {
        let output = Command::new(tool).args(args).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success());
        output.stdout
    }

    fn text(tool: &str, args: &[&str]) -> String {
        String::from_utf8(ask(tool, args)).unwrap()
    }

    #[test]
    #[ignore = "needs Poppler"]
    fn the_fonts_are_embedded_and_subset_and_the_text_is_right() {
        let title = "Łamigłówki Příliš Şağı Việt Σπαζοκεφαλιές Игра\u{301}";
        let (folder, own) = (Folder::new(), repository("crates/formats/fonts/Arimo-Bold.ttf"));
        for (options, fonts, words) in [
            (&["--title", title][..], 2, title),
            (&["--title", title, "--font", &own], 3, title),
            (&["--paper", "6x9in"], 2, "Fill every row, column and 3 × 3 box"),
            (&["--title", r"a) Tj \ é€"], 2, r"a) Tj \ é€"),
            (&[], 2, "Puzzle 1"),
        ] {
            let [file, again] = ["a.pdf", "b.pdf"].map(|name| {
                let file = folder.path(name);
                assert_eq!(run(&[&["print", PUZZLE, "-o", &file], options].concat(), "").status, 0);
                file
            });
            let bytes = fs::read(&file).unwrap();
            assert!(bytes == fs::read(again).unwrap() && bytes.len() < 20_000);

            let table = text("pdffonts", &[&file]);
            let is_whole = |row: &&str| row.contains("+Arimo") && row.contains(" yes yes yes ");
            assert_eq!(table.lines().skip(2).partition::<Vec<_>, _>(is_whole).1, [""; 0]);
            assert_eq!(table.lines().count(), 2 + fonts, "{table}");
            let read = text("pdftotext", &["-raw", &file, "-"]);
            assert!(read.contains(words), "{read}");
            let digits = PUZZLE.replace('.', "");
            assert!(read.replace(char::is_whitespace, "").contains(&digits), "{read}");
        }
    }

    /// Each page's size and each word's box, with the rest of the line on which Poppler gives it.
    fn boxes(file: &str) -> Vec<(Vec<f32>, String)> {
        let listing = text("pdftotext", &["-raw", "-bbox", file, "-"]);
        let is_box = |line: &&str| line.contains("<page ") || line.contains("<word ");
        let parts = |line: &str| {
            let numbers = line.split('"').skip(1).step_by(2).map(|it| it.parse().unwrap());
            (numbers.collect(), line.rsplit('"').next().unwrap().to_owned())
        };
        listing.lines().filter(is_box).map(parts).collect()
    }

    #[test]
    #[ignore = "needs Poppler"]
    fn the_released_options_give_the_released_pages_words_and_places() {
        let (folder, release) = (Folder::new(), repository("releases/0.1.0"));
        let letter = ["--paper", "letter", "--no-answers", "--title", "Café <5> & (B)"];
        for (name, input, options) in [
            ("1", "techniques.txt", &["--per-page", "1"][..]),
            ("2", "techniques.txt", &["--per-page", "2"]),
            ("4", "techniques.txt", &[]),
            ("6", "techniques.txt", &["--per-page", "6"]),
            ("letter", "games.jsonl", &letter),
        ] {
            let released = ask("gzip", &["-dc", &format!("{release}/printed/{name}.pdf.gz")]);
            let (input, file) =
                (format!("{release}/inputs/{input}"), folder.path(&format!("{name}.pdf")));
            run(&[&["print", &input, "-o", &file], options].concat(), "");
            let [released, now] =
                [folder.file("released.pdf", released), file].map(|it| boxes(&it));
            assert!(released.len() == now.len() && now.len() > 50, "{name}");
            for (old, new) in released.iter().zip(&now) {
                // A box's top is the ascent of its font, so only its other sides are compared.
                let is_near = |side: usize| (old.0[side] - new.0[side]).abs() < 0.2;
                let sides: &[_] = if old.0.len() == 2 { &[0, 1] } else { &[0, 2, 3] };
                assert!(
                    old.1 == new.1 && sides.iter().copied().all(is_near),
                    "{name}: {old:?} {new:?}"
                );
            }
        }
    }

    #[test]
    #[ignore = "needs Poppler"]
    fn a_page_has_its_trim_size_and_ink_up_to_its_margins_only() {
        let (folder, killer) = (Folder::new(), repository("examples/killer.txt"));
        let file = folder.path("book.pdf");
        let design = ["--paper", "6x9in", "--margin", "36pt", "--gutter", "18pt", "--title", "Ễ"];
        assert_eq!(run(&[&["print", &killer, "-o", &file], &design[..]].concat(), "").status, 0);
        for (page, [left, right]) in [("1", [54, 396]), ("2", [36, 378])] {
            let image = ask("pdftoppm", &["-gray", "-r", "72", "-f", page, "-l", page, &file]);
            let pixels = image.strip_prefix(b"P5\n432 648\n255\n").unwrap();
            let ink =
                || (0..pixels.len()).filter(|&at| pixels[at] < 255).map(|it| [it % 432, it / 432]);
            for (axis, [from, to]) in [[left, right], [36, 612]].into_iter().enumerate() {
                let [first, last] = [usize::min, usize::max]
                    .map(|end| ink().map(|it| it[axis]).reduce(end).unwrap());
                assert!(
                    (from..from + 8).contains(&first) && (to - 8..to).contains(&last),
                    "{first} {last}"
                );
            }
        }
    }
}

#[test]
fn the_answers_may_be_a_file_of_their_own() {
    let svg = run(&["print", PUZZLE, "-f", "svg", "--answers-only"], "").out;
    assert_eq!((svg.matches(">Puzzle 1<").count(), svg.matches(">Answers<").count()), (1, 1));
}

#[test]
fn a_missing_size_is_told_once_with_a_way_to_mix_sizes() {
    let folder = Folder::new();
    for format in ["line", "json", "csv"] {
        let [four, six] = ["4", "6"].map(|size| {
            let made = run(&["generate", "-n3", "--seed=1", "--size", size, "-f", format], "");
            folder.file(size, made.out)
        });
        let print = |more: &[&str]| run(&[&["print", "-f", "svg", &four, &six], more].concat(), "");
        let told = |run: &crate::support::Run| {
            ["(--size 4)", "(--size 6)"].map(|it| run.err.matches(it).count())
        };
        assert_eq!([told(&print(&[])), told(&print(&["--size=4"]))], [[1, 1], [0, 1]], "{format}");
        let links = [("4", &four), ("6", &six)].map(|(size, file)| {
            run(&["convert", "--size", size, "--format", "link", file], "").out
        });
        let book = run(&["print", "-f", "svg"], links.concat());
        assert!(book.status == 0 && book.out.contains(">Puzzle 6<"), "{}", book.err);
    }
}
