//! What the runner tells as it works.

use std::path::Path;

use super::results::{PlannedTest, TestResult};

pub enum Event<'a> {
    /// A note for the user, such as that compiling takes long.
    Progress(&'a str),
    /// A test file is about to be read.
    Reading(&'a Path),
    TestStarted(&'a PlannedTest),
    /// A test has ended with one seed, after all its tries.
    TestEnded(&'a TestResult),
}

/// It is called on any thread. A slow one holds the tests back.
pub type Listener<'a> = &'a (dyn Fn(Event) + Sync);
