//! Finds the user's Godot, and checks its version.

use std::env;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use callboard_api::{Error, excerpt};
use wait_timeout::ChildExt;

/// The first with `autoload_prepend`, which is how the host comes before a game's own autoloads.
const OLDEST: (u32, u32) = (4, 6);
const ANSWER_TIME_MAX: Duration = Duration::from_secs(20);
const ADVICE: &str =
    "get Godot 4.6 or a later 4.x from godotengine.org, and put it on the PATH as `godot` or set GODOT to it";

pub(crate) struct Godot {
    pub(crate) path: PathBuf,
    pub(crate) version: String,
}

pub(crate) fn find() -> Result<Godot, Error> {
    let candidates = match env::var_os("GODOT").filter(|it| !it.is_empty()) {
        Some(given) => vec![which::which(&given).map_err(|_| {
            Error::not_found(format!("GODOT is `{}`, which is no program; {ADVICE}", given.display()))
        })?],
        None => ["godot", "godot4"].into_iter().filter_map(|name| which::which(name).ok()).collect(),
    };
    let mut refusal = Error::not_found(format!("there is no `godot` or `godot4` on the PATH; {ADVICE}"));
    for path in candidates {
        // The game runs in another folder.
        let path = std::path::absolute(&path).unwrap_or(path);
        match version_of(&path, ADVICE) {
            Ok(version) => return Ok(Godot { path, version }),
            Err(error) => refusal = error,
        }
    }
    Err(refusal)
}

/// Such as `4.6.3.stable.official`, if that is supported.
pub(crate) fn version_of(program: &Path, advice: &str) -> Result<String, Error> {
    let refuse =
        |problem: String| Error::failed_precondition(format!("{} {problem}; {advice}", program.display()));
    let mut command = Command::new(program);
    command
        .args(["--headless", "--version"])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().map_err(|error| refuse(format!("does not start: {error}")))?;
    if !matches!(child.wait_timeout(ANSWER_TIME_MAX), Ok(Some(_))) {
        let _it_may_have_ended = child.kill().and_then(|()| child.wait());
        return Err(refuse("does not tell its version".into()));
    }
    let mut output = Vec::new();
    let _what_was_read_will_do = child.stdout.take().map(|mut it| it.read_to_end(&mut output));
    let output = String::from_utf8_lossy(&output);
    let version = output.lines().rev().find_map(|line| Some((line.trim(), numbers(line)?)));
    match version {
        Some((version, numbers)) if numbers >= OLDEST && numbers.0 == OLDEST.0 => Ok(version.to_owned()),
        Some((version, (3, _))) => Err(refuse(format!(
            "is Godot {version}, which needs Callboard's add-on and --launch (docs/godot3.md)"
        ))),
        Some((version, _)) => Err(refuse(format!("is Godot {version}, which Callboard does not support"))),
        None => Err(refuse(format!("is not Godot: to --version it says `{}`", excerpt(output.trim())))),
    }
}

fn numbers(version: &str) -> Option<(u32, u32)> {
    let mut parts = version.trim().split('.');
    Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
}
