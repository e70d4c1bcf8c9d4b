//! The worst cases' part of a search, and what to leave out when they or the reference are slow.

use std::time::{Duration, Instant};

use super::Search;
use crate::check::Finding;
use crate::error::Result;
use crate::format::Spec;
use crate::generate::{HEAVY_CELLS, Origin, WorstCase, worst_cases};
use crate::grid::Size;
use crate::text::counted;

/// The worst cases may add this much to a search that is run by the clock.
const WORST_CASE_TIME: Duration = Duration::from_secs(29);

impl Search<'_> {
    pub(super) fn worst_cases(&mut self) -> Result<Option<Finding>> {
        let checker = self.checker;
        checker.progress.enter("running the worst cases");
        let mut spec = checker.spec.clone();
        let mut cases = worst_cases(&spec, &checker.guide);
        let (started, skipped_before) = (Instant::now(), self.tally.skipped);
        let mut longest = Duration::ZERO;
        let mut index = 0;
        while let Some(case) = cases.get(index).filter(|_| !self.is_over()) {
            let first_heavy =
                cases.iter().position(|case| case.size.area() > HEAVY_CELLS) == Some(index);
            index += 1;
            let timed = !checker.options.clockless && checker.chunk() == 1;
            if timed && !first_heavy && started.elapsed() + longest > WORST_CASE_TIME {
                self.left_out.push(format!("{} (no time left)", case.describe(&spec)));
                continue;
            }
            let (case_started, skipped) = (Instant::now(), self.tally.skipped);
            if let Some(finding) = self.worst_case(case, &spec)? {
                return Ok(Some(Finding { contrived: true, ..finding }));
            }
            longest = longest.max(case_started.elapsed());
            if self.tally.skipped > skipped && checker.judge.reference.is_process() {
                self.left_out.push(format!("{} (the reference is too slow)", case.describe(&spec)));
                // One slow shape says little about the others. Two say that the size is too large.
                let halved = spec.within(spec.fit(Size::new(spec.max.rows / 2, spec.max.cols / 2)));
                if let Some(halved) =
                    halved.filter(|_| (self.tally.skipped - skipped_before).is_multiple_of(2))
                {
                    let was_heavy = case.size.area() > HEAVY_CELLS;
                    cases = worst_cases(&halved, &checker.guide);
                    index = if was_heavy && halved.max.area() <= HEAVY_CELLS { 0 } else { index };
                    spec = halved;
                }
            }
        }
        if index < cases.len() && self.cases_left() == 0 {
            let count = counted((cases.len() - index) as u64, "worst case");
            self.left_out.push(format!("{count} (--cases ended the check first)"));
        }
        Ok(None)
    }

    fn worst_case(&mut self, case: &WorstCase, spec: &Spec) -> Result<Option<Finding>> {
        const ATTEMPTS: u64 = 4;
        for attempt in 0..ATTEMPTS {
            let Some(grid) = case.draw(spec, &self.checker.guide, attempt) else { continue };
            let rejected = self.tally.rejected;
            let finding = self.single(&grid, case.shape().map_or(Origin::Other, Origin::Shape))?;
            if self.tally.rejected == rejected {
                return Ok(finding);
            }
        }
        Ok(None)
    }
}
