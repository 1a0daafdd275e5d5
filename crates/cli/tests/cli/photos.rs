//! A photo or a screenshot is an input like any other. How well one is read is tested in `ninefold-photo`.

#[path = "../../../photo/tests/photo/draw.rs"]
#[expect(dead_code, reason = "these tests draw only plain pages")]
mod draw;

use std::fs;

use draw::{BLACK, Canvas, Place, REGULAR, WHITE};
use image::{
    ExtendedColorType::{Rgb8, Rgb16},
    ImageEncoder,
    codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder},
};
use ninefold::{Cell, CellSet, Grid};
use ninefold_formats::{PhotoReport, Reader, Reading};
use serde_json::json;

use crate::support::*;

const PLACE: Place = Place(20, 50, 32);

fn page(givens: &str) -> Canvas {
    let mut canvas = Canvas::new(340, 380, WHITE);
    canvas.lines(PLACE, 9, 3, BLACK);
    canvas.print(PLACE, &givens.parse().unwrap(), REGULAR, BLACK);
    canvas
}

fn encode(canvas: &Canvas, encoder: impl ImageEncoder) {
    let (width, height) = (canvas.width as u32, canvas.height as u32);
    encoder.write_image(canvas.pixels.as_flattened(), width, height, Rgb8).unwrap();
}

fn png(canvas: &Canvas) -> Vec<u8> {
    let mut file = Vec::new();
    encode(canvas, PngEncoder::new(&mut file));
    file
}

fn webp(canvas: &Canvas) -> Vec<u8> {
    let mut file = Vec::new();
    encode(canvas, WebPEncoder::new_lossless(&mut file));
    file
}

/// With an EXIF orientation, and then what could pass for the end of the file, as a thumbnail has.
fn jpeg(canvas: &Canvas, orientation: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
    let tag = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0";
    let exif = [tag, &[orientation][..], &[0; 7], b"\xff\xda\xff\xd9"].concat();
    encoder.set_exif_metadata(exif).unwrap();
    encode(canvas, encoder);
    file
}

fn report(file: &[u8]) -> PhotoReport {
    Reader::new(file).next().unwrap().unwrap().record(0).photo().unwrap().clone()
}

fn refusal(file: &[u8]) -> String {
    let run = run(&["solve"], file);
    assert_eq!((run.status, &*run.out), (2, ""), "{}", run.err);
    run.err
}

#[test]
fn each_format_is_known_by_its_first_bytes() {
    let (folder, page) = (Folder::new(), page(PUZZLE));
    let wide = page.pixels.as_flattened().iter().map(|&it| u16::from(it) << 8 | 0x80);
    let (wide, mut deep): (Vec<_>, _) = (wide.flat_map(u16::to_ne_bytes).collect(), Vec::new());
    PngEncoder::new(&mut deep).write_image(&wide, 340, 380, Rgb16).unwrap();
    // Phones put a video after a photo's end.
    let with_video = [&jpeg(&page, 1)[..], b"\0\0\0\x18ftypmp42\xff\xda"].concat();
    for file in [png(&page), deep, with_video, webp(&page)] {
        let run = run(&["solve", &folder.file("puzzle.txt", &file), "-"], &file);
        assert_eq!((run.lines(), &*run.err, run.status), (vec![SOLUTION; 2], "", 0));
    }
}

#[test]
fn written_digits_are_entries() {
    let (mut page, entries) = (page(PUZZLE), format!("..4..2{}", &EMPTY[6..]));
    page.write(PLACE, &entries.parse().unwrap(), [30, 50, 170]);
    let converted = &run(&["convert", "--format", "json"], png(&page)).json()[0];
    assert_eq!((&converted["puzzle"], &converted["entries"]), (&json!(PUZZLE), &json!(entries)));
    let typed = run(&["check", PUZZLE, "r1c3=4", "r1c6=2"], "").out;
    assert_eq!(run(&["check"], png(&page)).out, typed);
    assert_eq!(run(&["check", PUZZLE, "--entries", "-"], png(&page)).out, typed);
}

#[test]
fn a_picture_may_be_the_answer_to_verify() {
    let run = run(&["verify", PUZZLE, "--answers", "-"], png(&page(SOLUTION)));
    assert_eq!((&*run.out, run.status), ("right\n", 0), "{}", run.err);
}

