//! A rating as a line, as sentences and as JSON.

use std::fmt;

use ninefold::{Difficulty, Level, Rating, Technique};
use serde_json::{Value, json};

use crate::json::strings;

/// A puzzle's rating in words. It displays as `ninefold rate` prints it: `7.2/1.2/1.2` or `>6.0`.
///
/// ```
/// use ninefold::{Grid, Solver};
/// use ninefold_formats::RatingReport;
///
/// let puzzle: Grid =
///     "671...........1.2...3..8.......14..29.......3.5.82.........243.7...........976..5".parse()?;
/// let report = RatingReport::Rated(Solver::new().rate(&puzzle)?);
/// assert_eq!(report.to_string(), "1.5/1.2/1.2");
/// assert_eq!(report.sentences()[0], "Rated 1.5: medium.");
/// assert_eq!(report.to_json()["hardest"], "hidden-single");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RatingReport {
    /// The puzzle was rated.
    Rated(Difficulty),
    /// The work stopped on finding that the rating is above this.
    Above(Rating),
}

/// What [`Tutor::rate_with`](ninefold::Tutor::rate_with) finds.
impl From<Result<Difficulty, Rating>> for RatingReport {
    fn from(rating: Result<Difficulty, Rating>) -> Self {
        rating.map_or_else(Self::Above, Self::Rated)
    }
}

impl RatingReport {
    /// `rated` or `above`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Rated(_) => "rated",
            Self::Above(_) => "above",
        }
    }

    /// The rating and the level, then the hardest technique and what the level takes.
    pub fn sentences(&self) -> Vec<String> {
        match *self {
            Self::Above(bound) => vec![format!("Rated above {bound}.")],
            Self::Rated(Difficulty { rating, hardest: Some(hardest), .. }) => vec![
                format!("Rated {rating}: {}.", rating.level()),
                format!("Hardest technique: {}.", hardest.title()),
                demands(rating.level()).into(),
            ],
            Self::Rated(Difficulty { rating, .. }) => {
                vec![format!("Rated {rating}: the grid is already full.")]
            }
        }
    }

    /// The rating as a JSON object: `status`; then `above`, or else `rating`, `pearl`, `diamond`,
    /// `level`, `hardest` and `techniques`; then `sentences`.
    pub fn to_json(&self) -> Value {
        let (status, sentences) = (self.status(), self.sentences());
        match *self {
            Self::Above(bound) => {
                json!({ "status": status, "above": f64::from(bound), "sentences": sentences })
            }
            Self::Rated(difficulty) => json!({
                "status": status,
                "rating": f64::from(difficulty.rating),
                "pearl": f64::from(difficulty.pearl),
                "diamond": f64::from(difficulty.diamond),
                "level": difficulty.level().name(),
                "hardest": difficulty.hardest.map(Technique::name),
                "techniques": strings(difficulty.techniques.iter()),
                "sentences": sentences,
            }),
        }
    }
}

impl fmt::Display for RatingReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rated(difficulty) => write!(f, "{difficulty}"),
            Self::Above(bound) => write!(f, ">{bound}"),
        }
    }
}

fn demands(level: Level) -> &'static str {
    match level {
        Level::Easy => "Scanning the boxes is enough.",
        Level::Medium => "Every step places a digit, so it needs no pencil marks.",
        Level::Hard => "It needs pencil marks, but no chains.",
        Level::Expert => "It needs pencil marks and advanced patterns or chains.",
        _ => "It needs long or branching chains.",
    }
}
