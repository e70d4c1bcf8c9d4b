//! Which rules a map breaks, and where.

use super::{Corner, Count, MAX_KINDS, Spec};
use crate::grid::{Grid, Size};

/// How many cells there are of each kind.
pub(super) type Census = [u32; MAX_KINDS];

pub(super) fn census(grid: &Grid) -> Census {
    let mut census = [0; MAX_KINDS];
    for &kind in grid.cells() {
        census[usize::from(kind)] += 1;
    }
    census
}

impl Count {
    pub(super) fn found(&self, census: &Census) -> usize {
        self.kinds.iter().map(|&kind| census[usize::from(kind)] as usize).sum()
    }

    /// How many cells there are too few or too many.
    pub(super) fn miss(&self, found: usize) -> usize {
        self.min.saturating_sub(found) + found.saturating_sub(self.max)
    }

    fn found_in(&self, grid: &Grid) -> usize {
        match self.kinds[..] {
            [kind] => {
                grid.cells().iter().map(|&cell| u32::from(cell == kind)).sum::<u32>() as usize
            }
            // "Some sand" is settled by the first grain.
            _ if !self.is_bounded() => self.cells_in(grid).take(self.min).count(),
            _ => self.cells_in(grid).count(),
        }
    }

    fn cells_in(&self, grid: &Grid) -> impl Iterator<Item = usize> {
        (0..grid.area()).filter(|&at| self.kinds.contains(&grid[at]))
    }
}

pub(super) struct Breach {
    /// The cell at fault, if one is.
    pub at: Option<usize>,
    pub cause: String,
    pub assumed: bool,
}

impl Spec {
    /// Whether the map keeps every rule and every assumption.
    pub fn is_legal(&self, grid: &Grid) -> bool {
        self.allows(grid.size()) && self.misplaced(grid).is_none() && self.keeps_counts(grid)
    }

    /// Whether `size` is within the bounds.
    pub fn allows(&self, size: Size) -> bool {
        self.min.fits_in(size) && size.fits_in(self.max)
    }

    pub(super) fn keeps_counts(&self, grid: &Grid) -> bool {
        self.counts.iter().all(|count| count.miss(count.found_in(grid)) == 0)
    }

    /// Calls `visit` with each cell that the border or a corner fixes, and its kind.
    pub(super) fn each_fixed(&self, size: Size, mut visit: impl FnMut(usize, u8)) {
        if let Some(kind) = self.border {
            for row in 0..size.rows {
                let whole = row == 0 || row == size.rows - 1;
                let stride = if whole { 1 } else { (size.cols - 1).max(1) };
                (0..size.cols).step_by(stride).for_each(|col| visit(size.index((row, col)), kind));
            }
        } else {
            let corners = size.corners().into_iter().zip(self.corners);
            corners
                .filter_map(|(at, kind)| Some((at, kind?)))
                .for_each(|(at, kind)| visit(at, kind));
        }
    }

    /// The first fixed cell that holds the wrong kind, and the kind it should hold.
    pub(super) fn misplaced(&self, grid: &Grid) -> Option<(usize, u8)> {
        let mut first = None;
        self.each_fixed(grid.size(), |at, kind| {
            if grid[at] != kind {
                first.get_or_insert((at, kind));
            }
        });
        first
    }

    /// Everything that a map of an allowed size breaks.
    pub(super) fn breaches(&self, grid: &Grid) -> Vec<Breach> {
        let mut breaches = Vec::new();
        if let Some((at, kind)) = self.misplaced(grid) {
            let mut corners = Corner::ALL.into_iter().zip(grid.size().corners());
            let corner = corners
                .find(|&(corner, cell)| (cell, self.corners[corner as usize]) == (at, Some(kind)));
            let rule = match corner {
                Some((corner, _)) => self.corner_rule(corner, kind),
                None => self.border_rule(kind),
            };
            let cause = format!("found `{}`, but {rule}", self.spelling(grid[at]));
            breaches.push(Breach { at: Some(at), cause, assumed: false });
        }
        for count in &self.counts {
            let found = count.found_in(grid);
            if count.miss(found) > 0 {
                breaches.push(Breach {
                    at: count.cells_in(grid).nth(count.max),
                    cause: format!("{}, but this one has {found}", self.count_rule(count)),
                    assumed: count.assumed,
                });
            }
        }
        breaches
    }

    pub(super) fn border_rule(&self, kind: u8) -> String {
        format!("the border must be all `{}`", self.spelling(kind))
    }

    pub(super) fn corner_rule(&self, corner: Corner, kind: u8) -> String {
        format!("the {} corner must be `{}`", corner.name(), self.spelling(kind))
    }

    pub(super) fn count_rule(&self, count: &Count) -> String {
        let amount = match (count.min, count.max) {
            (min, max) if min == max => format!("exactly {min}"),
            (min, usize::MAX) => format!("at least {min}"),
            (0, max) => format!("at most {max}"),
            (min, max) => format!("{min} to {max}"),
        };
        let cells: Vec<&str> = count.kinds.iter().map(|&kind| self.spelling(kind)).collect();
        let verb = if count.assumed { "is assumed to have" } else { "must have" };
        let of = if cells.len() > 1 { " of" } else { "" };
        format!("a map {verb} {amount}{of} `{}`", cells.join(" "))
    }
}
