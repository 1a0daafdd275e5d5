//! Rules on lines. Each kind has its own pattern, where a screen would use a colour.

use ninefold::variant::{Coord, Rule};

use super::canvas::{Canvas, Layer, middle};
use crate::{
    picture::figure::{BLACK, Paint, Path, Point, WHITE, distance, go, heading, right_of},
    variant::{successive, unordered},
};

const THIN: Paint = Paint::line(0.05, 120);
const BROAD_GREY: u8 = 196;
/// Patterns are pale, so that digits stand out from them.
const PATTERN_GREY: u8 = 168;
/// The radius of the circle of an arrow or a between line.
const RING: f32 = 0.39;
/// How far a diamond's corners are from its middle.
const DIAMOND: f32 = 0.48;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Thermometer { is_slow: bool },
    Arrow,
    DoubleArrow,
    Between,
    Lockout,
    Palindrome,
    Renban,
    Whisper,
    Nabner,
    RegionSum,
    Zipper,
    Entropic,
    Modular,
}

struct Line {
    kind: Kind,
    word: &'static str,
    /// An arrow's starts with the cell of its bulb that is nearest to the shaft.
    cells: Vec<Coord>,
    /// An arrow's circle or pill.
    bulb: Vec<Coord>,
    number: Option<u8>,
}

pub fn draw(canvas: &mut Canvas, rules: &[Rule]) {
    for rule in rules {
        if let Rule::Diagonal(diagonal) = rule {
            let cells = diagonal.line(canvas.shape);
            let [from, to] = [cells[0], cells[cells.len() - 1]].map(middle);
            let ends = [(from, to), (to, from)].map(|(a, b)| go(a, heading(b, a), 0.68));
            canvas.state("diagonal", &[]);
            // It is dashed so that an arrow along it still shows.
            canvas.draw(Layer::Thin, Path::through(ends), Paint::dashes(0.035, 140, [0.15, 0.09]));
        }
    }
    let lines: Vec<_> = rules.iter().filter_map(Line::of).collect();
    let mut drawn: Vec<&Line> = Vec::new();
    for line in &lines {
        // Where lines of one kind have different numbers, each bears its own.
        let varies = lines.iter().any(|it| it.kind == line.kind && it.number != line.number);
        let tag = line.number.filter(|_| varies).map(|it| it.to_string());
        line.explain(canvas, varies);
        if !line.can_be_drawn() || drawn.iter().any(|other| line.is_confused_with(other)) {
            let cells = match &line.bulb[..] {
                [] => canvas.names(&line.cells, " "),
                bulb => [bulb, &line.cells[1..]].map(|it| canvas.names(it, " ")).join(" → "),
            };
            canvas.list(line.word, tag, &cells);
            continue;
        }
        line.draw(canvas);
        if let Some(tag) = tag {
            let at = go(middle(line.cells[0]), middle(line.cells[1]), 1.0).map(|it| it / 2.0);
            canvas.draw(Layer::Over, Path::square(at, 0.17), Paint::fill(WHITE));
            canvas.label(tag, at, 0.3, BLACK);
        }
        drawn.push(line);
    }
}

impl Line {
    fn of(rule: &Rule) -> Option<Self> {
        let (kind, word, cells, number) = match rule {
            Rule::Thermo(it) => {
                let word = if it.is_slow { "slow-thermometer" } else { "thermometer" };
                (Kind::Thermometer { is_slow: it.is_slow }, word, &it.line, None)
            }
            Rule::Arrow(arrow) => {
                let first = middle(*arrow.shaft.first()?);
                let reach = |cell: &&Coord| distance(middle(**cell), first).to_bits();
                let cells = [&[*arrow.bulb.iter().min_by_key(reach)?], &arrow.shaft[..]].concat();
                let bulb = arrow.bulb.clone();
                return Some(Self { kind: Kind::Arrow, word: "arrow", cells, bulb, number: None });
            }
            Rule::DoubleArrow(it) => (Kind::DoubleArrow, "double-arrow", &it.line, None),
            Rule::Between(it) => (Kind::Between, "between", &it.line, None),
            Rule::Lockout(it) => (Kind::Lockout, "lockout", &it.line, Some(it.gap)),
            Rule::Palindrome(it) => (Kind::Palindrome, "palindrome", &it.line, None),
            Rule::Renban(it) => (Kind::Renban, "renban", &it.line, None),
            Rule::Whisper(it) => (Kind::Whisper, "whisper", &it.line, Some(it.gap)),
            Rule::Nabner(it) => (Kind::Nabner, "nabner", &it.line, None),
            Rule::RegionSum(it) => (Kind::RegionSum, "region-sum", &it.line, None),
            Rule::Zipper(it) => (Kind::Zipper, "zipper", &it.line, None),
            Rule::Entropic(it) => (Kind::Entropic, "entropic", &it.line, None),
            Rule::Modular(it) => (Kind::Modular, "modular", &it.line, Some(it.modulus)),
            _ => return None,
        };
        Some(Self { kind, word, cells: cells.clone(), bulb: Vec::new(), number })
    }

