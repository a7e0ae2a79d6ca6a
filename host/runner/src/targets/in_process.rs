//! Runs a job on a host in this process, whose engine is the built-in world or a game over the wire.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use callboard_api::{
    CreateWorldRequest, DestroyWorldRequest, Error, Outcome, Request, Response, RunReport, TakenErrors,
    WorldInfo, make,
};
use callboard_engine::hosting_protocol::LastCommands;
use callboard_runtime::{
    EXPECTED_ERRORS_MAX, Entry, Host, LocalClient, LogLevel, MAIN_WORLD, RunObserver, Snapshot,
};
use parking_lot::Mutex;

use super::ending::account_for_loss;
use super::job::{Finished, Job, OnPause, Reach, Wanted, check_snapshot};
use super::scene_picture;
use super::wire::RemoteHost;

pub(super) enum Place<'a> {
    BuiltIn(&'a Arc<Host>),
    /// With whether the game has a window.
    Wire(&'a mut RemoteHost, bool),
}

#[derive(Default)]
struct Seen {
    last_commands: LastCommands,
    expected_errors: Vec<String>,
    expects_quit: bool,
}

struct Tracker {
    inner: Option<Box<dyn RunObserver>>,
    keeps_commands: bool,
    seen: Arc<Mutex<Seen>>,
    on_pause: Option<(OnPause, Reach)>,
}

impl RunObserver for Tracker {
    fn log(&mut self, frame: u64, level: LogLevel, text: &str) {
        self.inner.iter_mut().for_each(|inner| inner.log(frame, level, text));
    }

    fn command(&mut self, frame: u64, request: &Request) {
        match request {
            Request::ExpectQuit(_) => self.seen.lock().expects_quit = true,
            Request::ExpectError(expected) => {
                let texts = &mut self.seen.lock().expected_errors;
                texts.extend((texts.len() < EXPECTED_ERRORS_MAX).then(|| expected.text.clone()));
            }
            _ => {}
        }
        if self.keeps_commands {
            self.seen.lock().last_commands.note(frame, request);
        }
    }

    fn paused(&mut self, location: Option<&str>) {
        self.on_pause.iter().for_each(|(tell, reach)| tell(reach.clone(), location));
    }

    fn snapshot(&mut self, name: &str, snapshot: Snapshot) -> Result<(), Error> {
        check_snapshot(&mut self.inner, name, snapshot)
    }
}

pub(super) fn run(
    mut place: Place,
    job: Job,
    review: impl FnOnce(&RunReport) -> Wanted,
) -> Result<Finished, Error> {
    static WORLDS: AtomicU64 = AtomicU64::new(0);
    let Job { mut spec, clock, frame_rate, recording, keeps_commands, on_pause, .. } = job;
    let name = match spec.launch.entry {
        Entry::Main => MAIN_WORLD.to_owned(),
        _ => format!("test {}", WORLDS.fetch_add(1, Ordering::Relaxed)),
    };
    let mut world = make!(CreateWorldRequest { name: name.clone(), seed: spec.launch.seed, clock });
    world.frame_rate = frame_rate.unwrap_or(world.frame_rate);
    let (mut client, profile) = match &mut place {
        Place::BuiltIn(host) => {
            let mut client = LocalClient::new(host);
            client.call::<WorldInfo>(MAIN_WORLD, world)?;
            (client, None)
        }
        Place::Wire(remote, _) => {
            (remote.create_world(world, recording.is_some())?, Some(remote.profile().clone()))
        }
    };
    let seen = Arc::new(Mutex::new(Seen::default()));
    spec.may_pause = on_pause.is_some();
    if keeps_commands || profile.is_some() || spec.may_pause {
        let host = match &place {
            Place::BuiltIn(host) => *host,
            Place::Wire(remote, _) => &remote.host,
        };
        let on_pause = on_pause.map(|tell| (tell, Reach::Host(host.clone(), name.clone())));
        spec.observer = Some(Box::new(Tracker {
            inner: spec.observer.take(),
            keeps_commands,
            seen: seen.clone(),
            on_pause,
        }));
    }
    let recorder = recording.as_ref().map(|file| file.start(profile.as_ref())).transpose()?;
    spec.recorder = recorder.clone();
    let mut report = client.run(&name, spec);
    let Seen { last_commands, expected_errors, expects_quit } = std::mem::take(&mut *seen.lock());
    if let Place::Wire(remote, _) = &mut place {
        account_for_loss(&mut remote.game, &mut report, expects_quit);
        if let Some(report) = report.as_mut().ok().filter(|it| it.outcome == Outcome::Passed) {
            // The world may have read some since the run was judged.
            let read = client.call::<TakenErrors>(&name, Request::TakeErrors).unwrap_or_default().errors;
            let log = read.into_iter().map(|error| (LogLevel::Error, error)).chain(remote.game.take_log());
            fail_for_unread_error(report, log.collect(), &expected_errors);
        }
    }
    let wanted = report.as_ref().map(review).unwrap_or_default();
    let (recording, unsaved) = match recording.zip(recorder) {
        Some((file, recorder)) if wanted.recording || file.is_required() => {
            file.conclude(recorder.finish())?
        }
        unwanted => {
            unwanted.into_iter().for_each(|(_, recorder)| recorder.discard());
            (None, None)
        }
    };
    let has_window = matches!(place, Place::Wire(_, true));
    let picture = wanted.picture.filter(|file| {
        scene_picture::save(
            profile.as_ref(),
            has_window,
            &mut |request| client.call::<Reply>(&name, request).map(|it| it.0),
            file,
        )
    });
    if name != MAIN_WORLD {
        client.call::<()>(MAIN_WORLD, make!(DestroyWorldRequest { name }))?;
    }
    Ok(Finished { report: report?, recording, unsaved, picture, last_commands })
}

/// A world reads its game's log only once it has used the game, which a script need not do.
fn fail_for_unread_error(report: &mut RunReport, log: Vec<(LogLevel, String)>, expected: &[String]) {
    let is_expected = |text: &str| expected.iter().any(|part| text.contains(part));
    let mut errors = log.into_iter().filter(|(level, text)| *level == LogLevel::Error && !is_expected(text));
    if let (Outcome::Passed, Some((_, error))) = (report.outcome, errors.next()) {
        (report.outcome, report.message) = (Outcome::Failed, format!("the engine logged an error: {error}"));
    }
}

/// Any command's result.
struct Reply(Response);

impl TryFrom<Response> for Reply {
    type Error = Error;

    fn try_from(response: Response) -> Result<Self, Error> {
        Ok(Self(response))
    }
}
