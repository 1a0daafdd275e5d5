//! Text that has been gathered from several lines, and knows where each part came from.

use crate::read::{Fault, Invalid, Line, span, text::locate};

const LONGEST_PART: usize = 16 << 10;

#[derive(Default)]
pub struct Document {
    pub text: String,
    starts: Vec<Start>,
    /// The characters so far of a line that goes on.
    column: usize,
}

/// The start of a line, or of a part of one.
#[derive(Clone, Copy)]
struct Start {
    offset: usize,
    line: u64,
    column: usize,
}

impl Document {
    /// Adds a line's text. A long one goes in parts, so that finding a fault's column stays cheap.
    pub fn push(&mut self, line: &Line, mut text: &str) {
        while !text.is_empty() {
            let part;
            (part, text) = text.split_at(text.floor_char_boundary(LONGEST_PART));
            self.starts.push(Start {
                offset: self.text.len(),
                line: line.number,
                column: self.column,
            });
            self.text += part;
            self.column += part.chars().count();
        }
        if !line.goes_on {
            self.text.push('\n');
            self.column = 0;
        }
    }

    pub fn is_in_line(&self) -> bool {
        self.column > 0
    }

    /// Puts `lead` in the place of the text before `end`, and keeps track of the rest.
    pub fn replace_start(&mut self, end: usize, lead: &str) {
        let index = self.index(end);
        let Start { offset, line, column } = self.starts[index];
        let column = column + self.text[offset..end].chars().count();
        self.starts.splice(1..=index, [Start { offset: end, line, column }]);
        self.starts[1..].iter_mut().for_each(|it| it.offset = it.offset - end + lead.len());
        self.text.replace_range(..end, lead);
    }

    /// The line on which a slice of the text starts.
    pub fn line(&self, part: &str) -> u64 {
        self.starts[self.index(span(&self.text, part).unwrap_or_default().start)].line
    }

    pub fn invalid(&self, (part, cause): Fault<'_>) -> Invalid {
        let place = span(&self.text, part).unwrap_or_default();
        let index = self.index(place.start);
        let end = self.starts.get(index + 1).map_or(self.text.len(), |next| next.offset);
        let Start { offset, line, column } = self.starts[index];
        let text = self.text[offset..end].trim_end_matches('\n');
        let [start, end] = [place.start, place.end].map(|at| text.len().min(at - offset));
        let invalid = locate(text, start..end, cause);
        Invalid { line, column: column + invalid.column, ..invalid }
    }

    fn index(&self, offset: usize) -> usize {
        self.starts.partition_point(|start| start.offset <= offset).saturating_sub(1)
    }
}
