//! A map's history as data, from which the terminal and the page draw any step.
//! It holds a few tables of times, never a picture for each step.

use crate::grid::{Grid, NEVER};

/// What a look is for. Each way of drawing has its own colour for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Ground,
    Wall,
    Solid,
    Liquid,
    Hollow,
    Change,
    Hero,
    Trail,
    Goal,
    Danger,
}

/// One way for a cell to appear. The glyph alone tells it from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub glyph: char,
    pub label: &'static str,
    pub tone: Tone,
}

pub const fn look(glyph: char, label: &'static str, tone: Tone) -> Look {
    Look { glyph, label, tone }
}

/// Something that happens to cells, each at its own time.
pub struct Layer {
    pub times: Grid<u32>,
    /// The look at that very step. What is so from the start takes `after` instead.
    pub now: Option<Look>,
    pub after: Option<Look>,
}

impl Layer {
    fn look_at(&self, at: usize, step: u32) -> Option<Look> {
        match self.times[at] {
            0 if step == 0 => self.after.or(self.now),
            time if time == step => self.now.or(self.after),
            time if time < step => self.after,
            _ => None,
        }
    }
}

pub struct Story {
    /// Each cell's look before any layer covers it, as an index into `looks`.
    pub base: Grid,
    pub looks: Vec<Look>,
    /// Later layers cover earlier ones.
    pub layers: Vec<Layer>,
    /// Which layer is shown as the table of times.
    pub table: usize,
    pub last_step: u32,
    /// What a step is called: `minute`, `wave`.
    pub unit: &'static str,
    /// What the table of times says, such as "the wave in which each cell falls".
    pub table_title: &'static str,
    /// Why the answer is what it is.
    pub summary: String,
    /// Odd rows, counted from 1, sit half a cell to the right.
    pub hexagonal: bool,
}

impl Story {
    pub fn look_at(&self, at: usize, step: u32) -> Look {
        let covered = self.layers.iter().rev().find_map(|layer| layer.look_at(at, step));
        covered.unwrap_or(self.looks[usize::from(self.base[at])])
    }

    /// A cell where something happens at `step`, for a view that cannot show the whole map.
    pub fn focus(&self, step: u32) -> Option<usize> {
        self.layers.iter().rev().find_map(|layer| layer.times.find(step).next())
    }
}

/// `times` where `keep` holds, and `NEVER` elsewhere.
pub fn only_where(times: &Grid<u32>, keep: impl Fn(usize) -> bool) -> Grid<u32> {
    let mut kept = times.clone();
    (0..times.area()).filter(|&at| !keep(at)).for_each(|at| kept[at] = NEVER);
    kept
}

/// A flat index as people count: `row 2, column 3`.
pub fn place_name(size: crate::grid::Size, at: usize) -> String {
    let (row, col) = size.place(at);
    format!("row {}, column {}", row + 1, col + 1)
}
