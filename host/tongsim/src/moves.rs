//! Straight moves, navigation and hands.

use callboard_api::{self as api, ActorRef, Error, ErrorCode, make};
use tonic::Code;

use crate::convert::{Outcome, Refusal, actor, actor_or, blaming, vector, wire_state, wire_vector};
use crate::generated::tongsim_lite::common::Vector3f;
use crate::generated::tongsim_lite::demo_rl::*;
use crate::memory::Subject;
use crate::session::RpcContext;

/// In cm. A walk cannot end nearer than this to its goal.
const ACCEPT_RADIUS_MIN: f64 = 1.0;

impl RpcContext {
    /// A move without its target. `mode` is an `OrientationMode`, which two services each have a copy of.
    pub(crate) fn move_of(actor: ActorRef, mode: i32, given: Option<Vector3f>) -> api::MoveTowardsRequest {
        let mode = OrientationMode::try_from(mode).unwrap_or_default();
        let direction =
            given.filter(|it| mode == OrientationMode::OrientationGiven && (it.x, it.y) != (0.0, 0.0));
        let faces_travel = mode == OrientationMode::OrientationFaceMovement;
        make!(api::MoveTowardsRequest {
            actor,
            facing: direction.is_none().then_some(if faces_travel {
                api::Facing::Travel
            } else {
                api::Facing::Keep
            }),
            direction: direction.map(|it| vector(Some(Vector3f { z: 0.0, ..it })))
        })
    }

    /// Tells a move whose actor has gone from one that a newer move took over.
    async fn explain_abort(&self, actor: ActorRef, error: Error) -> Refusal {
        match error.code {
            ErrorCode::Aborted if self.state(actor, None).await.is_err() => {
                Refusal(Code::Unavailable, error.message)
            }
            _ => error.into(),
        }
    }
}

/// What stopped a move, unless it was a floor.
pub(crate) fn obstacle(outcome: &api::MoveOutcome) -> Option<&api::ActorState> {
    outcome.hit.as_ref().filter(|hit| !hit.tags.iter().any(|tag| tag == "RL_Floor"))
}

pub(crate) async fn simple_move_towards(
    call: &RpcContext,
    request: SimpleMoveTowardsRequest,
) -> Outcome<SimpleMoveTowardsResponse> {
    let actor = actor_or(&request.actor_id, Code::InvalidArgument)?;
    let mut ours = RpcContext::move_of(actor.clone(), request.orientation_mode, request.given_orientation);
    ours.target = vector(request.target_location);
    ours.speed = request.speed_uu_per_sec.map_or(ours.speed, f64::from);
    ours.tolerance = request.tolerance_uu.map_or(ours.tolerance, f64::from);
    let outcome: api::MoveOutcome = match call.ask(ours).await {
        Ok(outcome) => outcome,
        Err(error) => return Err(call.explain_abort(actor, error).await),
    };
    let hit =
        obstacle(&outcome).map(|hit| HitResult { hit_actor: Some(wire_state(hit, &call.adapter.stand_ins)) });
    Ok(SimpleMoveTowardsResponse { current_location: wire_vector(outcome.location), hit_result: hit })
}

pub(crate) async fn navigate_to_location(
    call: &RpcContext,
    request: NavigateToLocationRequest,
) -> Outcome<NavigateToLocationResponse> {
    let actor = actor_or(&request.actor_id, Code::InvalidArgument)?;
    let _busy = call.adapter.occupy(Subject::Walker(request.actor_id.unwrap_or_default().guid))?;
    let ours = make!(api::NavigateToLocationRequest {
        actor: actor.clone(),
        target: vector(request.target_location),
        speed: request.speed_uu_per_sec.filter(|speed| *speed > 0.0).map(f64::from),
        accept_radius: f64::from(request.accept_radius).max(ACCEPT_RADIUS_MIN),
        allow_partial: request.allow_partial,
        arena: None,
    });
    let outcome: api::NavigationOutcome = match call.ask(ours).await {
        Ok(outcome) => outcome,
        Err(error) => return Err(call.explain_abort(actor, error).await),
    };
    // The goal is the path's last point, even if that is not the target.
    let success = outcome.reached || (outcome.partial && outcome.hit.is_none());
    let message = match outcome.hit {
        _ if success => "OK".to_owned(),
        Some(hit) => format!("Stuck: `{}` is in the way", hit.name),
        None => "Stuck".to_owned(),
    };
    let final_location = wire_vector(outcome.location);
    Ok(NavigateToLocationResponse { success, message, final_location, is_partial: outcome.partial })
}

