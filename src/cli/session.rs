//! The options of a run, with their defaults filled in.

use std::sync::Once;
use std::time::Duration;

use super::arguments::Options;
use super::console::Console;
use super::help;
use super::known::Results;
use super::signals::interrupt;
use crate::platform::{Allotment, allot};
use crate::search::{Budget, Request};
use crate::value::Goal;

/// The time limit of the commands that have one by default.
pub const USUAL_TIME: Option<Duration> = Some(Duration::from_secs(10));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    ForPeople,
    Json,
    Brief,
}

pub struct Session {
    pub options: Options,
    pub format: Format,
    pub threads: usize,
    pub memory: usize,
    pub console: Console,
    pub known: Results,
    /// For saying once, beside brief lines, that stored results are used.
    pub said_stored: Once,
}

impl Session {
    pub fn new(options: Options) -> Self {
        let format = if options.json {
            Format::Json
        } else if options.brief {
            Format::Brief
        } else {
            Format::ForPeople
        };
        let Allotment { threads, memory } = allot(options.threads.map(|threads| threads as usize), options.memory);
        let console = Console::new(help::language());
        Self { options, format, threads, memory, console, known: Results::new(), said_stored: Once::new() }
    }

    /// A budget that starts now, for one of `sharers` searches that run at once.
    pub fn budget(&self, default_time: Option<Duration>, sharers: usize) -> Budget {
        let time = self.options.time.or(default_time);
        let seed = self.options.seed.unwrap_or(0);
        Budget::new(time, self.threads / sharers, self.memory / sharers, seed).with_cancel(interrupt())
    }

    pub fn request(&self, default_goal: Goal) -> Request {
        let goal = self.options.goal.unwrap_or(default_goal);
        Request { engine: self.options.engine, detailed: self.format != Format::Brief, ..Request::new(goal) }
    }
}
