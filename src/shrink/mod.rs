//! Makes a failing map as small and plain as it can. Knows a format and a predicate, nothing else.
//!
//! Passes only propose maps; the [`gate`] alone accepts them. Cheap, big cuts come first. When
//! nothing can be taken away any more, [`explore`] looks for another way down.

mod cuts;
mod explore;
mod gate;
mod simplify;
#[cfg(test)]
mod tests;

use std::time::Instant;

use crate::format::Spec;
use crate::generate::Enumeration;
use crate::grid::{Grid, Size};
use gate::Gate;

/// Says which maps still fail in the same way.
pub trait Oracle {
    /// The position of the first of `maps` that fails.
    fn first_failing(&mut self, maps: &[Grid]) -> Option<usize>;

    /// How many maps are worth offering at once. It never changes the result.
    fn width(&self) -> usize {
        1
    }

    /// Whether shrinking must end now.
    fn gave_up(&self) -> bool {
        false
    }
}

impl<F: FnMut(&Grid) -> bool> Oracle for F {
    fn first_failing(&mut self, maps: &[Grid]) -> Option<usize> {
        maps.iter().position(self)
    }
}

#[derive(Clone, Copy)]
pub struct Budget {
    /// Runs of the subject. A large map counts as several.
    pub runs: u64,
    pub deadline: Option<Instant>,
    /// Stop looking for a smaller size once only this many legal maps are smaller, because the
    /// caller will run them all.
    pub enough: u64,
}

impl Budget {
    /// Enough for a subject that is a function call.
    pub const AMPLE: Self = Self { runs: 100_000, deadline: None, enough: 0 };
}

pub struct Shrunk {
    pub grid: Grid,
    pub runs: u64,
    /// The sizes that the best map went through, from the first.
    pub sizes: Vec<Size>,
    /// The budget ended before the passes did.
    pub cut_short: bool,
}

/// `start` must fail. The result is legal if `start` is, and the same on every run.
pub fn shrink(spec: &Spec, start: Grid, oracle: &mut dyn Oracle, budget: Budget) -> Shrunk {
    let gate = &mut Gate::new(spec, start, oracle, budget);
    let enumeration = Enumeration::new(spec);
    cuts::cut_bands(gate);
    loop {
        let area = gate.best().area();
        let listed = enumeration.count_below(area);
        // The fewer smaller maps there are, the sooner there is nothing left to try.
        let patience = if enumeration.exhausted_by(listed) + 1 >= area { listed } else { u64::MAX };
        if patience <= budget.enough {
            break;
        }
        let smaller = |gate: &mut Gate, pass: &dyn Fn(&mut Gate)| {
            pass(gate);
            cuts::cut_bands(gate);
            gate.best().area() < area
        };
        let progress = smaller(gate, &|gate| explore::start_afresh(gate, patience.min(40)))
            || smaller(gate, &cuts::cut_seams)
            || smaller(gate, &simplify::clear_blocks)
            || smaller(gate, &|gate| explore::start_afresh(gate, patience.min(400)))
            || smaller(gate, &|gate| explore::wander(gate, patience.min(4000)));
        if !progress {
            break;
        }
    }
    simplify::polish(gate);
    gate.result()
}
