//! A script's clocks. They start with the script, always at the same instant, and move only with frames.

use std::time::Duration;

use callboard_api::{Request, TaskId, WaitFramesRequest, make};
use wasmtime_wasi::p2::Pollable;
use wasmtime_wasi::{HostMonotonicClock, HostWallClock};

use crate::link::Link;

/// 2000-01-01T00:00:00Z.
const EPOCH: Duration = Duration::from_secs(946_684_800);
/// Go's runtime takes a monotonic clock at zero for a broken one.
const MONOTONIC_START_NANOSECONDS: u64 = 1_000_000_000;
/// The most that `WaitFrames` takes. A longer sleep waits again.
const WAIT_FRAMES_MAX: u64 = 100_000_000;

fn elapsed_nanoseconds(link: &Link) -> u64 {
    let state = link.lock();
    (state.frames as f64 * 1e9 / state.frame_rate).round() as u64
}

pub(crate) fn wall(link: &Link) -> Duration {
    EPOCH + Duration::from_nanos(elapsed_nanoseconds(link))
}

pub(super) fn monotonic(link: &Link) -> u64 {
    MONOTONIC_START_NANOSECONDS + elapsed_nanoseconds(link)
}

pub(super) struct WorldClock(pub(super) Link);

impl HostWallClock for WorldClock {
    fn resolution(&self) -> Duration {
        Duration::from_nanos(1)
    }

    fn now(&self) -> Duration {
        wall(&self.0)
    }
}

impl HostMonotonicClock for WorldClock {
    fn resolution(&self) -> u64 {
        1
    }

    fn now(&self) -> u64 {
        monotonic(&self.0)
    }
}

/// A wait for a frame, which asks the world for frames only once something blocks on it.
pub(super) struct Sleep {
    link: Link,
    until_frame: u64,
    task: Option<TaskId>,
}

impl Sleep {
    pub(super) fn new(link: Link, nanoseconds: u64) -> Self {
        let state = link.lock();
        // The margin keeps 1/60 s, rounded up to whole nanoseconds, at one frame.
        let frames = (nanoseconds as f64 * state.frame_rate / 1e9 - 1e-5).ceil() as u64;
        let until_frame = state.frames.saturating_add(frames.max(u64::from(nanoseconds > 0)));
        drop(state);
        Self { link, until_frame, task: None }
    }

    pub(super) fn is_over(&self) -> bool {
        self.link.lock().frames >= self.until_frame
    }

    pub(super) fn until_frame(&self) -> u64 {
        self.until_frame
    }
}

#[wasmtime_wasi::async_trait]
impl Pollable for Sleep {
    async fn ready(&mut self) {
        let Self { link, until_frame, task } = self;
        link.until(|state| {
            if state.frames >= *until_frame {
                return Some(());
            }
            if task.is_none_or(|task| state.take(task).is_some()) {
                task.map(|ended| state.sleeps.remove(&ended));
                let frames = (*until_frame - state.frames).min(WAIT_FRAMES_MAX) as u32;
                *task = Some(state.start(Ok(Request::WaitFrames(make!(WaitFramesRequest { frames })))));
                state.sleeps.extend(*task);
            }
            None
        })
        .await;
    }
}

impl Drop for Sleep {
    fn drop(&mut self) {
        if let Some(task) = self.task {
            self.link.lock().cancel(task);
        }
    }
}
