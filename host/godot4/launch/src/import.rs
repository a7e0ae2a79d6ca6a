//! Runs Godot once on a copy that has changed.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use callboard_api::{Error, excerpt};

use crate::files::failed;

/// One large texture or scene may take minutes.
const IMPORT_SILENCE_MAX: Duration = Duration::from_secs(20 * 60);
const PROBE_SILENCE_MAX: Duration = Duration::from_secs(30);
const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);
const LINES_KEPT: usize = 20;

/// Runs a program to its end, with each line of its output going to `hear`. Gives the last lines too.
fn run(
    mut command: Command,
    silence_max: Duration,
    mut hear: impl FnMut(&str),
) -> Result<(ExitStatus, String), Error> {
    let program = Path::new(command.get_program()).to_owned();
    let mut start = move || {
        let (output, input) = io::pipe()?;
        Ok((command.stdin(Stdio::null()).stdout(input.try_clone()?).stderr(input).spawn()?, output))
    };
    let (mut child, output) = start().map_err(failed("start", &program))?;
    let (sender, lines) = mpsc::sync_channel(100);
    std::thread::spawn(move || {
        BufReader::new(output).split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let (mut last, mut heard_at) = (VecDeque::new(), Instant::now());
    loop {
        match lines.recv_timeout(Duration::from_secs(1)) {
            Ok(line) => {
                let line = String::from_utf8_lossy(&strip_ansi_escapes::strip(line)).into_owned();
                hear(&line);
                last.push_back(excerpt(&line));
                last.drain(..last.len().saturating_sub(LINES_KEPT));
                heard_at = Instant::now();
            }
            // Something that it has started may still hold its output open.
            Err(RecvTimeoutError::Timeout) if matches!(child.try_wait(), Ok(None)) => {
                if heard_at.elapsed() > silence_max {
                    last.push_back(format!("(it was ended after {} s of silence)", silence_max.as_secs()));
                    let _it_may_have_ended = child.kill();
                    break;
                }
            }
            Err(_) => break,
        }
    }
    Ok((child.wait().map_err(failed("wait for", &program))?, Vec::from(last).join("\n")))
}

/// Errors about single assets are left for the game to meet, as they are in the editor.
pub(crate) fn import(mut command: Command, folder: &Path, progress: &dyn Fn(&str)) -> Result<(), Error> {
    progress("importing the game's assets into Callboard's cache");
    command.args(["--headless", "--import"]);
    let mut shown_at = Instant::now();
    let (status, output) = run(command, IMPORT_SILENCE_MAX, |line| {
        // Such as `[  16% ] reimport | player.png`.
        let step = line
            .strip_prefix('[')
            .and_then(|it| it.split_once("% ]"))
            .and_then(|(share, rest)| Some((share, rest.split_once('|')?.1)));
        if let Some((share, what)) = step.filter(|_| shown_at.elapsed() >= PROGRESS_INTERVAL) {
            progress(&format!("importing: {}%, {}", share.trim(), excerpt(what.trim())));
            shown_at = Instant::now();
        }
    })?;
    if status.success() && folder.join(".godot").is_dir() {
        return Ok(());
    }
    Err(Error::failed_precondition(format!("Godot could not import the project ({status}):\n{output}")))
}

/// Checks that a game loads boot.gd, which ends it before any of its own scripts runs.
pub(crate) fn probe(mut command: Command, game: &Path) -> Result<(), Error> {
    command.args(["--headless", "--quit-after", "1"]).env("CALLBOARD_PROBE", "1");
    let mut has_entered = false;
    let (_, output) =
        run(command, PROBE_SILENCE_MAX, |line| has_entered |= line == "Callboard can enter this game")?;
    has_entered.then_some(()).ok_or_else(|| {
        Error::failed_precondition(format!(
            "{} does not start, or cannot read the `override.cfg` that is Callboard's way in. It said:\n{output}",
            game.display()
        ))
    })
}
