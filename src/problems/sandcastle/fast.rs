//! Each empty cell wears its neighbours down once, so only newly empty cells are ever looked at.
//!
//! ```text
//! . . . .      the 1 has seven empty neighbours and falls in wave 1;
//! . 1 8 .      the 8 has seven too, so it has one left to lose,
//! . . . .      loses it to the fallen 1, and falls in wave 2
//! ```
//! The border is empty, so every cell of sand has all eight neighbours.

use super::EMPTY;
use crate::grid::{Grid, NEVER};
use crate::solution::Solution;

pub fn solve(grid: &Grid) -> Solution {
    let cols = grid.cols();
    let mut times = grid.map(|kind| if kind == EMPTY { 0 } else { NEVER });
    let mut strength = after_first_wave(grid);
    let mut fallen: Vec<u32> = Vec::new();
    let pairs = grid.cells().chunks(cols).zip(strength.chunks(cols));
    for (row, (before, after)) in pairs.enumerate() {
        let fell = |(&before, &after): (&u8, &u8)| (before != EMPTY) & (after == 0);
        // Most rows of a slow castle lose nothing, and counting is far quicker than listing.
        if before.iter().zip(after).fold(false, |any, pair| any | fell(pair)) {
            let cells = before.iter().zip(after).enumerate().filter(|&(_, pair)| fell(pair));
            fallen.extend(cells.map(|(col, _)| (row * cols + col) as u32));
        }
    }
    let mut next = Vec::new();
    let mut waves = 0;
    while !fallen.is_empty() {
        waves += 1;
        for &at in &fallen {
            let at = at as usize;
            times[at] = waves;
            let (above, below) = (at - cols, at + cols);
            for side in [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1] {
                let left = strength[side];
                strength[side] = left.saturating_sub(1);
                if left == 1 {
                    next.push(side as u32);
                }
            }
        }
        std::mem::swap(&mut fallen, &mut next);
        next.clear();
    }
    Solution { answer: waves.to_string(), times }
}

/// Each cell's strength less its empty neighbours: 0 where it is empty or falls at once.
fn after_first_wave(grid: &Grid) -> Vec<u8> {
    let (cells, cols) = (grid.cells(), grid.cols());
    let mut strength = cells.to_vec();
    // One shifted pass for each direction. It also runs over the side borders, which stay 0.
    let length = cells.len().saturating_sub(2 * cols + 2);
    for offset in [0, 1, 2, cols, cols + 2, 2 * cols, 2 * cols + 1, 2 * cols + 2] {
        let neighbours = cells.iter().skip(offset).take(length);
        for (left, &neighbour) in strength.iter_mut().skip(cols + 1).zip(neighbours) {
            *left = left.saturating_sub(u8::from(neighbour == EMPTY));
        }
    }
    strength
}
