use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use proptest::strategy::Strategy;

use super::Map;
use super::strategy::MapStrategy;
use crate::error::{Error, Result};
use crate::format::{FormatBuilder, Spec};
use crate::generate::Guide;
use crate::grid::{Grid, Size};
use crate::shrink::{Budget, shrink};

/// What a problem's input looks like. Parsing, generating and shrinking all follow from it.
///
/// ```
/// use gridcheck::Format;
///
/// let format = Format::builder(1..=30, 1..=30, &[".", "#", "S"]).count(&["S"], 1..=1).build()?;
/// assert!(format.parse("1 3\nS.#\n").is_ok());
/// let error = format.parse("1 3\nS.S\n").unwrap_err();
/// assert!(error.to_string().starts_with("line 2, column 3"));
/// # Ok::<(), gridcheck::Error>(())
/// ```
#[derive(Clone)]
pub struct Format {
    pub(crate) spec: Arc<Spec>,
    pub(crate) guide: Guide,
}

impl Format {
    /// Starts a format with a `rows cols` header. List `cells` simplest first: shrinking moves
    /// towards the first.
    pub fn builder(
        rows: RangeInclusive<usize>,
        cols: RangeInclusive<usize>,
        cells: &[&str],
    ) -> FormatBuilder {
        FormatBuilder::new(rows, cols, cells)
    }

    /// Reads a map in the judge's format.
    ///
    /// # Errors
    /// If the text is no map, or breaks a rule. The message has the line, column and cause.
    pub fn parse(&self, text: &str) -> Result<Map> {
        Ok(self.map(self.spec.parse(text)?.grid))
    }

    /// The same format, with maps generated up to this size only.
    ///
    /// # Errors
    /// If no legal map is that small.
    pub fn up_to(&self, rows: usize, cols: usize) -> Result<Self> {
        Ok(Self { spec: Arc::new(self.spec.narrowed(Size::new(rows, cols))?), guide: self.guide })
    }

    /// A proptest strategy for legal maps, which shrinks in rows and columns as well as cells.
    ///
    /// ```
    /// use proptest::prelude::*;
    ///
    /// let format = gridcheck::Format::builder(1..=9, 1..=9, &[".", "#"]).build()?;
    /// proptest!(|(map in format.strategy())| {
    ///     prop_assert_eq!(format.parse(&map.to_string()).unwrap(), map);
    /// });
    /// # Ok::<(), gridcheck::Error>(())
    /// ```
    pub fn strategy(&self) -> impl Strategy<Value = Map> + use<> {
        MapStrategy::new(self.clone())
    }

    /// The smallest legal map that can be found for which `fails` still holds.
    /// The same arguments always give the same map.
    ///
    /// ```
    /// let format = gridcheck::Format::builder(1..=9, 1..=9, &[".", "#"]).build()?;
    /// let map = format.parse("3 3\n#.#\n.#.\n#.#\n")?;
    /// let small = format.shrink(&map, |map| map.find("#").count() >= 2);
    /// assert_eq!(small.to_string(), "1 2\n##\n");
    /// # Ok::<(), gridcheck::Error>(())
    /// ```
    ///
    /// # Panics
    /// If `map` has other cells than this format.
    pub fn shrink(&self, map: &Map, mut fails: impl FnMut(&Map) -> bool) -> Map {
        let start = self.grid_of(map).clone();
        let mut oracle = |grid: &Grid| fails(&self.map(grid.clone()));
        self.map(shrink(&self.spec, start, &mut oracle, Budget::AMPLE).grid)
    }

    pub(crate) fn map(&self, grid: Grid) -> Map {
        Map { format: self.clone(), grid }
    }

    #[track_caller]
    pub(crate) fn grid_of<'a>(&self, map: &'a Map) -> &'a Grid {
        assert!(self.spec.cells == map.format.spec.cells, "the map is of another format");
        &map.grid
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Format").field(&self.spec.describe().join("; ")).finish()
    }
}

impl FormatBuilder {
    /// The finished format.
    ///
    /// # Errors
    /// If a part names a cell that is not listed, or no map could keep all the rules.
    pub fn build(self) -> Result<Format> {
        let spec = self.finish().map_err(|(_, cause)| Error::new(cause))?;
        Ok(Format { spec: Arc::new(spec), guide: Guide::FORMAT_ONLY })
    }
}