#[test]
fn every_orientation_reads_as_a_viewer_shows_it() {
    let upright = page(PUZZLE);
    let mut mirrored = upright.clone();
    mirrored.pixels.chunks_mut(upright.width).for_each(<[_]>::reverse);
    for (mut stored, orientations) in [(upright, [1, 8, 3, 6]), (mirrored, [2, 7, 4, 5])] {
        for orientation in orientations {
            let reading: Reading = report(&jpeg(&stored, orientation)).reading;
            assert_eq!(reading.givens.to_string(), PUZZLE, "{orientation}");
            let [[left, top], _, [right, bottom], _] = reading.corners;
            let errors = [left - 20.0, top - 50.0, right - 308.0, bottom - 338.0];
            assert!(errors.iter().all(|it| it.abs() < 5.0), "{orientation}: {errors:?}");
            stored = stored.turned();
        }
    }
}

#[test]
fn only_a_pictures_json_has_doubtful_cells() {
    let convert = |input: &[u8]| run(&["convert", "--format", "json"], input).json();
    assert_eq!(convert(&png(&page(PUZZLE))), [json!({ "puzzle": PUZZLE, "doubtful": [] })]);
    assert_eq!(convert(PUZZLE.as_bytes()), [json!({ "puzzle": PUZZLE })]);
}

#[test]
fn json_with_any_number_of_doubtful_cells_reads_back() {
    for count in [0, 1, 9, 16, 81] {
        let cells: Vec<_> = Cell::all().take(count).map(|cell| cell.to_string()).collect();
        let run = run(&["solve"], json!({ "puzzle": PUZZLE, "doubtful": cells }).to_string());
        assert_eq!((run.lines(), &*run.err), (vec![SOLUTION], ""), "{count}");
    }
}

/// No reading of this has one solution, so some cell is in doubt.
fn doubtful_file(folder: &Folder) -> (String, CellSet) {
    let file = png(&page(&format!("{}{}", &PUZZLE[..54], &EMPTY[54..])));
    let doubtful = report(&file).reading.doubtful;
    assert!(!doubtful.is_empty());
    (folder.file("torn.png", file), doubtful)
}

#[test]
fn every_command_names_the_doubtful_cells_once() {
    let folder = Folder::new();
    let (file, doubtful) = doubtful_file(&folder);
    let (answers, book) = (folder.file("answers", SOLUTION), folder.path("book.pdf"));
    let alone = "solve count candidates check guesses hint explain rate trace minimize shuffle canon convert";
    let mut commands: Vec<_> = alone.split(' ').map(|name| vec![name, &file]).collect();
    commands.extend([
        vec!["print", &file, "-o", &book],
        vec!["solve", &file, "--rules", "diagonal"],
        vec!["verify", &file, "--answers", &answers],
        vec!["verify", PUZZLE, "--answers", &file],
        vec!["check", PUZZLE, "--entries", &file],
    ]);
    for args in commands {
        let err = run(&args, "").err;
        assert_eq!(
            err.matches(&format!("warning: {file}: as read, the printed digits have several"))
                .count(),
            1,
            "{args:?}: {err}"
        );
        assert!(doubtful.iter().all(|cell| err.contains(&format!("{cell} (read as"))), "{err}");
        assert!(err.contains("to put a cell right") && !err.contains('│'), "{err}");
    }
    let names: Vec<_> = doubtful.iter().map(|cell| cell.to_string()).collect();
    assert_eq!(
        run(&["convert", &file, "--format", "json"], "").json()[0]["doubtful"],
        json!(names)
    );
}

