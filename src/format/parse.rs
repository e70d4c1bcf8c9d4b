//! Reads a map as people paste it. Whatever is ambiguous or illegal is refused with its place.

use super::Spec;
use super::row::{RowReader, is_blank, plain_letter};
use crate::error::{Error, Result};
use crate::grid::{Axis, Grid, Size};
use crate::text::counted;

/// How many lines of title may stand above a header.
const MAX_TITLE_LINES: usize = 4;

#[derive(Debug)]
pub struct Parsed {
    pub grid: Grid,
    /// What was skipped or inferred, and the assumptions that the map breaks.
    pub warnings: Vec<String>,
}

/// A line that is not blank, and its number from 1.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn error(self, column: usize, cause: impl std::fmt::Display) -> Error {
        Error::at(format_args!("line {}, column {column}", self.number), cause)
    }

    /// The two numbers of a line that reads as a header, each with its column.
    fn header(self) -> Option<[(usize, String); 2]> {
        let mut numbers: Vec<(usize, String)> = Vec::new();
        let mut after_blank = true;
        for (index, letter) in self.text.chars().map(plain_letter).enumerate() {
            if !is_blank(letter) {
                if after_blank {
                    numbers.push((index + 1, String::new()));
                }
                if !letter.is_ascii_digit() || numbers.len() > 2 {
                    return None;
                }
                numbers.last_mut()?.1.push(letter);
            }
            after_blank = is_blank(letter);
        }
        numbers.try_into().ok()
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    text.split(ending)
        .enumerate()
        .map(|(index, text)| Line { number: index + 1, text: text.trim_end_matches('\r') })
        .filter(|line| !line.text.chars().all(is_blank))
}

impl Spec {
    pub fn parse(&self, text: &str) -> Result<Parsed> {
        let reader = RowReader::new(self);
        let mut lines = lines(text);
        let mut warnings = Vec::new();
        let first = lines.clone().next();
        let first = first.ok_or_else(|| Error::new("line 1, column 1: the input is empty"))?;

        let is_title = |line: &Line| line.header().is_none() && !reader.resembles_row(line.text);
        let titles = lines.clone().take(MAX_TITLE_LINES).take_while(is_title).count();
        let mut declared = None;
        if let Some(line) = lines.clone().nth(titles)
            && let Some(size) = self.header_size(line)?
        {
            for title in lines.by_ref().take(titles) {
                warnings.push(format!("line {} was skipped as a title", title.number));
            }
            lines.next();
            declared = Some((line, size));
        } else if !self.forgiving {
            let order = if self.width_first { "cols rows" } else { "rows cols" };
            return Err(first.error(1, format!("the map must start with its header, `{order}`")));
        }

        let (grid, rows) = self.read_rows(&reader, lines, declared)?;
        if declared.is_none() {
            self.check_bounds(grid.size(), |_| (first, 1))?;
            warnings.push(format!("there is no header, so the map was read as {}", grid.size()));
        }
        for breach in self.breaches(&grid) {
            if breach.assumed {
                warnings.push(breach.cause);
                continue;
            }
            let (row, col) = grid.size().place(breach.at.unwrap_or(0));
            return Err(rows[row].error(reader.column_of(rows[row].text, col), breach.cause));
        }
        Ok(Parsed { grid, warnings })
    }

    /// The size that a line declares, if it reads as a header.
    pub(super) fn header_size(&self, line: Line) -> Result<Option<Size>> {
        let Some(mut numbers) = line.header() else { return Ok(None) };
        if self.width_first {
            numbers.reverse();
        }
        let [rows, cols] =
            numbers.each_ref().map(|(_, digits)| digits.parse().unwrap_or(usize::MAX));
        let size = Size::new(rows, cols);
        self.check_bounds(size, |axis| (line, numbers[axis as usize].0))?;
        Ok(Some(size))
    }

    fn check_bounds<'a>(
        &self,
        size: Size,
        place: impl Fn(Axis) -> (Line<'a>, usize),
    ) -> Result<()> {
        for (axis, noun) in Axis::BOTH.into_iter().zip(["row", "column"]) {
            let (min, max) = (self.min.along(axis), self.stated_max.along(axis));
            if !(min..=max).contains(&size.along(axis)) {
                let found = match size.along(axis) {
                    usize::MAX => format!("that many {noun}s"),
                    length => counted(length as u64, noun),
                };
                let (line, column) = place(axis);
                return Err(
                    line.error(column, format!("a map has {min} to {max} {noun}s, not {found}"))
                );
            }
        }
        Ok(())
    }

    fn read_rows<'a>(
        &self,
        reader: &RowReader,
        lines: impl Iterator<Item = Line<'a>>,
        declared: Option<(Line, Size)>,
    ) -> Result<(Grid, Vec<Line<'a>>)> {
        let mut width = declared.map(|(_, size)| size.cols);
        let mut cells = Vec::with_capacity(declared.map_or(0, |(_, size)| size.area()));
        let mut rows = Vec::new();
        for line in lines {
            if declared.is_some_and(|(_, size)| rows.len() == size.rows) {
                let said = counted(rows.len() as u64, "row");
                return Err(line.error(1, format!("the header says {said}, but there is more")));
            }
            let start = cells.len();
            reader.read(line.text, &mut cells).map_err(|stray| {
                let known = self.cells.join(" ");
                let text = stray.text.escape_debug();
                line.error(stray.column, format!("`{text}` is not a cell; the cells are {known}"))
            })?;
            let found = cells.len() - start;
            let wanted = *width.get_or_insert(found);
            if found != wanted {
                let source = if declared.is_some() { "the header says" } else { "the first has" };
                let cause = format!(
                    "this row has {}, but {source} {wanted}",
                    counted(found as u64, "cell")
                );
                return Err(line.error(reader.column_of(line.text, wanted), cause));
            }
            rows.push(line);
        }
        if let Some((header, size)) = declared.filter(|(_, size)| rows.len() != size.rows) {
            let said = counted(size.rows as u64, "row");
            return Err(
                header.error(1, format!("the header says {said}, but the map has {}", rows.len()))
            );
        }
        Ok((Grid::new(Size::new(rows.len(), width.unwrap_or(0)), cells), rows))
    }
}
