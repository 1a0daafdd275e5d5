//! Reading every puzzle of a text.

use super::{
    Entries, JsonObject,
    error::Result,
    request::{Reply, Request},
    view,
};
use crate::Record;

/// An array with each record of the text.
pub fn read(mut request: Request) -> Result<Reply> {
    let (has_view, entries) = (request.options.flag("view")?, Entries::default());
    Ok(request.read_all()?.answer_each(&mut |record, object| {
        if let Some(view) = has_view.then(|| view::of_record(record)).flatten() {
            object.member("view", view);
        }
        add_members(record, &entries, object)
    }))
}

/// Adds what `convert --format json` has after `puzzle`.
pub(super) fn add_members(
    record: Record,
    entries: &Entries,
    object: &mut JsonObject,
) -> Result<&'static str> {
    #[cfg(feature = "variants")]
    if let Some(board) = record.variant() {
        crate::variant::VariantFormat::Line
            .write(board)
            .map_err(|error| super::error::ErrorKind::Invalid.because(error))?;
        object.credits(board);
        return Ok("");
    }
    object.work(&entries.onto_saved_board(record.board()?)?);
    Ok("")
}