#[test]
fn the_warning_tells_corrected_cells_from_unsure_ones() {
    let mut report = report(&png(&page(PUZZLE)));
    assert_eq!(report.warning(), None);
    report.reading.entries = format!("..4{}", &EMPTY[3..]).parse::<Grid>().unwrap();
    report.reading.doubtful = Cell::all().take(4).collect();
    report.reading.corrected = Cell::all().take(1).collect();
    assert_eq!(
        report.warning().unwrap(),
        "corrected r1c1 to a printed 5, since the puzzle then has exactly one solution; \
         unsure of r1c2 (read as a printed 3), r1c3 (read as a written 4) and r1c4 (read as a blank)"
    );
    report.reading.grids = 2;
    assert!(report.warning().unwrap().starts_with("the picture has 2 grids"));
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_the_grid_as_read() {
    let folder = Folder::new();
    let (file, doubtful) = doubtful_file(&folder);
    let (_, shown) = on_terminal(&["count", &file], |command| _ = command.env("NO_COLOR", "1"));
    let rows: Vec<_> = shown.lines().filter(|line| line.contains('│')).collect();
    assert_eq!(rows[0].replace(['(', ')'], " "), "1 │ 5  3  · │ ·  7  · │ ·  ·  · │");
    assert_eq!(rows.concat().matches('(').count(), doubtful.len(), "{shown}");

    // With nothing to mark, a command that draws the grid itself does not show it twice.
    let file = folder.file("clear.png", png(&page(PUZZLE)));
    for (command, grids) in [("solve", 2), ("hint", 1), ("check", 1), ("convert", 1)] {
        let (_, shown) = on_terminal(&[command, &file], |_| {});
        assert_eq!(shown.matches('┌').count(), grids, "{command}");
    }
}

#[test]
fn a_picture_with_no_puzzle_says_why() {
    let mut canvas = Canvas::new(300, 300, WHITE);
    assert_eq!(refusal(&png(&canvas)), "error: <stdin>: no Sudoku grid was found in the picture\n");
    canvas.lines(Place(30, 30, 40), 6, 3, BLACK);
    for at in 0..6 {
        let middle = 50.0 + 40.0 * at as f32;
        canvas.letter((middle, middle), char::from(b'1' + at), 32.0, REGULAR, BLACK);
    }
    assert!(refusal(&png(&canvas)).contains("has 6 rows and 6 columns"));
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    let page = page(PUZZLE);
    for file in [png(&page), jpeg(&page, 1), webp(&page)] {
        for length in [4, 20, file.len() / 2, file.len() * 9 / 10] {
            assert!(refusal(&file[..length]).contains("is damaged or cut short"), "{length}");
        }
    }
}

#[test]
fn the_limits_are_checked_before_decoding() {
    let mut file = jpeg(&Canvas::new(8, 8, WHITE), 1);
    let frame = file.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    file[frame + 5..][..4].copy_from_slice([8001, 10_000].map(u16::to_be_bytes).as_flattened());
    assert!(refusal(&file).contains("10000×8001 pixels, more than the limit of 80 million"));
    assert!(refusal(&png(&Canvas::new(65_536, 1, WHITE))).contains("65535 along a side"));
    file.extend(vec![0; 64 << 20]);
    assert!(refusal(&file).contains("larger than the limit of 64 MiB"));
}

#[test]
fn other_pictures_are_named_with_what_to_do() {
    for (start, name) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], "a HEIC picture"),
        (b"\0\0\0\x20ftypavif\0\0\0\0avifmif1", "an AVIF picture"),
        (b"GIF89a\x0a\0\x0a\0", "a GIF picture"),
        (b"II*\0\x08\0\0\0", "a TIFF or raw picture"),
        (b"MM\0*\0\0\0\x08", "a TIFF or raw picture"),
        (b"BM\x36\x03\0\0\0\0\0\0\x36\0\0\0", "a BMP picture"),
    ] {
        let advice = "which cannot be read; save it as JPEG or PNG";
        assert_eq!(refusal(start), format!("error: <stdin>:1:1: this is {name}, {advice}\n"));
    }
    assert!(refusal(b"%PDF-1.7\n").ends_with("; take a screenshot of the puzzle\n"));
    assert!(refusal(b"RIFF\x24\0\0\0AVI LIST").contains("this is a sound or a video"));
}

#[test]
fn a_picture_is_not_replaced_with_its_results() {
    let (folder, picture) = (Folder::new(), png(&page(PUZZLE)));
    let file = folder.file("puzzle.png", &picture);
    let run = run(&["solve", &file, "-o", &file], "");
    assert!(run.err.contains("is a picture, and the results are not"), "{}", run.err);
    assert_eq!((run.status, fs::read(&file).unwrap()), (2, picture));
}
