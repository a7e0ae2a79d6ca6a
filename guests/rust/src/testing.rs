//! Assertions that wait in world time, conditions to go with them, and snapshots.
//!
//! The waiting ones are plain functions that return futures, since only those know their caller's line.

use std::panic::Location;

use serde::Serialize;

use crate::bindings::callboard::api::script;
use crate::world::checked;
use crate::{ActorRef, Error, Result, Vec3, World};

impl World {
    /// Tries `check` now and after each frame for `seconds`. Gives the time at which it first was `wanted`.
    async fn first(
        self,
        wanted: bool,
        seconds: f64,
        mut check: impl AsyncFnMut() -> Result<bool>,
    ) -> Result<Option<f64>> {
        let (start, last) = (self.time(), self.frames() + u64::from(self.frames_in(seconds)));
        while check().await? != wanted {
            if self.frames() >= last {
                return Ok(None);
            }
            self.wait_frames().await?;
        }
        Ok(Some(self.time() - start))
    }

    /// Fails unless `check` holds on some frame within `seconds`.
    #[track_caller]
    pub fn eventually(
        self,
        seconds: f64,
        check: impl AsyncFnMut() -> Result<bool>,
    ) -> impl Future<Output = Result> {
        let location = Location::caller();
        async move {
            let held = self.first(true, seconds, check).await?;
            held.map(drop).ok_or_else(|| Error::new(format!("still not so after {seconds} s")).at(location))
        }
    }

    /// Fails unless `check` holds on every frame for `seconds`. For an invariant of the whole test, give
    /// `f64::INFINITY` and run it in the [`background`](Self::background).
    #[track_caller]
    pub fn always(
        self,
        seconds: f64,
        check: impl AsyncFnMut() -> Result<bool>,
    ) -> impl Future<Output = Result> {
        self.keep(true, seconds, check, Location::caller())
    }

    /// Fails if `check` holds on any frame within `seconds`.
    #[track_caller]
    pub fn never(
        self,
        seconds: f64,
        check: impl AsyncFnMut() -> Result<bool>,
    ) -> impl Future<Output = Result> {
        self.keep(false, seconds, check, Location::caller())
    }

    async fn keep(
        self,
        value: bool,
        seconds: f64,
        check: impl AsyncFnMut() -> Result<bool>,
        location: &'static Location<'static>,
    ) -> Result {
        let Some(elapsed) = self.first(!value, seconds, check).await? else { return Ok(()) };
        let change = if value { "stopped being" } else { "became" };
        Err(Error::new(format!("{change} so after {elapsed:.3} s")).at(location))
    }

    /// Whether an actor is now within `tolerance` cm of a point.
    #[track_caller]
    pub fn near(
        self,
        actor: impl Into<ActorRef>,
        target: impl Into<Vec3>,
        tolerance: f64,
    ) -> impl Future<Output = Result<bool>> {
        let (actor, target) = (self.get_actor_location(actor), target.into());
        async move { Ok(actor.await?.location.distance(target) <= tolerance) }
    }

    /// Whether an actor is now inside another's bounds.
    #[track_caller]
    pub fn inside(
        self,
        actor: impl Into<ActorRef>,
        region: impl Into<ActorRef>,
    ) -> impl Future<Output = Result<bool>> {
        let (actor, region) = (self.get_actor_location(actor), self.get_actor_state(region));
        async move { Ok(region.await?.bounds.contains(actor.await?.location)) }
    }

    /// Compares a value with the test's stored snapshot of that name.
    #[track_caller]
    pub fn match_snapshot(self, name: &str, value: impl Serialize) -> Result {
        let spelt =
            serde_value::to_value(&value).ok().and_then(|mut it| spell_non_finite(&mut it).then_some(it));
        let text = spelt.map_or_else(|| serde_json::to_string(&value), |it| serde_json::to_string(&it))?;
        checked(script::check_value(name, &text))
    }

    /// Compares a PNG with the test's stored picture of that name.
    #[track_caller]
    pub fn match_picture(self, name: &str, png: &[u8]) -> Result {
        checked(script::check_picture(name, png))
    }
}

/// JSON would have null for each, so that NaN would match infinity and `None`. Tells whether there was one.
fn spell_non_finite(value: &mut serde_value::Value) -> bool {
    use serde_value::Value::{F32, F64, Map, Newtype, Option, Seq, String};
    let number = match value {
        F32(number) => f64::from(*number),
        F64(number) => *number,
        Option(Some(inner)) | Newtype(inner) => return spell_non_finite(inner),
        Seq(items) => return items.iter_mut().fold(false, |any, it| spell_non_finite(it) | any),
        Map(fields) => return fields.values_mut().fold(false, |any, it| spell_non_finite(it) | any),
        _ => return false,
    };
    if !number.is_finite() {
        *value = String(number.to_string());
    }
    !number.is_finite()
}
