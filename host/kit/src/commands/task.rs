//! How a command is taken up.

use callboard_api::{Error, Response};

use crate::scene::Scene;

pub(super) type Outcome = Result<Progress, Error>;

pub(crate) enum Progress {
    Done(Response),
    Running(Box<dyn Task>),
}

/// A command that takes frames: a reactor, over the game's primitives.
pub(crate) trait Task: Send {
    /// Acts before a frame of so many seconds.
    fn advance(&mut self, _scene: &mut Scene, _seconds: f64) {}

    /// Gives the result once there is one. It must not assume that a frame has passed.
    fn poll(&mut self, scene: &mut Scene) -> Result<Option<Response>, Error>;

    /// Lets go of what it holds, however it ended.
    fn end(&mut self, scene: &mut Scene);

    /// Whether it has succeeded if the game ends now, as a key does that makes the game quit.
    fn has_acted(&self) -> bool {
        false
    }

    /// Completes "waiting for ...".
    fn waiting_for(&self) -> String;
}

pub(super) fn done(result: impl Into<Response>) -> Outcome {
    Ok(Progress::Done(result.into()))
}

pub(super) fn running(task: impl Task + 'static) -> Outcome {
    Ok(Progress::Running(Box::new(task)))
}
