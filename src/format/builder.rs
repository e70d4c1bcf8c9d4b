//! Collects a format's parts, and refuses those that contradict each other.

use std::ops::RangeInclusive;

use super::{Count, MAX_KINDS, Spec};
use crate::grid::Size;

/// Bounds that keep a full-size map in memory and its flat indices within `u32`.
const MAX_SIDE: usize = 1_000_000;
const MAX_CELLS: usize = 25_000_000;

/// A corner of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    /// The first cell of the first row.
    TopLeft,
    /// The last cell of the first row.
    TopRight,
    /// The first cell of the last row.
    BottomLeft,
    /// The last cell of the last row.
    BottomRight,
}

impl Corner {
    pub(crate) const ALL: [Self; 4] =
        [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    pub(crate) fn name(self) -> &'static str {
        ["top-left", "top-right", "bottom-left", "bottom-right"][self as usize]
    }
}

/// The part of a description that is at fault, so that a problem file can name its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Cols,
    Cells,
    Border,
    Corner(Corner),
    Count(usize),
}

type Flaw = (Field, String);

/// Describes an input format. Start with [`Format::builder`](crate::Format::builder).
#[derive(Clone, Debug)]
#[must_use]
pub struct FormatBuilder {
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    cells: Vec<String>,
    width_first: bool,
    spaced: bool,
    border: Option<String>,
    corners: [Option<String>; 4],
    counts: Vec<(Vec<String>, RangeInclusive<usize>, bool)>,
}

fn owned(cells: &[&str]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}

impl FormatBuilder {
    pub(crate) fn new(
        rows: RangeInclusive<usize>,
        cols: RangeInclusive<usize>,
        cells: &[&str],
    ) -> Self {
        Self {
            rows,
            cols,
            cells: owned(cells),
            width_first: false,
            spaced: false,
            border: None,
            corners: Default::default(),
            counts: Vec::new(),
        }
    }

    /// The header is `cols rows` instead of `rows cols`.
    pub fn width_first(mut self) -> Self {
        self.width_first = true;
        self
    }

    /// A space separates the cells of a row. Cells longer than one character need this.
    pub fn spaced(mut self) -> Self {
        self.spaced = true;
        self
    }

    /// The outermost rows and columns hold only `cell`.
    pub fn border(mut self, cell: &str) -> Self {
        self.border = Some(cell.to_string());
        self
    }

    /// This corner always holds `cell`.
    pub fn corner(mut self, corner: Corner, cell: &str) -> Self {
        self.corners[corner as usize] = Some(cell.to_string());
        self
    }

    /// A map has this many of `cells`, all of them together. End at `usize::MAX` for no bound.
    pub fn count(mut self, cells: &[&str], allowed: RangeInclusive<usize>) -> Self {
        self.counts.push((owned(cells), allowed, false));
        self
    }

    /// Like [`count`](Self::count), but a map that breaks it is still read, with a warning.
    pub(crate) fn assume(mut self, cells: &[&str], allowed: RangeInclusive<usize>) -> Self {
        self.counts.push((owned(cells), allowed, true));
        self
    }

