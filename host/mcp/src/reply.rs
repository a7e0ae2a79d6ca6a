//! What a tool answers, cut to a size that a model can take.

use std::fmt::Write;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard_api::{Error, ErrorCode};
use callboard_runtime::Secrets;
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::Value;

const TEXT_BYTES_MAX: usize = 24_000;
/// As base64.
const PICTURE_BYTES_MAX: usize = 1 << 20;
/// A longer string inside data is most likely bytes, which a model cannot read.
const STRING_BYTES_MAX: usize = 2000;

pub(crate) struct Reply {
    pub(crate) text: String,
    /// As base64, with its MIME type.
    pub(crate) picture: Option<(String, &'static str)>,
    pub(crate) failed: bool,
}

impl From<String> for Reply {
    fn from(text: String) -> Self {
        Self { text, picture: None, failed: false }
    }
}

impl Reply {
    pub(crate) fn with_png(self, png: Option<Vec<u8>>) -> Self {
        Self { picture: png.map(|png| (STANDARD.encode(png), "image/png")), ..self }
    }
}

pub(crate) fn result(outcome: Result<Reply>, secrets: &Secrets) -> CallToolResult {
    let Reply { mut text, picture, failed } = outcome.unwrap_or_else(|error| {
        let text = error.downcast_ref().map_or_else(|| format!("{error:#}"), explained);
        Reply { text, picture: None, failed: true }
    });
    secrets.mask_in_place(&mut text);
    if text.len() > TEXT_BYTES_MAX {
        let (kept, whole) = (text.floor_char_boundary(TEXT_BYTES_MAX), text.len());
        text.truncate(kept);
        _ = write!(text, "\n[cut: {kept} of {whole} bytes. Ask for less, or sum it up in run_script.]");
    }
    let mut content = vec![ContentBlock::text(text)];
    content.extend(picture.map(|(data, kind)| match data.len() {
        ..=PICTURE_BYTES_MAX => ContentBlock::image(data, kind),
        _ => ContentBlock::text("The picture is too large to show; use a smaller camera."),
    }));
    if failed { CallToolResult::error(content) } else { CallToolResult::success(content) }
}

/// An error, and what to try about it.
pub(crate) fn explained(error: &Error) -> String {
    let advice = match error.code {
        ErrorCode::Unimplemented => "list_commands names them all.",
        ErrorCode::InvalidArgument => "list_commands, given a command's name, shows its parameters.",
        ErrorCode::NotFound => "list_actors and describe_world show what there is.",
        ErrorCode::StaleId => "It was destroyed, or the level was reset; list_actors gives today's ids.",
        ErrorCode::DeadlineExceeded => "Use look to see what is in the way, or give a longer `timeout`.",
        ErrorCode::ResourceExhausted => "Ask for less at once, or destroy what is no longer needed.",
        ErrorCode::Unavailable => "Try again; if the server is gone, ask the user to start it.",
        ErrorCode::Unauthenticated | ErrorCode::PermissionDenied => {
            "Only the user can change that, with a token in CALLBOARD_TOKEN that has the right."
        }
        _ => "Use list_actors or look to check the world's state before you try again.",
    };
    format!("{}: {}\n{advice}", error.code.as_str(), error.message)
}

/// Compact JSON, with long strings left out.
pub(crate) fn json_text(mut value: Value) -> String {
    shorten(&mut value);
    value.to_string()
}

fn shorten(value: &mut Value) {
    match value {
        Value::String(text) if text.len() > STRING_BYTES_MAX => {
            *text = format!("{}…[cut: {} bytes in all]", &text[..text.floor_char_boundary(200)], text.len());
        }
        Value::Array(items) => items.iter_mut().for_each(shorten),
        Value::Object(fields) => fields.values_mut().for_each(shorten),
        _ => {}
    }
}
