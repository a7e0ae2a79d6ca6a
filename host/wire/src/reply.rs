//! What a client reads in a reply.

use callboard_api::{Error, ErrorCode};
use serde_json::{Value, json};

/// Takes `7.0` and `"7"` for 7, as engines without integers write it.
pub fn whole(value: &Value) -> Option<u64> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

pub fn has_status(reply: &Value, status: &str) -> bool {
    reply["status"].as_str().is_some_and(|it| it.eq_ignore_ascii_case(status))
}

/// A reply in place of the engine's.
pub fn error_reply(code: ErrorCode, message: &str) -> Value {
    json!({ "status": "error", "code": code.as_str(), "message": message })
}

/// The error of a reply whose status is `error`.
pub fn error_in(reply: &Value) -> Error {
    let code = ErrorCode::ALL.iter().find(|code| reply["code"] == code.as_str());
    Error::new(
        code.copied().unwrap_or_default(),
        reply["message"].as_str().unwrap_or("the server gave no reason"),
    )
}
