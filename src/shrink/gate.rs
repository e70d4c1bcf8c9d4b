//! The one place where a proposed map is run, counted and accepted.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Instant;

use super::{Budget, Oracle, Shrunk};
use crate::format::Spec;
use crate::generate::Dice;
use crate::grid::{Grid, Size};

/// A run counts once more against the budget for every this many cells.
const CELLS_PER_RUN: usize = 256;

/// The one meaning of "simpler": fewer cells, then plainer cells, then fewer rows, then plain
/// cells first in reading order.
fn complexity(grid: &Grid) -> (usize, u64, usize, &[u8]) {
    let weight = grid.cells().iter().map(|&kind| u64::from(kind)).sum();
    (grid.area(), weight, grid.rows(), grid.cells())
}

fn fingerprint(grid: &Grid) -> u64 {
    let mut hasher = DefaultHasher::new();
    grid.hash(&mut hasher);
    hasher.finish()
}

pub struct Gate<'a> {
    pub spec: &'a Spec,
    oracle: &'a mut dyn Oracle,
    budget: Budget,
    best: Grid,
    /// Maps that were run. None is worth a second run: it passed, or `best` is no worse.
    tried: HashSet<u64>,
    runs: u64,
    streams: u64,
    sizes: Vec<Size>,
}

impl<'a> Gate<'a> {
    pub fn new(spec: &'a Spec, start: Grid, oracle: &'a mut dyn Oracle, budget: Budget) -> Self {
        let (tried, sizes) = (HashSet::from([fingerprint(&start)]), vec![start.size()]);
        Self { spec, oracle, budget, best: start, tried, runs: 0, streams: 0, sizes }
    }

    pub fn best(&self) -> &Grid {
        &self.best
    }

    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// New dice for each batch of proposals, so that drawing ahead for idle jobs changes nothing.
    pub fn dice(&mut self) -> Dice {
        self.streams += 1;
        Dice::new(0, self.streams)
    }

    pub fn is_spent(&self) -> bool {
        let late = self.budget.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.budget.runs == 0 || late || self.oracle.gave_up()
    }

    /// Takes the first proposal that is legal, simpler than the best and failing.
    /// Returns its position among the proposals.
    pub fn improve(&mut self, proposals: impl Iterator<Item = Option<Grid>>) -> Option<usize> {
        let simpler = |grid: &Grid, best: &Grid| complexity(grid) < complexity(best);
        self.first_failing(proposals, simpler).map(|(position, _)| position)
    }

    /// The first proposal that is legal, new and failing, even if it is no simpler.
    pub fn visit(&mut self, proposals: impl Iterator<Item = Option<Grid>>) -> Option<Grid> {
        self.first_failing(proposals, |_, _| true).map(|(_, grid)| grid)
    }

    fn first_failing(
        &mut self,
        proposals: impl Iterator<Item = Option<Grid>>,
        wanted: impl Fn(&Grid, &Grid) -> bool,
    ) -> Option<(usize, Grid)> {
        let cost = |grid: &Grid| 1 + (grid.area() / CELLS_PER_RUN) as u64;
        let mut proposals = proposals.enumerate();
        while !self.is_spent() {
            let (mut batch, mut keys) = (Vec::new(), Vec::new());
            let mut pledged = 0;
            while batch.len() < self.oracle.width() && pledged < self.budget.runs {
                let Some((position, grid)) = proposals.next() else { break };
                let worthy = |grid: &Grid| wanted(grid, &self.best) && self.spec.is_legal(grid);
                let Some(grid) = grid.filter(worthy) else { continue };
                let key = fingerprint(&grid);
                if !self.tried.contains(&key) && keys.iter().all(|&(_, other)| other != key) {
                    pledged += cost(&grid);
                    keys.push((position, key));
                    batch.push(grid);
                }
            }
            if batch.is_empty() {
                break;
            }
            let failing = self.oracle.first_failing(&batch);
            // Runs past the first failure were guesses. One job would not have made them.
            batch.truncate(failing.map_or(usize::MAX, |index| index + 1));
            for (grid, (_, key)) in batch.iter().zip(&keys) {
                self.runs += 1;
                self.budget.runs = self.budget.runs.saturating_sub(cost(grid));
                self.tried.insert(*key);
            }
            if let Some(index) = failing {
                let grid = batch.swap_remove(index);
                self.keep_if_best(&grid);
                return Some((keys[index].0, grid));
            }
        }
        None
    }

    fn keep_if_best(&mut self, grid: &Grid) {
        if complexity(grid) < complexity(&self.best) {
            if grid.size() != self.best.size() {
                self.sizes.push(grid.size());
            }
            self.best = grid.clone();
        }
    }

    pub fn result(&self) -> Shrunk {
        Shrunk {
            grid: self.best.clone(),
            runs: self.runs,
            sizes: self.sizes.clone(),
            cut_short: self.is_spent(),
        }
    }
}
