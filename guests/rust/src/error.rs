//! The one error type, which remembers the author's line.

use std::fmt;
use std::panic::Location;

use serde_json::{Value, json};

use crate::ErrorCode;
use crate::bindings::callboard::api::script::{Failure, Fault};

/// What scenarios, tests and commands return.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// A command's failure, or the script's own. `?` makes one of any standard error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Error {
    /// The kind of failure. The script's own are [`ErrorCode::ScenarioFailed`].
    pub code: ErrorCode,
    /// What went wrong.
    pub message: String,
    pub(crate) location: &'static Location<'static>,
    /// What was expected, and what there was.
    values: Option<Box<(String, String)>>,
}

impl Error {
    /// A failure of the script's own.
    #[track_caller]
    pub fn new(message: impl Into<String>) -> Self {
        Self::with_code(ErrorCode::ScenarioFailed, message)
    }

    /// A failure with the code that a command's caller should see.
    #[track_caller]
    pub fn with_code(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), location: Location::caller(), values: None }
    }

    /// A failure that shows what was expected and what there was.
    #[track_caller]
    pub fn mismatch(expected: &dyn fmt::Debug, actual: &dyn fmt::Debug) -> Self {
        let (expected, actual) = (format!("{expected:?}"), format!("{actual:?}"));
        let error = Self::new(format!("expected {expected}, but got {actual}"));
        Self { values: Some(Box::new((expected, actual))), ..error }
    }

    #[track_caller]
    pub(crate) fn from_fault(fault: Fault) -> Self {
        Self::with_code(
            serde_json::from_value(Value::String(fault.code)).unwrap_or(ErrorCode::Internal),
            fault.message,
        )
    }

    pub(crate) fn at(self, location: &'static Location<'static>) -> Self {
        Self { location, ..self }
    }

    pub(crate) fn because(self, context: &str) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }

    fn code_name(&self) -> String {
        json!(self.code).as_str().unwrap_or_default().into()
    }

    pub(crate) fn into_fault(self) -> Fault {
        Fault { code: self.code_name(), message: format!("{} ({})", self.message, place(self.location)) }
    }

    pub(crate) fn into_failure(self) -> Failure {
        let (message, location) = (self.to_string(), Some(place(self.location)));
        let (expected, actual) = self.values.map(|values| *values).unzip();
        Failure { message, location, stack: None, expected, actual }
    }
}

pub(crate) fn place(location: &Location<'_>) -> String {
    format!("{}:{}", location.file(), location.line())
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code {
            ErrorCode::ScenarioFailed => formatter.write_str(&self.message),
            _ => write!(formatter, "{}: {}", self.code_name(), self.message),
        }
    }
}

impl<E: std::error::Error> From<E> for Error {
    #[track_caller]
    fn from(error: E) -> Self {
        Self::new(error.to_string())
    }
}
