//! The most that is held in memory at once. `docs/formats.md` lists these for users.

/// The most bytes in a line, but for JSON and XML, and in a string.
pub const LINE_LIMIT: usize = 1 << 20;
/// The most bytes in an XML document or a workbook, or in JSON that is not a collection.
pub const DOCUMENT_LIMIT: usize = 64 << 20;
/// The deepest nesting of brackets or tags.
pub const DEPTH_LIMIT: usize = 64;
/// The most values in JSON that is not a collection, and the most elements in XML.
pub const VALUE_LIMIT: usize = 1_000_000;
