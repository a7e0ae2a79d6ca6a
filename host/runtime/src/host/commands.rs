//! The commands that belong to no one world. They need no game thread, so a busy world never holds them up.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use callboard_api::{
    CreateWorldRequest, Error, Greeting, LoadLevelRequest, Request, ServerStats, WorldList, make,
};

use super::{MAIN_WORLD, Shared, checkpoints};
use crate::memory::{self, Need};
use crate::parts::queue::Message;
use crate::workers::HOST_LANE;
use crate::world::{InitialState, WorldHost};
use crate::{Done, Rights};

const PROTOCOL_VERSION: u32 = 1;
const CAPABILITIES: [&str; 8] =
    ["attachments", "batch", "detach", "events", "lockstep", "scenarios", "stepping", "worlds"];

pub(super) fn start(host: &Arc<Shared>, request: Request, rights: &Arc<Rights>, done: Done) {
    let grows = matches!(request, Request::CreateWorld(_) | Request::UploadScenario(_));
    if let Some(Err(refusal)) = grows.then(|| memory::admit(Need::Lasting, 0)) {
        return done(Err(refusal));
    }
    match request {
        Request::Hello(_) => done(Ok(greeting(host).into())),
        Request::Auth(_) => done(Err(Error::invalid_argument("Auth cannot be a part of a Batch"))),
        Request::Stats => {
            let (shared, rights) = (host.clone(), rights.clone());
            host.services.jobs.spawn(HOST_LANE, move || done(Ok(stats(&shared, &rights).into())));
        }
        Request::CreateWorld(request) => create_world(host, &request, rights, done),
        Request::DestroyWorld(request) => destroy_world(host, &request.name, done),
        Request::ListWorlds => {
            let readable = host.named_worlds().into_iter().filter(|world| rights.may_read(world.name()));
            done(Ok(make!(WorldList { worlds: readable.map(|world| world.info()).collect() }).into()));
        }
        Request::UploadScenario(request) => {
            let worlds = host.clone();
            host.services.scenarios.upload(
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
        Request::ListScenarios => done(Ok(host.services.scenarios.list(rights).into())),
        Request::DeleteScenario(request) => {
            host.services.scenarios.delete(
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
    let capabilities = CAPABILITIES.into_iter().filter(|it| *it != "worlds" || !host.services.has_one_world);
    make!(Greeting {
        protocol_version: PROTOCOL_VERSION,
        capabilities: capabilities.map(str::to_owned).collect(),
        server: host.game.as_ref().map_or_else(|| SERVER.to_owned(), |game| format!("{game} with {SERVER}")),
    })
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
    host.clone().open_world(
        settings,
        InitialState { frame: 0, request, residents: Vec::new() },
        rights,
        done,
    );
}

/// Holds back the reply to a `CreateWorld` until the world is on disk. If it cannot be, it is not created.
fn after_first_checkpoint(host: Arc<Shared>, name: String, creator: Arc<Rights>, done: Done) -> Done {
    Box::new(move |created| match created.and_then(|info| Ok((info, host.world(&name)?))) {
        Ok((info, world)) => host.clone().services.jobs.spawn(world.serial, move || {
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
    host.services
        .jobs
        .spawn(world.serial, move || done(checkpoints::forget(&shared, &world).map(Into::into)));
}

/// Waits a moment for worlds that are having their turn, so it is not for a game thread.
fn stats(host: &Shared, rights: &Rights) -> ServerStats {
    let worlds = host.named_worlds();
    let readable = worlds.iter().filter(|world| rights.may_read(world.name()));
    make!(ServerStats {
        uptime_seconds: host.counters.started.elapsed().as_secs_f64(),
        clients: host.counters.clients.load(Ordering::Relaxed),
        memory_bytes: memory::resident(),
        isolated_runs: host.world_count().saturating_sub(worlds.len()) as u64,
        worlds: readable.map(|world| world.stats()).collect(),
        requests: host.counters.requests(),
    })
}
