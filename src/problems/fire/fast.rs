//! One search from all the fire at once, then one from the runner.

use super::{FIRE, START, WALL};
use crate::grid::spread::spread;
use crate::grid::{Grid, NEVER};
use crate::solution::Solution;

pub fn solve(grid: &Grid) -> Solution {
    let burns = spread(grid.size(), grid.find(FIRE), |at, _| grid[at] != WALL);
    let answer = match first_at_edge(&reach(grid, &burns)) {
        NEVER => "IMPOSSIBLE".to_string(),
        minute => (minute + 1).to_string(),
    };
    Solution { answer, times: burns }
}

/// When the runner can first be on each cell.
pub fn reach(grid: &Grid, burns: &Grid<u32>) -> Grid<u32> {
    spread(grid.size(), grid.find(START), |at, minute| grid[at] != WALL && minute < burns[at])
}

pub fn first_at_edge(reach: &Grid<u32>) -> u32 {
    let (rows, cols) = (reach.rows(), reach.cols());
    let sides = (0..rows).flat_map(|row| [(row, 0), (row, cols - 1)]);
    let ends = (0..cols).flat_map(|col| [(0, col), (rows - 1, col)]);
    sides.chain(ends).map(|place| reach[place]).min().unwrap_or(NEVER)
}
