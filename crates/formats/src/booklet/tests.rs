use quick_xml::{Reader, events::Event};

use super::{shape::Shape, *};
use crate::{
    picture::{
        art::tests::{every_rule, puzzle},
        figure::{Point, Segment},
    },
    variant::parse,
};

const LAYOUTS: [PerPage; 4] = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six];

fn made(count: u64) -> Vec<[Grid; 2]> {
    let made = ninefold::Solver::new().generate(&ninefold::Recipe::new(1), 0..count).unwrap();
    made.flatten().map(|it| [it.puzzle, it.solution]).collect()
}

fn booklet(count: u64) -> Booklet {
    let mut booklet = Booklet::new();
    made(count).into_iter().for_each(|[puzzle, full]| booklet.push(puzzle, full, Level::Medium));
    booklet
}

/// The layout does not look at what an answer's digits are.
fn of_variants<'a>(boards: impl IntoIterator<Item = (VariantBoard, Option<&'a str>)>) -> Booklet {
    let mut booklet = Booklet::new();
    for (board, level) in boards {
        let ones = Solution::new(vec![1; board.variant.allowed().len()]).unwrap();
        booklet.push_variant(board, &ones, level);
    }
    booklet
}

fn blank(side: usize, count: usize) -> Booklet {
    let board = Variant::new(ninefold::variant::Shape::new(side).unwrap());
    of_variants(vec![(board.into(), None); count])
}

fn pages(booklet: &Booklet) -> Vec<Vec<Shape>> {
    let all = |it: &Document, _| Ok((0..it.page_count).map(it.page).collect());
    booklet.lay_out(all).unwrap()
}

/// The words of each page, without its digits.
fn words(booklet: &Booklet) -> Vec<String> {
    let of_shape = |shape| match shape {
        Shape::Text { pieces, style } if !style.family.is_built_in => pieces,
        _ => Vec::new(),
    };
    let of_page = |page: Vec<_>| Vec::from_iter(page.into_iter().flat_map(of_shape).map(|it| it.1));
    pages(booklet).into_iter().map(|page| of_page(page).join("|")).collect()
}

/// The corners around each grid, and around each word, of each page; and those around any other ink.
fn extents(booklet: &Booklet) -> Vec<[Vec<[Point; 2]>; 2]> {
    let typesetter = Typesetter::new(&[]);
    let around = |points: Vec<Point>, reach: f32| {
        let along = |axis: usize| points.iter().map(move |it| it[axis]);
        let least = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min) - reach);
        [least, [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max) + reach)]
    };
    let of_page = |shapes: Vec<Shape>| {
        let [mut apart, mut other] = [Vec::new(), Vec::new()];
        for shape in shapes {
            match shape {
                Shape::Lines { strokes, width, .. } => {
                    let list = if width > 1.0 { &mut apart } else { &mut other };
                    list.push(around(strokes.concat(), width / 2.0));
                }
                Shape::Figure(path, _) => {
                    let ends = path.0.iter().filter_map(|segment| match *segment {
                        Segment::Move(to) | Segment::Line(to) | Segment::Curve([.., to]) => {
                            Some(to)
                        }
                        Segment::Close => None,
                    });
                    other.push(around(ends.collect(), 0.0));
                }
                Shape::Text { pieces, style } => {
                    for (at, text) in pieces {
                        let width = typesetter.glyphs(&text, style.family).unwrap().width;
                        let ([x, y], size) = (style.origin(at, width), style.size);
                        let list = if style.family.is_built_in { &mut other } else { &mut apart };
                        list.push([[x, y - 0.75 * size], [x + width * size, y + 0.21 * size]]);
                    }
                }
            }
        }
        [apart, other]
    };
    pages(booklet).into_iter().map(of_page).collect()
}

