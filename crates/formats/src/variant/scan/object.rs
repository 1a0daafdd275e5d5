//! Gathers the lines of a JSON object, which may turn out to be from f-puzzles.

use crate::variant::error::TEXT_LIMIT;

#[derive(Default)]
pub struct Object {
    depth: usize,
    bytes: usize,
    /// The end of the object's own text outside its inner brackets, and the brackets that follow `"grid":`.
    outline: String,
    has_size: bool,
    has_cells: bool,
    /// Whether it has had a string that looks like a classic puzzle.
    has_classic: bool,
}

impl Object {
    /// Adds a line, unless it shows that the object was cut short.
    pub fn push(&mut self, line: &str) -> bool {
        let text = line.trim();
        if self.bytes > 0 && starts_another(line) {
            return false;
        }
        self.bytes += line.len() + 1;
        let (mut string, mut is_escaped) = (None::<usize>, false);
        for (at, mark) in text.char_indices() {
            let shows_cells =
                self.outline.ends_with("\"grid\":[") || self.outline.ends_with("\"grid\":[[");
            if !mark.is_whitespace() && (self.depth <= 1 || shows_cells) {
                self.outline.push(mark);
                self.has_size |= self.outline.ends_with("\"size\":");
                self.has_cells |= self.outline.ends_with("\"grid\":[[{");
            }
            match (mark, string) {
                (_, Some(_)) if is_escaped => is_escaped = false,
                ('\\', Some(_)) => is_escaped = true,
                ('"', Some(start)) => {
                    let is_cell = |byte: u8| byte.is_ascii_digit() || byte == b'.';
                    self.has_classic |= at - start == 81 && text[start..at].bytes().all(is_cell);
                    string = None;
                }
                ('"', None) => string = Some(at + 1),
                ('{' | '[', None) => self.depth += 1,
                ('}' | ']', None) => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        self.outline
            .drain(..self.outline.floor_char_boundary(self.outline.len().saturating_sub(20)));
        true
    }

    /// Whether no later line is needed. A collection of classic puzzles must not be held up.
    pub fn is_complete(&self) -> bool {
        self.depth == 0 || !self.is_fpuzzles() && (self.has_classic || self.bytes > TEXT_LIMIT)
    }

    /// Whether it has a size, and a grid whose cells are objects.
    pub fn is_fpuzzles(&self) -> bool {
        self.has_size && self.has_cells
    }
}

/// Whether a line starts another record, or is no JSON, as a grid's row or ISS text is.
fn starts_another(line: &str) -> bool {
    let text = line.trim();
    let is_scalar = text.len() <= 3
        || ["true", "false", "null"].contains(&text)
        || text.len() < 30 && text.contains('.') && text.parse::<f64>().is_ok();
    line.starts_with("{\"size\"")
        || line.starts_with("{\"") && line.contains("\"puzzle\":")
        || !is_scalar && !text.contains(['"', '{', '}', '[', ']', ','])
}
