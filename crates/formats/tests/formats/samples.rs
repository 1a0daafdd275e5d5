//! One puzzle in every format, and in the ways that files get saved.

use std::{fs, path::Path};

use ninefold::Digit;
use ninefold_formats::InputFormat;

use super::*;

fn file(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)).unwrap()
}

fn sample(name: &str) -> String {
    String::from_utf8(file(&format!("samples/{name}"))).unwrap()
}

fn samples() -> Vec<String> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")).unwrap();
    folder.map(|entry| sample(entry.unwrap().file_name().to_str().unwrap())).collect()
}

#[test]
fn every_sample_gives_the_puzzle_and_its_solution() {
    assert_eq!(samples().len(), 36);
    check(samples(), &[PUZZLE]);
    for text in samples() {
        assert_eq!(ninefold::solve(&position(&text).givens).unique(), Some(grid(SOLUTION)));
    }
}

#[test]
fn samples_survive_the_ways_that_files_are_saved() {
    let changes: [fn(&str) -> String; 9] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', " \n"),
        |text| text.trim_end_matches('\n').into(),
        |text| format!("\u{feff}{text}\n\n \n"),
        |text| format!("My favourite puzzles\n\n{text}"),
        |text| format!("1\n{text}"),
        |text| format!("```text\n{text}\n```\n"),
        |text| text.replace('5', "５").replace('3', "３"),
    ];
    let clean = samples().into_iter().map(|text| text.replace(['\r', '\u{feff}'], ""));
    check(clean.flat_map(|text| changes.map(|change| change(&text))), &[PUZZLE]);
}

#[test]
fn samples_read_in_utf_16() {
    for text in samples() {
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = units().flat_map(order).collect();
            assert_eq!(read_stream(Reader::new(&bytes[..])), [PUZZLE], "{text}");
        }
    }
}

#[test]
fn any_two_samples_can_be_joined() {
    let samples = samples();
    let joined = samples.iter().flat_map(|a| samples.iter().map(move |b| format!("{a}\n\n{b}")));
    check(joined, &[PUZZLE, PUZZLE]);
}

#[test]
fn entries_and_marks_are_kept_apart() {
    for name in ["sections.sdk", "progress.sdx", "simple-boxed.ss", "hodoku-library.txt"] {
        let entries: Vec<_> = position(&sample(name)).entries.digits().collect();
        assert_eq!(entries, [(cell(5, 5), Digit::new(5).unwrap())], "{name}");
    }
    let marks = |name| format!("{:?}", position(&sample(name)).marks.unwrap()[cell(1, 3)]);
    assert_eq!(marks("sections.sdk"), "{1, 2, 4}");
    assert_eq!(marks("hodoku-library.txt"), "{2, 4}");
    assert_eq!(position(&sample("progress.sdx")), position(&sample("sections.sdk")));
    check([sample("progress.sdx").replace("u5", "u9")], &[PUZZLE]);
    let struck = position(&(sample("simple-boxed.ss") + "E02001\n"));
    assert_eq!(struck, position(&sample("hodoku-library.txt")));
}

#[test]
fn candidates_are_clues_unless_the_format_says_notes() {
    let text = sample("progress.sdx").replace("u5", "5").replacen("124", "12", 1);
    let Board::Sukaku(candidates) = read_one(&text).unwrap() else { panic!() };
    assert_eq!(ninefold::count(&candidates, 2), 0);
    let mut reader = Reader::new(text.as_bytes()).with_format(InputFormat::Sdx);
    assert_eq!(ninefold::count(&reader.next().unwrap().unwrap().grids()[0], 2), 1);
}

#[test]
fn a_named_format_reads_its_samples_and_refuses_others() {
    use InputFormat::*;
    let read_as =
        |text: &str, format| read_stream(Reader::new(text.as_bytes()).with_format(format));
    for (name, format) in [
        ("line-hardest-db.txt", Line),
        ("qqwing-readable.txt", Grid),
        ("leetcode.json", Json),
        ("leetcode-paste.txt", Leetcode),
        ("kaggle-3m.csv", Csv),
        ("sheet-paste.tsv", Sheet),
        ("sections.sdk", Sdk),
        ("collection.sdm", Sdm),
        ("progress.sdx", Sdx),
        ("simple-boxed.ss", Ss),
        ("v2-export.opensudoku", OpenSudoku),
        ("hodoku-library.txt", Hodoku),
        ("hodoku-pm-grid.txt", PencilMarks),
        ("sukaku-729.txt", Sukaku),
    ] {
        assert_eq!(read_as(&sample(name), format), [PUZZLE], "{name}");
    }
    assert_eq!(read_as(PUZZLE, Grid), ["this is not in the format that was asked for, grid"]);
    assert_eq!(read_as(&sample("qqwing-compact.txt"), Line).len(), 9);

    let sukaku = sample("sukaku-729.txt");
    let wrapped: String = (0..9).map(|row| format!("{}\n", &sukaku[row * 81..][..81])).collect();
    assert_eq!(read(&wrapped).len(), 9);
    assert_eq!(read_as(&wrapped, Sukaku), [PUZZLE]);
}

