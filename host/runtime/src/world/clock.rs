//! When a frame runs, and what happens in one.
//!
//! Invariant: the clock decides only when frames run. Real time never changes what happens in them.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use callboard_api::{ClockMode, Error, FrameReached, TaskId, make};
use callboard_engine_api::FrameRates;

use super::tasks::{Driver, Owner, Work};
use super::{Caller, Routed, World};
use crate::client::ClientId;

/// How far behind the real-time clock still catches up. Beyond it, frames are just late.
const CATCH_UP_MAX: Duration = Duration::from_millis(100);
/// A longer gap between two frames is a pause, and does not count towards the measured rate.
const PAUSE_MIN: Duration = Duration::from_millis(500);
/// How much the newest frame weighs in the recent rate.
const RECENT_WEIGHT: f64 = 0.1;

pub(super) struct Clock {
    pub(super) mode: ClockMode,
    pub(super) lockstep: BTreeSet<ClientId>,
    frame_rate: f64,
    next_realtime_frame: Instant,
    last_frame: Option<Instant>,
    recent_frame_seconds: f64,
    measured_frames: f64,
    measured_seconds: f64,
}

#[derive(PartialEq, Eq)]
pub(super) enum FrameDue {
    Now,
    At(Instant),
    No,
}

impl Clock {
    pub(super) fn new(mode: ClockMode, frame_rate: f64) -> Self {
        Self {
            mode,
            lockstep: BTreeSet::new(),
            frame_rate,
            next_realtime_frame: Instant::now() + Duration::from_secs_f64(1.0 / frame_rate),
            last_frame: None,
            recent_frame_seconds: 1.0 / frame_rate,
            measured_frames: 0.0,
            measured_seconds: 0.0,
        }
    }

    pub(super) fn leave_lockstep(&mut self, client: ClientId) {
        self.lockstep.remove(&client);
    }

    pub(super) fn measured_rates(&self) -> Option<FrameRates> {
        (self.measured_seconds != 0.0).then(|| FrameRates {
            recent: 1.0 / self.recent_frame_seconds,
            average: self.measured_frames / self.measured_seconds,
        })
    }

    fn frame_ran(&mut self, now: Instant) {
        if self.mode == ClockMode::Realtime {
            let earliest = now.checked_sub(CATCH_UP_MAX).unwrap_or(now);
            self.next_realtime_frame =
                self.next_realtime_frame.max(earliest) + Duration::from_secs_f64(1.0 / self.frame_rate);
        }
        let gap = self.last_frame.replace(now).map(|last| now - last);
        if let Some(gap) = gap.filter(|gap| *gap < PAUSE_MIN || self.mode == ClockMode::Realtime) {
            self.recent_frame_seconds += RECENT_WEIGHT * (gap.as_secs_f64() - self.recent_frame_seconds);
            self.measured_frames += 1.0;
            self.measured_seconds += gap.as_secs_f64();
        }
    }
}

impl World {
    /// What the clock wants, whether or not a job or a script holds the frame up.
    pub(super) fn frame_due(&self, now: Instant) -> FrameDue {
        let wanted = match self.clock.mode {
            _ if !self.clock.lockstep.is_empty() => self.lockstep_laggards().next().is_none(),
            ClockMode::Realtime => true,
            ClockMode::Manual => self.tasks.wanting_steps > 0,
            _ => self.tasks.wanting_frames > 0,
        };
        match self.clock.next_realtime_frame {
            _ if !wanted => FrameDue::No,
            time if self.clock.mode == ClockMode::Realtime && time > now => FrameDue::At(time),
            _ => FrameDue::Now,
        }
    }

    /// The lockstep's members that have neither stepped nor await a multi-frame command.
    pub(super) fn lockstep_laggards(&self) -> impl Iterator<Item = &ClientId> {
        self.clock.lockstep.iter().filter(|member| !self.tasks.awaiting.contains_key(member))
    }

