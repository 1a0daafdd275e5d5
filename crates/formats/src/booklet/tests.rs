use quick_xml::{Reader, events::Event};

use super::{
    layout::{Shape, pages, text_width},
    *,
};

const LAYOUTS: [PerPage; 4] = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six];

fn booklet(count: u64) -> Booklet {
    let mut booklet = Booklet::new();
    for made in
        ninefold::Solver::new().generate(&ninefold::Recipe::new(1), 0..count).unwrap().flatten()
    {
        booklet.push(made.puzzle, made.solution, Level::Medium);
    }
    booklet
}

/// Each grid of the booklet as a reader sees it: its black digits, and then all of them. A digit
/// belongs to the cell of the thick frame in which its baseline lies.
fn grids_drawn(booklet: &Booklet) -> Vec<[Grid; 2]> {
    let (mut grids, mut frame) = (Vec::new(), None);
    for shape in pages(booklet).unwrap().flatten() {
        match shape {
            Shape::Lines { strokes, .. } if strokes.len() == 8 => {
                frame = Some((strokes[0][0], (strokes[0][1][1] - strokes[0][0][1]) / 9.0));
                grids.push([Grid::EMPTY; 2]);
            }
            Shape::Text { pieces, style } if pieces.len() > 1 => {
                let ([left, top], size) = frame.unwrap();
                let is_red = style.colour[0] > 150 && style.colour[1..] == [0, 0];
                for ([x, y], text) in pieces {
                    let cell = ninefold::Cell::at(
                        ((y - top) / size) as usize,
                        ((x - left) / size) as usize,
                    );
                    for grid in &mut grids.last_mut().unwrap()[usize::from(is_red)..] {
                        grid.set(cell.unwrap(), ninefold::Digit::new(text.parse().unwrap()));
                    }
                }
            }
            _ => {}
        }
    }
    grids
}

#[test]
fn puzzles_come_first_and_then_answers_with_the_filled_digits_in_red() {
    for per_page in LAYOUTS {
        let booklet = booklet(13).with_per_page(per_page);
        let puzzles = booklet.entries.iter().map(|entry| [entry.puzzle; 2]);
        let answers = booklet.entries.iter().map(|entry| [entry.puzzle, entry.solution]);
        assert_eq!(grids_drawn(&booklet), puzzles.chain(answers).collect::<Vec<_>>());
    }
}

#[test]
fn grids_keep_clear_of_each_other_and_of_the_margins() {
    for (paper, per_page) in
        [Paper::A4, Paper::Letter].into_iter().flat_map(|it| LAYOUTS.map(|n| (it, n)))
    {
        let (booklet, [width, height]) =
            (booklet(12).with_paper(paper).with_per_page(per_page), paper.size());
        for shapes in pages(&booklet).unwrap() {
            let frame = |shape: &Shape| match shape {
                Shape::Lines { strokes, .. } if strokes.len() == 8 => {
                    Some([strokes[0][0], strokes[7][1]])
                }
                _ => None,
            };
            let frames: Vec<_> = shapes.iter().filter_map(frame).collect();
            assert!(!frames.is_empty());
            for (index, &[[left, top], [right, bottom]]) in frames.iter().enumerate() {
                assert!(
                    left > 40.0 && top > 90.0 && right < width - 40.0 && bottom < height - 55.0
                );
                assert!(
                    frames[..index].iter().all(|&[_, [x, y]]| x + 20.0 < left || y + 30.0 < top)
                );
            }
        }
    }
}

#[test]
fn pages_are_counted() {
    assert_eq!(LAYOUTS.map(|it| booklet(13).with_per_page(it).page_count()), [16, 10, 6, 5]);
    assert_eq!(booklet(13).with_answers(false).page_count(), 4);
    assert_eq!(booklet(0).page_count(), 1);
    assert!(String::from_utf8_lossy(&booklet(13).to_pdf().unwrap()).contains("/Count 6\n"));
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

    let pdf = |title| {
        String::from_utf8_lossy(&booklet(1).with_title(title).to_pdf().unwrap()).into_owned()
    };
    assert!(pdf(r"a) Tj \").contains(r"(a\) Tj \\) Tj"));
    assert!(pdf(" é\n\t€ ").contains("<E92080> Tj"));
}

#[test]
fn a_title_that_cannot_be_printed_is_refused() {
    let titled = |title: &str| Booklet::new().with_title(title);
    assert_eq!(titled("Łódź").to_pdf(), Err(TitleError::NotInFont { found: 'Ł' }));
    assert!(titled("Łódź").to_svg().unwrap().contains("Łódź"));
    assert_eq!(titled("a\u{1b}[1m").to_svg(), Err(TitleError::Unprintable { found: '\u{1b}' }));
    let Err(TitleError::TooLong { fitting }) = titled(&"W".repeat(1000)).to_pdf() else { panic!() };
    assert!(titled(&"W".repeat(fitting + 1)).to_pdf().is_err());

    let longest = titled(&"W".repeat(fitting));
    let Shape::Text { style, .. } = pages(&longest).unwrap().next().unwrap()[0] else { panic!() };
    assert!((380.0..430.0).contains(&(text_width(&longest.title) * style.size)));
    assert!(titled("").to_pdf().is_ok());
}

#[test]
fn any_size_and_regions_reach_the_pdf_and_the_svg() {
    use crate::picture::tests::{JIGSAW_BORDERS, SIX_BORDERS, jigsaw, six};

    for (picture, borders) in [(six(), &SIX_BORDERS[..]), (jigsaw(), &JIGSAW_BORDERS)] {
        // Each cell is 100 points wide.
        let (mut shapes, width) = (Vec::new(), 100 * picture.side);
        layout::draw(&picture, [0.0; 2], width as f32, &mut shapes);
        let (mut svg, pdf) = (String::new(), pdf::draw(&shapes, width as f32).unwrap().finish());
        shapes.iter().for_each(|shape| svg::write_shape(&mut svg, shape).unwrap());

        let black_svg = svg.lines().find(|line| line.contains(r##"stroke="#000000""##)).unwrap();
        let pdf = String::from_utf8_lossy(&pdf);
        let black_pdf = pdf.split_once("0 0 0 RG").unwrap().1.split_once("\nS\n").unwrap().0;
        assert_eq!(black_svg.matches('M').count(), borders.len() + 4);
        assert_eq!(black_pdf.matches(" m\n").count(), borders.len() + 4);
        for [x1, y1, x2, y2] in borders.iter().map(|ends| ends.map(|at| 100 * at)) {
            assert!(black_svg.contains(&format!("M{x1}.00 {y1}.00L{x2}.00 {y2}.00")));
            assert!(black_pdf.contains(&format!("\n{x1} {} m\n{x2} {} l", width - y1, width - y2)));
        }
        assert!(svg.contains(r#"<text x="150.00" y="71.70">2</text>"#), "{svg}");
        assert_eq!(pdf.matches(" Tj").count(), 2);
    }
}
