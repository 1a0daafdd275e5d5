//! The fields of one row of a table. They stay bytes, so that text in any encoding passes through.

use memchr::{memchr, memchr_iter};

use super::CELL_BREAK;

/// Fields end to end, with one byte between each two.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    pub bytes: Vec<u8>,
    /// Where each field ends.
    pub ends: Vec<u32>,
    /// Whether the row ends inside quotes. Its quotes are then left as they stand.
    pub is_open: bool,
}

impl Fields {
    pub fn new(row: &[u8], delimiter: u8) -> Self {
        let mut fields = Self::default();
        if fields.split_simple(row, delimiter) {
            return fields;
        }
        // A row that is still open swallows the line that is added here.
        let input = [row, b"\nx"].concat();
        let mut csv = csv::ReaderBuilder::new();
        let mut csv = csv.delimiter(delimiter).has_headers(false).from_reader(&input[..]);
        let mut record = csv::ByteRecord::new();
        csv.read_byte_record(&mut record).expect("any bytes are CSV");
        fields = Self { is_open: csv.position().byte() == input.len() as u64, ..Self::default() };
        match fields.is_open {
            true => row.split(|&byte| byte == delimiter).for_each(|field| fields.push(field)),
            false => record.iter().for_each(|field| fields.push(field)),
        }
        fields
    }

    /// Splits a row unless quotes hide something in it. `csv` takes several times as long over a
    /// row as the engine takes over its puzzle, so it gets only the rest.
    #[inline]
    pub fn split_simple(&mut self, row: &[u8], delimiter: u8) -> bool {
        self.bytes.clear();
        self.ends.clear();
        let has_quotes = delimiter != CELL_BREAK as u8 && memchr(b'"', row).is_some();
        if !has_quotes {
            self.bytes.extend_from_slice(row);
            self.ends.extend(memchr_iter(delimiter, row).chain([row.len()]).map(|end| end as u32));
            return true;
        }
        let mut start = 0;
        for end in memchr_iter(delimiter, row).chain([row.len()]) {
            match &row[std::mem::replace(&mut start, end + 1)..end] {
                [b'"', inner @ .., b'"'] if !inner.contains(&b'"') => {
                    self.push(inner);
                }
                [b'"', ..] => return false,
                field => self.push(field),
            }
        }
        true
    }

    #[inline]
    pub fn push(&mut self, field: &[u8]) {
        self.bytes.extend_from_slice(field);
        self.ends.push(self.bytes.len() as u32);
        self.bytes.push(b',');
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &[u8]> + Clone {
        each(&self.bytes, &self.ends)
    }
}

/// The fields that end at these places.
#[inline]
pub fn each<'a>(
    bytes: &'a [u8],
    ends: &'a [u32],
) -> impl ExactSizeIterator<Item = &'a [u8]> + Clone {
    let mut start = 0;
    ends.iter()
        .map(move |&end| &bytes[std::mem::replace(&mut start, end as usize + 1)..end as usize])
}