    pub(crate) fn finish(self) -> Result<Spec, Flaw> {
        self.check_sizes()?;
        self.check_cells()?;
        let border = self.border.as_ref().map(|cell| self.kind(Field::Border, cell)).transpose()?;
        let min = Size::new(*self.rows.start(), *self.cols.start());
        let max = Size::new(*self.rows.end(), *self.cols.end());
        let mut spec = Spec {
            width_first: self.width_first,
            min,
            max,
            stated_max: max,
            cells: self.cells.clone(),
            spaced: self.spaced,
            border,
            corners: [None; 4],
            counts: Vec::new(),
            forgiving: false,
            plain: (0..self.cells.len() as u8).collect(),
            least: min,
        };
        // The rules go in one at a time, so that the first impossible one gets the blame.
        for (corner, cell) in Corner::ALL.into_iter().zip(&self.corners) {
            let Some(cell) = cell else { continue };
            let field = Field::Corner(corner);
            let kind = self.kind(field, cell)?;
            if border.is_some_and(|border| border != kind) {
                return Err((field, format!("the corner cannot be `{cell}`: it is on the border")));
            }
            spec.corners[corner as usize] = Some(kind);
            spec = satisfiable(&spec, field, spec.corner_rule(corner, kind))?;
        }
        for (index, (cells, allowed, assumed)) in self.counts.iter().enumerate() {
            let field = Field::Count(index);
            let count = self.resolve_count(field, cells, allowed, *assumed)?;
            spec.plain.retain(|kind| !(count.is_bounded() && count.kinds.contains(kind)));
            let rule = spec.count_rule(&count);
            spec.counts.push(count);
            spec = satisfiable(&spec, field, rule)?;
        }
        Ok(spec)
    }

    fn check_sizes(&self) -> Result<(), Flaw> {
        for (field, name, range) in
            [(Field::Rows, "rows", &self.rows), (Field::Cols, "cols", &self.cols)]
        {
            if *range.start() == 0 || range.is_empty() || *range.end() > MAX_SIDE {
                let rule = format!("1 <= least <= most <= {MAX_SIDE}");
                let found = format!("{} to {}", range.start(), range.end());
                return Err((field, format!("{name} run from {found}, but need {rule}")));
            }
        }
        if self.rows.end().saturating_mul(*self.cols.end()) > MAX_CELLS {
            return Err((Field::Cols, format!("the largest map has more than {MAX_CELLS} cells")));
        }
        Ok(())
    }

    fn check_cells(&self) -> Result<(), Flaw> {
        if !(1..=MAX_KINDS).contains(&self.cells.len()) {
            return Err((Field::Cells, format!("list 1 to {MAX_KINDS} kinds of cell")));
        }
        for (index, cell) in self.cells.iter().enumerate() {
            let invisible = |letter: char| super::row::is_blank(letter) || letter.is_control();
            let fault = if cell.is_empty() || cell.contains(invisible) {
                "is empty or holds a space or a control character"
            } else if !self.spaced && cell.chars().count() > 1 {
                "is longer than one character, so cells need a space between them (`separator = \" \"` in a problem file, `spaced()` in Rust)"
            } else if self.cells[..index].contains(cell) {
                "is listed twice"
            } else {
                continue;
            };
            return Err((Field::Cells, format!("the cell {cell:?} {fault}")));
        }
        Ok(())
    }

    fn resolve_count(
        &self,
        field: Field,
        cells: &[String],
        allowed: &RangeInclusive<usize>,
        assumed: bool,
    ) -> Result<Count, Flaw> {
        let (min, max) = (*allowed.start(), *allowed.end());
        if min > max {
            return Err((field, format!("min ({min}) is greater than max ({max})")));
        }
        if min > MAX_CELLS {
            return Err((field, format!("min ({min}) is more cells than a map has")));
        }
        if cells.is_empty() {
            return Err((field, "a count needs at least one cell".to_string()));
        }
        let kinds = cells.iter().map(|cell| self.kind(field, cell));
        let mut kinds = kinds.collect::<Result<Vec<_>, _>>()?;
        kinds.sort_unstable();
        kinds.dedup();
        Ok(Count { kinds, min, max, assumed })
    }

    fn kind(&self, field: Field, cell: &str) -> Result<u8, Flaw> {
        let kind = self.cells.iter().position(|known| known == cell).map(|kind| kind as u8);
        kind.ok_or_else(|| {
            (field, format!("`{cell}` is not one of the cells ({})", self.cells.join(" ")))
        })
    }
}

fn satisfiable(spec: &Spec, field: Field, rule: String) -> Result<Spec, Flaw> {
    let cause = "no map of an allowed size can keep this together with the rules before it";
    spec.within(spec.max).ok_or_else(|| (field, format!("{cause}: {rule}")))
}
