//! Who sent a command.

use std::sync::Arc;

use crate::Rights;

/// Who sent a command, for [`Engine::handle_for`](crate::Engine::handle_for). The runtime has already refused
/// the commands that they may not call.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Caller<'a> {
    /// What they may do, and whose quotas count.
    pub rights: &'a Arc<Rights>,
    /// Whether they may call any command, which a script with a list of commands may not.
    pub is_unrestricted: bool,
    /// How fast frames really run. None for a script, so that its run stays exact, and before the first frames.
    pub frame_rates: Option<FrameRates>,
}

/// Frames per second of real time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameRates {
    /// Over the last few frames.
    pub recent: f64,
    /// Over all the time in which frames ran.
    pub average: f64,
}

impl<'a> Caller<'a> {
    /// The runtime makes its own; this is for an engine's tests.
    #[inline]
    pub fn new(rights: &'a Arc<Rights>, is_unrestricted: bool, frame_rates: Option<FrameRates>) -> Self {
        Self { rights, is_unrestricted, frame_rates }
    }

    /// The host itself, which may do everything.
    #[inline]
    pub fn host() -> Self {
        Self::new(Rights::unlimited(), true, None)
    }
}
