//! Small random changes that keep a map's size.

use super::{Dice, random};
use crate::format::Spec;
use crate::grid::{Grid, Size};

pub fn mutate(spec: &Spec, dice: &mut Dice, grid: &Grid) -> Option<Grid> {
    let mut grid = grid.clone();
    change(spec, dice, &mut grid);
    while dice.one_in(3) {
        change(spec, dice, &mut grid);
    }
    random::legal(spec, dice, grid)
}

fn change(spec: &Spec, dice: &mut Dice, grid: &mut Grid) {
    let size = grid.size();
    let mut at = random::spot(spec, dice, size);
    let choice = dice.below(10);
    if choice == 0 && spec.plain.len() < spec.cells.len() {
        // Chance alone would seldom land on the one start among a thousand cells.
        at = (at..size.area()).chain(0..at).find(|&at| spec.is_scarce(grid[at])).unwrap_or(at);
    }
    let neighbour = size.around(at).nth(dice.below(8)).unwrap_or(at);
    match choice {
        _ if spec.is_scarce(grid[at]) && dice.one_in(2) => {
            grid.cells_mut().swap(at, random::spot(spec, dice, size));
        }
        _ if spec.is_scarce(grid[at]) => grid.cells_mut().swap(at, neighbour),
        1 | 2 => grid.cells_mut().swap(at, neighbour),
        3 => {
            let patch = Size::new(dice.between(1, 3), dice.between(1, 3));
            grid.fill(size.place(at), patch, *dice.pick(random::fillers(spec)));
        }
        // Any other kind, so that the change is never wasted.
        _ => {
            let kinds = spec.cells.len();
            let other = ((usize::from(grid[at]) + dice.between(1, kinds - 1)) % kinds) as u8;
            let exact = |count: &crate::format::Count| {
                count.min == count.max && count.kinds.contains(&other)
            };
            let fixed_number = spec.counts.iter().any(exact);
            grid[at] = if fixed_number { *dice.pick(random::fillers(spec)) } else { other };
        }
    }
}
