//! What a built-in solver yields, and the budget that stops a slow one.

use crate::grid::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// What the judge expects, without the final line feed.
    pub answer: String,
    /// When each cell floods, falls or melts: 0 if it starts so, `NEVER` if it never does.
    pub times: Grid<u32>,
}

/// The first number of an answer, unless it is a word such as `KAKTUS` or is negative.
pub fn leading_number(answer: &str) -> Option<u64> {
    answer.split_ascii_whitespace().next()?.parse().ok()
}

/// A countdown of work. It stands in for a clock, so results are the same on every machine.
pub struct Steps(pub u64);

#[derive(Debug, PartialEq, Eq)]
pub struct OutOfSteps;

impl Steps {
    pub fn spend(&mut self, steps: usize) -> Result<(), OutOfSteps> {
        self.0 = self.0.checked_sub(steps as u64).ok_or(OutOfSteps)?;
        Ok(())
    }
}
