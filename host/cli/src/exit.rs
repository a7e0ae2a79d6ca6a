//! The one place that chooses the exit status.

use std::process::ExitCode;

use callboard_api::{Error, ErrorCode};

use crate::{signals, terminal};

/// How a subcommand that could do its work came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    Failed,
}

impl Verdict {
    pub(crate) fn passed_if(condition: bool) -> Self {
        if condition { Self::Passed } else { Self::Failed }
    }
}

/// An error means that the work could not be done. That is the input's fault, unless a server or Callboard
/// itself let it down.
pub(crate) fn status(result: anyhow::Result<Verdict>) -> ExitCode {
    if signals::has_arrived() {
        return ExitCode::from(signals::INTERRUPTED);
    }
    let result = result.and_then(|verdict| match terminal::loss() {
        Some(error) => Err(anyhow::anyhow!("cannot write to standard output: {error}")),
        None => Ok(verdict),
    });
    let error = match result {
        Ok(Verdict::Passed) => return ExitCode::SUCCESS,
        Ok(Verdict::Failed) => return ExitCode::from(1),
        Err(error) => error,
    };
    terminal::note(&format!("error: {}", describe(&error)));
    match error.downcast_ref::<Error>().map(|error| error.code) {
        Some(ErrorCode::Unavailable | ErrorCode::Internal) => ExitCode::from(1),
        _ => ExitCode::from(2),
    }
}

/// An error with its causes, on one line and without codes, which are for programs.
pub(crate) fn describe(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<Error>() {
        Some(error) => format!("{}{}", error.message, crate::options::advice(error.code.as_str())),
        None => cause.to_string(),
    });
    terminal::masked(&causes.collect::<Vec<_>>().join(": ")).into_owned()
}
