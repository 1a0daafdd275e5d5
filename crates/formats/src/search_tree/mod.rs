//! A picture of the textbook search.

mod svg;
mod tree;

use ninefold::textbook::Event;

use self::tree::Tree;

/// Draws the top of a search's tree as an SVG document: `levels` levels of it, or fewer if those
/// would be more than `branches` across. About 30 branches fit a screen.
///
/// Dead ends are crossed, paths to a solution stand out, and what lies below the last level is
/// folded into a count of tries. Memory stays small however long the search is.
///
/// ```
/// use ninefold::{Grid, textbook::{Backtracker, Method}};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let trace = Backtracker::new(Method::Tables).trace(&puzzle);
/// let svg = ninefold_formats::search_tree_svg(trace, 6, 30);
/// assert!(svg.starts_with("<svg") && svg.contains("r1c3"));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn search_tree_svg(
    events: impl IntoIterator<Item = Event>,
    levels: usize,
    branches: usize,
) -> String {
    Tree::grow(events, levels, branches.max(1)).to_string()
}
