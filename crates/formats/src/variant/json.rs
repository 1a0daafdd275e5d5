//! Values of JSON as setters' tools write them: a number may be a string, and nothing may be `null`.

use std::{collections::BTreeSet, str::FromStr};

use ninefold::variant::Coord;
use serde_json::Value;

use super::error::{Cause, Fault, clipped};

pub fn parse(text: &str) -> Result<Value, Fault<'_>> {
    let value = text.parse().map_err(|error: serde_json::Error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or(text);
        let at = line.floor_char_boundary(error.column().saturating_sub(1));
        let message = error.to_string();
        Fault(&line[at..], Cause::Json(message.split(" at line").next().unwrap_or_default().into()))
    })?;
    check_keys(text).map(|()| value)
}

/// Refuses sound JSON in which an object has a key twice, since a parser keeps only one value.
fn check_keys(text: &str) -> Result<(), Fault<'_>> {
    let (mut objects, mut marks) = (Vec::<BTreeSet<&str>>::new(), text.char_indices());
    let mut string = "";
    while let Some((start, mark)) = marks.next() {
        match mark {
            '{' => objects.push(BTreeSet::new()),
            '}' => drop(objects.pop()),
            ':' if objects.last_mut().is_some_and(|keys| !keys.insert(string)) => {
                return Err(Fault(string, Cause::RepeatedKey(clipped(string))));
            }
            '"' => {
                while let Some((end, mark)) = marks.find(|&(_, it)| matches!(it, '"' | '\\')) {
                    if mark == '"' {
                        string = &text[start + 1..end];
                        break;
                    }
                    marks.next();
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// Whether a value says anything: it is not `null`, `false` or empty.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
}

pub fn list(value: &Value) -> Result<&[Value], Cause> {
    match value {
        Value::Array(items) => Ok(items),
        _ if !is_set(value) => Ok(&[]),
        _ => Err(Cause::found("a list", &value.to_string())),
    }
}

pub fn number<N: FromStr>(value: &Value) -> Result<Option<N>, Cause> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into());
    let parse = || text.parse().map_err(|_| Cause::found("a number in range", &text));
    is_set(value).then(parse).transpose()
}

/// A cell's digit, if it has one.
pub fn digit(value: &Value, cell: Coord) -> Result<Option<u8>, Cause> {
    match number(value) {
        Ok(digit @ (None | Some(1..=32))) => Ok(digit),
        _ => Err(Cause::found("a digit", &value.to_string()).inside(&cell.to_string())),
    }
}

pub fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.is_empty()).map(String::from)
}

/// The rows of a grid, if each has as many cells as there are rows.
pub fn square(value: &Value) -> Result<Vec<&[Value]>, Cause> {
    let rows = list(value)?.iter().map(list).collect::<Result<Vec<_>, _>>()?;
    match rows.iter().position(|row| row.len() != rows.len()) {
        Some(row) => Err(Cause::RowLength { row, found: rows[row].len(), side: rows.len() }),
        None => Ok(rows),
    }
}
