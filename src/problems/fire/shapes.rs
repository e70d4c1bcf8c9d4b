use super::{EMPTY, FIRE, START, WALL};
use crate::generate::{Shape, masks};
use crate::grid::{Grid, Size};

pub static ALL: &[Shape] = &[
    Shape {
        name: "long-way",
        about: "a winding corridor to the only door, with no fire",
        draw: |_, _, size| {
            building(size, |inside| with(masks::corridor(inside).dress(EMPTY, WALL), &[START]))
        },
    },
    Shape {
        name: "chase",
        about: "the same corridor, with the fire one step behind all the way",
        draw: |_, _, size| {
            building(size, |inside| {
                with(masks::corridor(inside).dress(EMPTY, WALL), &[FIRE, START])
            })
        },
    },
    Shape {
        name: "hall",
        about: "one open hall, so there are very many shortest routes",
        draw: |_, _, size| {
            building(size, |inside| with(Grid::filled(inside, EMPTY), &[FIRE, START]))
        },
    },
    Shape {
        name: "inferno",
        about: "fire on half the cells, and a walled passage to the door",
        draw: |_, dice, size| {
            building(size, |inside| {
                let mut grid = masks::scatter(dice, inside, 50).dress(EMPTY, FIRE);
                grid.fill((inside.rows.saturating_sub(2), 0), Size::new(1, inside.cols), WALL);
                grid.paste(
                    (inside.rows - 1, 0),
                    &with(Grid::filled(Size::new(1, inside.cols), EMPTY), &[START]),
                );
                grid
            })
        },
    },
    Shape {
        name: "one-door",
        about: "the runner and a few fires race for the only door",
        draw: |_, dice, size| {
            building(size, |inside| {
                let mut grid = masks::scatter(dice, inside, 12).dress(EMPTY, WALL);
                for kind in [FIRE, FIRE, START] {
                    grid[dice.below(inside.area())] = kind;
                }
                grid
            })
        },
    },
];

/// A wall around `inside`, with a door below its last cell. Too small a map has no wall.
fn building(size: Size, inside: impl FnOnce(Size) -> Grid) -> Grid {
    if size.inset(1).area() == 0 {
        return inside(size);
    }
    let mut grid = inside(size.inset(1)).framed(size, (1, 1), WALL);
    grid[size.area() - 2] = EMPTY;
    grid
}

fn with(mut grid: Grid, first_cells: &[u8]) -> Grid {
    grid.cells_mut().iter_mut().zip(first_cells).for_each(|(cell, &kind)| *cell = kind);
    grid
}
