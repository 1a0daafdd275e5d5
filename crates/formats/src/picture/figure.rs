//! The few things that a back end has to draw: paths, and short labels. All are grey, so that a
//! black-and-white copy loses nothing.

use std::fmt;

/// Across, then down.
pub type Point = [f32; 2];

/// From 0 for black to 255 for white.
pub type Grey = u8;
pub const BLACK: Grey = 0;
pub const WHITE: Grey = 255;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Shape(Path, Paint),
    /// Digits or capitals, centred on a point.
    Label {
        text: String,
        at: Point,
        size: f32,
        grey: Grey,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Paint {
    pub fill: Option<Grey>,
    pub pen: Option<Pen>,
}

/// Corners are round, and so are the ends of a line that has no dashes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: f32,
    pub grey: Grey,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f32; 2]>,
}

impl Paint {
    /// The attributes of an SVG path. They are all that Word and InDesign need to understand.
    pub fn attributes(self) -> Vec<(&'static str, String)> {
        let mut all = vec![("fill", self.fill.map_or("none".into(), hex))];
        if let Some(Pen { width, grey, dash }) = self.pen {
            all.extend([("stroke", hex(grey)), ("stroke-width", rounded(width).to_string())]);
            all.push(("stroke-linejoin", "round".into()));
            all.push(("stroke-linecap", if dash.is_some() { "butt" } else { "round" }.into()));
            let dash = dash.map(|it| it.map(rounded));
            all.extend(dash.map(|[on, off]| ("stroke-dasharray", format!("{on} {off}"))));
        }
        all
    }

    pub const fn fill(grey: Grey) -> Self {
        Self { fill: Some(grey), pen: None }
    }

    pub const fn line(width: f32, grey: Grey) -> Self {
        Self { fill: None, pen: Some(Pen { width, grey, dash: None }) }
    }

    pub const fn dashes(width: f32, grey: Grey, dash: [f32; 2]) -> Self {
        Self { fill: None, pen: Some(Pen { width, grey, dash: Some(dash) }) }
    }

    pub const fn filled(self, grey: Grey) -> Self {
        Self { fill: Some(grey), ..self }
    }
}

/// It displays as SVG's path data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic curve's two control points, and its end.
    Curve([Point; 3]),
    Close,
}

impl Path {
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(at, to)| if at == 0 { Segment::Move(to) } else { Segment::Line(to) };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    pub fn around(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::through(corners);
        path.0.push(Segment::Close);
        path
    }

    pub fn square(middle: Point, reach: f32) -> Self {
        Self::around([[-1., -1.], [1., -1.], [1., 1.], [-1., 1.]].map(|it| go(middle, it, reach)))
    }

    pub fn circle(middle: Point, radius: f32) -> Self {
        Self::pill([middle; 2], radius)
    }

    /// Half a circle around each of two points, joined by straight sides.
    pub fn pill(ends: [Point; 2], radius: f32) -> Self {
        /// How far its control points reach, for a curve to follow a quarter of a unit circle.
        const BULGE: f32 = 0.5523;
        let ahead = if ends[0] == ends[1] { [1.0, 0.0] } else { heading(ends[0], ends[1]) };
        let mut side = right_of(ahead);
        let mut path = Self::through([go(ends[0], side, radius)]);
        for middle in ends {
            path.0.push(Segment::Line(go(middle, side, radius)));
            for _ in 0..2 {
                let next = right_of(side);
                let [from, to] = [side, next].map(|it| go(middle, it, radius));
                let reach = BULGE * radius;
                path.0.push(Segment::Curve([go(from, next, reach), go(to, side, reach), to]));
                side = next;
            }
        }
        path.0.push(Segment::Close);
        path
    }

    /// An open arrowhead.
    pub fn chevron(tip: Point, ahead: Point, length: f32, spread: f32) -> Self {
        let barb = |side| go(go(tip, ahead, -length), right_of(ahead), side);
        Self::through([barb(-spread), tip, barb(spread)])
    }
}

impl FromIterator<Self> for Path {
    fn from_iter<I: IntoIterator<Item = Self>>(paths: I) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for segment in &self.0 {
            let (mut lead, points) = match segment {
                Segment::Move(to) => ('M', std::slice::from_ref(to)),
                Segment::Line(to) => ('L', std::slice::from_ref(to)),
                Segment::Curve(points) => ('C', &points[..]),
                Segment::Close => {
                    f.write_str("Z")?;
                    continue;
                }
            };
            for point in points {
                let [x, y] = point.map(rounded);
                write!(f, "{}{x} {y}", std::mem::replace(&mut lead, ' '))?;
            }
        }
        Ok(())
    }
}

pub fn hex(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

/// To thousandths.
pub fn rounded(length: f32) -> f64 {
    (f64::from(length) * 1000.0).round() / 1000.0
}

/// The point that is this many steps from another.
pub fn go([x, y]: Point, [across, down]: Point, steps: f32) -> Point {
    [x + across * steps, y + down * steps]
}

pub fn distance(from: Point, to: Point) -> f32 {
    // Not `hypot`, whose last bit differs between systems.
    let [across, down] = go(to, from, -1.0);
    (across * across + down * down).sqrt()
}

/// A step of length 1 from one point towards another.
pub fn heading(from: Point, to: Point) -> Point {
    go(to, from, -1.0).map(|it| it / distance(from, to))
}

pub fn right_of([across, down]: Point) -> Point {
    [-down, across]
}
