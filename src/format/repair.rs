//! Makes any grid legal with few changes, so that generators and the shrinker need not be careful.

use std::cmp::Reverse;

use super::legality::{Census, census};
use super::{MAX_KINDS, Spec};
use crate::grid::{Grid, Size};

/// Turn `cells` cells of one kind into another.
struct Exchange {
    from: usize,
    to: usize,
    cells: u32,
}

impl Spec {
    /// The grid with its border, corners and counts put right, if its size allows that.
    /// `pick(n)` gives a number below `n`: the place from which to look for a cell to change.
    pub fn repair(&self, mut grid: Grid, mut pick: impl FnMut(usize) -> usize) -> Option<Grid> {
        let size = grid.size();
        if !self.allows(size) || self.corners_clash(size) {
            return None;
        }
        self.each_fixed(size, |at, kind| grid[at] = kind);
        if self.keeps_counts(&grid) {
            return Some(grid);
        }
        for exchange in self.exchanges(census(&grid), &self.fixed_census(size))? {
            let start = pick(size.area());
            let mut left = exchange.cells;
            for at in (start..size.area()).chain(0..start) {
                if usize::from(grid[at]) == exchange.from && self.fixed_kind(size, at).is_none() {
                    grid[at] = exchange.to as u8;
                    left -= 1;
                    if left == 0 {
                        break;
                    }
                }
            }
        }
        Some(grid)
    }

    /// The plainest legal map of a size, if there is one.
    pub fn blank(&self, size: Size) -> Option<Grid> {
        self.repair(Grid::filled(size, 0), |_| 0)
    }

    /// Whether a map of this size can keep the rules. The bounds are not looked at.
    pub fn holds(&self, size: Size) -> bool {
        let fixed = self.fixed_census(size);
        let mut all = fixed;
        all[0] += size.area() as u32 - fixed.iter().sum::<u32>();
        !self.corners_clash(size) && self.exchanges(all, &fixed).is_some()
    }

    /// In a single row or column two corners are one cell, which cannot be of two kinds.
    pub fn corners_clash(&self, size: Size) -> bool {
        let mut corners = size.corners().into_iter().zip(self.corners);
        corners.any(|(at, kind)| kind.is_some() && kind != self.fixed_kind(size, at))
    }

    fn fixed_census(&self, size: Size) -> Census {
        let mut fixed = [0; MAX_KINDS];
        if let Some(kind) = self.border {
            fixed[usize::from(kind)] = (size.area() - size.inset(1).area()) as u32;
        } else {
            let corners = size.corners();
            for (index, at) in corners.into_iter().enumerate() {
                if let Some(kind) =
                    self.fixed_kind(size, at).filter(|_| !corners[..index].contains(&at))
                {
                    fixed[usize::from(kind)] += 1;
                }
            }
        }
        fixed
    }

    /// Exchanges that bring every count into range, each the one that helps most.
    fn exchanges(&self, mut all: Census, fixed: &Census) -> Option<Vec<Exchange>> {
        let miss = |all: &Census| -> usize {
            self.counts.iter().map(|count| count.miss(count.found(all))).sum()
        };
        let applied = |all: &Census, exchange: &Exchange| {
            let mut all = *all;
            all[exchange.from] -= exchange.cells;
            all[exchange.to] += exchange.cells;
            all
        };
        let kinds = 0..self.cells.len();
        let mut chosen = Vec::new();
        while miss(&all) > 0 {
            let misses = self.counts.iter().map(|count| count.miss(count.found(&all)));
            let smallest = misses.filter(|&miss| miss > 0).min()? as u32;
            let pairs = kinds.clone().flat_map(|from| kinds.clone().map(move |to| (from, to)));
            // Half at a time scatters the changes, and still takes few rounds on a large map.
            let options = pairs.flat_map(|(from, to)| {
                let free = all[from] - fixed[from];
                [smallest.div_ceil(2), 1].map(|cells| Exchange { from, to, cells: cells.min(free) })
            });
            let best = options.min_by_key(|option| {
                (miss(&applied(&all, option)), option.to, Reverse(all[option.from]))
            })?;
            let next = applied(&all, &best);
            if miss(&next) >= miss(&all) {
                return None;
            }
            all = next;
            chosen.push(best);
        }
        Some(chosen)
    }
}