#[test]
fn damage_in_saved_games_is_named() {
    check([sample("sections.sdk").replacen("4..853..1", "2..853..1", 1)], &["r5c1 is a given"]);
    check([sample("sections.sdk").replacen("4..8.3..1\n", "", 1)], &["the grid has 8 rows"]);
    check([sample("progress.sdx").replace(" u5", "")], &["row 5 has 8 cells"]);
    check([sample("simple-boxed.ss").replace("I405", "I905")], &["expected a cell from 00 to 80"]);
    check([sample("hodoku-library.txt").replace("53..7", "53.7")], &["the puzzle has 80 cells"]);
    check([sample("sukaku-729.txt").replacen('.', "", 1)], &["the Sukaku has 728 characters"]);
    check([sample("sukaku-729.txt").replacen('.', "2", 1)], &["r1c1 is \"2\""]);
    check([sample("v1.opensudoku").replace("5300", "530")], &["the puzzle has 80 cells"]);
    check([sample("v2-export.opensudoku").replacen("5|0|0|", "", 1)], &["expected a saved game"]);
    let cut = sample("v1.opensudoku").replace("</opensudoku>", "");
    check([cut], &["stopped: line 11, column 3: the XML is damaged"]);
}

#[test]
fn every_version_of_an_opensudoku_game_is_read() {
    for (version, first, other) in [
        (1, "5|-|0|3|-|1|0|1,4,|1|", "0|-|1|"),
        (2, "5|0||0|3|0||1|0|9|1|", "0|0||1|"),
        (4, "5|0|0|0|3|0|0|1|0|1|8|1|", "0|0|0|1|"),
        (5, "5|0|0|0|0|3|0|0|2|1|0|9|0|0|1|", "0|0|0|0|1|"),
    ] {
        let data = format!("version: {version}&#10;{first}{}", other.repeat(78));
        let game = position(&format!("<opensudoku><game data=\"{data}\"/></opensudoku>"));
        assert_eq!((game.givens.values()[0], game.givens.filled().len()), (5, 1));
        assert_eq!(game.entries.values()[..3], [0, 3, 0]);
        assert_eq!(format!("{:?}", game.marks.unwrap()[cell(1, 3)]), "{1, 4}");
    }
}

#[cfg(feature = "gzip")]
#[test]
fn gzip_is_unpacked_and_a_cut_file_is_an_error() {
    let pack = |text: String| {
        let mut packed = Vec::new();
        flate2::read::GzEncoder::new(text.as_bytes(), Default::default())
            .read_to_end(&mut packed)
            .unwrap();
        packed
    };
    let packed = [pack(sample("line.txt")), pack(sample("simple.ss"))].concat();
    assert_eq!(read_stream(Reader::new(&packed[..])), [PUZZLE, PUZZLE]);
    assert!(Reader::new(&packed[..packed.len() - 20]).last().unwrap().is_err());
}

#[cfg(feature = "spreadsheets")]
#[test]
fn workbooks_hold_blocks_and_data_sets() {
    let read = |name| read_stream(Reader::new(&file(&format!("workbooks/{name}"))[..]));
    assert_eq!(read("block.xlsx"), [PUZZLE]);
    assert_eq!(read("block.ods"), [PUZZLE]);
    assert_eq!(read("empty-edges.xlsx"), [EDGES, EDGES]);
    let rows = read("data-set.xlsx");
    assert_eq!([&rows[0], &rows[1][..25], &rows[2]], [PUZZLE, "a spreadsheet has rounded", PUZZLE]);
    // A block, and a note a million rows down and 16,000 columns along.
    assert_eq!(read("far-apart.ods"), [PUZZLE]);
    // One digit, repeated over the whole sheet.
    assert!(read("repeated.ods")[0].contains("the limit of 256 MiB"));
    let rows = Reader::new(&file("workbooks/data-set.ods")[..]).next().unwrap().unwrap();
    assert_eq!(rows.record(1).fields().unwrap(), ["A & B\nC", PUZZLE]);
    assert!(rows.len() == 3 && outline(&rows)[2].starts_with("a spreadsheet has rounded"));
    assert!(Reader::new(&file("workbooks/block.xlsx")[..900]).next().unwrap().is_err());
}
