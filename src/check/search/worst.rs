//! The worst cases' part of a search, and what to leave out when they or the reference are slow.

use std::time::{Duration, Instant};

use super::{OPENING, Search};
use crate::check::{Finding, Source};
use crate::error::Result;
use crate::format::Spec;
use crate::generate::{HEAVY_CELLS, Origin, WorstCase, worst_cases};
use crate::grid::Size;
use crate::judge::Verdict;
use crate::text::counted;

/// The worst cases may add this much to a search that is run by the clock.
const WORST_CASE_TIME: Duration = Duration::from_secs(29);

/// What came of running the first heavy case ahead of its turn.
#[derive(Clone, Copy)]
pub(super) enum Preview {
    NotYet,
    /// After this long. It need not run again.
    Passed(Duration),
    /// It keeps its turn.
    Unsettled,
}

impl Search<'_> {
    /// A quadratic program can spend many seconds just under the limit on each of several
    /// middling maps. The heaviest map gives the verdict at once, so it is tried before them.
    /// Any other failure waits for its turn, by when a smaller map may have shown it.
    pub(super) fn preview_heaviest(&mut self) -> Result<Option<Finding>> {
        let checker = self.checker;
        let by_the_clock = checker.options.cases.is_none()
            && checker.is_process()
            && !checker.judge.reference.is_process();
        if !matches!(self.preview, Preview::NotYet) || !by_the_clock || self.is_over() {
            return Ok(None);
        }
        self.preview = Preview::Unsettled;
        let cases = worst_cases(checker.spec, &checker.guide);
        let heaviest = cases.iter().find(|case| case.is_heavy());
        let Some((case, grid)) =
            heaviest.and_then(|case| Some((case, case.draw(checker.spec, &checker.guide, 0)?)))
        else {
            return Ok(None);
        };
        let started = Instant::now();
        if let Some(suspect) = self.visit_single(grid, origin(case))? {
            if suspect.failure.as_ref().is_none_or(|first| first.verdict != Verdict::TimeLimit) {
                return Ok(None);
            }
            if let Some(finding) = self.investigate(suspect, self.position)? {
                let replay_cases = self.corpus_maps + OPENING + cases.len() as u64;
                let source = Source::Search { replay_cases };
                return Ok(Some(Finding { contrived: true, source, ..finding }));
            }
        }
        self.preview = Preview::Passed(started.elapsed());
        Ok(None)
    }

    pub(super) fn worst_cases(&mut self) -> Result<Option<Finding>> {
        let checker = self.checker;
        checker.progress.enter("running the worst cases");
        let mut spec = checker.spec.clone();
        let mut cases = worst_cases(&spec, &checker.guide);
        let (started, skipped_before) = (Instant::now(), self.tally.skipped);
        let previewed = if let Preview::Passed(took) = self.preview { Some(took) } else { None };
        let time = WORST_CASE_TIME.saturating_sub(previewed.unwrap_or_default());
        let mut longest = Duration::ZERO;
        let mut index = 0;
        while let Some(case) = cases.get(index).filter(|_| !self.is_over()) {
            let first_heavy = cases.iter().position(WorstCase::is_heavy) == Some(index);
            index += 1;
            if let Some(took) = previewed.filter(|_| first_heavy) {
                longest = longest.max(took);
                continue;
            }
            let timed = !checker.options.clockless && checker.chunk() == 1;
            if timed && !first_heavy && started.elapsed() + longest > time {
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
                    let was_heavy = case.is_heavy();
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
        for grid in case.drawings(spec, &self.checker.guide) {
            let rejected = self.tally.rejected;
            let finding = self.single(&grid, origin(case))?;
            if self.tally.rejected == rejected {
                return Ok(finding);
            }
        }
        Ok(None)
    }
}

fn origin(case: &WorstCase) -> Origin {
    case.shape().map_or(Origin::Other, Origin::Shape)
}
