//! The ratios as a bar chart in SVG.

use crate::solvers::Rival;

const WIDTH: f64 = 720.0;
const LEFT: f64 = 140.0;
const RIGHT: f64 = 56.0;
const BAR: f64 = 15.0;
const GAP: f64 = 13.0;
const COLOURS: [&str; 5] = ["#1d4ed8", "#7aa7f0", "#d97706", "#0f766e", "#9333ea"];

/// One corpus and task: each rival's microseconds a puzzle, if it can do the task.
pub struct Row {
    pub name: String,
    pub micros: Vec<Option<f64>>,
    pub fastest_peer: f64,
}

pub fn draw(rivals: &[Rival], rows: &[Row]) -> String {
    let ours: Vec<usize> = (0..rivals.len()).filter(|&index| rivals[index].is_ours).collect();
    let ratio =
        |row: &Row, rival: usize| row.micros[rival].map_or(0.0, |micros| row.fastest_peer / micros);
    let ratios = rows.iter().flat_map(|row| ours.iter().map(|&rival| ratio(row, rival)));
    let scale = (WIDTH - LEFT - RIGHT) / ratios.fold(1.0, f64::max);
    let group = ours.len() as f64 * BAR;

    let title = "Times as fast as the fastest peer on each set (dashed line: that peer)";
    let mut shapes = vec![text(LEFT, 22.0, r#"font-weight="bold""#, title)];
    let mut y = 34.0;
    for (&rival, colour) in ours.iter().zip(COLOURS.iter().cycle()) {
        shapes.push(bar(y, 24.0, colour));
        shapes.push(text(LEFT + 30.0, y + 11.0, "", &rivals[rival].name));
        y += BAR + 2.0;
    }
    y += GAP;
    let top = y;
    for row in rows {
        shapes.push(text(LEFT - 8.0, y + group / 2.0 + 3.0, r#"text-anchor="end""#, &row.name));
        for (&rival, colour) in ours.iter().zip(COLOURS.iter().cycle()) {
            let ratio = ratio(row, rival);
            shapes.push(bar(y, ratio * scale, colour));
            shapes.push(text(
                LEFT + ratio.max(1.0) * scale + 5.0,
                y + 11.0,
                "",
                &format!("{ratio:.1}×"),
            ));
            y += BAR;
        }
        y += GAP;
    }
    shapes.push(format!(
        r##"<path d="M{:.1} {}V{}" stroke="#111" stroke-dasharray="4 3"/>"##,
        LEFT + scale,
        top - 6.0,
        y - 8.0
    ));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fff"/>
{}
</svg>
"##,
        shapes.join("\n")
    )
}

fn bar(y: f64, length: f64, colour: &str) -> String {
    format!(
        r#"<rect x="{LEFT}" y="{y}" width="{length:.1}" height="{}" fill="{colour}"/>"#,
        BAR - 2.0
    )
}

fn text(x: f64, y: f64, attributes: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{words}</text>"#)
}
