//! The commands that Callboard builds from an engine's core, for an engine that lacks them.

use std::sync::Arc;

use callboard_api::{
    ActorLocation, ActorState, Error, ErrorCode, FirstHits, GetActorLocationRequest, GetActorStateRequest,
    Hit, LineTraceRequest, MoveOutcome, MoveTowardsRequest, Ray, Response, SetActorTransformRequest, make,
};
use callboard_kit::moves::{self, Lease};
use callboard_kit::space::{rotator, vector};
use glam::DVec3;

use crate::Profile;
use crate::exchange::Exchange;

/// Each supplied command, and what it is built from.
const NEEDS: [(&str, &[&str]); 2] =
    [("GetActorLocation", &["GetActorState"]), ("MoveTowards", &["GetActorState", "SetActorTransform"])];

pub(crate) fn is_supplied(command: &str, profile: &Profile) -> bool {
    let can_build =
        |(name, needs): &(&str, &[&str])| *name == command && needs.iter().all(|it| profile.has(it));
    !profile.has(command) && NEEDS.iter().any(can_build)
}

/// Whether any command is supplied to this engine.
pub(crate) fn is_needed(profile: &Profile) -> bool {
    NEEDS.iter().any(|(command, _)| is_supplied(command, profile))
}

pub(crate) async fn location(
    exchange: Arc<Exchange>,
    request: GetActorLocationRequest,
) -> Result<Response, Error> {
    let state: ActorState =
        exchange.ask(make!(GetActorStateRequest { actor: request.actor, arena: request.arena })).await?;
    Ok(make!(ActorLocation { location: state.location }).into())
}

/// Lets go of a move's actor when the move is dropped.
struct Held<'a>(&'a Exchange, Lease);

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.0.state().leases.release(self.1);
    }
}

/// Puts the actor a little further on each frame. If the engine has rays, one from its centre finds what blocks it.
pub(crate) async fn move_towards(
    exchange: Arc<Exchange>,
    request: MoveTowardsRequest,
) -> Result<Response, Error> {
    let MoveTowardsRequest { actor, target, speed, tolerance, arena, .. } = request.clone();
    let state: ActorState = exchange.ask(make!(GetActorStateRequest { actor, arena })).await?;
    let (held, mut location) =
        (Held(&exchange, exchange.state().leases.take(state.id).0), vector(state.location));
    let (target, stride) = (vector(target).with_z(location.z), speed / exchange.profile.frame_rate());
    let way = (target - location).normalize_or_zero();
    let rotation = moves::heading(&request, location, state.class == "Character").map(|it| rotator(it, 1e6));
    let (min, max) = (vector(state.bounds.min), vector(state.bounds.max));
    let (centre, reach) = (min.midpoint(max) - location, ((max - min) / 2.0 * way.abs()).max_element());

    let cut_short = |error: Error| match error.code {
        ErrorCode::StaleId | ErrorCode::NotFound => moves::cut_short(&error.message),
        _ => error,
    };
    let has_arrived = |location: DVec3| moves::has_arrived(location.distance(target), tolerance, 1e-4);
    let mut blocker = None;
    while !has_arrived(location) && blocker.is_none() {
        let mut length = stride.min(location.distance(target));
        if exchange.profile.has("LineTrace") {
            let [start, end] =
                [0.0, reach + length].map(|along| (location + centre + way * along).to_array().into());
            let ignore = vec![state.id.into()];
            let trace = make!(LineTraceRequest {
                rays: vec![make!(Ray { start, end })],
                object_types: None,
                ignore,
                arena
            });
            let hits: FirstHits = exchange.ask(trace).await.map_err(cut_short)?;
            if let Some(Some(Hit { actor, distance, .. })) = hits.hits.first() {
                (blocker, length) = (Some(*actor), (distance - reach).clamp(0.0, length));
            }
        }
        exchange.next_frame().await;
        if !exchange.state().leases.holds(held.1) {
            return Err(moves::taken_over(&state.name));
        }
        location += way * length;
        let place = Some(location.to_array().into());
        let set =
            make!(SetActorTransformRequest { actor: state.id.into(), location: place, rotation, arena });
        exchange.ask::<()>(set).await.map_err(cut_short)?;
    }
    let hit = match blocker {
        Some(actor) => exchange.ask(make!(GetActorStateRequest { actor: actor.into(), arena })).await.ok(),
        None => None,
    };
    Ok(make!(MoveOutcome { reached: has_arrived(location), location: location.to_array().into(), hit })
        .into())
}
