//! Passes that take rows and columns away.

use std::ops::Range;

use super::gate::Gate;
use crate::format::Spec;
use crate::generate::Dice;
use crate::grid::{Axis, Grid, Size};

/// Deletes bands of rows and columns, widest first, until none can go.
pub fn cut_bands(gate: &mut Gate) {
    loop {
        let before = gate.best().size();
        let mut width = before.rows.max(before.cols).next_power_of_two();
        while width > 1 {
            width /= 2;
            Axis::BOTH.into_iter().for_each(|axis| cut_bands_of(gate, axis, width));
        }
        if gate.best().size() == before {
            return;
        }
    }
}

fn cut_bands_of(gate: &mut Gate, axis: Axis, width: usize) {
    let spec = gate.spec;
    let mut from = spec.margin();
    loop {
        let grid = gate.best().clone();
        let end = grid.size().along(axis) - spec.margin();
        if end <= spec.margin() + width {
            return;
        }
        // The last band is flush with the far side, wherever the others fell.
        let starts: Vec<usize> = (from..end).step_by(width).map(|at| at.min(end - width)).collect();
        let cuts =
            starts.iter().map(|&start| without_band(spec, &grid, axis, start..start + width));
        match gate.improve(cuts) {
            Some(position) => from = starts[position],
            None => return,
        }
    }
}

/// The map without a band. Scarce cells in the band move to the nearest cell that is left.
fn without_band(spec: &Spec, grid: &Grid, axis: Axis, band: Range<usize>) -> Option<Grid> {
    let mut cut = grid.without(axis, band.clone());
    for at in (0..grid.area()).filter(|&at| spec.is_scarce(grid[at])) {
        let (row, col) = grid.size().place(at);
        match axis {
            Axis::Rows if band.contains(&row) => {
                rehouse(spec, &mut cut, (band.start, col), grid[at])
            }
            Axis::Cols if band.contains(&col) => {
                rehouse(spec, &mut cut, (row, band.start), grid[at])
            }
            _ => {}
        }
    }
    spec.repair(cut, |_| 0)
}

/// Puts `kind` on the ordinary cell nearest to `near`, the plainest one if several are as near.
fn rehouse(spec: &Spec, grid: &mut Grid, near: (usize, usize), kind: u8) {
    const REACH: usize = 3;
    let size = grid.size();
    let origin = (near.0.saturating_sub(REACH), near.1.saturating_sub(REACH));
    let nearby =
        Size::new(2 * REACH, 2 * REACH).places().map(|(row, col)| (origin.0 + row, origin.1 + col));
    let vacant = nearby.filter(|&place| {
        place.0 < size.rows
            && place.1 < size.cols
            && !spec.is_scarce(grid[place])
            && spec.fixed_kind(size, size.index(place)).is_none()
    });
    let distance = |place: (usize, usize)| place.0.abs_diff(near.0) + place.1.abs_diff(near.1);
    if let Some(place) = vacant.min_by_key(|&place| (distance(place), grid[place])) {
        grid[place] = kind;
    }
}

/// Deletes bent seams, which get round what a straight cut would destroy.
pub fn cut_seams(gate: &mut Gate) {
    loop {
        let (spec, grid, mut dice) = (gate.spec, gate.best().clone(), gate.dice());
        let tries = 2 * (grid.rows() + grid.cols()).min(100);
        let seams =
            (0..tries).map(|turn| without_seam(spec, &grid, Axis::BOTH[turn % 2], &mut dice));
        if gate.improve(seams).is_none() {
            return;
        }
    }
}

/// The map with one row (or column) fewer: one cell goes from each column, along a random line
/// that may bend and that steps round scarce cells.
pub fn without_seam(spec: &Spec, grid: &Grid, axis: Axis, dice: &mut Dice) -> Option<Grid> {
    let (length, across) = (grid.size().along(axis), grid.size().along(axis.other()));
    let (first, last) = (spec.margin(), length.checked_sub(spec.margin() + 1)?);
    if last <= first {
        return None;
    }
    let cell = |line: usize, other: usize| match axis {
        Axis::Rows => grid[(line, other)],
        Axis::Cols => grid[(other, line)],
    };
    let bends = dice.below(4);
    let mut line = dice.between(first, last);
    let mut seam = Vec::with_capacity(across);
    for other in 0..across {
        if dice.below(across) < bends {
            let reach = if dice.one_in(2) { 1 } else { length };
            line = dice.between(line.saturating_sub(reach).max(first), (line + reach).min(last));
        }
        let mut nearest_first = (line..=last).chain((first..line).rev());
        seam.push(nearest_first.find(|&line| !spec.is_scarce(cell(line, other))).unwrap_or(line));
    }
    let cut = Grid::from_fn(grid.size().with(axis, length - 1), |row, col| {
        let (line, other) = if axis == Axis::Rows { (row, col) } else { (col, row) };
        cell(line + usize::from(line >= seam[other]), other)
    });
    spec.repair(cut, |_| 0)
}
