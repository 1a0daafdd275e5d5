//! The size and the rules of the puzzles to make.

use std::str::FromStr;

use crate::{
    Impossible,
    variant::{GlobalRule, Shape, Variant, global_rule::is_same_name},
};

/// The size and the rules of the puzzles that [`generate_variant`](crate::Solver::generate_variant)
/// makes. A [`Recipe`](crate::Recipe) says the rest. The default is classic 9×9.
///
/// ```
/// use ninefold::variant::{GlobalRule, Kind, RuleName};
///
/// let kind = Kind::default().with_size(6).with_rule(RuleName::Killer);
/// assert!(!kind.is_classic());
/// assert_eq!(kind.clone().with_rule(GlobalRule::Diagonal), kind.with_rule("diagonal".parse::<RuleName>()?));
/// # Ok::<(), ninefold::variant::ParseRuleNameError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Kind {
    size: Option<usize>,
    boxes: Option<(usize, usize)>,
    /// In the order of [`RuleName::all`].
    rules: Vec<RuleName>,
}

impl Kind {
    /// Sets the grid's [side](Shape::side), from 4 to 16.
    pub fn with_size(self, side: usize) -> Self {
        Self { size: Some(side), ..self }
    }

    /// Sets the rows and columns of a box, which also give the size. By default boxes are wide.
    pub fn with_boxes(self, rows: usize, columns: usize) -> Self {
        Self { boxes: Some((rows, columns)), ..self }
    }

    /// Adds a rule. Their order does not matter.
    pub fn with_rule(self, rule: impl Into<RuleName>) -> Self {
        let rule = rule.into();
        Self { rules: RuleName::all().filter(|&it| it == rule || self.has(it)).collect(), ..self }
    }

    /// Whether it is 9×9 with the usual boxes and no further rule, as
    /// [`generate`](crate::Solver::generate) makes.
    pub fn is_classic(&self) -> bool {
        self.side() == 9 && self.boxes.is_none_or(|it| it == (3, 3)) && self.rules.is_empty()
    }

    fn side(&self) -> usize {
        self.size.or(self.boxes.map(|(rows, columns)| rows.saturating_mul(columns))).unwrap_or(9)
    }

    pub(super) fn rules(&self) -> &[RuleName] {
        &self.rules
    }

    pub(super) fn has(&self, rule: impl Into<RuleName>) -> bool {
        self.rules.contains(&rule.into())
    }

    pub(super) fn global_rules(&self) -> impl Iterator<Item = GlobalRule> {
        GlobalRule::all().filter(|&rule| self.has(rule))
    }

    /// The grid. That of a jigsaw has no regions yet.
    pub(super) fn shape(&self) -> Result<Shape, Impossible> {
        let (side, is_jigsaw) = (self.side(), self.has(RuleName::Jigsaw));
        let refuse = |why| Err(Impossible::Unsupported(why));
        let shape = match self.boxes {
            _ if !(4..=16).contains(&side) => return refuse("puzzles are made from 4×4 to 16×16"),
            Some(_) if is_jigsaw => return refuse("a jigsaw has no boxes"),
            None if is_jigsaw && self.has(GlobalRule::Disjoint) => {
                return refuse("disjoint groups need boxes, and a jigsaw has none");
            }
            None if is_jigsaw => Shape::with_boxes(1, side),
            Some((rows, columns)) if rows.saturating_mul(columns) != side => {
                return refuse("a box must have as many cells as the grid has rows");
            }
            Some((rows, columns)) => Shape::with_boxes(rows, columns),
            None => Shape::new(side),
        };
        let shape = shape.expect("the side was checked");
        match shape.boxes() {
            None if !is_jigsaw && self.boxes.is_none() => Err(Impossible::NoBoxes(side)),
            _ => Ok(shape),
        }
    }

    /// An empty puzzle with the global rules.
    pub(super) fn blank(&self, shape: Shape) -> Result<Variant, Impossible> {
        let mut blank = Variant::new(shape);
        match self.global_rules().try_for_each(|rule| rule.add_to(&mut blank)) {
            Ok(()) => Ok(blank),
            Err(_) => Err(Impossible::Unsupported(
                "windows and disjoint groups have the size of a box, and this grid has none",
            )),
        }
    }
}

/// A rule that puzzles can be made with. It displays and parses as its name, such as `killer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", self.name())]
#[non_exhaustive]
pub enum RuleName {
    /// Cages with sums cover the grid, and there are no givens.
    Killer,
    /// Irregular regions take the place of boxes.
    Jigsaw,
    /// One that holds all over the grid.
    Global(GlobalRule),
}

impl RuleName {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Killer, Self::Jigsaw].into_iter().chain(GlobalRule::all().map(Self::Global))
    }

    /// The name, such as `killer` or `anti-knight`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Global(rule) => rule.name(),
        }
    }
}

impl From<GlobalRule> for RuleName {
    fn from(rule: GlobalRule) -> Self {
        Self::Global(rule)
    }
}

/// Some text is not a [`RuleName`]. The message lists those that there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", RuleName::all().map(RuleName::name).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseRuleNameError;

/// Case, hyphens, underscores and spaces are ignored.
impl FromStr for RuleName {
    type Err = ParseRuleNameError;

    fn from_str(name: &str) -> Result<Self, ParseRuleNameError> {
        Self::all().find(|rule| is_same_name(rule.name(), name)).ok_or(ParseRuleNameError)
    }
}