pub(crate) async fn query_navigation_path(
    call: &RpcContext,
    request: QueryNavigationPathRequest,
) -> Outcome<QueryNavigationPathResponse> {
    let (end, allow_partial) = (vector(request.end), request.allow_partial);
    let query = |start, allow_partial| {
        make!(api::QueryNavigationPathRequest { start, end, allow_partial, arena: None })
    };
    if request.require_navigable_end_location && allow_partial {
        call.tell(query(end, false)).await?;
    }
    let mut path: api::NavigationPath = call.ask(query(vector(request.start), allow_partial)).await?;
    let limit = f64::from(request.cost_limit);
    if limit > 0.0 && path.length > limit {
        if !allow_partial {
            return Err(Refusal(
                Code::NotFound,
                format!("the path costs {:.0}, over `cost_limit`", path.length),
            ));
        }
        path = make!(api::NavigationPath {
            points: start_of(&path.points, limit),
            length: limit,
            partial: true
        });
    }
    Ok(QueryNavigationPathResponse {
        path_points: path.points.into_iter().filter_map(wire_vector).collect(),
        is_partial: path.partial,
        path_cost: path.length as f32,
        path_length: path.length as f32,
    })
}

/// The first `length` cm of a path.
fn start_of(points: &[api::Vec3], mut length: f64) -> Vec<api::Vec3> {
    let mut kept = points[..points.len().min(1)].to_vec();
    for leg in points.windows(2) {
        let [from, to] = [leg[0], leg[1]].map(<[f64; 3]>::from);
        let whole = (0..3).map(|axis| (to[axis] - from[axis]).powi(2)).sum::<f64>().sqrt();
        let share = (length / whole).min(1.0);
        kept.push(std::array::from_fn(|axis| from[axis] + (to[axis] - from[axis]) * share).into());
        length -= whole;
        if length <= 0.0 {
            break;
        }
    }
    kept
}

fn hand(given: HandType) -> Option<api::Hand> {
    Some(if given == HandType::HandLeft { api::Hand::Left } else { api::Hand::Right })
}

/// A hand's failure is an answer, not a status.
fn verdict(done: Outcome<()>) -> Outcome<(bool, String)> {
    match done.map_err(blaming(Code::Aborted)) {
        Ok(()) => Ok((true, "OK".to_owned())),
        Err(Refusal(Code::Aborted | Code::DeadlineExceeded, message)) => Ok((false, message)),
        Err(refusal) => Err(refusal),
    }
}

pub(crate) async fn pick_up_object(
    call: &RpcContext,
    request: PickUpObjectRequest,
) -> Outcome<PickUpObjectResponse> {
    let pick = async {
        let (actor, object) = (actor(&request.actor_id)?, actor(&request.target_object_id)?);
        Ok(call
            .tell(make!(api::PickUpObjectRequest { actor, object, hand: hand(request.hand()), arena: None }))
            .await?)
    };
    verdict(pick.await).map(|(success, message)| PickUpObjectResponse { success, message })
}

pub(crate) async fn drop_object(
    call: &RpcContext,
    request: DropObjectRequest,
) -> Outcome<DropObjectResponse> {
    let drop = async {
        let (actor, hand) = (actor(&request.actor_id)?, hand(request.hand()));
        let location = request.target_drop_location.map(|location| vector(Some(location)));
        let dropped: api::HandledObject =
            call.ask(make!(api::DropObjectRequest { actor, hand, location, arena: None })).await?;
        let mobility = if request.enable_physics { "dynamic" } else { "kinematic" };
        let (actor, property) = (dropped.object.into(), "mobility".to_owned());
        Ok(call
            .tell(make!(api::SetPropertyRequest { actor, property, value: mobility.into(), arena: None }))
            .await?)
    };
    verdict(drop.await).map(|(success, message)| DropObjectResponse { success, message })
}
