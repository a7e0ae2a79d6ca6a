//! Turns what Godot's logger gets into Callboard's log.
//!
//! Invariant: any thread may log. An error names the script's line if there is one, and else the engine's.

use callboard_engine::LogLevel;
use callboard_engine::kit::Registry;

use crate::api::{Variant, shared_callable};

const ERROR_TYPE_WARNING: i64 = 1;
/// The script's frames that an error lists.
const FRAMES_MAX: i64 = 8;

/// For `Logger._log_error`: the file, the line, the code, the rationale, the type and the scripts' backtraces.
pub(crate) fn error_logger(registry: Registry) -> Variant {
    shared_callable(move |arguments| {
        if let [file, line, code, rationale, kind, traces] = arguments {
            let message = Some(rationale.text()).filter(|it| !it.is_empty()).unwrap_or_else(|| code.text());
            let mut places: Vec<_> = (*traces).clone().items().flat_map(frames).collect();
            // A file that does not parse is not on the stack of the script that loads it.
            let own = format!("{}:{}", file.text(), line.int());
            if places.first().is_none_or(|top| own.starts_with("res://") && !top.starts_with(&own)) {
                places.insert(0, own);
            }
            let level = if kind.int() == ERROR_TYPE_WARNING { LogLevel::Warn } else { LogLevel::Error };
            registry.log(level, &format!("{} (at {})", message.trim_end(), places.join(", from ")));
        }
    })
}

fn frames(trace: Variant) -> impl Iterator<Item = String> {
    (0..trace.call("get_frame_count", ()).int().min(FRAMES_MAX)).map(move |index| {
        let part = |method| trace.call(method, (index,)).text();
        format!("{}:{} in {}", part("get_frame_file"), part("get_frame_line"), part("get_frame_function"))
    })
}

/// For `Logger._log_message`: the text, and whether it went to standard error, which by itself is no failure.
pub(crate) fn message_logger(registry: Registry) -> Variant {
    shared_callable(move |arguments| {
        if let [text, is_stderr] = arguments {
            registry.log(
                if is_stderr.is_true() { LogLevel::Warn } else { LogLevel::Info },
                strip_ansi_escapes::strip_str(text.text().replace('\t', "    ")).trim_end(),
            );
        }
    })
}
