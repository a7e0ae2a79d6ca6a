//! Running one test several times, to find out whether it is flaky.

use callboard_api::{Error, Outcome};

use super::Test;
use super::results::{Details, Status};

#[derive(Clone, Copy, Default)]
pub(super) struct Tries {
    pub(super) made: u32,
    pub(super) failed: u32,
    /// Whether a failure had no retry that passed.
    is_beyond_retries: bool,
}

impl Tries {
    /// Gives the first try that failed, or else the last. `run` is told whether its details may be wanted.
    pub(super) fn make(
        &mut self,
        options: &Test,
        mut run: impl FnMut(bool) -> Result<Box<Details>, Error>,
    ) -> Result<Box<Details>, Error> {
        let mut shown = None;
        for _ in 0..options.repeat {
            for retries_left in (0..=options.retries).rev() {
                let details = match (run(self.failed == 0), self.failed) {
                    (Err(error), 0) => return Err(error),
                    (details, _) => details.ok(),
                };
                let has_passed = details.as_ref().is_some_and(|it| it.report.outcome == Outcome::Passed);
                if self.failed == 0 {
                    shown = details;
                }
                (self.made, self.failed) = (self.made + 1, self.failed + u32::from(!has_passed));
                self.is_beyond_retries |= !has_passed && retries_left == 0;
                if has_passed {
                    break;
                }
            }
        }
        Ok(shown.expect("--repeat is at least 1"))
    }

    pub(super) fn status(self) -> Status {
        match self.failed {
            0 => Status::Passed,
            failed if failed == self.made => Status::Failed,
            _ => Status::Flaky { is_forgiven: !self.is_beyond_retries },
        }
    }
}
