//! Illumination: the outer walls of buildings on a map of hexagons.
//!
//! A table of times holds how many steps each open cell is from off the map, starting at 1.

mod fast;
mod mistakes;
mod naive;
mod shapes;

use super::{Builtin, Limits};
use crate::format::FormatBuilder;
use crate::grid::{Grid, NEVER};
use crate::story::{Layer, Story, Tone, look};

const OPEN: u8 = 0;
const BUILDING: u8 = 1;

pub static PROBLEM: Builtin = Builtin {
    name: "illumination",
    number: "5547",
    korean: "일루미네이션",
    about: "the number of building sides that touch the outside, on hexagons",
    limits: Limits { seconds: 1.0, megabytes: 256 },
    format: || {
        FormatBuilder::new(1..=100, 1..=100, &["0", "1"])
            .width_first()
            .spaced()
            .count(&["1"], 1..=usize::MAX)
    },
    naive: naive::solve,
    fast: fast::solve,
    answer_only: None,
    story,
    shapes: shapes::ALL,
    worst: &["alley", "towers", "courtyards", "solid"],
    measures: &[|grid, solution| grid.find(OPEN).filter(|&at| solution.times[at] == NEVER).count()],
    mistakes: mistakes::ALL,
    symmetric: false,
    padding: Some(OPEN),
    untested_answer: None,
};

fn story(grid: &Grid) -> Story {
    let solution = fast::solve(grid);
    let mut base = grid.clone();
    for at in grid.find(BUILDING) {
        base[at] = 1 + fast::lit_sides(&solution.times, at) as u8;
    }
    let buildings = ('0'..='6').map(|glyph| look(glyph, "building, by lit sides", Tone::Solid));
    Story {
        base,
        looks: std::iter::once(look('o', "not reached", Tone::Hollow)).chain(buildings).collect(),
        last_step: solution.times.latest(),
        layers: vec![Layer {
            times: solution.times,
            now: Some(look('+', "reached now", Tone::Change)),
            after: Some(look('.', "outside", Tone::Ground)),
        }],
        table: 0,
        unit: "step",
        table_title: "the step at which the outside reaches each cell",
        summary: format!(
            "The buildings' sides that touch the outside add up to {}.",
            solution.answer
        ),
        hexagonal: true,
    }
}
