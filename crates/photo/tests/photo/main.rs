//! The reader, on pictures that these tests draw.

mod doubts;
mod draw;

use draw::{BLACK, BOLD, Canvas, Colour, Place, REGULAR, WHITE};
use ninefold::{Cell, CellSet, Digit, Grid};
use ninefold_photo::{Error, Picture, read};

const PLACE: Place = Place(30, 30, 40);
const BLUE: Colour = [20, 90, 220];

fn puzzle() -> Grid {
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
        .parse()
        .unwrap()
}

/// A player's digits, of which the 2 in r1c3 is a mistake.
fn entries() -> Grid {
    "..26.89...7.....4.1.........5.7.1....2.........3................................."
        .parse()
        .unwrap()
}

/// The right digits for the first blanks of the puzzle.
fn right_entries(count: usize) -> Grid {
    let (solution, mut entries) = (ninefold::solve(&puzzle()).unique().unwrap(), Grid::EMPTY);
    let blanks = CellSet::ALL - puzzle().filled();
    blanks.iter().take(count).for_each(|cell| entries.set(cell, solution.get(cell)));
    entries
}

fn page(givens: &Grid) -> Canvas {
    let mut canvas = Canvas::new(420, 420, WHITE);
    canvas.lines(PLACE, 9, 3, BLACK);
    canvas.print(PLACE, givens, BOLD, BLACK);
    canvas
}

#[track_caller]
fn assert_reads(canvas: &Canvas, entries: Grid) {
    let reading = canvas.read().unwrap();
    assert_eq!((reading.givens, reading.entries), (puzzle(), entries));
    assert_eq!(reading.doubtful, CellSet::EMPTY);
}

#[test]
fn a_page_is_read_each_way_up_and_its_first_corner_follows() {
    let mut canvas = page(&puzzle());
    for corner in [[30.0, 30.0], [390.0, 30.0], [390.0, 390.0], [30.0, 390.0]] {
        assert_reads(&canvas, Grid::EMPTY);
        let [x, y] = canvas.read().unwrap().corners[0];
        assert!((x - corner[0]).hypot(y - corner[1]) < 3.0, "{x}, {y}");
        canvas = canvas.turned();
    }
}

#[test]
fn the_way_up_is_found_when_the_boldest_digits_do_not_show_it() {
    let solution = ninefold::solve(&puzzle()).unique().unwrap();
    let (mut round, mut rest) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, digit) in solution.digits() {
        if matches!(digit.get(), 6 | 8 | 9) { &mut round } else { &mut rest }
            .set(cell, Some(digit));
    }
    let mut canvas = page(&round);
    canvas.print(PLACE, &rest, REGULAR, BLUE);
    for _ in 0..4 {
        assert_eq!(canvas.read().unwrap().position().grid(), solution);
        canvas = canvas.turned();
    }
}

#[test]
fn a_photo_is_read_at_any_tilt() {
    for tilt in [0.1, 0.75, -2.0] {
        let reading = page(&puzzle()).photographed(tilt).read().unwrap();
        assert_eq!((reading.givens, reading.entries), (puzzle(), Grid::EMPTY));
        // The shadow's sharp edge may look like a stroke.
        assert!(reading.doubtful.len() <= 1, "{:?}", reading.doubtful);
    }
}

#[test]
fn handwriting_is_the_players_and_a_mistake_stays_with_a_warning() {
    let mut canvas = page(&puzzle());
    canvas.write(PLACE, &entries(), [70; 3]);
    let reading = canvas.photographed(0.1).read().unwrap();
    assert_eq!((reading.givens, reading.entries), (puzzle(), entries()));
    assert_eq!(reading.corrected, CellSet::EMPTY);
    assert!(reading.doubtful.contains(Cell::at(0, 2).unwrap()));
    assert_eq!(reading.position().entries, entries());
}

#[test]
fn a_puzzle_copied_by_hand_is_all_givens() {
    let mut canvas = page(&Grid::EMPTY);
    canvas.write(PLACE, &puzzle(), BLUE);
    let reading = canvas.photographed(0.0).read().unwrap();
    assert_eq!((reading.givens, reading.entries), (puzzle(), Grid::EMPTY));
}

