//! Reads the cells of one line.

use super::Spec;

/// Spaces of every width, and the invisible marks that copying from a page leaves behind.
pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

/// The ASCII character that a full-width or typeset one stands for.
pub(super) fn plain_letter(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
        '\u{2212}' | '\u{2013}' => '-',
        _ => letter,
    }
}

const NOT_A_CELL: u8 = u8::MAX;

pub(super) struct RowReader<'a> {
    spec: &'a Spec,
    /// The kind that each byte spells by itself.
    by_byte: [u8; 256],
}

/// Text that is no cell, and its column, counted in characters from 1.
pub(super) struct Stray {
    pub column: usize,
    pub text: String,
}

impl<'a> RowReader<'a> {
    pub fn new(spec: &'a Spec) -> Self {
        let mut by_byte = [NOT_A_CELL; 256];
        for (kind, cell) in spec.cells.iter().enumerate() {
            if let [byte] = cell.as_bytes() {
                by_byte[usize::from(*byte)] = kind as u8;
            }
        }
        Self { spec, by_byte }
    }

    /// Appends the line's cells to `cells`.
    pub fn read(&self, line: &str, cells: &mut Vec<u8>) -> Result<(), Stray> {
        let start = cells.len();
        if !self.spec.spaced {
            // A clean row is one look-up a byte, which matters on a million cells.
            cells.extend(line.bytes().map(|byte| self.by_byte[usize::from(byte)]));
            if !cells[start..].contains(&NOT_A_CELL) {
                return Ok(());
            }
            cells.truncate(start);
        }
        self.scan(line, |_, kind| cells.push(kind))
    }

    /// The column of the line's `index`th cell, or the one past its end.
    pub fn column_of(&self, line: &str, index: usize) -> usize {
        let mut columns = Vec::new();
        let _ = self.scan(line, |column, _| columns.push(column));
        let end = line.trim_end_matches(is_blank).chars().count() + 1;
        columns.get(index).copied().unwrap_or(end)
    }

    /// Whether at least half of the line could be cells, as in a row with a typo.
    pub fn resembles_row(&self, line: &str) -> bool {
        let letters = || line.chars().filter(|&letter| !is_blank(letter));
        let in_a_cell = |&letter: &char| {
            self.spec.cells.iter().flat_map(|cell| cell.chars()).any(|own| self.same(letter, own))
        };
        letters().filter(in_a_cell).count() * 2 >= letters().count()
    }

    fn same(&self, written: char, own: char) -> bool {
        written == own || self.spec.forgiving && plain_letter(written).eq_ignore_ascii_case(&own)
    }

    fn scan(&self, line: &str, mut found: impl FnMut(usize, u8)) -> Result<(), Stray> {
        let letters: Vec<char> = line.chars().collect();
        // Where spellings are exact, `10` is never `1` and `0`.
        let whole_words = self.spec.spaced && !self.spec.forgiving;
        let mut at = 0;
        while let Some(&letter) = letters.get(at) {
            if is_blank(letter) {
                at += 1;
                continue;
            }
            let rest = &letters[at..];
            let word = || rest.iter().take_while(|&&letter| !is_blank(letter));
            let matched = self.spec.cells.iter().enumerate().find_map(|(kind, cell)| {
                let length = cell.chars().count();
                let spelled = rest.len() >= length
                    && cell.chars().zip(rest).all(|(own, &written)| self.same(written, own));
                (spelled && (!whole_words || word().count() == length)).then_some((kind, length))
            });
            let Some((kind, length)) = matched else {
                let text = word().take(if whole_words { 20 } else { 1 }).collect();
                return Err(Stray { column: at + 1, text });
            };
            found(at + 1, kind as u8);
            at += length;
        }
        Ok(())
    }
}
