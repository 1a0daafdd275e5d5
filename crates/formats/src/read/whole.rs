//! Reading text that is all there, with a [`Reader`](super::Reader)'s options. It needs none of that
//! reader's decoders, whose tables would be a large part of the browser's download.

use ninefold::Grid;

use super::{Batch, Invalid, Ledger, Options, ReadError, router::Router, split::Splitter};
use crate::InputFormat;

#[derive(Default, PartialEq)]
pub struct TextReader {
    pub format: Option<InputFormat>,
    pub column: Option<String>,
    #[cfg(feature = "variants")]
    pub variant: crate::variant::Options,
}

impl TextReader {
    /// The records, and the warnings. It stops soon after it has `enough` records.
    pub fn read(&self, text: &str, enough: usize) -> Result<(Batch, Vec<Invalid>), ReadError> {
        let ledger = self.ledger(text, enough);
        ledger.error.map_or(Ok((ledger.batch, ledger.warnings)), |error| Err(error.into()))
    }

    fn ledger(&self, text: &str, enough: usize) -> Ledger {
        let (mut splitter, mut router) = (Splitter::default(), Router::default());
        router.ledger.options =
            Options { format: self.format, column: self.column.clone(), answer_column: None };
        #[cfg(feature = "variants")]
        router.ledger.scanner.options.clone_from(&self.variant);
        for part in text.as_bytes().chunks(1 << 16) {
            if router.ledger.batch.len() >= enough {
                return router.ledger;
            }
            splitter.push(part, &mut router);
        }
        splitter.finish(&mut router);
        router.ledger.stop_waiting();
        router.ledger
    }
}

/// The records of some text up to any error, and some of the full grids that are part of none.
pub fn read_every_grid(text: &str) -> (Batch, Vec<Grid>) {
    let ledger = TextReader::default().ledger(text, usize::MAX);
    (ledger.batch, ledger.left_over)
}