    pub(super) fn run_frame(&mut self, now: Instant) {
        self.journal_frame();
        self.clock.frame_ran(now);
        self.context.frame += 1;
        for id in self.reactors_in_order() {
            if let Some(Work::Reactor(reactor, _)) = self.tasks.work_mut(id) {
                reactor.advance(&mut *self.engine, self.context.lend());
            }
        }
        self.engine.step(self.context.lend());
        self.news.frame_is_open = true;
        if self.engine.waiting_for().is_none() {
            self.end_frame();
        }
    }

    pub(super) fn end_frame(&mut self) {
        self.news.frame_is_open = false;
        // Before any reply, so that a subscriber has a move's events when the move ends.
        self.publish_happenings();
        self.report_watched_actors();
        self.poll_reactors();
        self.publish_happenings();
        let frame = self.frame();
        while let Some(&(_, id)) = self.tasks.frame_waits.first().filter(|(until, _)| *until <= frame) {
            self.finish(id, Ok(make!(FrameReached { frame }).into()));
        }
        self.expire_world_timeouts(false);
    }

    /// In start order. But lockstep members send at the same time, so what they started on one frame goes in
    /// the order that they connected, whichever request arrived first.
    fn reactors_in_order(&self) -> Vec<TaskId> {
        let mut reactors: Vec<_> = self.tasks.reactors.iter().copied().collect();
        if !self.clock.lockstep.is_empty() {
            let member =
                |driver| if let Driver::Client(it) = driver { self.clock.lockstep.get(&it) } else { None };
            reactors.sort_by_key(|id| {
                self.tasks.get(*id).map(|task| (task.first_frame, member(task.caller.driver)))
            });
        }
        reactors
    }

    pub(super) fn poll_reactors(&mut self) {
        loop {
            self.context.recheck = false;
            for id in self.tasks.reactors.clone() {
                if let Some(Work::Reactor(reactor, _)) = self.tasks.work_mut(id)
                    && let Some(result) = reactor.poll(&mut *self.engine, self.context.lend())
                {
                    self.reactor_ended(id, result);
                }
            }
            if !self.context.recheck {
                return;
            }
        }
    }

    pub(super) fn set_clock(&mut self, mode: ClockMode) -> Result<(), Error> {
        if mode != ClockMode::Realtime && !self.engine.can_step() {
            return Err(Error::unimplemented("this engine has no Step, so its clock can only be `realtime`"));
        }
        if mode != self.clock.mode {
            let lockstep = std::mem::take(&mut self.clock.lockstep);
            self.clock = Clock { lockstep, ..Clock::new(mode, self.clock.frame_rate) };
        }
        if let Some(handle) = self.handle.upgrade() {
            handle.publish_clock(mode);
        }
        Ok(())
    }

    pub(super) fn step(&mut self, caller: Caller, frames: u32) -> Result<Routed, Error> {
        let is_member =
            matches!(caller.driver, Driver::Client(client) if self.clock.lockstep.contains(&client));
        if !self.clock.lockstep.is_empty() && !is_member && caller.driver != Driver::Resident {
            return Err(Error::failed_precondition(format!(
                "world `{}` is in lockstep, so only its members may step; JoinLockstep, or use WaitFrames",
                self.name
            )));
        }
        let from = self.tasks.parties[&caller.owner].stepping_until().unwrap_or(self.frame());
        Ok(self.wait_until(from + u64::from(frames), true))
    }

    pub(super) fn wait_until(&self, until: u64, steps: bool) -> Routed {
        if until == self.frame() {
            Routed::done(make!(FrameReached { frame: until }))
        } else {
            Routed::Working(Work::Frames { until, steps })
        }
    }

    pub(super) fn set_lockstep_member(&mut self, caller: Caller, member: bool) -> Result<(), Error> {
        let Owner::Client(client) = caller.owner else {
            return Err(Error::failed_precondition("only a connected client can be a member of a lockstep"));
        };
        if member {
            self.clock.lockstep.insert(client);
        } else {
            self.clock.leave_lockstep(client);
        }
        Ok(())
    }
}
