//! Decides which of the errors that a game logs are faults.

use callboard_api::{Error, Outcome, TakenErrors, TaskId, make};

use crate::Ending;
use crate::caller::Owner;

pub const EXPECTED_ERRORS_MAX: usize = 100;
/// Later ones add nothing to the verdict.
const ERRORS_KEPT_MAX: usize = 100;

/// What a world keeps of its game's errors, beside what each run does.
#[derive(Default)]
pub(crate) struct GameLog {
    /// Of the errors that were logged while no script ran.
    pub(crate) clients: Expectations,
    /// Whether a script may have an error that has not ended it yet.
    pub(crate) has_unjudged_errors: bool,
    /// The `ExpectQuit`s, some of which may have ended.
    pub(crate) quit_waits: Vec<(TaskId, Owner)>,
}

/// What one script, or all clients together, expect of the game's errors, and the errors that they have not taken.
#[derive(Default)]
pub(crate) struct Expectations {
    /// Each text, and whether an error has had it.
    expected: Vec<(String, bool)>,
    ignored: Vec<String>,
    errors: Vec<String>,
}

impl Expectations {
    pub(crate) fn ignoring(ignored: Vec<String>) -> Self {
        Self { ignored, ..Self::default() }
    }

    /// It also covers errors that have not been taken yet.
    pub(crate) fn expect(&mut self, text: String) -> Result<(), Error> {
        if text.is_empty() {
            return Err(Error::invalid_argument("ExpectError: `text` is empty, so it would fit any error"));
        }
        if self.expected.len() >= EXPECTED_ERRORS_MAX {
            return Err(Error::resource_exhausted(format!(
                "at most {EXPECTED_ERRORS_MAX} errors can be expected"
            )));
        }
        let was_logged = self.errors.extract_if(.., |error| error.contains(&text)).count() > 0;
        self.expected.push((text, was_logged));
        Ok(())
    }

    pub(crate) fn add(&mut self, error: &str) {
        let mut is_fault = !self.ignored.iter().any(|text| error.contains(text));
        for (_, was_logged) in self.expected.iter_mut().filter(|(text, _)| error.contains(text)) {
            (*was_logged, is_fault) = (true, false);
        }
        if is_fault && self.errors.len() < ERRORS_KEPT_MAX {
            self.errors.push(error.to_owned());
        }
    }

    pub(crate) fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    pub(crate) fn take(&mut self) -> TakenErrors {
        let missing =
            self.expected.drain(..).filter(|(_, was_logged)| !was_logged).map(|(text, _)| text).collect();
        make!(TakenErrors { errors: std::mem::take(&mut self.errors), missing })
    }

    /// How a script ends, given how it would without the game's errors.
    pub(crate) fn judge(&mut self, mut ending: Ending) -> Ending {
        let TakenErrors { errors, missing, .. } = self.take();
        match (ending.outcome, errors.first(), missing.first()) {
            (Outcome::Passed, Some(error), _) => {
                Ending::new(Outcome::Failed, format!("the engine logged an error: {error}"))
            }
            (Outcome::Passed, None, Some(text)) => Ending::new(
                Outcome::Failed,
                format!("the engine logged no error with `{text}`, though one was expected"),
            ),
            (_, Some(error), _) => {
                ending.message += &format!("\nthe engine logged an error: {error}");
                ending
            }
            _ => ending,
        }
    }
}

#[test]
fn only_errors_that_nobody_expects_or_ignores_are_faults() {
    let mut expectations = Expectations::ignoring(vec!["audio".into()]);
    ["early: no door", "no audio device"].into_iter().for_each(|error| expectations.add(error));
    ["no door", "no key", "never"].into_iter().for_each(|text| expectations.expect(text.into()).unwrap());
    ["late: no key", "late: no key", "no floor"].into_iter().for_each(|error| expectations.add(error));
    let taken = expectations.take();
    assert_eq!((taken.errors, taken.missing), (vec!["no floor".to_owned()], vec!["never".to_owned()]));
    assert!(expectations.expect(String::new()).is_err());
}
