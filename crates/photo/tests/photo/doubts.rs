//! What the reader cannot know, it says; and what a player wrote, it keeps.

use image::{ExtendedColorType::Rgb8, codecs::jpeg::JpegEncoder};

use super::*;

fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

#[test]
fn the_thinnest_digits_of_one_font_are_not_entries() {
    let (mut canvas, place) = (Canvas::new(340, 380, WHITE), Place(20, 50, 32));
    canvas.lines(place, 9, 3, BLACK);
    canvas.print(place, &puzzle(), REGULAR, BLACK);
    for _ in 0..4 {
        canvas = canvas.turned();
        let (mut file, width, height) = (Vec::new(), canvas.width as u32, canvas.height as u32);
        let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
        encoder.encode(canvas.pixels.as_flattened(), width, height, Rgb8).unwrap();
        let pixels = image::load_from_memory(&file).unwrap().into_rgb8();
        let pixels = pixels.pixels().map(|pixel| pixel.0).collect();
        assert_reads(&Canvas { pixels, ..canvas }, Grid::EMPTY);
    }
}

#[test]
fn a_written_digit_or_two_on_a_clean_page_are_entries() {
    for start in ["..9", "..96", "..46"] {
        let (mut canvas, entries) = (page(&puzzle()), format!("{start:.<81}").parse().unwrap());
        canvas.write(PLACE, &entries, BLACK);
        let reading = canvas.read().unwrap();
        assert_eq!((reading.givens, reading.entries), (puzzle(), entries));
    }
}

#[test]
fn a_misprint_does_not_make_the_handwriting_givens() {
    let mut misprinted = puzzle();
    misprinted.set(cell(1), Digit::new(7));
    let mut canvas = page(&misprinted);
    canvas.write(PLACE, &right_entries(12), BLACK);
    let reading = canvas.read().unwrap();
    assert!((reading.givens.filled() & right_entries(12).filled()).is_empty());
    assert!(reading.doubtful.contains(cell(1)));
}

#[test]
fn many_entries_in_a_stronger_colour_are_not_the_givens() {
    for count in [45, 51] {
        let mut canvas = page(&Grid::EMPTY);
        canvas.print(PLACE, &puzzle(), REGULAR, BLUE);
        canvas.print(PLACE, &right_entries(count), REGULAR, BLACK);
        let reading = canvas.read().unwrap();
        assert_eq!((reading.givens, reading.entries), (puzzle(), right_entries(count)));
    }
}

#[test]
fn a_red_mistake_does_not_make_the_other_entries_givens() {
    let (mut canvas, mut entries, mut mistake) = (page(&puzzle()), right_entries(12), Grid::EMPTY);
    canvas.print(PLACE, &entries, REGULAR, [100; 3]);
    mistake.set(cell(72), Digit::new(1));
    canvas.print(PLACE, &mistake, REGULAR, [220, 30, 30]);
    entries.set(cell(72), Digit::new(1));
    assert_reads(&canvas, entries);
}

#[test]
fn a_red_clash_does_not_make_the_entries_givens() {
    let (mut canvas, mut entries, mut red) = (page(&Grid::EMPTY), right_entries(45), Grid::EMPTY);
    // The 4 in r1c3 is right, and that in r1c4 is not.
    for cell in [cell(2), cell(3)] {
        entries.set(cell, None);
        red.set(cell, Digit::new(4));
    }
    for (digits, ink) in [(puzzle(), BLUE), (entries, BLACK), (red, [220, 30, 30])] {
        canvas.print(PLACE, &digits, REGULAR, ink);
    }
    assert_eq!(canvas.read().unwrap().givens, puzzle());
}

#[test]
fn digits_that_look_different_but_are_needed_are_doubtful() {
    let (mut top, mut rest) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, digit) in puzzle().digits() {
        if cell.index() < 27 { &mut top } else { &mut rest }.set(cell, digit);
    }
    let mut canvas = page(&rest);
    canvas.print(PLACE, &top, BOLD, BLUE);
    let reading = canvas.read().unwrap();
    assert_eq!((reading.givens, reading.doubtful), (puzzle(), top.filled()));
}

#[test]
fn a_covered_cell_is_doubtful() {
    // A blot within the lines, and a thumb over them.
    for (start, side, colour) in [(192, 37, BLACK), (175, 70, [200, 150, 120])] {
        let mut canvas = page(&puzzle());
        canvas.fill(start, start - 40, side, side, colour);
        assert!(canvas.read().unwrap().doubtful.contains(cell(31)), "{colour:?}");
    }
}

#[test]
fn a_faint_digit_that_fits_is_read_or_doubtful() {
    let mut canvas = page(&puzzle());
    canvas.print(PLACE, &right_entries(6), BOLD, [222; 3]);
    let reading = canvas.read().unwrap();
    assert!(right_entries(6).filled().is_subset(reading.doubtful | reading.entries.filled()));
}

#[test]
fn a_grid_without_its_last_row_is_refused() {
    for height in [346, 350, 354, 362] {
        let mut canvas = page(&puzzle());
        canvas.height = height;
        canvas.pixels.truncate(420 * height);
        for canvas in [canvas.turned(), canvas] {
            let error = canvas.read().unwrap_err();
            assert!(matches!(error, Error::OtherSize { rows, columns } if rows.min(columns) == 8));
        }
    }
}

#[test]
fn the_first_of_several_grids_is_read_and_they_are_counted() {
    let mut canvas = Canvas::new(820, 820, WHITE);
    let solution = ninefold::solve(&puzzle()).unique().unwrap();
    for (x, y) in [(30, 30), (430, 30), (30, 430), (430, 430)] {
        let (digits, side) = if x + y == 60 { (puzzle(), 39) } else { (solution, 40) };
        canvas.lines(Place(x, y, side), 9, 3, BLACK);
        canvas.print(Place(x, y, side), &digits, BOLD, BLACK);
    }
    for canvas in [canvas.turned(), canvas] {
        let reading = canvas.read().unwrap();
        assert_eq!((reading.givens, reading.grids), (puzzle(), 4));
    }
    assert_eq!(page(&puzzle()).read().unwrap().grids, 1);
}

#[test]
fn a_grid_with_few_digits_says_so() {
    for digits in [Grid::EMPTY, right_entries(5)] {
        assert_eq!(page(&digits).read(), Err(Error::FewDigits));
    }
}