/// Each grid of the booklet as a reader sees it: its black digits, and then all of them. A digit
/// belongs to the cell of the thick frame in which its baseline lies.
fn grids_drawn(booklet: &Booklet) -> Vec<[Grid; 2]> {
    let (mut grids, mut frame) = (Vec::new(), None);
    for shape in pages(booklet).into_iter().flatten() {
        match shape {
            Shape::Lines { strokes, .. } if strokes.len() == 8 => {
                frame = Some((strokes[0][0], (strokes[0][1][1] - strokes[0][0][1]) / 9.0));
                grids.push([Grid::EMPTY; 2]);
            }
            Shape::Text { pieces, style } if style.family.is_built_in => {
                let ([left, top], size) = frame.unwrap();
                let is_red = style.colour[0] > 150 && style.colour[1..] == [0, 0];
                for ([x, y], text) in pieces {
                    let cell = Cell::at(((y - top) / size) as usize, ((x - left) / size) as usize);
                    for grid in &mut grids.last_mut().unwrap()[usize::from(is_red)..] {
                        grid.set(cell.unwrap(), Digit::new(text.parse().unwrap()));
                    }
                }
            }
            _ => {}
        }
    }
    grids
}

#[test]
fn puzzles_come_first_and_then_answers_with_the_filled_digits_in_red_or_black() {
    let puzzles = || made(13).into_iter().map(|[puzzle, _]| [puzzle; 2]);
    for per_page in LAYOUTS {
        let booklet = booklet(13).with_per_page(per_page);
        assert_eq!(grids_drawn(&booklet), puzzles().chain(made(13)).collect::<Vec<_>>());
    }
    let black = puzzles().chain(made(13).into_iter().map(|[_, full]| [full; 2]));
    assert_eq!(grids_drawn(&booklet(13).with_black_answers(true)), black.collect::<Vec<_>>());
}

#[test]
fn grids_and_words_keep_clear_of_each_other_and_of_the_margins_and_the_gutter() {
    let every = of_variants(every_rule().into_iter().map(|it| (puzzle([it.0]), Some("hard"))));
    let title = "Łamigłówki for Long Journeys, Rainy Days and Quiet Evenings";
    for (size, is_large) in [("a4", true), ("6x9in", false), ("11x8.5in", false)] {
        let size: PageSize = size.parse().unwrap();
        let booklet =
            every.clone().with_page_size(size).with_large_print(is_large).with_title(title);
        let booklet = booklet.with_margins("30pt,20pt,40pt".parse().unwrap());
        let booklet = booklet.with_gutter(Length(25.0)).with_first_page(4.try_into().unwrap());
        for (number, [apart, other]) in (4..).zip(extents(&booklet)) {
            let [before, after] = if number % 2 == 1 { [45.0, 20.0] } else { [20.0, 45.0] };
            for [[left, top], [right, bottom]] in apart.iter().chain(&other) {
                assert!(*left >= before && *right <= size.0[0] - after, "page {number}");
                assert!(*top >= 30.0 && *bottom <= size.0[1] - 40.0, "page {number}");
            }
            for (index, a) in apart.iter().enumerate() {
                let is_clear =
                    |b: &[Point; 2]| (0..2).any(|it| a[1][it] < b[0][it] || b[1][it] < a[0][it]);
                assert!(apart[..index].iter().all(is_clear), "page {number}");
            }
            let is_number_on_the_right = apart.last().unwrap()[0][0] > size.0[0] / 2.0;
            assert_eq!(is_number_on_the_right, number % 2 == 1);
        }
    }
}

#[test]
fn pages_are_counted_and_hold_fewer_grids_where_those_would_be_small() {
    assert_eq!(LAYOUTS.map(|it| booklet(13).with_per_page(it).page_count()), [16, 10, 6, 5]);
    assert_eq!(booklet(13).with_answers(false).page_count(), 4);
    assert_eq!(booklet(13).with_answers_per_page(9.try_into().unwrap()).page_count(), 4 + 2);
    assert_eq!(booklet(0).page_count(), 1);
    assert_eq!(booklet(12).with_page_size("6x9in".parse().unwrap()).page_count(), 6 + 2);
    assert_eq!([4, 12, 16, 25].map(|side| blank(side, 4).page_count()), [2, 3, 5, 6]);
}

#[test]
fn an_answer_too_small_for_its_clues_has_its_digits_alone() {
    let killers = of_variants(vec![(parse(".Cage~3~R1C1~R1C2").unwrap(), None); 12]);
    let cages = |booklet| {
        let is_cage = |shape: &&Shape| matches!(shape, Shape::Figure(..));
        Vec::from_iter(pages(&booklet).iter().map(|page| page.iter().filter(is_cage).count()))
    };
    assert_eq!(cages(killers.clone()), [4, 4, 4, 0]);
    assert_eq!(cages(killers.with_answers_per_page(6.try_into().unwrap())), [4, 4, 4, 6, 6]);
}

