//! A run in a fresh world of its own. The world that was asked keeps a task for it, so that it is listed,
//! cancelled and detached like any other.

use std::sync::Arc;

use callboard_api::{CreateWorldRequest, Error, TaskId};

use super::tasks::Work;
use super::{Asked, Message, Routed, Timeouts, World, WorldHandle};
use crate::host::Shared;
use crate::{CommandResult, RunSpec};

/// Dropping it ends the run's world.
pub(crate) struct IsolatedRun {
    host: Arc<Shared>,
    world: Arc<WorldHandle>,
    name: String,
}

impl IsolatedRun {
    pub(super) fn abort(&self, reason: Error) {
        self.world.post(Message::AbortErrands(reason));
    }

    pub(super) fn waiting_for(&self) -> String {
        format!("script `{}`, which is on frame {} of a world of its own", self.name, self.world.frame())
    }
}

impl Drop for IsolatedRun {
    fn drop(&mut self) {
        self.host.remove_world(&self.world, Error::cancelled("nobody waits for this run any more"));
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
        let settings = CreateWorldRequest {
            name: format!("isolated run of {name}"),
            seed: spec.launch.seed,
            frame_rate: self.context.frame_rate,
            ..CreateWorldRequest::default()
        };
        // The timeouts move to the new world, which knows what the script waits for.
        let timeouts = std::mem::take(timeouts);
        let completer = self.completer::<CommandResult>(id);
        let errand = Message::Errand(
            Asked::Run(Box::new(spec)),
            timeouts,
            Box::new(|report| completer.complete(report)),
        );
        let world = self.host.add_world(&settings, false, &rights, |_| errand)?;
        Ok(Routed::Working(Work::Isolated(IsolatedRun { host: self.host.clone(), world, name })))
    }
}
