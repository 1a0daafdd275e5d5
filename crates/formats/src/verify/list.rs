//! Cuts one long array, in JSON or as Python prints it, into its items, a byte at a time.

use super::lines::cell_count;

#[derive(Default)]
pub struct List {
    /// How many brackets are open, the array's own included.
    pub depth: usize,
    quote: Option<u8>,
    is_escaped: bool,
}

impl List {
    /// Takes the next byte, adds it to `item` if it is part of one, and says whether that has ended.
    #[inline]
    pub fn push(&mut self, byte: u8, item: &mut Vec<u8>) -> bool {
        if let Some(quote) = self.quote {
            self.quote = (self.is_escaped || byte != quote).then_some(quote);
            self.is_escaped = !self.is_escaped && byte == b'\\';
            item.push(byte);
            return false;
        }
        match (byte, self.depth) {
            (b'[', 0) => self.depth = 1,
            (b']', 1) => {
                self.depth = 0;
                return !item.is_empty();
            }
            (b',', 1) | (b'\n', 0) => return !item.is_empty(),
            (b' ' | b'\t' | b'\r' | b'\n', _) if item.is_empty() => {}
            (b']' | b'}', 2..) => {
                item.push(byte);
                self.depth -= 1;
                return self.depth == 1;
            }
            _ => {
                let opens_string = byte == b'"' || byte == b'\'' && item.is_empty();
                self.quote = opens_string.then_some(byte);
                self.depth += usize::from(matches!(byte, b'[' | b'{'));
                item.push(byte);
            }
        }
        false
    }

    /// Whether the array that some text starts with holds answers, and not the rows or cells of one.
    /// It is `None` while more text could tell.
    pub fn holds_answers(text: &[u8], side: usize) -> Option<bool> {
        let (mut list, mut item) = (Self::default(), Vec::new());
        let text = text.trim_ascii_start();
        if *text.first()? != b'[' {
            return Some(false);
        }
        for &byte in text {
            if list.push(byte, &mut item) {
                match &item[..] {
                    [b'0'..=b'9'] => return Some(false),
                    it if it[0] == b'{' || cell_count(it, side) >= side * side => {
                        return Some(true);
                    }
                    _ => item.clear(),
                }
            }
            if list.depth == 0 {
                return Some(false);
            }
        }
        None
    }
}
