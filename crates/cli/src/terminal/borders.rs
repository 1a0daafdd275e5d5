//! The lines of a drawing, in box-drawing characters.
//!
//! Regions have light borders. If there are cages, those have the light ones, and the borders of
//! regions are heavy, and dashed where a cage crosses them.
//!
//! ```text
//! ┏3━━━━━━┳11━┯━━━┓
//! ┃ ·   · ┃ · │ · ┃
//! ┠8──────┨   └───┨
//! ┃ ·   · ┃ ·   · ┃
//! ┣━━━┯╍╍╍╋━━━━━━━┫
//! ```

use ninefold_formats::picture::{Decoration, Picture};

/// Where borders meet. The index adds the weight of the arm that goes up, 3 times that of the arm down,
/// 9 times left and 27 times right. A light arm weighs 1, and a heavy one 2.
const JOINTS: &str = "\x20╵╹╷│╿╻╽┃╴┘┚┐┤┦┒┧┨╸┙┛┑┥┩┓┪┫\
                      ╶└┖┌├┞┎┟┠─┴┸┬┼╀┰╁╂╾┵┹┭┽╃┱╅╉\
                      ╺┕┗┍┝┡┏┢┣╼┶┺┮┾╄┲╆╊━┷┻┯┿╇┳╈╋";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Border {
    None,
    Light,
    Heavy,
    Dashed,
}

impl Border {
    pub fn upright(self) -> char {
        [' ', '│', '┃', '╏'][self as usize]
    }

    pub fn level(self) -> char {
        [' ', '─', '━', '╍'][self as usize]
    }
}

/// A point is `x` cells from the left and `y` from the top.
pub struct Borders<'a> {
    picture: &'a Picture,
    /// The first cell of each cell's cage, and the cage's sum.
    cages: Vec<Option<(usize, u16)>>,
    has_cages: bool,
}

impl<'a> Borders<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let mut cages = vec![None; picture.squares.len()];
        for decoration in &picture.decorations {
            if let Decoration::Cage { cells, sum, .. } = decoration {
                cells.iter().for_each(|&cell| cages[cell] = Some((cells[0], *sum)));
            }
        }
        Self { picture, has_cages: cages.iter().any(Option::is_some), cages }
    }

    /// Whether the only borders are those of boxes, which run right across the grid. Other drawings leave
    /// room for a border everywhere, so that their cells are evenly spaced.
    pub fn are_boxes(&self) -> bool {
        let mut points =
            (0..self.picture.side).flat_map(|x| (0..self.picture.side).map(move |y| (x, y)));
        !self.has_cages
            && points.all(|(x, y)| {
                self.down(x, y) == self.down(x, 0) && self.right(x, y) == self.right(0, y)
            })
    }

    /// The border that goes down from a point.
    pub fn down(&self, x: usize, y: usize) -> Border {
        self.between(self.cell(x.wrapping_sub(1), y), self.cell(x, y))
    }

    /// The border that goes right from a point.
    pub fn right(&self, x: usize, y: usize) -> Border {
        self.between(self.cell(x, y.wrapping_sub(1)), self.cell(x, y))
    }

    pub fn joint(&self, x: usize, y: usize) -> char {
        let (up, left) = (self.down(x, y.wrapping_sub(1)), self.right(x.wrapping_sub(1), y));
        let arms = [self.right(x, y), left, self.down(x, y), up];
        let index = arms.iter().fold(0, |index, &arm| 3 * index + (arm as usize).min(2));
        JOINTS.chars().nth(index).expect("every joint is in the table")
    }

    /// The sum of the cage that starts to the right of a point and below it, or nothing.
    pub fn label(&self, x: usize, y: usize) -> String {
        let cage = self.cell(x, y).and_then(|cell| self.cages[cell].filter(|it| it.0 == cell));
        cage.map(|(_, sum)| sum.to_string()).unwrap_or_default()
    }

    fn cell(&self, x: usize, y: usize) -> Option<usize> {
        let side = self.picture.side;
        (x < side && y < side).then(|| y * side + x)
    }

    fn between(&self, a: Option<usize>, b: Option<usize>) -> Border {
        let [region_a, region_b] = [a, b].map(|it| it.map(|it| self.picture.squares[it].region));
        let [cage_a, cage_b] = [a, b].map(|it| it.and_then(|it| self.cages[it]));
        match (region_a == region_b, cage_a == cage_b) {
            (true, true) => Border::None,
            (true, false) => Border::Light,
            (false, _) if !self.has_cages => Border::Light,
            (false, true) if cage_a.is_some() => Border::Dashed,
            (false, _) => Border::Heavy,
        }
    }
}