    fn explain(&self, canvas: &mut Canvas, bears_number: bool) {
        let number = match bears_number {
            true => "N".into(),
            false => self.number.unwrap_or(0).to_string(),
        };
        let side = canvas.shape.side() as u8;
        let third = (side + 1) / 3;
        let [low, high] = [[1, third], [side + 1 - third, side]].map(|ends| {
            let mut ends = canvas.symbols(ends);
            ends.dedup();
            ends.join("–")
        });
        canvas.explain(self.word, &[("number", &number), ("low", &low), ("high", &high)]);
        if bears_number {
            canvas.state("line-number", &[]);
        }
    }

    /// Whether each cell touches the next, and any pill reads to the right or down.
    fn can_be_drawn(&self) -> bool {
        let touch =
            |[a, b]: [Coord; 2]| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1;
        let reads = |way| successive(&self.bulb).all(|[a, b]| go(middle(a), way, 1.0) == middle(b));
        self.cells.len() > 1
            && successive(&self.cells).all(touch)
            && (reads([1.0, 0.0]) || reads([0.0, 1.0]))
    }

    /// Whether, with both drawn, a reader could not tell where each goes.
    fn is_confused_with(&self, other: &Self) -> bool {
        let steps = |line: &Self| unordered(successive(&line.cells));
        if !self.looks_like(other) || self.number != other.number {
            // One pattern would hide another, though a thin one shows on a broad one.
            let hides = self.is_broad() == other.is_broad();
            return hides && !steps(self).is_disjoint(&steps(other));
        }
        let stem = self.cells.iter().zip(&other.cells).take_while(|(a, b)| a == b).count();
        let meet = |(at, cell): (usize, &Coord)| {
            other.cells.iter().position(|it| it == cell).is_some_and(|there| {
                let both = |test: fn(&Self, usize) -> bool| test(self, at) && test(other, there);
                let crosses = both(Self::is_straight_at) && steps(self).is_disjoint(&steps(other));
                let starts = at == 0 || there == 0;
                !crosses
                    && !match self.kind {
                        // These bind only neighbours, so any way of reading them is right.
                        Kind::Whisper | Kind::Thermometer { .. } => self.kind == other.kind,
                        Kind::Arrow if other.kind == Kind::Arrow => at < stem || starts,
                        Kind::Arrow | Kind::Between | Kind::DoubleArrow | Kind::Lockout => {
                            self.has_ring_at(at) && other.has_ring_at(there)
                        }
                        _ => false,
                    }
            })
        };
        self.cells.iter().enumerate().any(meet)
    }

    /// Whether the two have the same stroke between their ends.
    fn looks_like(&self, other: &Self) -> bool {
        use Kind::*;
        let is_thin = |kind| matches!(kind, Arrow | DoubleArrow | Between | Lockout);
        self.kind == other.kind || is_thin(self.kind) && is_thin(other.kind)
    }

    fn is_broad(&self) -> bool {
        use Kind::*;
        matches!(self.kind, Thermometer { .. } | Palindrome | Renban | RegionSum)
    }

    fn has_ring_at(&self, at: usize) -> bool {
        at == 0 || self.kind != Kind::Arrow && at + 1 == self.cells.len()
    }

