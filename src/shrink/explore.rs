//! Passes for a map from which nothing can be taken away: look elsewhere, or change it first.

use super::cuts::without_seam;
use super::gate::Gate;
use crate::format::Spec;
use crate::generate::{Dice, GENERAL_SHAPES, mutate, random};
use crate::grid::{Axis, Grid, Size};

/// Proposals that repeat an earlier one cost no run, but must not go on for ever.
const PROPOSALS_PER_RUN: u64 = 4;
const BATCH: u64 = 16;
/// Among more cells than this, a shuffle keeps nothing of what made a map fail.
const MAX_CELLS_TO_DEAL: usize = 16;

/// Tries about `runs` new maps that are smaller than the best and owe nothing to it.
pub fn start_afresh(gate: &mut Gate, runs: u64) {
    let (spec, best, first_run) = (gate.spec, gate.best().size(), gate.runs());
    for _ in 0..(runs * PROPOSALS_PER_RUN).div_ceil(BATCH) {
        let mut dice = gate.dice();
        let found = gate.improve((0..BATCH).map(|_| fresh_map(spec, best, &mut dice)));
        if found.is_some() || gate.runs() - first_run >= runs {
            return;
        }
    }
}

fn fresh_map(spec: &Spec, best: Size, dice: &mut Dice) -> Option<Grid> {
    let most = best.area() - 1;
    // Usually just below the best, but any order of magnitude gets its turn.
    let share = most >> dice.below(most.ilog2() as usize / 2 + 1);
    let area = if dice.one_in(3) { most } else { dice.between(share.div_ceil(2), share) };
    let size = smaller_size(spec, best, area, dice)?;
    if dice.below(size.area() + 16) < 16 || dice.one_in(4) {
        random::map(spec, dice, size)
    } else {
        let turn = dice.below(8);
        dice.pick(GENERAL_SHAPES).turned_map(spec, dice, size, turn)
    }
}

/// A size of nearly `area` cells, and no more.
fn smaller_size(spec: &Spec, present: Size, area: usize, dice: &mut Dice) -> Option<Size> {
    // A fault may need the present length of one side, or any two lengths at all.
    let side = match dice.below(4) {
        0 => *dice.pick(&[present.rows, present.cols]),
        1 => area.isqrt().max(1),
        _ => dice.between(2 * spec.margin() + 1, area.isqrt()),
    };
    let size = Size::new(side, area / side);
    Some(spec.fit(if dice.one_in(2) { size } else { size.transposed() }))
        .filter(|size| size.area() <= area)
}

/// Walks at random among failing maps of about the best one's size, cutting as it goes, until
/// it reaches a smaller one or has made about `runs` runs.
pub fn wander(gate: &mut Gate, runs: u64) {
    let (spec, area, first_run) = (gate.spec, gate.best().area(), gate.runs());
    let mut here = gate.best().clone();
    for _ in 0..runs * PROPOSALS_PER_RUN {
        if gate.best().area() < area || gate.runs() - first_run >= runs || gate.is_spent() {
            return;
        }
        let mut dice = gate.dice();
        if let Some(next) = gate.visit((0..BATCH).map(|_| stride(spec, &here, area, &mut dice))) {
            here = next;
        }
    }
}

/// One step of the walk. It may grow a map of the best area by a line: the way from 6x9 to 7x7
/// leads through 7x9.
fn stride(spec: &Spec, here: &Grid, best_area: usize, dice: &mut Dice) -> Option<Grid> {
    let axis = *dice.pick(&Axis::BOTH);
    match dice.below(64) {
        0 => Some(here.turned(dice.between(1, 7))),
        1 if here.area() <= best_area => with_line_doubled(spec, here, axis, dice),
        2..10 if here.area() <= MAX_CELLS_TO_DEAL => dealt_again(spec, here, best_area, dice),
        2..28 => mutate(spec, dice, here),
        28..46 => without_seam(spec, here, axis, dice),
        _ => {
            let cut = without_seam(spec, here, axis, dice)?;
            mutate(spec, dice, &cut)
        }
    }
}

/// The same cells, less a few, shuffled into a smaller size of any proportions.
fn dealt_again(spec: &Spec, grid: &Grid, best_area: usize, dice: &mut Dice) -> Option<Grid> {
    let (margin, size) = (spec.margin(), smaller_size(spec, grid.size(), best_area - 1, dice)?);
    let mut cells = grid.window((margin, margin), grid.size().inset(margin)).cells().to_vec();
    dice.shuffle(&mut cells);
    cells.sort_by_key(|&kind| !spec.is_scarce(kind));
    cells.resize(size.inset(margin).area(), 0);
    dice.shuffle(&mut cells);
    let dealt = Grid::new(size.inset(margin), cells).framed(size, (margin, margin), 0);
    random::legal(spec, dice, dealt)
}

pub fn with_line_doubled(spec: &Spec, grid: &Grid, axis: Axis, dice: &mut Dice) -> Option<Grid> {
    let length = grid.size().along(axis);
    let doubled = dice.below(length);
    let source = |line: usize| line - usize::from(line > doubled);
    let grown = Grid::from_fn(grid.size().with(axis, length + 1), |row, col| match axis {
        Axis::Rows => grid[(source(row), col)],
        Axis::Cols => grid[(row, source(col))],
    });
    random::legal(spec, dice, grown)
}
