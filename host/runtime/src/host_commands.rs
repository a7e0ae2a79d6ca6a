//! The commands that belong to no one world. They need no game thread, so a busy world never holds them up.

use std::sync::Arc;

use callboard_api::{CreateWorldRequest, Error, Greeting, LoadLevelRequest, Request, WorldList, make};

use crate::checkpoints;
use crate::host::Shared;
use crate::workers::HOST_LANE;
use crate::world::{Asked, Message};
use crate::{CommandResult, MAIN_WORLD, Rights, stats};

const PROTOCOL_VERSION: u32 = 1;
const CAPABILITIES: [&str; 8] =
    ["attachments", "batch", "detach", "events", "lockstep", "scenarios", "stepping", "worlds"];

/// Takes a command's result, on whichever thread has it.
pub(crate) type Done = Box<dyn FnOnce(CommandResult) + Send>;

pub(crate) fn start(host: &Arc<Shared>, request: Request, rights: &Arc<Rights>, done: Done) {
    match request {
        Request::Hello(_) => done(Ok(greeting(host).into())),
        Request::Auth(_) => done(Err(Error::invalid_argument("Auth cannot be a part of a Batch"))),
        Request::Stats => {
            let (shared, rights) = (host.clone(), rights.clone());
            host.jobs.spawn(HOST_LANE, move || done(Ok(stats::gather(&shared, &rights).into())));
        }
        Request::CreateWorld(request) => create_world(host, &request, rights, done),
        Request::DestroyWorld(request) => destroy_world(host, &request.name, done),
        Request::ListWorlds => {
            let readable = host.named_worlds().into_iter().filter(|world| rights.may_read(world.name()));
            done(Ok(make!(WorldList { worlds: readable.map(|world| world.info()).collect() }).into()));
        }
        Request::UploadScenario(request) => {
            let worlds = host.clone();
            host.scenarios.upload(
                *request,
                rights.clone(),
                Box::new(move |stored| {
                    if let Ok(stored) = &stored {
                        // Before the reply, so that the uploader's next call meets the new version.
                        for world in worlds.named_worlds() {
                            world.post(Message::Scenario(stored.clone(), None));
                        }
                    }
                    done(stored.map(|stored| stored.info.into()));
                }),
            );
        }
        Request::ListScenarios => done(Ok(host.scenarios.list().into())),
        Request::DeleteScenario(request) => {
            host.scenarios.delete(
                request.name,
                rights.clone(),
                Box::new(|deleted| done(deleted.map(|_| ().into()))),
            );
        }
        other => done(Err(Error::unknown_command(other.command()))),
    }
}

const SERVER: &str = concat!("callboard ", env!("CARGO_PKG_VERSION"));

fn greeting(host: &Shared) -> Greeting {
    let capabilities = CAPABILITIES.into_iter().filter(|it| *it != "worlds" || !host.has_one_world);
    make!(Greeting {
        protocol_version: PROTOCOL_VERSION,
        capabilities: capabilities.map(str::to_owned).collect(),
        server: host.game.as_ref().map_or_else(|| SERVER.to_owned(), |game| format!("{game} with {SERVER}")),
    })
}

/// What a new world starts with.
pub(crate) struct Beginning {
    pub(crate) frame: u64,
    /// If it fails, so does the world.
    pub(crate) request: Request,
    /// The scripts to install after that.
    pub(crate) residents: Vec<Message>,
}

fn create_world(host: &Arc<Shared>, settings: &CreateWorldRequest, rights: &Arc<Rights>, mut done: Done) {
    if settings.persistent {
        if let Err(error) = checkpoints::check_folder(host) {
            return done(Err(error));
        }
        done = after_first_checkpoint(host.clone(), settings.name.clone(), rights.clone(), done);
    }
    let request = match &settings.level {
        Some(level) => make!(LoadLevelRequest { level_path: level.clone() }).into(),
        None => Request::Ping,
    };
    open_world(host, settings, Beginning { frame: 0, request, residents: Vec::new() }, rights, done);
}

/// The name is taken at once and the beginning is first in the inbox, so requests sent right behind this one
/// find the world, and find it loaded.
pub(crate) fn open_world(
    host: &Arc<Shared>,
    request: &CreateWorldRequest,
    beginning: Beginning,
    rights: &Rights,
    done: Done,
) {
    if request.name.is_empty() {
        return done(Err(Error::invalid_argument("a world's `name` cannot be empty")));
    }
    let mut done = Some(done);
    let added = host.add_world(request, true, rights, |world| {
        let (handle, host, world, done) =
            (world, host.clone(), world.clone(), done.take().expect("called once"));
        let finish = move |loaded: CommandResult| {
            if let Err(error) = &loaded {
                let reason = format!("world `{}` could not be created: {}", world.name(), error.message);
                host.remove_world(&world, Error::aborted(reason));
            }
            done(loaded.map(|_| world.info().into()));
        };
        handle.publish_frame(beginning.frame);
        let first = Message::Errand(Asked::Command(beginning.request), Default::default(), Box::new(finish));
        let post_earlier = |earlier, later| {
            handle.post(earlier);
            later
        };
        beginning.residents.into_iter().fold(first, post_earlier)
    });
    if let (Err(error), Some(done)) = (added, done) {
        done(Err(error));
    }
}

/// Holds back the reply to a `CreateWorld` until the world is on disk. If it cannot be, it is not created.
fn after_first_checkpoint(host: Arc<Shared>, name: String, creator: Arc<Rights>, done: Done) -> Done {
    Box::new(move |created| match created.and_then(|info| Ok((info, host.world(&name)?))) {
        Ok((info, world)) => host.clone().jobs.spawn(world.serial, move || {
            let kept = checkpoints::keep(&host, &world, creator);
            done(kept.map(|()| info).inspect_err(|error| host.remove_world(&world, error.clone())));
        }),
        Err(error) => done(Err(error)),
    })
}

fn destroy_world(host: &Arc<Shared>, name: &str, done: Done) {
    if name == MAIN_WORLD {
        return done(Err(Error::failed_precondition(
            "the main world cannot be destroyed; ResetLevel empties it",
        )));
    }
    let world = match host.world(name) {
        Ok(world) => world,
        Err(error) => return done(Err(error)),
    };
    host.remove_world(&world, Error::aborted(format!("world `{name}` was destroyed")));
    if !world.info().persistent {
        return done(Ok(().into()));
    }
    let shared = host.clone();
    host.jobs.spawn(world.serial, move || done(checkpoints::forget(&shared, &world).map(Into::into)));
}