#[test]
fn a_small_grid_is_found_beside_a_crossword_and_a_smaller_grid() {
    let mut canvas = Canvas::new(1500, 1100, WHITE);
    let (crossword, place, answer) = (Place(40, 40, 50), Place(700, 500, 28), Place(965, 500, 18));
    canvas.lines(crossword, 13, 13, BLACK);
    (0..81).step_by(5).for_each(|cell| canvas.tile(crossword, cell, 0, BLACK));
    for (place, digits) in
        [(place, puzzle()), (answer, ninefold::solve(&puzzle()).unique().unwrap())]
    {
        canvas.lines(place, 9, 3, BLACK);
        canvas.print(place, &digits, BOLD, BLACK);
    }
    assert_reads(&canvas, Grid::EMPTY);
}

#[test]
fn an_apps_entries_are_told_by_colour_in_either_theme() {
    let themes =
        [(WHITE, [215, 230, 250], BLACK, BLUE), ([24; 3], [50, 60, 90], WHITE, [110, 180, 255])];
    for (ground, lit, given, entry) in themes {
        let mut canvas = Canvas::new(420, 420, ground);
        (9..18).for_each(|cell| canvas.tile(PLACE, cell, 0, lit));
        canvas.lines(PLACE, 9, 3, [128; 3]);
        canvas.print(PLACE, &puzzle(), REGULAR, given);
        canvas.print(PLACE, &entries(), REGULAR, entry);
        canvas.marks(PLACE, 72, &[1, 2, 3], entry);
        canvas.marks(PLACE, 40, &[5], entry);
        canvas.marks(PLACE, 74, &[1, 2, 3, 4, 5, 6, 7, 8, 9], entry);
        assert_reads(&canvas, entries());
    }
}

#[test]
fn an_apps_entries_are_told_by_weight_or_by_ground() {
    let mut canvas = page(&puzzle());
    canvas.print(PLACE, &entries(), REGULAR, BLACK);
    assert_reads(&canvas, entries());

    let mut canvas = page(&Grid::EMPTY);
    puzzle().filled().iter().for_each(|cell| canvas.tile(PLACE, cell.index(), 2, [220; 3]));
    [puzzle(), entries()].iter().for_each(|digits| canvas.print(PLACE, digits, REGULAR, BLACK));
    assert_reads(&canvas, entries());
}

#[test]
fn small_digits_are_told_by_weight_however_few_the_entries() {
    for (side, count) in [(23, 1), (27, 3), (31, 30), (37, 0)] {
        let (mut canvas, place) = (Canvas::new(380, 380, WHITE), Place(20, 20, side));
        canvas.lines(place, 9, 3, BLACK);
        canvas.print(place, &puzzle(), BOLD, BLACK);
        canvas.print(place, &right_entries(count), REGULAR, BLACK);
        assert_reads(&canvas, right_entries(count));
    }
}

#[test]
fn a_few_bold_entries_are_told_from_plain_givens() {
    let mut canvas = page(&right_entries(4));
    canvas.print(PLACE, &puzzle(), REGULAR, BLACK);
    assert_reads(&canvas, right_entries(4));
}

#[test]
fn a_scrolled_screenshot_is_read() {
    let mut canvas = page(&puzzle());
    canvas.height = 20_000;
    canvas.pixels.resize(420 * 20_000, WHITE);
    assert_reads(&canvas, Grid::EMPTY);
}

#[test]
fn a_selected_digit_that_could_be_either_kind_is_doubtful() {
    let mut canvas = page(&puzzle());
    let (selected, mut digit) = (Cell::at(0, 3).unwrap(), Grid::EMPTY);
    digit.set(selected, Digit::new(6));
    canvas.tile(PLACE, selected.index(), 2, BLUE);
    canvas.print(PLACE, &digit, BOLD, WHITE);
    let reading = canvas.read().unwrap();
    assert_eq!((reading.givens, reading.entries), (puzzle(), digit));
    assert_eq!(reading.doubtful, digit.filled());
}

#[test]
fn tiles_are_read_without_the_keypad_that_lines_up_below_them() {
    let mut canvas = Canvas::new(420, 480, WHITE);
    (0..90).for_each(|cell| canvas.tile(PLACE, cell, 2, [225, 230, 240]));
    canvas.print(PLACE, &puzzle(), REGULAR, BLACK);
    for (key, digit) in ('1'..='9').enumerate() {
        canvas.letter((50.0 + 40.0 * key as f32, 410.0), digit, 32.0, REGULAR, BLUE);
    }
    assert_reads(&canvas, Grid::EMPTY);
}

