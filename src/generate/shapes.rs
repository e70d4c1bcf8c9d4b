//! Named shapes, and those among them that fit any alphabet.

use super::masks::{self, Mask};
use super::{Dice, random};
use crate::format::Spec;
use crate::grid::{Grid, Size};

#[derive(Debug)]
pub struct Shape {
    /// Permanent: users write it in commands.
    pub name: &'static str,
    pub about: &'static str,
    /// Draws what lies inside the border, at any size with at least one cell.
    /// What it leaves illegal is repaired.
    pub draw: fn(&Spec, &mut Dice, Size) -> Grid,
}

impl Shape {
    pub fn map(&self, spec: &Spec, dice: &mut Dice, size: Size) -> Option<Grid> {
        self.turned_map(spec, dice, size, 0)
    }

    /// The shape in one of the eight orientations of [`Grid::turned`].
    pub fn turned_map(
        &self,
        spec: &Spec,
        dice: &mut Dice,
        size: Size,
        turn: usize,
    ) -> Option<Grid> {
        let inner = size.inset(spec.margin());
        if inner.area() == 0 {
            return spec.blank(size);
        }
        let mut grid = (self.draw)(spec, dice, if turn < 4 { inner } else { inner.transposed() });
        if turn != 0 {
            grid = grid.turned(turn);
        }
        if let Some(border) = spec.border {
            grid = grid.framed(size, (1, 1), border);
        }
        random::legal(spec, dice, grid)
    }
}

pub static GENERAL_SHAPES: &[Shape] = &[
    Shape {
        name: "maze",
        about: "a maze with long routes",
        draw: |spec, dice, size| dress(spec, &masks::maze(dice, size), dice),
    },
    Shape {
        name: "corridor",
        about: "one corridor that winds through the whole map",
        draw: |spec, dice, size| dress(spec, &masks::corridor(size), dice),
    },
    Shape {
        name: "spiral",
        about: "one corridor that winds inwards",
        draw: |spec, dice, size| dress(spec, &masks::spiral(size), dice),
    },
    Shape {
        name: "rings",
        about: "rings inside rings",
        draw: |spec, dice, size| dress(spec, &masks::rings(dice, size), dice),
    },
    Shape {
        name: "blobs",
        about: "solid blocks with bites and hollows",
        draw: |spec, dice, size| dress(spec, &masks::blobs(dice, size), dice),
    },
    Shape {
        name: "tiles",
        about: "a small pattern, repeated",
        draw: |spec, dice, size| dress(spec, &masks::tiles(dice, size), dice),
    },
    Shape {
        name: "plain",
        about: "one kind of cell, and little else",
        draw: |spec, dice, size| dress(spec, &Mask::filled(size, false), dice),
    },
];

/// Guesses which cells are ground and which are wall. Usually the ground is what the corners or
/// the border must be, or else the simplest kind; the other guesses get their turn too.
fn dress(spec: &Spec, mask: &Mask, dice: &mut Dice) -> Grid {
    let fillers = random::fillers(spec);
    let likely = spec.corners.into_iter().flatten().next().or(spec.border).unwrap_or(fillers[0]);
    let ground = if dice.one_in(4) { *dice.pick(fillers) } else { likely };
    let walls: Vec<u8> = fillers.iter().copied().filter(|&kind| kind != ground).collect();
    let mut grid = match (walls.len(), dice.below(4)) {
        (0, _) => mask.dress(ground, ground),
        (1, _) | (_, 0 | 1) => mask.dress(ground, walls[0]),
        (_, 2) => mask.dress(ground, *dice.pick(&walls)),
        _ => {
            let mut grid = random::mix(dice, &walls, mask.size());
            mask.find(false).for_each(|at| grid[at] = ground);
            grid
        }
    };
    // A kind that is neither ground nor wall may be what spreads, so give it a start.
    if walls.len() > 1 && dice.one_in(2) {
        let at = if dice.one_in(2) { 0 } else { dice.below(grid.area()) };
        grid[at] = *dice.pick(&walls[1..]);
    }
    let far_apart = !dice.one_in(3);
    let mut previous = None;
    random::add_scarce(spec, dice, &mut grid, |dice| {
        let at = match previous {
            None if far_apart => 0,
            Some(0) if far_apart => masks::farthest(mask, 0),
            _ => dice.below(mask.area()),
        };
        *previous.insert(at)
    });
    grid
}
