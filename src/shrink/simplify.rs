//! Passes that keep the size and make the cells plainer.

use super::gate::Gate;
use crate::grid::{Grid, Size};

/// Above this, trying every pair of cells costs more than it could help a reader.
const MAX_CELLS_TO_REARRANGE: usize = 16;

/// Sets squares to the simplest kind, from large squares down to single cells.
pub fn clear_blocks(gate: &mut Gate) {
    let (spec, size) = (gate.spec, gate.best().size());
    let mut side = size.rows.max(size.cols).next_power_of_two();
    while side > 0 {
        let blocks = Size::new(size.rows.div_ceil(side), size.cols.div_ceil(side));
        sweep(gate, blocks.area(), |grid, block| {
            let (top, left) = blocks.place(block);
            let cells = Size::new(side, side)
                .places()
                .map(|(row, col)| (top * side + row, left * side + col));
            let mut cells = cells
                .filter(|&(row, col)| row < size.rows && col < size.cols)
                .filter(|&place| grid[place] != 0 && (side == 1 || !spec.is_scarce(grid[place])))
                .peekable();
            cells.peek()?;
            let mut cleared = grid.clone();
            cells.for_each(|place| cleared[place] = 0);
            Some(cleared)
        });
        side /= 2;
    }
}

/// Makes the final map easy to read.
pub fn polish(gate: &mut Gate) {
    loop {
        let before = gate.best().clone();
        gate.improve((1..8).map(|turn| Some(before.turned(turn))));
        clear_blocks(gate);
        lower_cells(gate);
        if before.area() <= MAX_CELLS_TO_REARRANGE {
            swap_cells(gate);
        }
        super::cuts::cut_bands(gate);
        if *gate.best() == before {
            return;
        }
    }
}

fn lower_cells(gate: &mut Gate) {
    let kinds = gate.spec.cells.len();
    sweep(gate, gate.best().area() * kinds, |grid, step| {
        let (at, kind) = (step / kinds, (step % kinds) as u8);
        (kind < grid[at]).then(|| {
            let mut lowered = grid.clone();
            lowered[at] = kind;
            lowered
        })
    });
}

fn swap_cells(gate: &mut Gate) {
    let area = gate.best().area();
    sweep(gate, area * area, |grid, pair| {
        let mut swapped = grid.clone();
        swapped.cells_mut().swap(pair / area, pair % area);
        Some(swapped)
    });
}

/// Offers `propose(best, step)` for each step in turn, going on from each success.
fn sweep(gate: &mut Gate, steps: usize, propose: impl Fn(&Grid, usize) -> Option<Grid>) {
    let mut from = 0;
    loop {
        let grid = gate.best().clone();
        match gate.improve((from..steps).map(|step| propose(&grid, step))) {
            Some(position) => from += position + 1,
            None => return,
        }
    }
}