#[test]
fn a_plain_misprint_is_kept_and_warned_of() {
    let (mut misprinted, cell) = (puzzle(), Cell::at(0, 1).unwrap());
    misprinted.set(cell, Digit::new(7));
    let reading = page(&misprinted).read().unwrap();
    assert_eq!(reading.position().grid(), misprinted);
    assert!(reading.doubtful.contains(cell));
}

#[test]
fn print_that_shows_through_the_page_is_blank() {
    let mut canvas = page(&puzzle());
    canvas.print(PLACE, &entries(), BOLD, [225; 3]);
    assert_eq!(canvas.photographed(0.0).read().unwrap().position().grid(), puzzle());
}

#[test]
fn a_grid_with_only_its_boxes_drawn_is_read() {
    let mut canvas = Canvas::new(420, 420, WHITE);
    canvas.lines(Place(30, 30, 120), 3, 1, BLACK);
    canvas.print(PLACE, &puzzle(), BOLD, BLACK);
    assert_reads(&canvas, Grid::EMPTY);
}

#[test]
fn a_grid_is_told_from_the_part_of_another_that_touches_it() {
    for (place, neighbour) in [(Place(30, 30, 40), 390), (Place(150, 30, 40), 30)] {
        let mut canvas = Canvas::new(540, 420, WHITE);
        canvas.lines(place, 9, 3, BLACK);
        canvas.print(place, &puzzle(), BOLD, BLACK);
        (0..3).for_each(|band| canvas.lines(Place(neighbour, 30 + 120 * band, 40), 3, 3, BLACK));
        for (row, digit) in ('1'..='9').enumerate() {
            let at = (neighbour as f32 + 60.0, 50.0 + 40.0 * row as f32);
            canvas.letter(at, digit, 32.0, BOLD, BLACK);
        }
        assert_reads(&canvas, Grid::EMPTY);
    }
}

#[test]
fn a_grid_that_is_cut_off_is_refused() {
    let mut canvas = page(&puzzle());
    canvas.height = 315;
    canvas.pixels.truncate(420 * 315);
    assert_eq!(canvas.read(), Err(Error::OtherSize { rows: 7, columns: 9 }));
}

#[test]
fn other_sizes_are_named() {
    for (size, band) in [(4, 2), (6, 3), (12, 3), (16, 4)] {
        let mut canvas = Canvas::new(540, 540, WHITE);
        let place = Place(30, 30, 480 / size);
        canvas.lines(place, size, band, BLACK);
        if size > 9 {
            canvas.print(place, &puzzle(), REGULAR, BLACK);
        }
        for canvas in [canvas.photographed(0.1), canvas] {
            assert_eq!(canvas.read(), Err(Error::OtherSize { rows: size, columns: size }));
        }
    }
}

#[test]
fn no_puzzle_is_made_of_nothing() {
    let mut text = Canvas::new(420, 420, WHITE);
    for (index, letter) in ('0'..='9').chain('a'..='z').cycle().take(600).enumerate() {
        let at = (30.0 + 12.0 * (index % 30) as f32, 30.0 + 18.0 * (index / 30) as f32);
        text.letter(at, letter, 20.0, REGULAR, BLACK);
    }
    let slivers = [(1, 1), (1, 9000), (9000, 2)].map(|(x, y)| Canvas::new(x, y, BLACK));
    for canvas in [text.photographed(0.2), text].iter().chain(&slivers) {
        assert_eq!(canvas.read(), Err(Error::NoGrid));
    }
}

#[test]
fn every_layout_of_pixels_is_read_and_no_other() {
    let greys: Vec<u8> = page(&puzzle()).pixels.iter().map(|pixel| pixel[0]).collect();
    // Black ink on nothing, as a transparent PNG has it.
    let inked = |depth: usize| {
        greys.iter().flat_map(|grey| [0, 0, 0, 255 - grey].into_iter().skip(4 - depth)).collect()
    };
    for bytes in [greys.clone(), inked(2), inked(4)] {
        assert_eq!(read(&Picture::new(420, 420, &bytes).unwrap()).unwrap().givens, puzzle());
    }
    for (width, height, length) in [(0, 0, 0), (2, 2, 0), (2, 2, 5), (2, 2, 20), (usize::MAX, 2, 4)]
    {
        assert_eq!(Picture::new(width, height, &vec![0; length]).err(), Some(Error::Pixels));
    }
}
