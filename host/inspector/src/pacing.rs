//! Decides how many frames to run next, for a world to play at some speed.

use std::time::{Duration, Instant};

/// A step is kept to about this, so that input and orders get in between.
const STEP_TIME: Duration = Duration::from_millis(15);
/// Further behind than this, frames are just late.
const CATCH_UP_MAX: Duration = Duration::from_millis(100);
const BATCH_MAX: u64 = 100_000;

pub(crate) struct Pacer {
    next_frame: Instant,
    /// How many frames take about [`STEP_TIME`].
    pub(crate) batch: u64,
}

impl Pacer {
    pub(crate) fn new() -> Self {
        Self { next_frame: Instant::now(), batch: 1 }
    }

    pub(crate) fn wait(&self, now: Instant) -> Duration {
        self.next_frame.saturating_duration_since(now)
    }

    /// Takes up to `most` of the frames that are due, at so many a second.
    pub(crate) fn take_due(&mut self, now: Instant, rate: f64, most: u64) -> u64 {
        self.next_frame = self.next_frame.max(now.checked_sub(CATCH_UP_MAX).unwrap_or(now));
        let Some(late) = now.checked_duration_since(self.next_frame) else { return 0 };
        let frames = (1 + (late.as_secs_f64() * rate) as u64).min(self.batch).min(most);
        self.next_frame += Duration::from_secs_f64(frames as f64 / rate);
        frames
    }

    pub(crate) fn start(&mut self, now: Instant) {
        self.next_frame = now;
    }

    pub(crate) fn note_step(&mut self, frames: u64, time: Duration) {
        let fitting = frames as f64 * STEP_TIME.as_secs_f64() / time.as_secs_f64().max(1e-6);
        self.batch = (fitting as u64).clamp(1, (2 * self.batch).min(BATCH_MAX));
    }
}

#[test]
fn a_second_has_as_many_frames_as_the_rate_however_often_it_asks() {
    for (rate, milliseconds) in [(60.0, 1), (60.0, 40), (15.0, 5), (960.0, 10)] {
        let (mut pacer, start) =
            (Pacer { batch: 100, ..Pacer::new() }, Instant::now() + Duration::from_secs(1));
        pacer.start(start);
        let times = (0..=1000).step_by(milliseconds).map(|it| start + Duration::from_millis(it));
        let frames: u64 = times.map(|now| pacer.take_due(now, rate, u64::MAX)).sum();
        assert!(frames.abs_diff(rate as u64) <= 1, "{frames} at {rate}");
    }
}
