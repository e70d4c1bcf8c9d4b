use super::{BUILDING, OPEN};
use crate::generate::{Shape, masks};
use crate::grid::Grid;

pub static ALL: &[Shape] = &[
    Shape {
        name: "alley",
        about: "the outside winds through the whole map from one gate",
        draw: |_, _, size| {
            if size.inset(1).area() == 0 {
                return masks::corridor(size).dress(OPEN, BUILDING);
            }
            let mut grid =
                masks::corridor(size.inset(1)).dress(OPEN, BUILDING).framed(size, (1, 1), BUILDING);
            grid[(1, 0)] = OPEN;
            grid
        },
    },
    Shape {
        name: "towers",
        about: "as many separate buildings as fit, lit on every side",
        draw: |_, _, size| Grid::from_fn(size, |row, col| u8::from(col % 3 == 2 * (row % 2))),
    },
    Shape {
        name: "courtyards",
        about: "dense buildings around closed yards",
        draw: |_, dice, size| masks::scatter(dice, size, 70).dress(OPEN, BUILDING),
    },
    Shape {
        name: "solid",
        about: "one building that fills the map",
        draw: |_, _, size| Grid::filled(size, BUILDING),
    },
];
