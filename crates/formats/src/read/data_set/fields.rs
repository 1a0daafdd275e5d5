//! The fields of one row of CSV or TSV. They stay bytes, so that text in any encoding passes through.

use std::{borrow::Cow, ops::Range};

use csv_core::{ReadFieldResult, ReaderBuilder};
use memchr::{memchr, memchr_iter};

pub(crate) struct Field<'a> {
    /// Where it is in the row, quotes included.
    pub span: Range<usize>,
    pub bytes: Cow<'a, [u8]>,
}

impl<'a> Field<'a> {
    pub fn text(self) -> Cow<'a, str> {
        match self.bytes {
            Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
            Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
        }
    }
}

pub(crate) fn split(row: &[u8], delimiter: u8) -> Vec<Field<'_>> {
    let simple = spans(row, delimiter)
        .map(|span| Some(Field { bytes: unquoted(&row[span.clone()])?.into(), span }));
    simple.collect::<Option<_>>().unwrap_or_else(|| split_quoted(row, delimiter).0)
}

/// The fields of a row that has this many and no quotes, with nothing allocated.
pub(crate) fn bare(row: &[u8], delimiter: u8, width: usize) -> Option<impl Iterator<Item = &[u8]>> {
    let is_bare = memchr(b'"', row).is_none() && memchr_iter(delimiter, row).count() + 1 == width;
    is_bare.then(|| spans(row, delimiter).map(|span| &row[span]))
}

/// One field, quickly, if no quotes in the row hide a delimiter, a quote or a line break.
#[inline]
pub(super) fn simple_field(row: &[u8], delimiter: u8, index: usize) -> Option<&[u8]> {
    let mut fields = spans(row, delimiter).map(|span| &row[span]);
    if memchr(b'"', row).is_none() {
        return fields.nth(index);
    }
    let mut found = None;
    for (at, field) in fields.enumerate() {
        let field = unquoted(field)?;
        if at == index {
            found = Some(field);
        }
    }
    found
}

/// Whether the row ends inside quotes, and so goes on in the next line.
pub(super) fn is_open(row: &[u8], delimiter: u8) -> bool {
    memchr(b'"', row).is_some() && split_quoted(row, delimiter).1
}

#[inline]
fn spans(row: &[u8], delimiter: u8) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let ends = memchr_iter(delimiter, row).chain([row.len()]);
    ends.map(move |end| std::mem::replace(&mut start, end + 1)..end)
}

#[inline]
fn unquoted(field: &[u8]) -> Option<&[u8]> {
    match field {
        [b'"', inner @ .., b'"'] => memchr(b'"', inner).is_none().then_some(inner),
        [b'"', ..] => None,
        _ => Some(field),
    }
}

fn split_quoted(row: &[u8], delimiter: u8) -> (Vec<Field<'static>>, bool) {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let input = [row, b"\n"].concat();
    let (mut output, mut fields, mut start) = (vec![0; input.len()], Vec::new(), 0);
    loop {
        let (result, read, written) = reader.read_field(&input[start..], &mut output);
        let is_open = !matches!(result, ReadFieldResult::Field { .. });
        let bytes = output[..written.saturating_sub(is_open.into())].to_vec().into();
        fields.push(Field { span: start..(start + read).saturating_sub(1).max(start), bytes });
        start += read;
        if start == input.len() || result != (ReadFieldResult::Field { record_end: false }) {
            return (fields, is_open);
        }
    }
}