#[test]
fn large_print_is_black_and_of_16_points_or_more() {
    let booklet = booklet(5).with_large_print(true);
    assert_eq!(booklet.page_count(), 5 + 2);
    for shape in pages(&booklet).into_iter().flatten() {
        if let Shape::Text { style, .. } = shape {
            assert!(style.size >= 16.0 && style.colour == [0; 3]);
        }
    }
}

#[test]
fn what_cannot_fit_is_refused() {
    let error = |booklet: Booklet| booklet.to_pdf().unwrap_err().to_string();
    assert_eq!(
        error(blank(25, 9).with_per_page(PerPage::Six).with_paper(Paper::Letter)),
        "puzzle 1 and its words do not fit legibly at 6 to a page; 4 would fit"
    );
    assert!(error(blank(25, 1).with_large_print(true)).ends_with("at 1 to a page"));
    assert!(error(blank(9, 1).with_answers_per_page(NonZero::<usize>::MAX)).contains("answer"));
    assert_eq!(blank(9, 1).with_gutter(Length(500.0)).to_svg(), Err(PrintError::NoRoom));
    let tiny = blank(9, 1).cropped(Some(Length(20.0))).next().unwrap().to_svg();
    assert_eq!(tiny, Err(PrintError::TooNarrow { number: 1 }));
}

#[test]
fn sections_are_sorted_and_start_pages_and_every_word_can_be_replaced() {
    let levels = [None, Some("hard"), Some("fiendish"), Some("Easy"), Some("hard")];
    let booklet = of_variants(levels.map(|level| (parse(".Shape~4x4").unwrap(), level)));
    let mut polish = Words::default();
    polish
        .replace("puzzle=Nr\neasy=Łatwe\nhard=Trudne\nanswers=Klucz\nrules=Wpisz cyfry.")
        .unwrap();
    assert_eq!(
        words(&booklet.with_sections(true).with_title("T").with_words(polish)),
        [
            "T|Łatwe|Nr 1|Łatwe|Wpisz cyfry.|1",
            "T|Trudne|Nr 2|Trudne|Nr 3|Trudne|Wpisz cyfry.|2",
            "T|Fiendish|Nr 4|Fiendish|Wpisz cyfry.|3",
            "T|Nr 5|Wpisz cyfry.|4",
            "T|Klucz|Nr 1|Łatwe|Nr 2|Trudne|Nr 3|Trudne|Nr 4|Fiendish|Nr 5|5",
        ]
    );
}

#[test]
fn each_kind_has_sections_of_its_own() {
    let puzzles = [
        (".Shape~9x9", Some("hard")),
        (".Cage~3~R1C1~R1C2", Some("easy")),
        (".Shape~9x9", Some("easy")),
        (".Shape~4x4.WhiteDot~R1C1~R1C2", None),
        (".Cage~4~R1C1~R1C2.Cage~4~R2C4~R2C5", Some("easy")),
        (".Shape~4x4.BlackDot~R1C1~R1C2", None),
    ];
    let booklet = of_variants(puzzles.map(|(text, level)| (parse(text).unwrap(), level)));
    let pages = words(&booklet.with_sections(true).with_answers(false));
    let heads: Vec<_> = pages.iter().map(|page| page.split('|').nth(1).unwrap()).collect();
    assert_eq!(heads, ["Classic: Easy", "Classic: Hard", "Killer: Easy", "4×4 Kropki"]);
}

#[test]
fn shared_rules_are_in_the_foot_and_others_below_their_grid() {
    let boards = [".Shape~4x4", ".Shape~4x4.AntiKing"].map(|it| (parse(it).unwrap(), None));
    assert_eq!(
        words(&of_variants(boards))[0],
        "Sudoku|Puzzle 1|Puzzle 2|Cells that touch at a corner hold different digits.|\
         Fill every row, column and 2 × 2 box with the digits 1 to 4.|1"
    );
}

