//! The encodings of text files. Imports nothing from the crate.

use std::io::Read;

/// Drops a byte-order mark, and converts the UTF-16 that Windows shells write. Other bytes stay as
/// they are, since a string literal may hold any.
pub(crate) fn as_utf8(text: &[u8]) -> Vec<u8> {
    let mut options = encoding_rs_io::DecodeReaderBytesBuilder::new();
    let mut decoder = options.utf8_passthru(true).strip_bom(true).build(text);
    let mut decoded = Vec::with_capacity(text.len());
    decoder.read_to_end(&mut decoded).expect("a slice can be read");
    decoded
}
