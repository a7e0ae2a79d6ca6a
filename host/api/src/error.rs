//! The one error type that every command fails with.

use std::fmt;

use serde_json::Value;

use crate::{ErrorCode, OPERATIONS, did_you_mean, excerpt};

/// Why a command failed. Programs branch on the code; people read the message.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Error {
    /// The kind of failure.
    pub code: ErrorCode,
    /// Names the field or thing at fault, and the way out where there is one.
    pub message: String,
    /// The reply's `data`, such as a failed run's report.
    pub data: Option<Box<Value>>,
}

macro_rules! constructors {
    ($($function:ident: $code:ident,)*) => {$(
        #[doc = concat!("An error with [`ErrorCode::", stringify!($code), "`].")]
        pub fn $function(message: impl Into<String>) -> Self {
            Self::new(ErrorCode::$code, message)
        }
    )*};
}

impl Error {
    /// An error without data.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: None }
    }

    constructors! {
        invalid_argument: InvalidArgument,
        not_found: NotFound,
        stale_id: StaleId,
        already_exists: AlreadyExists,
        failed_precondition: FailedPrecondition,
        deadline_exceeded: DeadlineExceeded,
        cancelled: Cancelled,
        aborted: Aborted,
        resource_exhausted: ResourceExhausted,
        unauthenticated: Unauthenticated,
        permission_denied: PermissionDenied,
        unimplemented: Unimplemented,
        unavailable: Unavailable,
        internal: Internal,
    }

    /// What an engine answers to a command that it does not know.
    pub fn unknown_command(name: &str) -> Self {
        let hint = did_you_mean(name, OPERATIONS.iter().map(|it| it.name).filter(|it| *it != name));
        Self::unimplemented(format!(
            "this world has no command `{}`{hint}; ListCommands lists them",
            excerpt(name)
        ))
    }

    /// Gives the reply some `data` in spite of the failure.
    #[must_use]
    pub fn with_data(self, data: Value) -> Self {
        Self { data: Some(Box::new(data)), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.code.as_str(), self.message)
    }
}

impl std::error::Error for Error {}
