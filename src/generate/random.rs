//! Random maps whose size and mix of cells are drawn anew each time.

use super::Dice;
use crate::format::Spec;
use crate::grid::{Axis, Grid, Size};

/// A legal size with at most about `side` free rows and columns, now and then a single line.
pub fn size(spec: &Spec, dice: &mut Dice, side: usize) -> Size {
    let mut length = |axis: Axis| {
        let low = spec.min.along(axis).max(2 * spec.margin() + 1);
        let high = (low + side - 1).min(spec.max.along(axis));
        // The larger of two draws: the smallest maps are the enumeration's job.
        if dice.one_in(12) { low } else { dice.between(low, high).max(dice.between(low, high)) }
    };
    spec.fit(Size::new(length(Axis::Rows), length(Axis::Cols)))
}

/// Cells drawn from a new mix of `kinds`, with some left out and others rare or dominant.
pub fn mix(dice: &mut Dice, kinds: &[u8], size: Size) -> Grid {
    const SLOTS: usize = 32;
    let mut slots = [*dice.pick(kinds); SLOTS];
    let mut filled = 0;
    for _ in 0..dice.between(1, kinds.len() + 1) {
        let share = dice.between(1, SLOTS).min(dice.between(1, SLOTS)).min(SLOTS - filled);
        slots[filled..][..share].fill(*dice.pick(kinds));
        filled += share;
    }
    let mut grid = Grid::filled(size, 0);
    for cells in grid.cells_mut().chunks_mut(6) {
        let mut bits = dice.bits() as usize;
        for cell in cells {
            *cell = slots[bits % SLOTS];
            bits /= SLOTS;
        }
    }
    grid
}

/// The kinds to fill a map with.
pub fn fillers(spec: &Spec) -> &[u8] {
    if spec.plain.is_empty() { &[0] } else { &spec.plain }
}

/// A flat index inside the border.
pub fn spot(spec: &Spec, dice: &mut Dice, size: Size) -> usize {
    let (inner, margin) = (size.inset(spec.margin()), spec.margin());
    if inner.area() == 0 {
        return 0;
    }
    size.index((margin + dice.below(inner.rows), margin + dice.below(inner.cols)))
}

/// Drops in a few stray cells.
pub fn sprinkle(spec: &Spec, dice: &mut Dice, grid: &mut Grid) {
    for _ in 0..dice.below(4) {
        let at = spot(spec, dice, grid.size());
        grid[at] = *dice.pick(fillers(spec));
    }
}

/// Adds the scarce cells, such as a start and a goal, each where `place` says.
pub fn add_scarce(
    spec: &Spec,
    dice: &mut Dice,
    grid: &mut Grid,
    mut place: impl FnMut(&mut Dice) -> usize,
) {
    for count in spec.counts.iter().filter(|count| count.is_bounded()) {
        for _ in 0..dice.between(count.min, count.max.min(grid.area())) {
            let at = place(dice);
            grid[at] = *dice.pick(&count.kinds);
        }
    }
}

pub fn map(spec: &Spec, dice: &mut Dice, size: Size) -> Option<Grid> {
    let mut grid = mix(dice, fillers(spec), size);
    sprinkle(spec, dice, &mut grid);
    add_scarce(spec, dice, &mut grid, |dice| spot(spec, dice, size));
    legal(spec, dice, grid)
}

/// [`Spec::repair`], with the changes at random places.
pub fn legal(spec: &Spec, dice: &mut Dice, grid: Grid) -> Option<Grid> {
    spec.repair(grid, |bound| dice.below(bound))
}
