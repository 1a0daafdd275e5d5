//! Lays a [`Tree`] out and writes it. Leaves stand side by side, and a parent above its children.

use std::fmt::{self, Display, Formatter};

use super::tree::{Ending, Node, Tree};

type Point = (f32, f32);

/// The distances between neighbouring leaves and between levels.
const ACROSS: f32 = 44.0;
const DOWN: f32 = 50.0;
/// The centre of the first leaf's column, and of the root.
const LEFT: f32 = 100.0;
const TOP: f32 = 96.0;
/// Room for the heading and the key.
const NARROWEST: f32 = 700.0;

const STYLE: &str = "\
text{font:13px sans-serif;fill:#222}\
.title{font-size:17px;font-weight:bold}\
.note{fill:#666}\
.level{stroke:#eee}\
.tree text{text-anchor:middle}\
.tree .tries{font-size:11px;fill:#666}\
.tree circle,.tree path,.tree line{fill:#fff;stroke:#999;stroke-width:1.3}\
.tree .solved{stroke:#1a7f37;stroke-width:2.6}\
.tree circle.solved,.tree .fold.solved{fill:#dcf5e3}\
.tree .open{stroke-dasharray:3 3}\
.tree .fold{fill:#f1f1f1}\
.tree .dead-end{stroke:#cf222e;stroke-width:2.6}\
.tree .dead-ends{stroke:#cf222e;stroke-width:1.6}\
.tree .solution{fill:none;stroke:#1a7f37;stroke-width:3}";

/// Keeps a label legible where it crosses a line.
const HALO: &str = r##"stroke="#fff" stroke-width="4" paint-order="stroke""##;

impl Display for Tree {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let span = (self.leaves().count() - 1) as f32 * ACROSS;
        let width = NARROWEST.max(LEFT + span + ACROSS);
        let columns = self.columns(LEFT + (width - LEFT - ACROSS - span) / 2.0);
        let deepest = self.deepest();
        let height = level(deepest) + 130.0;

        let (tries, undos, solutions) = (self.work.tries, self.work.undos, self.solutions);
        let stopped = if self.gave_up { " Stopped before the dashed part was done." } else { "" };
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>Backtracking search tree</title>
<style>{STYLE}</style>
<rect width="100%" height="100%" fill="#fff"/>
<text class="title" x="20" y="34">The top of the search tree</text>
<text class="note" x="20" y="56">Tries: {tries}. Undos: {undos}. Solutions found: {solutions}.{stopped}</text>"##
        )?;
        for depth in 0..=deepest {
            let cell = self.cell_of_level(depth).map(|cell| cell.to_string());
            let (label, y) =
                (if depth == 0 { "start".into() } else { cell.unwrap_or_default() }, level(depth));
            writeln!(f, r#"<text class="note" x="20" y="{}">{label}</text>"#, y + 4.5)?;
            writeln!(f, r#"<path class="level" d="M64 {y}H{}"/>"#, width - 20.0)?;
        }

        // Lines first, so that the circles cover their ends.
        writeln!(f, r#"<g class="tree">"#)?;
        let centre = |index: usize| (columns[index], level(self.nodes[index].depth));
        for parent in 0..self.nodes.len() {
            for child in self.children(parent) {
                line(f, centre(parent), centre(child), class(&self.nodes[child]))?;
            }
        }
        for leaf in self.leaves() {
            let ((x, y), node) = (centre(leaf), &self.nodes[leaf]);
            line(f, (x, y), (x, y + 22.0), class(node))?;
            let ending = self.ending(node);
            symbol(f, ending, (x, y + 31.0), class(node))?;
            if let Ending::Folded(tries) = ending {
                let (y, tries) = (y + 56.0, rounded(tries));
                writeln!(f, r#"<text class="tries" x="{x}" y="{y}">{tries}</text>"#)?;
            }
        }
        for (index, node) in self.nodes.iter().enumerate() {
            let ((x, y), class) = (centre(index), class(node));
            let radius = if node.placed.is_some() { 13 } else { 6 };
            writeln!(f, r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#)?;
            if let Some((cell, digit)) = node.placed {
                writeln!(f, r#"<text x="{x}" y="{}">{digit}</text>"#, y + 4.5)?;
                if self.cell_of_level(node.depth).is_none() {
                    writeln!(
                        f,
                        r#"<text class="tries" {HALO} x="{x}" y="{}">{cell}</text>"#,
                        y - 16.0
                    )?;
                }
            }
        }
        writeln!(f, "</g>")?;
        key(f, height - 28.0)?;
        writeln!(f, "</svg>")
    }
}

impl Tree {
    /// Each node's distance from the left edge.
    fn columns(&self, first: f32) -> Vec<f32> {
        let mut columns = vec![0.0; self.nodes.len()];
        for (place, leaf) in self.leaves().enumerate() {
            columns[leaf] = first + place as f32 * ACROSS;
        }
        for parent in (0..self.nodes.len()).rev() {
            let children = || self.children(parent);
            if let Some((first, last)) = children().next().zip(children().last()) {
                columns[parent] = (columns[first] + columns[last]) / 2.0;
            }
        }
        columns
    }
}

fn level(depth: usize) -> f32 {
    TOP + depth as f32 * DOWN
}

fn class(node: &Node) -> &'static str {
    match (node.leads_to_solution, node.left) {
        (true, _) => "solved",
        (false, Some(_)) => "failed",
        (false, None) => "open",
    }
}

fn line(f: &mut Formatter<'_>, (x1, y1): Point, (x2, y2): Point, class: &str) -> fmt::Result {
    writeln!(f, r#"<line class="{class}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>"#)
}

/// Shapes, since a font may lack a cross or a tick.
fn symbol(f: &mut Formatter<'_>, ending: Ending, (x, y): Point, class: &str) -> fmt::Result {
    let mut path = |class: &str, path| writeln!(f, r#"<path class="{class}" d="M{x} {y}{path}"/>"#);
    match ending {
        Ending::DeadEnd => path("dead-end", "m-5-5l10 10m0-10l-10 10"),
        Ending::Solution => path("solution", "m-7 0l5 6l9-12"),
        Ending::Folded(_) => {
            path(&format!("fold {class}"), "m0-10l13 21h-26z")?;
            if class == "failed" { path("dead-ends", "m-3 1l6 6m0-6l-6 6") } else { Ok(()) }
        }
    }
}

fn key(f: &mut Formatter<'_>, y: f32) -> fmt::Result {
    let entries = [
        (28.0, Ending::DeadEnd, "failed", "dead end: no digit fits next"),
        (254.0, Ending::Folded(0), "failed", "only dead ends, in this many tries"),
        (526.0, Ending::Folded(0), "solved", "leads to a solution"),
    ];
    for (x, ending, class, meaning) in entries {
        writeln!(f, r#"<g class="tree">"#)?;
        symbol(f, ending, (x, y), class)?;
        writeln!(f, r#"</g><text class="note" x="{}" y="{}">{meaning}</text>"#, x + 19.0, y + 4.5)?;
    }
    Ok(())
}

/// A count in at most five characters, to fit its column.
fn rounded(count: u64) -> String {
    match count {
        0..100_000 => count.to_string(),
        100_000..10_000_000 => format!("{}k", count / 1_000),
        10_000_000..10_000_000_000 => format!("{}M", count / 1_000_000),
        _ => format!("{}G", count / 1_000_000_000),
    }
}
