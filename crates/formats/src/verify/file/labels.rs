//! One-line answers under numbered labels, such as `Puzzle 1` or `Case #1:`.

use std::io::{self, Read};

use super::lines::{Lines, MOST_AHEAD};
use super::rows::LineKind;
use crate::read::LINE_LIMIT;
use crate::verify::answer::stands_for_grid;

/// What every label has before its number.
pub struct Labels(String);

impl Labels {
    /// The labels, if the lines start with number 0 or 1, one answer, and the next number.
    pub fn open(lines: &mut Lines<impl Read>, side: usize) -> io::Result<Option<Self>> {
        let Some((words, first @ (0 | 1))) = lines.peek(0)?.and_then(label) else {
            return Ok(None);
        };
        let (labels, mut answers) = (Self(words.into()), 0);
        for at in 1..MOST_AHEAD {
            let Some(line) = lines.peek(at)? else { break };
            match (labels.number(line), LineKind::of(line, side)) {
                (Some(next), _) => return Ok((next == first + 1 && answers == 1).then_some(labels)),
                (_, LineKind::Row(_)) => break,
                (_, kind) => answers += usize::from(is_answer(kind)),
            }
        }
        Ok(None)
    }

    /// Takes a label and the answer beside or under it, which is empty if the next label comes first.
    pub fn take(
        &self,
        lines: &mut Lines<impl Read>,
        side: usize,
        text: &mut Vec<u8>,
    ) -> io::Result<bool> {
        let Some(first) = lines.peek(0)? else { return Ok(false) };
        text.extend(self.answer_beside(first).unwrap_or_default());
        lines.skip()?;
        let is_label =
            |line: &[u8]| self.number(line).is_some() || self.answer_beside(line).is_some();
        while let Some(line) = lines.peek(0)?.filter(|line| !is_label(line)) {
            if text.len() > LINE_LIMIT {
                return Err(io::Error::other("the answers have stopped having labels"));
            } else if is_answer(LineKind::of(line, side)) {
                lines.take(text)?;
            } else {
                lines.skip()?;
            }
        }
        Ok(true)
    }

    /// The answer on a label's own line, as in `Case #3: impossible`.
    fn answer_beside<'a>(&self, line: &'a [u8]) -> Option<&'a [u8]> {
        let (number, answer) = str::from_utf8(line).ok()?.strip_prefix(&self.0)?.split_once(':')?;
        number.parse::<u64>().ok().map(|_| answer.trim_start().as_bytes())
    }

    fn number(&self, line: &[u8]) -> Option<u64> {
        label(line).filter(|(words, _)| *words == self.0).map(|(_, number)| number)
    }
}

fn is_answer(kind: LineKind) -> bool {
    matches!(kind, LineKind::Whole | LineKind::Row(_) | LineKind::Other)
}

/// The words and the number of a line that could be a label.
fn label(line: &[u8]) -> Option<(&str, u64)> {
    let text = str::from_utf8(line).ok().filter(|text| text.len() < 60)?;
    let (words, rest) = text.split_at(text.find(|mark: char| mark.is_ascii_digit())?);
    let number = rest.trim_end_matches(|mark: char| !mark.is_alphanumeric()).parse().ok()?;
    (words.contains(char::is_alphabetic) && !stands_for_grid(text)).then_some((words, number))
}
