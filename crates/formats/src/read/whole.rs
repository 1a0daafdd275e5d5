//! Reading text that is all there, with a [`Reader`](super::Reader)'s options. It needs none of that
//! reader's decoders, whose tables would be a large part of the browser's download.

use super::{Batch, Invalid, Options, ReadError, router::Router, split::Splitter};
use crate::InputFormat;

#[derive(Default, PartialEq)]
pub struct TextReader {
    pub format: Option<InputFormat>,
    pub column: Option<String>,
    #[cfg(feature = "variants")]
    pub variant: crate::variant::Options,
}

impl TextReader {
    /// The records, and the warnings.
    pub fn read(&self, text: &str) -> Result<(Batch, Vec<Invalid>), ReadError> {
        let (mut splitter, mut router) = (Splitter::default(), Router::default());
        router.ledger.options =
            Options { format: self.format, column: self.column.clone(), answer_column: None };
        #[cfg(feature = "variants")]
        router.ledger.scanner.options.clone_from(&self.variant);
        splitter.push(text.as_bytes(), &mut router);
        splitter.finish(&mut router);
        let mut ledger = router.ledger;
        ledger.stop_waiting();
        ledger.error.map_or(Ok((ledger.batch, ledger.warnings)), |error| Err(error.into()))
    }
}
