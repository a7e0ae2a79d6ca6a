//! The world, as the player's asynchronous code has it.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

use callboard_api::{Error, Request, Response, TaskId};
use callboard_runtime::{CallState, LentWorld, LogLevel, WorldAccess};
use parking_lot::Mutex;
use serde_json::Value;

use crate::episode::Note;

#[derive(Default)]
pub(crate) struct Shared {
    /// Only while the player is polled.
    pub(crate) world: Option<LentWorld>,
    pub(crate) awaited: Option<TaskId>,
    pub(crate) result: Option<Result<Response, Error>>,
    pub(crate) has_scenario: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Link(pub(crate) Arc<Mutex<Shared>>);

impl Link {
    pub(crate) fn with<T>(&self, work: impl FnOnce(&mut dyn WorldAccess) -> T) -> T {
        work(&mut **self.0.lock().world.as_mut().expect("the player runs only while it has the world"))
    }

    pub(crate) fn frames(&self) -> u64 {
        self.with(|world| world.frames())
    }

    pub(crate) fn tell(&self, note: &Note) {
        self.with(|world| world.log(LogLevel::Debug, &note.line(), None));
    }

    /// It fails with `DEADLINE_EXCEEDED` after so many frames.
    pub(crate) async fn call_within(&self, request: Request, frames: Option<u64>) -> Result<Response, Error> {
        let task = match self.with(|world| world.call(request)) {
            CallState::Done(result) => return result,
            CallState::Pending(task) => task,
        };
        if let Some(frames) = frames {
            self.with(|world| world.set_timeout(task, frames as f64 / world.frame_rate()));
        }
        self.0.lock().awaited = Some(task);
        poll_fn(|_| self.0.lock().result.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    pub(crate) async fn call<T>(&self, request: impl Into<Request>) -> Result<T, Error>
    where
        T: TryFrom<Response, Error = Error>,
    {
        self.call_within(request.into(), None).await?.try_into()
    }
}

pub(crate) fn request(command: &str, parameters: Value) -> Result<Request, Error> {
    Request::from_json(command, parameters, &mut Vec::new())
}
