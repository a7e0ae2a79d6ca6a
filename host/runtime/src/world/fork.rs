//! Copies a world: its engine saves a state, and a new world restores it. So any engine that can do those
//! can be forked, and the copy's recording starts like any other.

use callboard_api::{
    CreateWorldRequest, Error, ForkWorldRequest, Request, Response, RestoreStateRequest, SavedState, TaskId,
    make,
};

use super::{Caller, Routed, World};
use crate::host_commands::{self, Beginning};
use callboard_engine_api::Caller as EngineCaller;
use callboard_engine_api::Hold;
use callboard_engine_api::host::AnyAnswer;

impl World {
    pub(super) fn fork(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: ForkWorldRequest,
    ) -> Result<Routed, Error> {
        let saving = self.engine.handle(&EngineCaller::host(), Request::SaveState, self.context.lend())?;
        self.fork_once_saved(id, caller, request, saving)
    }

    fn fork_once_saved(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: ForkWorldRequest,
        saving: AnyAnswer,
    ) -> Result<Routed, Error> {
        match saving {
            AnyAnswer::Now(saved) => self.open_fork(id, caller, request, saved),
            AnyAnswer::Job { waiting_for, work, finish, .. } => {
                let (job, completer) =
                    self.pending_job(id, Hold::Everything, waiting_for, move |world, output, _| {
                        let saving = finish(&mut *world.engine, output, world.context.lend())?;
                        world.fork_once_saved(id, caller, request, saving)
                    });
                self.host.jobs.spawn(self.lane(), move || completer.complete(work()));
                Ok(job)
            }
            AnyAnswer::Reactor(_) => {
                Err(Error::unimplemented("this engine cannot save a state within a frame"))
            }
        }
    }

    fn open_fork(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: ForkWorldRequest,
        saved: Response,
    ) -> Result<Routed, Error> {
        let settings = make!(CreateWorldRequest {
            name: request.name,
            seed: self.seed,
            clock: request.clock.unwrap_or(self.clock.mode),
            frame_rate: self.context.frame_rate
        });
        let rights = self.rights(caller.grant).clone();
        let beginning = Beginning {
            frame: self.frame(),
            request: make!(RestoreStateRequest { state: SavedState::try_from(saved)?.state }).into(),
            residents: self.residents.copies(&rights),
        };
        let waiting_for = format!("world `{}` to open", settings.name);
        Ok(self.ask_host(id, Hold::Everything, waiting_for, |host, done| {
            host_commands::open_world(host, &settings, beginning, &rights, done);
        }))
    }
}
