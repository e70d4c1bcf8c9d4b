//! Large maps that are decided in one corner.
//!
//! ```text
//! * * * * * *     The crowd fills arrays and queues. The answer hangs on the few cells in the
//! * * X X X X     corner, so a solver that runs out of room, or stops short of the last row or
//! * * X S . .     column, gets it wrong.
//! * * X * . D
//! ```

use super::{Dice, Guide, random};
use crate::format::Spec;
use crate::grid::{Grid, Size};
use crate::solution::leading_number;

pub struct Cornered {
    pub size: Size,
    /// In the order of [`Size::corners`].
    pub corner: usize,
    /// The kind that fills the rest of the map.
    pub crowd: u8,
}

impl Cornered {
    /// The most telling of `tries` draws, where there is a solver to tell.
    pub fn best(&self, spec: &Spec, guide: &Guide, dice: &mut Dice, tries: usize) -> Option<Grid> {
        let Some(solve) = guide.solve else { return Some(self.draw(spec, dice)?.0) };
        let number_first = dice.one_in(2);
        let mut best = None;
        for _ in 0..tries {
            let Some((grid, without_crowd)) = self.draw(spec, dice) else { continue };
            let answer = solve(&grid).answer;
            let depends = without_crowd.is_some_and(|other| solve(&other).answer != answer);
            let number = leading_number(&answer).is_some_and(|number| number > 1);
            let score = if number_first { (number, depends) } else { (depends, number) };
            if best.as_ref().is_none_or(|(best_score, _)| score > *best_score) {
                best = Some((score, grid));
            }
            if number && depends {
                break;
            }
        }
        best.map(|(_, grid)| grid)
    }

    /// A map, and the same one with the crowd's kind taken out of the corner.
    fn draw(&self, spec: &Spec, dice: &mut Dice) -> Option<(Grid, Option<Grid>)> {
        let margin = spec.margin();
        let inner = self.size.inset(margin);
        if inner.area() == 0 {
            return Some((spec.blank(self.size)?, None));
        }
        let fillers = random::fillers(spec);
        let part =
            Size::new(dice.between(2, 6).min(inner.rows), dice.between(2, 6).min(inner.cols));
        let mut core = random::mix(dice, fillers, part);
        core[dice.below(part.area())] = self.crowd;
        random::add_scarce(spec, dice, &mut core, |dice| dice.below(part.area()));
        let fence = *dice.pick(fillers);
        let other = fillers.iter().copied().find(|&kind| kind != self.crowd).unwrap_or(self.crowd);
        let mut place = |core: &Grid| {
            let mut grid = Grid::filled(self.size, self.crowd);
            grid.fill((margin, margin), Size::new(part.rows + 1, part.cols + 1), fence);
            grid.paste((margin, margin), core);
            random::legal(spec, dice, grid.turned(self.corner))
        };
        Some((
            place(&core)?,
            place(&core.map(|kind| if kind == self.crowd { other } else { kind })),
        ))
    }
}
