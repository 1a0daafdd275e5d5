//! A grid of true and false that says which digits of a board are the givens.

use ninefold::{Cell, CellSet, Grid};

use super::node::{Node, Value};

/// The cells that are true, if a node is a mask: 81 booleans, or more ones than any puzzle has.
pub fn read(node: &Node<'_>) -> Option<CellSet> {
    let mut flags = Vec::new();
    leaves(node, &mut flags)?;
    let set: CellSet = Cell::all().zip(&flags).filter(|it| *it.1).map(|(cell, _)| cell).collect();
    let is_boolean = node.source.contains(['t', 'T', 'f', 'F']);
    (flags.len() == 81 && (is_boolean || set.len() > 9)).then_some(set)
}

/// Whether a mask, one way or the other, could say that only some of a board's digits are givens.
pub fn hides_givens(mask: CellSet, board: &Grid) -> bool {
    let is_part = |cells: CellSet| cells.is_subset(board.filled()) && cells != board.filled();
    [mask, !mask].into_iter().any(|cells| cells.len() >= Grid::FEWEST_CLUES && is_part(cells))
}

fn leaves(node: &Node<'_>, flags: &mut Vec<bool>) -> Option<()> {
    match (&node.value, node.source) {
        (Value::List(items), _) if items.len() <= 81 => {
            return items.iter().try_for_each(|it| leaves(it, flags));
        }
        (Value::Word, "true" | "True" | "1") => flags.push(true),
        (Value::Word, "false" | "False" | "0") => flags.push(false),
        (Value::Text(text), _) if text.bytes().all(|byte| matches!(byte, b'0' | b'1')) => {
            flags.extend(text.bytes().map(|byte| byte == b'1'));
        }
        _ => return None,
    }
    Some(())
}
