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
    let mut times = grid.map(|kind| if kind == EMPTY { 0 } else { NEVER });
    let mut strength = after_first_wave(grid);
    let waves =
        run_waves(first_to_fall(grid, &strength), &mut strength, grid.cols(), times.cells_mut());
    Solution { answer: waves.to_string(), times }
}

fn run_waves(first: Vec<u32>, strength: &mut [u8], cols: usize, times: &mut [u32]) -> u32 {
    // Two lists that never grow keep their lengths in registers. Untouched room costs nothing.
    let (mut fallen, mut next) = (&mut vec![0; times.len()][..], &mut vec![0; times.len()][..]);
    fallen[..first.len()].copy_from_slice(&first);
    let (mut count, mut waves) = (first.len(), 0);
    while count > 0 {
        waves += 1;
        for &at in &fallen[..std::mem::take(&mut count)] {
            let at = at as usize;
            times[at] = waves;
            let mut wear_row = |left: usize| {
                let worn_out = wear_three(&mut strength[left..left + 4]);
                // Branches, not a count of zeros: the processor can then run ahead along a snake.
                if worn_out != 0 {
                    for cell in (0..3).filter(|cell| worn_out >> (8 * cell) & 1 != 0) {
                        next[count] = left as u32 + cell;
                        count += 1;
                    }
                }
            };
            wear_row(at - cols - 1);
            wear_row(at - 1);
            wear_row(at + cols - 1);
        }
        (fallen, next) = (next, fallen);
    }
    waves
}

fn first_to_fall(grid: &Grid, strength: &[u8]) -> Vec<u32> {
    let fell = |(&before, &after): (&u8, &u8)| (before != EMPTY) & (after == 0);
    let mut fallen = Vec::new();
    for (row, (before, after)) in
        grid.cells().chunks(grid.cols()).zip(strength.chunks(grid.cols())).enumerate()
    {
        // Most rows of a slow castle lose nothing, and asking is far quicker than listing.
        if before.iter().zip(after).fold(false, |any, pair| any | fell(pair)) {
            let cells = before.iter().zip(after).enumerate().filter(|&(_, pair)| fell(pair));
            fallen.extend(cells.map(|(col, _)| grid.size().index((row, col)) as u32));
        }
    }
    fallen
}

/// Takes 1 from each of the first three of four strengths that is not 0 yet, all in one word.
/// Returns a bit in the byte of each that has just reached 0.
fn wear_three(cells: &mut [u8]) -> u32 {
    // A strength is below 16, so adding 15 carries into bit 4 unless it is 0.
    let standing = |word: u32| (word + 0x0f0f0f) >> 4 & 0x010101;
    let before = u32::from_le_bytes([cells[0], cells[1], cells[2], cells[3]]);
    let after = before - standing(before);
    cells.copy_from_slice(&after.to_le_bytes());
    standing(before) & !standing(after)
}

/// Each cell's strength less its empty neighbours: 0 where it is empty or falls at once.
fn after_first_wave(grid: &Grid) -> Vec<u8> {
    let (cells, cols) = (grid.cells(), grid.cols());
    let mut strength: Vec<u8> = Vec::with_capacity(cells.len() + 1);
    strength.extend(cells);
    // One shifted pass for each direction. It also runs over the border, which stays 0.
    for offset in [0, 1, 2, cols, cols + 2, 2 * cols, 2 * cols + 1, 2 * cols + 2] {
        let neighbours = cells.get(offset..).unwrap_or_default();
        for (left, &neighbour) in
            strength.get_mut(cols + 1..).unwrap_or_default().iter_mut().zip(neighbours)
        {
            *left = left.saturating_sub(u8::from(neighbour == EMPTY));
        }
    }
    // Room to read a whole word at the last corner.
    strength.push(0);
    strength
}
