//! The member `view`: what an app needs to show a result, beyond what the command line writes.

use ninefold::{Candidates, Cell, CellSet, Diagnosis, Grid, Position, Reason, Step};
use serde_json::{Value, json};

use crate::{
    Board, CheckReport, HintDegree, Record, Sentence, StepReport, json::strings, picture::Picture,
};

pub fn of_check(report: &CheckReport) -> Value {
    // A board that is still being typed is undecided nearly everywhere, which points to nothing.
    let is_unfinished = matches!(
        (report.board, &report.diagnosis),
        (Board::Position(position), Diagnosis::Multiple { .. })
            if position.givens.filled().len() < Grid::FEWEST_CLUES
    );
    let advice = format!("Keep going: a puzzle has at least {} clues.", Grid::FEWEST_CLUES);
    let cells = |cells| strings(if is_unfinished { CellSet::EMPTY } else { cells });
    json!({
        "unfinished": is_unfinished,
        "sentences": if is_unfinished { vec![advice] } else { report.sentences() },
        "mistake_sentences": report.mistake_sentences(),
        "faulty": cells(report.faulty_cells()),
        "doubtful": cells(report.doubtful_cells()),
    })
}

#[cfg(feature = "variants")]
pub fn of_variant_check(report: &crate::VariantReport) -> Value {
    use crate::picture::Highlight;
    let (picture, shape) = (report.picture(), report.board.variant.shape());
    let marked = |how| {
        let squares = shape.cells().zip(&picture.squares);
        strings(squares.filter(|(_, square)| square.highlights.contains(&how)).map(|it| it.0))
    };
    json!({
        "unfinished": false,
        "sentences": report.sentences(),
        "mistake_sentences": [],
        "faulty": marked(Highlight::Wrong),
        "doubtful": marked(Highlight::Notice),
    })
}

/// What a record that is not classic needs to be opened: its size, or else what to show and store.
pub fn of_record(record: Record) -> Option<Value> {
    #[cfg(feature = "variants")]
    if let Some(board) = record.variant() {
        return Some(of_variant(board));
    }
    match record.board().err()?.advice()? {
        crate::Advice::Size(size) => Some(json!({ "size": size })),
        _ => None,
    }
}

#[cfg(feature = "variants")]
fn of_variant(board: &crate::variant::VariantBoard) -> Value {
    use crate::variant::VariantFormat;
    let (puzzle, shape) = (&board.variant, board.variant.shape());
    // A line is shorter and has the alphabet, but only a link has words.
    let has_words = [&board.title, &board.author, &board.prose].iter().any(|it| it.is_some());
    let link = has_words.then(|| VariantFormat::Link.write(board).ok()).flatten();
    let is_jigsaw = shape.boxes().is_none() && !shape.regions().is_empty();
    let mut kinds = Vec::from_iter(is_jigsaw.then_some("jigsaw"));
    for rule in puzzle.rules() {
        let kind = if rule.name() == "cage" { "killer" } else { rule.name() };
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    json!({
        "size": shape.side(),
        "text": link.or_else(|| VariantFormat::Line.write(board).ok()),
        "kinds": kinds,
        "prose": board.prose,
        "warnings": strings(&board.warnings),
    })
}

/// The last of some steps in words, and drawn on this board.
pub fn of_step(steps: &[Step], board: Board) -> Value {
    let (step, report) = (&steps[steps.len() - 1], StepReport::last_of(steps));
    let region = report.focus(HintDegree::Where);
    let houses = region.houses.iter().flat_map(|house| house.cells());
    let sentence = |Sentence { depth, text, .. }| json!({ "depth": depth, "text": text });
    json!({
        "hardness": hardness(step),
        "look": report.look(),
        "area": strings(houses.chain(region.cells).collect::<CellSet>()),
        "sequence": strings(sequence(step)),
        "idea": report.idea(),
        "outline": report.outline().into_iter().map(sentence).collect::<Value>(),
        "picture": Picture::from(&board).with_step(step).to_json(),
    })
}

/// The cells of a wing or a remote pair, in an order in which each sees the next.
fn sequence(step: &Step) -> Vec<Cell> {
    match step.reason {
        Reason::Wing { pivot, pincers: [first, last], .. } => vec![first, pivot, last],
        Reason::RemotePair { ref cells, .. } => cells.clone(),
        _ => Vec::new(),
    }
}

/// A step's place on its ladder, from 0 to 1.
fn hardness(step: &Step) -> f64 {
    let ladder = step.ladder;
    let rank = ladder.techniques().take_while(|&it| it != step.technique).count();
    rank as f64 / ladder.techniques().count() as f64
}

/// A position with all its members. Marks under a digit stay, for when that is rubbed out.
pub fn of_position(position: &Position) -> Value {
    let tidied = position.tidied();
    let [kept, shown] = [position, &tidied].map(|it| it.marks.unwrap_or(Candidates::EMPTY));
    let filled = position.grid().filled();
    let marks = |cell| -> String {
        (if filled.contains(cell) { kept } else { shown })[cell].iter().map(char::from).collect()
    };
    json!({
        "puzzle": position.givens.to_string(),
        "entries": tidied.entries.to_string(),
        "marks": Cell::all().map(marks).collect::<Value>(),
    })
}
