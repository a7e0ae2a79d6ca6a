//! Checks a recording by running it again.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use callboard_api::{Error, Outcome};
use callboard_remote::RemoteEngine;
use callboard_runtime::{
    Compiler, Folder, Host, RecordedRun, Recording, Replayed, RunObserver, RunSpec, Snapshot,
};
use callboard_sandbox::Sandbox;
use callboard_world::simulation_version;

use crate::game_choice::GameChoice;
use crate::grants::Grants;
use crate::recording::{self, About, RecordedGame};
use crate::targets::game_options::GameOptions;
use crate::targets::job::Job;
use crate::targets::known_games;
use crate::targets::local::LocalHost;
use crate::targets::recording_file::RecordingFile;
use crate::targets::target::{GameTarget, Target};
use crate::text::shell_quoted;

/// Replays a recording of the built-in world or of a game over the wire, which needs nothing but itself. It gives none
/// if the recording is of another version of the simulation.
pub fn alone(recording: &Recording, about: &About) -> Result<Option<Vec<Replayed>>> {
    let sandbox = Arc::new(Sandbox::new(about.sandbox_config())?);
    let host = match about.engine.clone() {
        Some(engine) => {
            Host::with_one_world(move |_| RemoteEngine::for_replay(engine.clone()), sandbox)?.into()
        }
        None if about.simulation != simulation_version() => return Ok(None),
        None => LocalHost::start(sandbox, "".as_ref())?.host,
    };
    let worlds = host.replay(recording)?;
    recording.check_unchanged()?;
    Ok(Some(worlds))
}

/// Answers as the stored copies did then, which may have been updated since.
struct RecordedSnapshots(std::vec::IntoIter<Result<(), Error>>);

impl RunObserver for RecordedSnapshots {
    fn snapshot(&mut self, _: &str, _: Snapshot) -> Result<(), Error> {
        self.0.next().unwrap_or_else(|| Err(Error::unavailable("the recording does not hold this snapshot")))
    }
}

/// Runs the script of a recording that was made inside a game in that game again, and compares the two runs. `folders`
/// are those that the user grants to it.
pub fn in_game(
    recording: &Recording,
    about: &About,
    recorded: &RecordedGame,
    given: &GameOptions,
    of_project: &GameChoice,
    folders: &[Folder],
    progress: &dyn Fn(&str),
) -> Result<Replayed> {
    let mut options =
        given.or(if known_games::has(&recorded.choice) { &recorded.choice } else { of_project });
    if !options.choice.names_a_game() {
        let flags: Vec<_> = recorded.choice.flags().iter().map(|word| shell_quoted(word)).collect();
        bail!(
            "it was recorded inside a game that has not been run here. Name the game with --godot, --launch or \
             --engine; the recording says `{}`",
            flags.join(" ")
        );
    }
    options.choice.addresses.truncate(1);
    options.window |= recorded.window;
    options.ignored_errors.extend(recorded.ignored_errors.iter().cloned());

    let run = RecordedRun::first_in(recording)?
        .context("the game ended before its script began, so there is nothing to run")?;
    let config = about.sandbox_config();
    let grant = |wanted: &Folder| {
        let name = &wanted.guest_name;
        let flag = if wanted.writable { "--dir-rw" } else { "--dir" };
        let found = folders.iter().find(|it| it.guest_name == *name && it.writable >= wanted.writable);
        let found = found.with_context(|| {
            format!("its script had the folder `{name}`; grant it with {flag} PATH::{name}")
        })?;
        anyhow::Ok(Folder { host_path: found.host_path.clone(), ..wanted.clone() })
    };
    let grants = Grants {
        folders: config.folders.iter().map(grant).collect::<Result<_>>()?,
        environment: config.environment,
        fuel: Some(config.fuel),
        memory_mib: Some(config.memory as u64 >> 20),
        compile_timeout: None,
    };
    let sandbox = Arc::new(Sandbox::new(grants.sandbox_config())?);
    let mut spec = RunSpec::new(run.name, sandbox.compile(&run.code)?);
    (spec.launch, spec.level, spec.commands, spec.timeout) =
        (run.launch, recorded.level.clone(), run.commands, run.timeout);
    spec.launch.folders = spec.launch.folders.iter().map(grant).collect::<Result<_>>()?;
    spec.observer = Some(Box::new(RecordedSnapshots(run.snapshots.into_iter())));

    let scratch = tempfile::tempdir()?;
    let file = RecordingFile::asked_for(&scratch.path().join("replay"), &about.title, &grants)?;
    let has_folders = !spec.launch.folders.is_empty();
    let resets = recorded.was_reset || options.choice.is_launched();
    let job = Job { recording: Some(file), resets, ..Job::new(spec) };
    let finished =
        Target::Game(Box::new(GameTarget { options, grants, sandbox, has_folders })).run(job, progress)?;
    let (again, about_again) = recording::open(&finished.recording.context("the game made no recording")?)?;
    ensure!(about_again.game.is_some(), "scripts cannot run inside this game, as the recording's did");

    let report = finished.report;
    let first_line = report.message.lines().next().unwrap_or_default();
    let difference =
        recording.first_difference(&again).or_else(|| match (recording.is_complete(), again.is_complete()) {
            (true, false) => Some((
                report.frames,
                format!("the game lasts in the recording, but not in the replay: {first_line}"),
            )),
            _ => None,
        });
    recording.check_unchanged()?;
    let place = report.location.as_ref().map(|location| format!(" at {location}")).unwrap_or_default();
    let has_failed_alike = report.outcome != Outcome::Passed
        && difference.is_none()
        && recording.is_complete() == again.is_complete();
    let failure = format!(
        "the script ends as {}{place} ({first_line}) on frame {}",
        report.outcome.as_str(),
        report.frames
    );
    Ok(Replayed {
        world: String::new(),
        frames: report.frames,
        state_hash: Some(report.state_hash).filter(|hash| !hash.is_empty()),
        failures: Vec::from_iter(has_failed_alike.then_some(failure)),
        difference,
    })
}
