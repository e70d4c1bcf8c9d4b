//! The sentences of a report, shared by the terminal and the page.

use super::Report;
use crate::check::{Finding, Growth, Source, Timing};
use crate::judge::Verdict;
use crate::run::TOLERANCE;
use crate::text::{counted, grouped};

/// A map of up to this many cells is small enough, whether or not shrinking was done with it.
const READABLE_CELLS: usize = 100;

/// A titled group of sentences.
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

/// The last `count` lines, or the first, each cut to a readable length.
pub fn excerpt(text: &str, count: usize, from_end: bool) -> Vec<String> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let hidden = lines.len().saturating_sub(count);
    let cut = |line: &&str| {
        if line.chars().count() > 200 { format!("{line:.200}…") } else { line.to_string() }
    };
    let mut shown: Vec<String> =
        lines[if from_end { hidden } else { 0 }..].iter().take(count).map(cut).collect();
    if hidden > 0 {
        shown.insert(
            if from_end { 0 } else { count },
            format!("… {}", counted(hidden as u64, "more line")),
        );
    }
    shown
}

impl Timing {
    pub(super) fn words(&self) -> String {
        format!("{}{:.2} s", if self.finished { "" } else { "over " }, self.seconds)
    }
}

impl Report<'_> {
    pub(super) fn verdict(&self) -> &'static str {
        match &self.outcome.finding {
            Some(finding) => finding.failure.name(),
            None if self.outcome.tally.cases == 0 => "interrupted",
            None => "pass",
        }
    }

    pub(super) fn headline(&self) -> String {
        match self.outcome.finding {
            None if self.interrupted => "interrupted, nothing found yet".to_string(),
            _ => self.verdict().replace('-', " "),
        }
    }

    pub(super) fn smallness(&self, finding: &Finding) -> String {
        let size =
            format!("{}, {}", finding.grid.size(), counted(finding.grid.area() as u64, "cell"));
        match finding.exhausted_cells {
            _ if finding.is_proven() => {
                format!("Smallest map that breaks it: {size}, proven smallest")
            }
            _ if finding.failure.unstable => {
                format!("A map that breaks it on some runs and not on others: {size}")
            }
            cells if cells < self.spec.least.area() => {
                format!("Smallest map found: {size}, unproven")
            }
            cells => format!(
                "Smallest map found: {size}, unproven (none of up to {} fails this way)",
                counted(cells as u64, "cell")
            ),
        }
    }

    /// What the subject gave in place of the answer.
    pub(super) fn got(finding: &Finding) -> Vec<String> {
        let run = &finding.failure.run;
        match run.ending.reason() {
            Some(reason) => vec![reason.to_string()],
            None if run.output.trim().is_empty() => vec!["(no output)".to_string()],
            None => excerpt(&run.output, 8, false),
        }
    }

    pub(super) fn explanations(&self, finding: &Finding) -> Vec<Section> {
        let (diagnosis, failure) = (&self.diagnosis, &finding.failure);
        let mut sections = Vec::new();
        let mut add = |title: &str, lines: Vec<String>| {
            if !lines.is_empty() {
                sections.push(Section { title: title.to_string(), lines });
            }
        };
        add(
            "The solvers differ",
            failure.cell.iter().map(|cell| format!("On this map {cell}.")).collect(),
        );
        let (maps, failures) = (diagnosis.maps, diagnosis.failures);
        for mistake in &diagnosis.mistakes {
            let evidence = format!(
                "It answers like {} on all {maps} maps tried, {failures} of them wrongly.",
                mistake.name
            );
            let title = if diagnosis.mistakes.len() > 1 {
                "Fits, as no map tells these apart"
            } else {
                "Likely mistake"
            };
            add(
                &format!("{title}: {}", mistake.name),
                vec![evidence, mistake.slip.to_string(), format!("Fix: {}", mistake.fix)],
            );
        }
        add(
            &format!(
                "What its {} failures on {} more maps have in common",
                grouped(failures as u64),
                grouped(maps as u64)
            ),
            diagnosis.patterns.clone(),
        );
        if let Some(found) = &self.sanitizer {
            add(
                &format!("The sanitizers point at {}, line {}", self.subject, found.line),
                vec![found.code.clone(), found.message.clone()],
            );
        }
        let mut hints = diagnosis.hints.clone();
        if failure.unstable {
            hints.push("Look for an uninitialised variable, an index out of bounds, threads or randomness.".to_string());
        } else if failure.verdict == Verdict::TimeLimit && self.allowance.is_some() {
            hints.extend(finding.growth.as_ref().map(growth_in_words));
            if finding.growth.is_none() && finding.grid.area() < 100 {
                hints.push("On so small a map this is an endless loop, or a wait for input that never comes.".to_string());
            } else if finding.contrived {
                hints.push("This map is built to be slow. It is legal, but the judge's data may be milder.".to_string());
            }
        }
        if finding.cut_short && !finding.is_proven() && finding.grid.area() > READABLE_CELLS {
            hints.push(
                "Shrinking was cut short. A longer --shrink-time may give a smaller map."
                    .to_string(),
            );
        }
        add("Hint", hints);
        sections
    }

    /// What a pass covered.
    pub(super) fn coverage(&self) -> Vec<String> {
        let (outcome, tally) = (&self.outcome, &self.outcome.tally);
        let mut lines = vec![format!(
            "{} in {:.1} s, the largest {}",
            counted(tally.cases, "map"),
            self.elapsed.as_secs_f64(),
            tally.largest
        )];
        if outcome.exhausted_cells >= self.spec.least.area() {
            lines.push(format!(
                "among them every legal map of up to {}",
                counted(outcome.exhausted_cells as u64, "cell")
            ));
        }
        if let (Some(allowance), Some((cpu, size)), Some(peak)) =
            (self.allowance, tally.slowest, tally.peak_bytes)
        {
            let (cpu, time) = (cpu.as_secs_f64(), allowance.time.as_secs_f64());
            let (peak, memory) = (megabytes(peak), megabytes(allowance.memory_bytes));
            let limit = if allowance.heap_only {
                format!("(heap limit {memory} MB)")
            } else {
                format!("of {memory} MB")
            };
            lines.push(format!(
                "slowest {cpu:.2} s of {time:.1} s, at {size}; peak memory {peak} MB {limit}"
            ));
        }
        if let Some(problem) = self.builtin {
            let (exposed, all) = (self.exposed().len(), problem.mistakes.len());
            let at_least =
                if exposed < all && !outcome.exposure_is_exact { "at least " } else { "" };
            lines.push(format!(
                "these maps expose {at_least}{exposed} of the {all} catalogued mistakes"
            ));
        }
        if tally.skipped > 0 {
            lines.push(format!(
                "{} skipped, as the reference could not finish",
                counted(tally.skipped, "map")
            ));
        }
        if tally.rejected > 0 {
            lines.push(format!("{} more rejected by the validator", grouped(tally.rejected)));
        }
        lines.extend(outcome.left_out.iter().map(|case| format!("left out: {case}")));
        lines
    }

    pub(super) fn exposed(&self) -> Vec<&'static str> {
        let mistakes = self.builtin.into_iter().flat_map(|problem| problem.mistakes).enumerate();
        mistakes
            .filter(|(bit, _)| self.outcome.tally.exposed >> bit & 1 == 1)
            .map(|(_, mistake)| mistake.name)
            .collect()
    }

    pub(super) fn history(&self, finding: &Finding) -> String {
        let found = match self.seed {
            Some(_) if finding.source == Source::User => "Found among your saved maps".to_string(),
            Some(seed) => {
                format!("Found at map {} with seed {seed}", grouped(self.outcome.tally.cases))
            }
            None => "Taken from your map".to_string(),
        };
        let shrunk = match finding.shrink_runs {
            runs if finding.original != finding.grid => {
                format!(" as {}, and shrunk in {}", finding.original.size(), counted(runs, "run"))
            }
            _ => String::new(),
        };
        format!("{found}{shrunk}; {:.1} s in all.", self.elapsed.as_secs_f64())
    }

    /// Runs that were over a limit here, but by too little to say so of the judge's machine.
    pub fn close_calls(&self) -> Vec<String> {
        let tally = &self.outcome.tally;
        let mut warnings = Vec::new();
        if tally.rejected > 20 * tally.cases.max(1) {
            let (rejected, all) = (grouped(tally.rejected), grouped(tally.rejected + tally.cases));
            warnings.push(format!("the validator rejected {rejected} of {all} maps; state what you can of its rule as `count`, `border` or `corners`"));
        }
        let Some(allowance) = self.allowance.filter(|_| self.outcome.finding.is_none()) else {
            return warnings;
        };
        let leeway = format!(
            "a verdict needs two runs beyond {TOLERANCE} times the limit, as this machine is not the judge's"
        );
        if let Some((cpu, size)) = tally.slowest.filter(|&(cpu, _)| cpu > allowance.time) {
            let (cpu, time) = (cpu.as_secs_f64(), allowance.time.as_secs_f64());
            warnings.push(format!(
                "a map of {size} took {cpu:.2} s, over the limit of {time:.2} s; {leeway}"
            ));
        }
        if let Some(peak) =
            tally.peak_bytes.filter(|&peak| peak > allowance.memory_bytes && !allowance.heap_only)
        {
            warnings.push(format!(
                "memory peaked at {} MB, over the limit of {} MB; {leeway}",
                megabytes(peak),
                megabytes(allowance.memory_bytes)
            ));
        }
        warnings
    }
}

fn growth_in_words(growth: &Growth) -> String {
    let Some(exponent) = growth.exponent else {
        return "Smaller maps are quick, so the trouble is with this map or this size rather than with growth.".to_string();
    };
    let meaning = match exponent {
        ..1.35 => {
            "about linear. The algorithm is right, and the language, the input reading or the work per cell is slow"
        }
        ..1.7 => "worse than linear. Something goes over much of the grid again at every step",
        ..2.6 => "quadratic. Something goes over the whole grid again at every step",
        _ => {
            "cubic or worse, perhaps exponential. Are cells queued more than once? Mark each when it enters the queue"
        }
    };
    format!("Time grows like cells^{exponent:.1}: {meaning}.")
}
