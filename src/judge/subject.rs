//! The two sides of a comparison.

use std::time::Duration;

use crate::error::Result;
use crate::grid::Grid;

/// How far the result of a run must be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// Warm if possible, beside other jobs, and abandoned if it is slow.
    Quick,
    /// As `Quick`, and abandoned after this long at the latest.
    Hasty(Duration),
    /// A fresh process, abandoned after this long or else after the usual patience.
    Fresh(Option<Duration>),
    /// A fresh process with no other job running, for as long as the limits allow.
    Alone,
}

/// How a run ended. The strings say it in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(String),
    TooSlow(String),
    TooBig(String),
    Flooded(String),
    Abandoned,
}

impl Ending {
    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Finished | Self::Abandoned => None,
            Self::Crashed(why) | Self::TooSlow(why) | Self::TooBig(why) | Self::Flooded(why) => {
                Some(why)
            }
        }
    }
}

/// What a fresh process used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub stderr: String,
    pub usage: Option<Usage>,
    /// Only the built-in fast solver has these.
    pub times: Option<Grid<u32>>,
    pub warm: bool,
}

impl Run {
    pub fn finished(output: String) -> Self {
        Self { output, ..Self::ended(Ending::Finished) }
    }

    pub fn ended(ending: Ending) -> Self {
        Self {
            ending,
            output: String::new(),
            stderr: String::new(),
            usage: None,
            times: None,
            warm: false,
        }
    }
}

/// What is being tested.
pub trait Subject: Sync {
    fn run(&self, grid: &Grid, care: Care) -> Result<Run>;

    /// Whether a run is a process, costly and judged by the clock, rather than a function call.
    fn is_process(&self) -> bool {
        false
    }

    fn is_warm(&self) -> bool {
        false
    }

    /// Whether the warm run just made should be repeated in a fresh process.
    fn wants_sample(&self) -> bool {
        false
    }

    /// Use fresh processes from now on, and tell the user why.
    fn cool(&self, _reason: &str) {}
}

pub enum Expected {
    /// With the table of times, if the subject's is to be compared with it.
    Answer(String, Option<Grid<u32>>),
    TooSlow,
    Rejected,
}

/// What knows the right answer. If it breaks, that is an error and never the subject's fault.
pub trait Reference: Sync {
    fn expect(&self, grid: &Grid, care: Care) -> Result<Expected>;

    /// Whether `TooSlow` costs real time, so that such sizes are better avoided.
    fn is_process(&self) -> bool {
        false
    }
}
