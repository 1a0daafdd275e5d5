//! Turns a stream's bytes into text: unpacks gzip, and decodes UTF-16.

use std::io::{self, BufReader, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The bytes asked for at a time, which sets the size of a batch.
pub const CHUNK: usize = 256 << 10;

/// An input in UTF-8, or in whatever it was if it has no byte-order mark.
pub type Text<R> = BufReader<DecodeReaderBytes<Bytes<R>, Vec<u8>>>;

pub fn decode<R: Read>(bytes: Bytes<R>) -> Text<R> {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    BufReader::with_capacity(CHUNK, text)
}

/// The first four bytes of an input, once it is unpacked, and all of them.
pub fn unpack<R: Read>(input: R) -> io::Result<(Vec<u8>, Bytes<R>)> {
    let (start, input) = peek(input)?;
    match start[..] {
        #[cfg(feature = "gzip")]
        [0x1f, 0x8b, ..] => peek(flate2::read::MultiGzDecoder::new(input))
            .map(|(start, unpacked)| (start, Bytes::Gzip(Box::new(unpacked)))),
        _ => Ok((start, Bytes::Plain(input))),
    }
}

/// An input with its first bytes put back.
type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

/// The first four bytes. No puzzle is shorter, so none has to wait for them.
fn peek<R: Read>(mut input: R) -> io::Result<(Vec<u8>, Peeked<R>)> {
    let mut start = Vec::new();
    input.by_ref().take(4).read_to_end(&mut start)?;
    Ok((start.clone(), Cursor::new(start).chain(input)))
}

/// The input, unpacked if need be.
pub enum Bytes<R> {
    Plain(Peeked<R>),
    #[cfg(feature = "gzip")]
    Gzip(Box<Peeked<flate2::read::MultiGzDecoder<Peeked<R>>>>),
}

impl<R: Read> Read for Bytes<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(input) => input.read(buffer),
            #[cfg(feature = "gzip")]
            Self::Gzip(input) => input.read(buffer),
        }
    }
}
