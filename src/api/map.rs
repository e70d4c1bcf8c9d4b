use std::fmt;
use std::ops::Index;

use super::Format;
use crate::grid::Grid;

/// A map of some [`Format`]. Both `{}` and `{:?}` print it as the judge would feed it.
///
/// ```
/// let map = gridcheck::Problem::named("escape")?.format().parse("2 2\nS.\n*D\n")?;
/// assert_eq!((map.rows(), map.cols()), (2, 2));
/// assert_eq!(&map[(1, 0)], "*");
/// assert_eq!(map.find("D").next(), Some((1, 1)));
/// assert_eq!(map.to_string(), "2 2\nS.\n*D\n");
/// # Ok::<(), gridcheck::Error>(())
/// ```
#[derive(Clone)]
pub struct Map {
    pub(crate) format: Format,
    pub(crate) grid: Grid,
}

impl Map {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.grid.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.grid.cols()
    }

    /// The cell at a row and column, counted from 0, or `None` off the map.
    pub fn get(&self, row: usize, col: usize) -> Option<&str> {
        (row < self.rows() && col < self.cols())
            .then(|| self.format.spec.spelling(self.grid[(row, col)]))
    }

    /// The row and column of every such cell, in reading order.
    pub fn find<'a>(&'a self, cell: &str) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let kind = self.format.spec.cells.iter().position(|known| known == cell);
        kind.into_iter()
            .flat_map(|kind| self.grid.find(kind as u8))
            .map(|at| self.grid.size().place(at))
    }
}

/// The cell at (row, column). Panics off the map.
impl Index<(usize, usize)> for Map {
    type Output = str;

    #[track_caller]
    fn index(&self, (row, col): (usize, usize)) -> &str {
        match self.get(row, col) {
            Some(cell) => cell,
            None => panic!("({row}, {col}) is off a map of {}", self.grid.size()),
        }
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid && self.format.spec.cells == other.format.spec.cells
    }
}

impl Eq for Map {}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.format.spec.print(&self.grid))
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // On a line of its own, since `input = ` usually comes before it.
        write!(f, "\n{self}")
    }
}
