//! OpenDocument spreadsheets, from their `content.xml`.
//!
//! calamine reads them too, but only into a full rectangle, which takes gigabytes for one stray
//! cell far from the rest.

use std::io::{self, BufReader, Read};
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape::unescape};

use super::sheets::{Workbook, check_row, number};

pub(super) fn read(content: impl Read) -> io::Result<Workbook> {
    let mut reader = Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut workbook, mut buffer) = (Workbook::default(), Vec::new());
    // One element stands for a run of equal rows, or of equal cells.
    let (mut rows, mut columns) = (0..0, 0..0);
    // The cell's own value, its text with a line for each paragraph, and whether one is open.
    let (mut value, mut text, mut is_in_text) = (None::<String>, String::new(), false);
    loop {
        buffer.clear();
        check_row(text.len())?;
        match reader.read_event_into(&mut buffer).map_err(io::Error::other)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    workbook.add_sheet(attribute(&tag, "table:name").unwrap_or_default())?;
                    rows = 0..0;
                }
                "table:table-row" => {
                    (rows, columns) = (next(&rows, &tag, "table:number-rows-repeated"), 0..0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = next(&columns, &tag, "table:number-columns-repeated");
                    // A date's text is in the writer's language, and its value is not.
                    let date = attribute(&tag, "office:date-value").map(|it| it.replace('T', " "));
                    let float = attribute(&tag, "office:value").and_then(|it| it.parse().ok());
                    value = float.map(number).or(date.map(|it| it.replace(" 00:00:00", "")));
                    text.clear();
                }
                "text:p" => is_in_text = true,
                "text:s" => {
                    let spaces = next(&(0..0), &tag, "text:c").take(81);
                    text.extend(spaces.map(|_| ' '));
                }
                "text:tab" => text.push('\t'),
                "text:line-break" => text.push('\n'),
                "office:annotation" | "draw:frame" | "draw:custom-shape" => {
                    reader
                        .read_to_end_into(tag.name(), &mut Vec::new())
                        .map_err(io::Error::other)?;
                }
                _ => {}
            },
            Event::Text(part) if is_in_text => text += &part,
            Event::GeneralRef(name) if is_in_text => {
                text += &unescape(&format!("&{};", &*name)).map_err(io::Error::other)?;
            }
            Event::End(tag) => match tag.name().as_ref() {
                "text:p" => {
                    text.push('\n');
                    is_in_text = false;
                }
                "table:table-cell" => {
                    let text = value.as_deref().unwrap_or(text.trim_end_matches('\n'));
                    for row in rows.clone().take_while(|_| !text.is_empty()) {
                        columns.clone().try_for_each(|it| workbook.fill((row, it), text))?;
                    }
                }
                "office:body" => return Ok(workbook),
                _ => {}
            },
            Event::Eof => return Err(io::Error::other("the workbook is cut short")),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

/// The run that follows another, with its length in this attribute.
fn next(last: &Range<u32>, tag: &BytesStart<'_>, length: &str) -> Range<u32> {
    let length = attribute(tag, length).and_then(|it| it.parse().ok()).unwrap_or(1_u32);
    last.end..last.end.saturating_add(length.max(1))
}
