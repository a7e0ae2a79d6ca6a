//! A run in a fresh world of its own. The world that was asked keeps a task for it, so that it is listed,
//! cancelled and detached like any other.

use std::sync::Arc;

use callboard_api::{CreateWorldRequest, Error, TaskId, make};

use super::tasks::Work;
use super::{Asked, Message, Routed, Timeouts, World, WorldHandle};
use crate::host::Shared;
use crate::input::Input;
use crate::{CommandResult, RunSpec};

/// Dropping it ends the run's world.
pub(crate) struct IsolatedRun {
    host: Arc<Shared>,
    /// None in a replay, where the run's world is replayed by itself.
    world: Option<Arc<WorldHandle>>,
    name: String,
}

impl IsolatedRun {
    pub(super) fn abort(&self, reason: Error) {
        self.world.iter().for_each(|world| world.post(Message::AbortErrands(reason.clone())));
    }

    pub(super) fn waiting_for(&self) -> String {
        let frame = self.world.as_ref().map_or(0, |world| world.frame());
        format!("script `{}`, which is on frame {frame} of a world of its own", self.name)
    }
}

impl Drop for IsolatedRun {
    fn drop(&mut self) {
        if let Some(world) = &self.world {
            self.host.remove_world(world, Error::cancelled("nobody waits for this run any more"));
        }
    }
}

impl World {
    pub(super) fn start_isolated(
        &mut self,
        id: TaskId,
        spec: RunSpec,
        timeouts: &mut Timeouts,
    ) -> Result<Routed, Error> {
        let (name, rights) = (spec.name.clone(), spec.rights.clone());
        let settings = make!(CreateWorldRequest {
            name: format!("isolated run of {name}"),
            seed: spec.launch.seed,
            frame_rate: self.context.frame_rate
        });
        // The timeouts move to the new world, which knows what the script waits for.
        let timeouts = std::mem::take(timeouts);
        let mut world = None;
        self.context.reads.next("isolated world").get(|| {
            let errand = |_: &_| {
                let completer = self.completer::<CommandResult>(id);
                Message::Errand(
                    Asked::Run(Box::new(spec)),
                    timeouts,
                    Box::new(|report| completer.complete(report)),
                )
            };
            self.host.add_world(&settings, false, &rights, errand).map(|added| world = Some(added))
        })?;
        Ok(Routed::Working(Work::Isolated(IsolatedRun { host: self.host.clone(), world, name })))
    }

    pub(super) fn isolated_ended(&mut self, id: TaskId, result: CommandResult) {
        self.journal_input(|| {
            Input::IsolatedEnded(id, result.clone().map(|it| it.into_json()).map_err(Into::into))
        });
        self.finish(id, result);
    }
}
