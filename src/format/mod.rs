//! A problem's input format as data. Parsing, printing, legality, generation and shrinking are
//! each written once, against a [`Spec`].

mod builder;
mod legality;
mod parse;
mod read;
mod repair;
mod row;
#[cfg(test)]
pub(crate) mod tests;

pub use builder::{Corner, Field, FormatBuilder};
pub use parse::Parsed;

use crate::error::{Error, Result};
use crate::grid::{Axis, Grid, Size};

/// The most kinds of cell that a format may have.
const MAX_KINDS: usize = 96;

/// A checked description of an input format. [`FormatBuilder`] makes one.
#[derive(Clone, Debug)]
pub struct Spec {
    /// The header is `cols rows`.
    pub width_first: bool,
    pub min: Size,
    /// The largest size to use: the statement's, unless [`Spec::within`] narrowed it.
    pub max: Size,
    pub stated_max: Size,
    /// Spellings, simplest first. A grid holds indices into this.
    pub cells: Vec<String>,
    pub spaced: bool,
    pub border: Option<u8>,
    /// In the order of [`Size::corners`].
    pub corners: [Option<u8>; 4],
    pub counts: Vec<Count>,
    /// Whether a map may come without its header, in lower case or with other spacing.
    pub forgiving: bool,
    /// The kinds that may appear any number of times.
    pub plain: Vec<u8>,
    /// The smallest legal size that growing from `min` reaches.
    pub least: Size,
}

/// How many cells of some kinds a map may have, all of them together.
#[derive(Clone, Debug)]
pub struct Count {
    pub kinds: Vec<u8>,
    pub min: usize,
    /// `usize::MAX` for no bound.
    pub max: usize,
    /// The judge's data seems to keep this, but the statement does not promise it.
    pub assumed: bool,
}

impl Count {
    pub fn is_bounded(&self) -> bool {
        self.max != usize::MAX
    }
}

impl Spec {
    /// The map exactly as a judge would feed it.
    pub fn print(&self, grid: &Grid) -> String {
        let mut text = self.header(grid.size());
        text.reserve(grid.area() * 2);
        for row in grid.cells().chunks(grid.cols()) {
            for (col, &kind) in row.iter().enumerate() {
                if self.spaced && col > 0 {
                    text.push(' ');
                }
                text.push_str(self.spelling(kind));
            }
            text.push('\n');
        }
        text
    }

    /// The header and the top left of a map, in at most `rows` rows of about `width` characters.
    pub fn preview(&self, grid: &Grid, rows: usize, width: usize) -> String {
        let cols = if self.spaced { width / 2 } else { width };
        let corner = Size::new(grid.rows().min(rows), grid.cols().min(cols));
        let ending = if corner.cols < grid.cols() { " …\n" } else { "\n" };
        let mut text = self.header(grid.size());
        for row in self.print(&grid.window((0, 0), corner)).lines().skip(1) {
            text.extend([row, ending]);
        }
        if corner.rows < grid.rows() {
            text.push_str("…\n");
        }
        text
    }

    fn header(&self, size: Size) -> String {
        let size = if self.width_first { size.transposed() } else { size };
        format!("{} {}\n", size.rows, size.cols)
    }

    pub fn spelling(&self, kind: u8) -> &str {
        &self.cells[usize::from(kind)]
    }

    /// How many rows and columns the fixed border takes on each side.
    pub fn margin(&self) -> usize {
        usize::from(self.border.is_some())
    }

    /// The kind that the border or a corner demands at a flat index.
    pub fn fixed_kind(&self, size: Size, at: usize) -> Option<u8> {
        if self.border.is_some() {
            return self.border.filter(|_| size.depth(size.place(at)) == 0);
        }
        let mut corners = size.corners().into_iter().zip(self.corners);
        corners.find_map(|(corner, kind)| kind.filter(|_| corner == at))
    }

    /// A kind of which there are only so many, such as a start or a goal.
    pub fn is_scarce(&self, kind: u8) -> bool {
        !self.plain.contains(&kind)
    }

    /// The same format with no map larger than `limit`, if any legal one is left.
    pub fn within(&self, limit: Size) -> Option<Self> {
        let max = Size::new(self.max.rows.min(limit.rows), self.max.cols.min(limit.cols));
        let mut narrowed = Self { max, ..self.clone() };
        narrowed.least = narrowed.grow(self.min, |size| narrowed.holds(size))?;
        Some(narrowed)
    }

    /// [`Spec::within`] for a limit that a user gave.
    pub fn narrowed(&self, limit: Size) -> Result<Self> {
        self.within(limit).ok_or_else(|| {
            Error::new(format!("no legal map fits in {limit}; one of {} does", self.least))
        })
    }

    /// The nearest size to `wanted` that is in bounds and has room for the required cells.
    pub fn fit(&self, wanted: Size) -> Size {
        let side = |axis: Axis| {
            let shortest = self.least.along(axis).min(2 * self.margin() + 1);
            wanted.along(axis).clamp(self.min.along(axis).max(shortest), self.max.along(axis))
        };
        let room = |size: Size| size.inset(self.margin()).area();
        let size = Size::new(side(Axis::Rows), side(Axis::Cols));
        self.grow(size, |size| room(size) >= room(self.least)).unwrap_or(self.least)
    }

    /// Lengthens the shorter side, a line at a time, until `enough` holds within the bounds.
    fn grow(&self, mut size: Size, enough: impl Fn(Size) -> bool) -> Option<Size> {
        while size.fits_in(self.max) {
            if enough(size) {
                return Some(size);
            }
            if size.cols < self.max.cols && (size.cols <= size.rows || size.rows == self.max.rows) {
                size.cols += 1;
            } else {
                size.rows += 1;
            }
        }
        None
    }

    /// The rules in words, one to a line.
    pub fn describe(&self) -> Vec<String> {
        let header = if self.width_first { "cols rows" } else { "rows cols" };
        let (min, max) = (self.min, self.stated_max);
        let spacing = if self.spaced { "with spaces between" } else { "with nothing between" };
        let mut lines = vec![
            format!(
                "header `{header}`, with {} to {} rows and {} to {} columns",
                min.rows, max.rows, min.cols, max.cols
            ),
            format!("cells {}, {spacing}", self.cells.join(" ")),
        ];
        lines.extend(self.border.map(|kind| self.border_rule(kind)));
        let corners = Corner::ALL.into_iter().zip(self.corners);
        lines.extend(corners.filter_map(|(corner, kind)| Some(self.corner_rule(corner, kind?))));
        lines.extend(self.counts.iter().map(|count| self.count_rule(count)));
        lines
    }
}
