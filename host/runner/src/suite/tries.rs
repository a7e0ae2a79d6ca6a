//! Running one test several times, to find out whether it is flaky.

use callboard_api::{Error, Outcome};

use super::options::TestOptions;
use super::results::{Details, Status, Tries};

impl Tries {
    /// Gives the first try that failed, or else the last. `run` is told whether its details may be wanted.
    pub(super) fn make(
        &mut self,
        options: &TestOptions,
        mut run: impl FnMut(bool) -> Result<Box<Details>, Error>,
    ) -> Result<Box<Details>, Error> {
        let mut shown = None;
        for _ in 0..=options.repeats {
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
        Ok(shown.expect("there is at least one try"))
    }

    pub(super) fn status(self) -> Status {
        match self.failed {
            0 => Status::Passed,
            failed if failed == self.made => Status::Failed,
            _ => Status::Flaky { is_forgiven: !self.is_beyond_retries },
        }
    }
}

#[test]
fn a_test_that_both_passes_and_fails_is_flaky() {
    use Outcome::{Failed, Passed};
    use callboard_api::{RunReport, make};
    for (repeats, retries, outcomes, status) in [
        (1, 0, &[Passed, Passed][..], Status::Passed),
        (0, 2, &[Failed, Failed, Failed], Status::Failed),
        (0, 2, &[Failed, Passed], Status::Flaky { is_forgiven: true }),
        (1, 0, &[Passed, Failed], Status::Flaky { is_forgiven: false }),
    ] {
        let (mut tries, mut left) = (Tries::default(), outcomes.iter());
        let run = |_| {
            let report = make!(RunReport { outcome: *left.next().unwrap() });
            Ok(Box::new(Details::of(report)))
        };
        let shown = tries.make(&TestOptions { repeats, retries, ..TestOptions::default() }, run).unwrap();
        assert_eq!((tries.status(), tries.made as usize), (status, outcomes.len()));
        assert_eq!(shown.report.outcome == Failed, outcomes.contains(&Failed));
    }
}
