//! Gathers the lines of a JSON object, which may turn out to be from f-puzzles.

use crate::variant::error::TEXT_LIMIT;

#[derive(Default)]
pub struct Object {
    depth: usize,
    bytes: usize,
    /// The object's own text outside its inner brackets, and the brackets that follow `"grid":`.
    outline: String,
    /// Whether it has had a string that looks like a classic puzzle.
    has_classic: bool,
}

impl Object {
    /// Adds a line, unless it shows that the object was cut short.
    pub fn push(&mut self, line: &str) -> bool {
        let text = line.trim();
        let is_json = text.len() < 30 || text.contains(['"', '{', '}', '[', ']', ',']);
        if self.bytes > 0 && (!is_json || line.starts_with("{\"size\"")) {
            return false;
        }
        self.bytes += line.len() + 1;
        let (mut string, mut is_escaped) = (None::<usize>, false);
        for (at, mark) in text.char_indices() {
            let shows_cells =
                self.outline.ends_with("\"grid\":[") || self.outline.ends_with("\"grid\":[[");
            if !mark.is_whitespace() && (self.depth <= 1 || shows_cells) {
                self.outline.push(mark);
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
        true
    }

    /// Whether no later line is needed. A collection of classic puzzles must not be held up.
    pub fn is_complete(&self) -> bool {
        self.depth == 0 || self.bytes > TEXT_LIMIT || self.has_classic && !self.is_fpuzzles()
    }

    /// Whether it has a size, and a grid whose cells are objects.
    pub fn is_fpuzzles(&self) -> bool {
        self.outline.contains("\"size\":") && self.outline.contains("\"grid\":[[{")
    }
}
