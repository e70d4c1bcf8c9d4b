use std::fmt;

use super::Map;
use crate::judge::Failure;
use crate::text::{counted, escape_controls};

/// Rows and columns of a map beyond which a message shows only its top left.
const SHOWN_SIDE: usize = 120;

/// A map on which a solver fails. `{}` and `{:?}` print the map, both answers and the seed.
#[derive(Clone)]
pub struct Counterexample {
    pub(crate) map: Map,
    pub(crate) failure: Box<Failure>,
    pub(crate) proven: bool,
    pub(crate) seed: Option<u64>,
}

impl Counterexample {
    /// The map.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The reference's answer.
    pub fn expected(&self) -> &str {
        &self.failure.expected
    }

    /// The solver's answer, or `None` if it gave none, as when it panicked.
    pub fn actual(&self) -> Option<&str> {
        self.failure.run.ending.reason().is_none().then_some(&self.failure.run.output)
    }

    /// Whether every legal map with fewer cells was run, and none failed in this way.
    pub fn is_proven_smallest(&self) -> bool {
        self.proven
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grid, failure) = (&self.map.grid, &self.failure);
        let proof = if self.proven { ", proven smallest" } else { "" };
        let verdict = failure.name().replace('-', " ");
        writeln!(f, "{verdict} on a map of {}{proof}:\n", counted(grid.area() as u64, "cell"))?;
        if grid.area() <= SHOWN_SIDE * SHOWN_SIDE {
            writeln!(f, "{}", self.map)?;
        } else {
            writeln!(f, "{}", self.map.format.spec.preview(grid, 20, SHOWN_SIDE))?;
        }
        let one_line = |text: &str| {
            escape_controls(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
        };
        writeln!(f, "expected: {}", one_line(&failure.expected))?;
        write!(
            f,
            "  actual: {}",
            one_line(failure.run.ending.reason().unwrap_or(&failure.run.output))
        )?;
        if let Some(cell) = &failure.cell {
            write!(f, "\n    cell: {cell}")?;
        }
        match self.seed {
            Some(seed) => write!(f, "\n    seed: {seed}"),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Counterexample {}
