//! Takes a map from a file or a pipe without trusting it to end.

use std::io::{BufRead, BufReader, Read};

use super::parse::lines;
use super::{Parsed, Spec};
use crate::error::{Error, Result};
use crate::text::decode;

impl Spec {
    pub fn read(&self, source: impl Read) -> Result<Parsed> {
        let limit = self.byte_limit();
        let mut source = BufReader::new(source.take(limit as u64 + 1));
        let failed = |error: std::io::Error| Error::new(error.to_string());
        let mut bytes = Vec::new();
        // An impossible header is refused before waiting for rows that may never come.
        source.read_until(b'\n', &mut bytes).map_err(failed)?;
        if let Some(line) = lines(&decode(&bytes)).next() {
            self.header_size(line)?;
        }
        source.read_to_end(&mut bytes).map_err(failed)?;
        let text = decode(&bytes);
        if bytes.len() > limit {
            return Err(Error::new(format!(
                "line {}, column 1: the input is far longer than the largest map ({})",
                text.lines().count(),
                self.stated_max
            )));
        }
        self.parse(&text)
    }

    /// Room for the largest map in UTF-16, with generous spacing and a title.
    fn byte_limit(&self) -> usize {
        let longest = self.cells.iter().map(String::len).max().unwrap_or(1);
        2 * (longest + 3) * self.stated_max.area() + 64 * self.stated_max.rows + (1 << 16)
    }
}