    fn is_straight_at(&self, at: usize) -> bool {
        let three = self.cells.get(at.wrapping_sub(1)..).and_then(|it| it.first_chunk());
        three
            .is_some_and(|&[a, b, c]| go(middle(a), middle(c), 1.0) == middle(b).map(|it| 2.0 * it))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let points: Vec<_> = self.cells.iter().copied().map(middle).collect();
        let whole = || Path::through(points.iter().copied());
        let pattern = |spacing, mark: &dyn Fn(Point, Point) -> Path| -> Path {
            spaced(&points, spacing).map(|(at, ahead)| mark(at, ahead)).collect()
        };
        let bar = |at, way, reach: f32| Path::through([-reach, reach].map(|it| go(at, way, it)));
        match self.kind {
            Kind::Thermometer { is_slow } => draw_thermometer(canvas, points, is_slow),
            Kind::Arrow => {
                let ends = [self.bulb[0], self.bulb[self.bulb.len() - 1]].map(middle);
                canvas.draw(Layer::Thin, Path::pill(ends, RING), THIN);
                let shaft = trimmed(points, [RING, 0.0]);
                canvas.draw(Layer::Thin, head(&shaft), THIN);
                canvas.draw(Layer::Thin, Path::through(shaft), THIN);
            }
            Kind::Between | Kind::DoubleArrow | Kind::Lockout => {
                draw_with_ends(canvas, points, self.kind);
            }
            Kind::Palindrome => canvas.draw(Layer::Broad, whole(), Paint::line(0.2, BROAD_GREY)),
            Kind::RegionSum => {
                canvas.draw(
                    Layer::Broad,
                    whole(),
                    Paint::dashes(0.17, BROAD_GREY, [0.2, 0.4 / 3.0]),
                );
            }
            Kind::Renban => {
                canvas.draw(Layer::Broad, whole(), Paint::line(0.27, PATTERN_GREY));
                canvas.draw(Layer::Broad, whole(), Paint::line(0.17, WHITE));
            }
            Kind::Whisper => {
                let swings = [0.0, 0.075, 0.0, -0.075].into_iter().cycle();
                let swing = |((at, ahead), by)| go(at, right_of(ahead), by);
                let zigzag = Path::through(spaced(&points, 1.0 / 12.0).zip(swings).map(swing));
                canvas.draw(Layer::Thin, zigzag, Paint::line(0.05, PATTERN_GREY));
            }
            Kind::Nabner => {
                let dots = pattern(0.2, &|at, _| Path::circle(at, 0.058));
                canvas.draw(Layer::Thin, dots, Paint::fill(PATTERN_GREY));
            }
            Kind::Entropic => {
                let rings = pattern(0.2, &|at, _| Path::circle(at, 0.075));
                canvas.draw(Layer::Thin, rings, Paint::line(0.03, PATTERN_GREY));
            }
            Kind::Zipper => {
                let ties = pattern(0.2, &|at, ahead| bar(at, right_of(ahead), 0.09));
                canvas.draw(
                    Layer::Thin,
                    Path::from_iter([whole(), ties]),
                    Paint::line(0.04, PATTERN_GREY),
                );
            }
            Kind::Modular => {
                let crosses = pattern(0.25, &|at, ahead| {
                    let slants = [-1.0, 1.0].map(|side| go(ahead, right_of(ahead), side));
                    slants.into_iter().map(|slant| bar(at, slant, 0.065)).collect()
                });
                canvas.draw(Layer::Thin, crosses, Paint::line(0.04, PATTERN_GREY));
            }
        }
    }
}

fn draw_thermometer(canvas: &mut Canvas, points: Vec<Point>, is_slow: bool) {
    let bulb = points[0];
    // Two that end in one cell must not look like one.
    let stem = Path::through(trimmed(points, [0.0, 0.17]));
    let mut draw = |layer, grey, less: f32| {
        canvas.draw(layer, stem.clone(), Paint::line(0.27 - 2.0 * less, grey));
        canvas.draw(layer, Path::circle(bulb, 0.36 - less), Paint::fill(grey));
    };
    draw(Layer::Broad, if is_slow { PATTERN_GREY } else { BROAD_GREY }, 0.0);
    if is_slow {
        draw(Layer::Hollow, WHITE, 0.07);
    }
}

/// A thin line between two circles or diamonds.
fn draw_with_ends(canvas: &mut Canvas, points: Vec<Point>, kind: Kind) {
    let last = points.len() - 1;
    let reaches = [(0, 1), (last, last - 1)].map(|(end, next)| {
        let (at, [across, down]) = (points[end], heading(points[end], points[next]));
        if kind == Kind::Lockout {
            let ways = [[0., -1.], [1., 0.], [0., 1.], [-1., 0.]];
            canvas.draw(Layer::Thin, Path::around(ways.map(|it| go(at, it, DIAMOND))), THIN);
            DIAMOND / (across.abs() + down.abs())
        } else {
            canvas.draw(Layer::Thin, Path::circle(at, RING), THIN);
            RING
        }
    });
    let mut line = trimmed(points, reaches);
    if kind == Kind::DoubleArrow {
        for _ in 0..2 {
            canvas.draw(Layer::Thin, head(&line), THIN);
            line.reverse();
        }
    }
    canvas.draw(Layer::Thin, Path::through(line), THIN);
}

/// The arrowhead at the end of a line.
fn head(points: &[Point]) -> Path {
    let &[from, tip] = points.last_chunk().expect("a line has two ends");
    Path::chevron(tip, heading(from, tip), 0.2, 0.17)
}

/// A line with this much cut from its start and from its end.
fn trimmed(mut points: Vec<Point>, cuts: [f32; 2]) -> Vec<Point> {
    for cut in cuts {
        points[0] = go(points[0], heading(points[0], points[1]), cut);
        points.reverse();
    }
    points
}

/// Points about this far apart along a line, each with the line's heading. Every corner is one.
fn spaced(points: &[Point], spacing: f32) -> impl Iterator<Item = (Point, Point)> {
    points.windows(2).enumerate().flat_map(move |(index, ends)| {
        let (ahead, length) = (heading(ends[0], ends[1]), distance(ends[0], ends[1]));
        let steps = (length / spacing).round();
        let step = move |step: u8| (go(ends[0], ahead, length * f32::from(step) / steps), ahead);
        (u8::from(index > 0)..=steps as u8).map(step)
    })
}
