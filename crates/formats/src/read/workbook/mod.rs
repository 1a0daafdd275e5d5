//! xlsx and ods workbooks. Each row of a sheet goes to the router as a line of cells, so blocks and
//! tables follow the same rules as in CSV.

mod ods;
mod sheets;
mod xlsx;

use std::io::{self, Cursor, Read};

use sheets::{Filled, UNPACKED_LIMIT, Workbook, check_row, check_size};
use zip::ZipArchive;

use super::{CELL_BREAK, Cause, DOCUMENT_LIMIT, Invalid, Ledger, Line, Meaning, cell};
use super::{fold::folded, router::Router};

/// Rows are made as wide as their sheet, but for cells beyond this column.
const WIDEST: u32 = 256;
/// The most empty rows that can be part of a block.
const MARGIN: u32 = 8;

pub fn read(input: &mut dyn Read, router: &mut Router) -> io::Result<()> {
    let (mut bytes, mut without_column) = (Vec::new(), Vec::new());
    input.take(DOCUMENT_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    let lacks_column =
        |it: &mut Invalid| matches!(it.cause, Cause::NoSuchColumn(_) | Cause::NoPuzzleColumn);
    for (name, mut cells) in open(&bytes)?.sheets.into_iter().filter(|it| may_hold_puzzles(&it.1)) {
        cells.sort_unstable_by_key(|&(place, _)| place);
        router.ledger.start_sheet(&name);
        rows(&cells)?.for_each(|line| router.line(&line));
        router.close();
        without_column.extend(router.ledger.error.take_if(lacks_column));
    }
    // It is enough if another sheet has the column.
    let tell = if router.ledger.has_records { Ledger::warn } else { Ledger::stop };
    without_column.into_iter().for_each(|invalid| tell(&mut router.ledger, invalid));
    Ok(())
}

fn open(bytes: &[u8]) -> io::Result<Workbook> {
    if bytes.len() > DOCUMENT_LIMIT {
        return Err(io::Error::other(Cause::LargeDocument));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes))
        .map_err(|_| io::Error::other("the workbook is damaged or cut short"))?;
    let sizes = (0..archive.len()).filter_map(|at| Some(archive.by_index_raw(at).ok()?.size()));
    check_size(sizes.fold(0, u64::saturating_add).try_into().unwrap_or(usize::MAX))?;
    match archive.by_name("content.xml") {
        Ok(content) => ods::read(content.take(UNPACKED_LIMIT as u64)),
        Err(_) => xlsx::read(bytes),
    }
}

/// Whether a sheet is more than notes with a few numbers and dates in them.
fn may_hold_puzzles(cells: &[Filled]) -> bool {
    let texts = || cells.iter().map(|(_, text)| folded(text.trim()));
    let is_row = |text: &str| {
        cell::count(text) >= 9 && !text.contains([':', '/']) && text.matches('-').count() != 2
    };
    texts().filter(|text| text.len() < 4 && cell::field(text).is_some()).count() >= 12
        || texts().any(|text| is_row(&text) || text.len() > 40 || text.contains("E+"))
        || texts().take(WIDEST as usize).any(|text| Meaning::of(&text).is_puzzle())
}

/// The rows that have cells, with the empty ones around them that a block may need.
fn rows(cells: &[Filled]) -> io::Result<impl Iterator<Item = Line>> {
    let columns = || cells.iter().map(|&((_, column), _)| column);
    let width = columns().filter(|&column| column < WIDEST).max().map_or(0, |last| last + 1);
    // After pandas' index, the last of 81 cells may be empty in every row.
    let index = cells.iter().filter(|((_, column), _)| *column == 0).map(|(_, text)| text.parse());
    let has_index = index.clone().count() > 1
        && index.eq((0..).map(Ok::<usize, _>).take(cells[cells.len() - 1].0.0 as usize + 1));
    let width = width + u32::from(width == 81 && has_index);
    let is_text = columns().min() == columns().max();
    let rows = move || cells.chunk_by(|((a, _), _), ((b, _), _)| a == b);
    let mut size = 0;
    for row in rows() {
        check_row(row.iter().map(|(_, text)| text.len()).sum())?;
        size += width.max(row[row.len() - 1].0.1) as usize;
    }
    check_size(size)?;

    let mut next = 0;
    let numbers = rows().flat_map(move |row| {
        let number = row[0].0.0;
        let around = number.saturating_sub(MARGIN).max(next)..=number.saturating_add(MARGIN);
        next = around.end().saturating_add(1);
        around
    });
    let mut rows = rows().peekable();
    Ok(numbers.flat_map(move |number| {
        let row = rows.next_if(|row| row[0].0.0 == number).unwrap_or_default();
        let mut texts = vec![""; row.last().map_or(0, |it| it.0.1 + 1).max(width) as usize];
        row.iter().for_each(|((_, column), text)| texts[*column as usize] = text);
        // A sheet of one column is text that was pasted in.
        let lines: Vec<String> = match is_text {
            true => (texts.concat() + "\n").lines().map(String::from).collect(),
            false => vec![texts.join(CELL_BREAK.encode_utf8(&mut [0]))],
        };
        lines.into_iter().map(move |text| Line::new(u64::from(number) + 1, text.as_bytes()))
    }))
}