#[test]
fn a_title_stays_text() {
    let title = r#"</text><script>"&amp;') Tj \"#;
    let svg = booklet(1).with_title(title).to_svg().unwrap();
    let (mut reader, mut texts) = (Reader::from_str(&svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if matches!(tag.name().as_ref(), "text" | "title") => {
                let text = reader.read_text(tag.name()).unwrap();
                texts.push(quick_xml::escape::unescape(&text).unwrap().into_owned());
            }
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(texts.iter().filter(|text| *text == title).count(), 3);
}

#[test]
fn a_long_title_wraps_and_one_that_cannot_be_printed_is_refused() {
    let titled = |title: &str| Booklet::new().with_title(title);
    let long = ["Sudoku"; 20].join(" ");
    assert_eq!(words(&titled(&long))[0].replace('|', " "), format!("{long} 1"));
    assert_eq!(titled("a 数").to_pdf(), Err(PrintError::NotInFont { found: '数' }));
    assert_eq!(titled("a\u{20dd}").to_pdf(), Err(PrintError::NotInFont { found: '\u{20dd}' }));
    assert!(titled("数独").to_svg().unwrap().contains("数独"));
    assert_eq!(titled("a\u{1b}[1m").to_svg(), Err(PrintError::Unprintable { found: '\u{1b}' }));
    let Err(PrintError::TooLong { fitting }) = titled(&"W".repeat(1000)).to_pdf() else { panic!() };
    assert!(titled(&"W".repeat(fitting)).to_pdf().is_ok());
    assert!(titled(&"W".repeat(fitting + 1)).to_pdf().is_err());
    assert!(titled("").to_pdf().is_ok());
}

#[test]
fn text_that_no_page_could_hold_is_refused() {
    let long = "W".repeat(10_000);
    let mut words = Words::default();
    words.replace(&format!("answers={long}")).unwrap();
    assert_eq!(blank(4, 1).with_words(words).to_pdf(), Err(PrintError::LineTooLong));
    let levelled = of_variants([(parse(".Shape~4x4").unwrap(), Some(&*long))]);
    assert!(matches!(levelled.to_pdf(), Err(PrintError::DoesNotFit { fitting: 0, .. })));
}

#[test]
fn text_is_shaped_and_ordered() {
    let (typesetter, family) = (Typesetter::new(&[]), shape::Style::bold(1.0).family);
    let glyphs = |text| {
        let line = typesetter.glyphs(text, family).unwrap();
        Vec::from_iter(line.clusters.iter().flat_map(|it| &it.glyphs).map(|it| it.0))
    };
    assert_eq!(glyphs("Vie\u{323}\u{302}t"), glyphs("Việt"));
    // The override makes Latin run from right to left, as Hebrew does.
    assert_eq!(
        glyphs("a\u{202e}(bc]\u{202c}d")
            .into_iter()
            .filter(|it| *it != glyphs(" ")[0])
            .collect::<Vec<_>>(),
        glyphs("a[cb)d")
    );
}

#[test]
fn a_damaged_font_is_an_error_and_never_a_panic() {
    let whole = &font::BUILT_IN[0].data;
    let cause = |file: &[u8], index| Font::new(file, index).unwrap_err().to_string();
    assert!(cause(b"wOF2 and more", 0).contains("web font"));
    assert!(cause(b"<html>", 0).contains("not a TrueType"));
    assert!(cause(whole, 1).contains("no font with that number"));
    assert!(cause(&whole[..whole.len() / 2], 0).contains("damaged"));
    // Its directory and its small tables are at the start.
    for at in (0..700).step_by(7) {
        let mut file = whole.to_vec();
        file[at] ^= 0xff;
        if let Ok(font) = Font::new(&file, 0) {
            _ = Booklet::new().with_title("Łódź").with_font(font).to_pdf();
        }
    }
}

#[test]
fn lengths_have_units() {
    let size = |text: &str| text.parse::<PageSize>().map(|it| it.0).ok();
    for text in ["6x9in", "6in x 9in", "6×9\"", "152.4X228.6 mm", "15.24cmx648pt"] {
        assert_eq!(size(text), Some([432.0, 648.0]), "{text}");
    }
    assert_eq!(size("A5"), Some([419.53, 595.28]));
    for text in ["6x9", "6inx9", "0x9in", "-6x9in", "nanx9in", "6x900in", "a7", ""] {
        assert_eq!(size(text), None, "{text}");
    }
    assert_eq!("1in, 2pt".parse(), Ok(Margins { top: 72.0, sides: 2.0, bottom: 72.0 }));
    assert_eq!("0".parse(), Ok(Length(0.0)));
    assert!(["12", "0,5in", "1,5cm"].iter().all(|text| text.parse::<Margins>().is_err()));
}
