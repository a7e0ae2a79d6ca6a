//! Checks a recording by running it again.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use callboard_api::{Error, Outcome};
use callboard_remote::RemoteEngine;
use callboard_runtime::{
    Compiler, Folder, Host, RecordedRun, Recording, Replayed, RunObserver, RunSpec, Secrets, Snapshot,
};
use callboard_sandbox::{ReplayedFiles, Sandbox, SandboxConfig};
use callboard_world::simulation_version;

use crate::game_choice::GameChoice;
use crate::grants::Grants;
use crate::recording::{self, About, RecordedGame};
use crate::settings::Settings;
use crate::targets::game_options::GameOptions;
use crate::targets::job::Job;
use crate::targets::known_games;
use crate::targets::local::LocalHost;
use crate::targets::recording_file::RecordingFile;
use crate::targets::target::{GameTarget, Target};

/// Of the variables and files that are missing or have changed.
const PROBLEMS_SHOWN_MAX: usize = 10;

/// Why a sound recording cannot be checked, though it can be shown.
#[derive(Debug)]
pub enum Obstacle {
    /// Nothing that the user gives can mend this one.
    Simulation(String),
    Grants(String),
}

impl std::fmt::Display for Obstacle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (Self::Simulation(text) | Self::Grants(text)) = self;
        text.fmt(formatter)
    }
}

impl std::error::Error for Obstacle {}

fn refuse(mut problems: Vec<String>) -> Result<(), Obstacle> {
    if problems.len() > PROBLEMS_SHOWN_MAX {
        let more = problems.split_off(PROBLEMS_SHOWN_MAX).len();
        problems.push(format!("and {more} more"));
    }
    if problems.is_empty() { Ok(()) } else { Err(Obstacle::Grants(problems.join("; "))) }
}

/// A recording with what was left out of it put back, from what the user grants now.
struct Completed {
    recording: Recording,
    config: SandboxConfig,
    files: Arc<ReplayedFiles>,
    secrets: Secrets,
}

impl Completed {
    fn of(masked: &Recording, about: &About, granted: &Grants) -> Result<Self> {
        let (environment, mut problems) = about.environment(&granted.environment);
        let (files, secrets) = (Arc::new(ReplayedFiles::new(&granted.folders)), Secrets::new(&environment));
        let recording = if problems.is_empty() { masked.revealed(&secrets)? } else { masked.clone() };
        files.check(&recording);
        problems.extend(files.problems().iter().map(|problem| secrets.mask(problem).into_owned()));
        refuse(problems)?;
        let mut config = about.sandbox_config();
        (config.environment, config.replayed_files) = (environment, Some(files.clone()));
        Ok(Self { recording, config, files, secrets })
    }

    fn conclude(&self, mut worlds: Vec<Replayed>) -> Result<Vec<Replayed>> {
        self.recording.check_unchanged()?;
        refuse(
            self.files.problems().iter().map(|problem| self.secrets.mask(problem).into_owned()).collect(),
        )?;
        for Replayed { failures, difference, .. } in &mut worlds {
            let texts = failures.iter_mut().chain(difference.iter_mut().map(|(_, how)| how));
            texts.for_each(|text| self.secrets.mask_in_place(text));
        }
        Ok(worlds)
    }
}

/// Replays a recording of the built-in world or of a game over the wire, which needs nothing but itself and what
/// its scripts were granted.
pub fn alone(recording: &Recording, about: &About, granted: &Grants) -> Result<Vec<Replayed>> {
    let (version, theirs, ours) = (&about.callboard, about.simulation, simulation_version());
    if about.engine.is_none() && theirs != ours {
        bail!(Obstacle::Simulation(format!(
            "Callboard {version} recorded it with simulation {theirs}, and this one has simulation {ours}"
        )));
    }
    let completed = Completed::of(recording, about, granted)?;
    let sandbox = Arc::new(Sandbox::new(completed.config.clone())?);
    let host = match about.engine.clone() {
        Some(engine) => {
            Host::with_one_world(move |_| RemoteEngine::for_replay(engine.clone()), sandbox)?.into()
        }
        None => LocalHost::start(sandbox, "".as_ref())?.host,
    };
    completed.conclude(host.replay(&completed.recording)?)
}

/// Answers as the stored copies did then, which may have been updated since.
struct RecordedSnapshots(std::vec::IntoIter<Result<(), Error>>);

impl RunObserver for RecordedSnapshots {
    fn snapshot(&mut self, _: &str, _: Snapshot) -> Result<(), Error> {
        self.0.next().unwrap_or_else(|| Err(Error::unavailable("the recording does not hold this snapshot")))
    }
}

/// The game that a recording names, if this user has run it. Its arguments are known only if its project has them.
fn known_game(recorded: &GameChoice) -> Option<GameChoice> {
    let of_its_project = || Some(Settings::read(Some(recorded.folder.clone())).ok()?.game);
    let game = if recorded.has_arguments() { of_its_project()? } else { recorded.clone() };
    (game.without_arguments() == *recorded && known_games::has(&game)).then_some(game)
}

/// The game to start for a recording. Since that may come from anyone, its own counts only if it has been run here.
pub fn game_of(recorded: &RecordedGame, given: &GameOptions, of_project: &GameChoice) -> Result<GameOptions> {
    let mut options = given.or(known_game(&recorded.choice).as_ref().unwrap_or(of_project));
    if !options.choice.names_a_game() {
        match &recorded.choice.launch {
            Some(command) if recorded.choice.has_arguments() => {
                bail!(
                    "a recording has no arguments of its game's command, `{command}`; give that with --launch"
                )
            }
            _ => bail!(
                "it was recorded inside a game that has not been run here. Name the game with --godot, --launch or \
                 --engine; the recording says `{}`",
                recorded.choice.flags().join(" ")
            ),
        }
    }
    options.choice.addresses.truncate(1);
    options.window |= recorded.window;
    options.ignored_errors.extend(recorded.ignored_errors.iter().cloned());
    Ok(options)
}

/// Runs the script of a recording that was made inside a game in that game again, and compares the two runs.
pub fn in_game(
    recording: &Recording,
    about: &About,
    recorded: &RecordedGame,
    given: &GameOptions,
    of_project: &GameChoice,
    granted: &Grants,
    progress: &dyn Fn(&str),
) -> Result<Vec<Replayed>> {
    let options = game_of(recorded, given, of_project)?;
    let completed = Completed::of(recording, about, granted)?;
    let (recording, folders) = (&completed.recording, &granted.folders);
    let run = RecordedRun::first_in(recording)?
        .context("the game ended before its script began, so there is nothing to run")?;
    let config = completed.config.clone();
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
        records_files: false,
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

    let again = again.revealed(&completed.secrets)?;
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
    let place = report.location.as_ref().map(|location| format!(" at {location}")).unwrap_or_default();
    let has_failed_alike = report.outcome != Outcome::Passed
        && difference.is_none()
        && recording.is_complete() == again.is_complete();
    let failure = format!(
        "the script ends as {}{place} ({first_line}) on frame {}",
        report.outcome.as_str(),
        report.frames
    );
    completed.conclude(vec![Replayed {
        world: String::new(),
        frames: report.frames,
        state_hash: Some(report.state_hash).filter(|hash| !hash.is_empty()),
        failures: Vec::from_iter(has_failed_alike.then_some(failure)),
        difference,
    }])
}
