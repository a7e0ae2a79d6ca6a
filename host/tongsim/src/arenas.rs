//! Arenas, and actors in their coordinates.

use callboard_api::{self as api, make};
use tonic::Code;

use crate::convert::{Outcome, Placing, Refusal, actor, arena, arena_guid, blaming, vector, wire_vector};
use crate::generated::tongsim_lite::arena::*;
use crate::generated::tongsim_lite::common::Empty;
use crate::generated::tongsim_lite::object::ObjectId;
use crate::memory::Subject;
use crate::moves::obstacle;
use crate::session::RpcContext;

pub(crate) async fn load_arena(call: &RpcContext, request: LoadArenaRequest) -> Outcome<LoadArenaResponse> {
    let Placing { location, rotation, scale } = request.anchor.into();
    if scale != [1.0; 3] {
        return Err(Refusal(
            Code::Unknown,
            "an arena cannot be scaled; give its anchor the scale (1, 1, 1)".to_owned(),
        ));
    }
    let ours = make!(api::LoadArenaRequest {
        level_path: call.adapter.stand_ins.level(&request.level_asset_path).to_owned(),
        anchor: make!(api::Anchor { location, rotation }),
        visible: request.make_visible
    });
    let api::LoadedArena { arena, .. } = call.ask(ours).await.map_err(blaming(Code::Unknown))?;
    call.adapter.memory().add_arena(arena, request.level_asset_path);
    Ok(LoadArenaResponse { arena_id: arena_guid(arena) })
}

pub(crate) async fn destroy_arena(call: &RpcContext, request: DestroyArenaRequest) -> Outcome<Empty> {
    let arena = arena(&request.arena_id)?;
    let _busy = call.adapter.occupy(Subject::Arena(arena))?;
    call.tell(make!(api::DestroyArenaRequest { arena })).await?;
    call.adapter.memory().destroyed.clear();
    Ok(Empty {})
}

pub(crate) async fn reset_arena(call: &RpcContext, request: ResetArenaRequest) -> Outcome<Empty> {
    let arena = arena(&request.arena_id)?;
    let _busy = call.adapter.occupy(Subject::Arena(arena))?;
    call.tell(make!(api::ResetArenaRequest { arena, seed: None })).await?;
    call.adapter.memory().destroyed.clear();
    set_arena_visible(call, SetArenaVisibleRequest { arena_id: request.arena_id, visible: true }).await
}

pub(crate) async fn set_arena_visible(call: &RpcContext, request: SetArenaVisibleRequest) -> Outcome<Empty> {
    call.tell(make!(api::SetArenaVisibleRequest {
        arena: arena(&request.arena_id)?,
        visible: request.visible
    }))
    .await?;
    Ok(Empty {})
}

pub(crate) async fn list_arenas(call: &RpcContext, _: ListArenasRequest) -> Outcome<ListArenasResponse> {
    let list: api::ArenaList = call.ask(api::Request::ListArenas).await?;
    let memory = call.adapter.memory();
    let describe = |info: api::ArenaInfo| ArenaDescriptor {
        arena_id: arena_guid(info.arena),
        asset_path: memory.arena_paths.get(&info.arena).cloned().unwrap_or(info.level_path),
        anchor: Placing::from(None).at(info.anchor).to_wire(),
        is_loaded: true,
        is_visible: info.visible,
        num_actors: info.actor_count as i32,
    };
    Ok(ListArenasResponse { arenas: list.arenas.into_iter().map(describe).collect() })
}

/// An arena that exists, for the calls that fail with `UNKNOWN` if it does not.
async fn known_arena(call: &RpcContext, id: &Option<ObjectId>) -> Outcome<api::ArenaId> {
    let arena =
        arena(id).map_err(|it| if it.0 == Code::NotFound { Refusal(Code::Unknown, it.1) } else { it })?;
    call.tell(make!(api::LocalToWorldRequest { arena })).await.map_err(blaming(Code::Unknown))?;
    Ok(arena)
}

pub(crate) async fn spawn_actor_in_arena(
    call: &RpcContext,
    request: SpawnActorInArenaRequest,
) -> Outcome<SpawnActorInArenaResponse> {
    let given = make!(api::SpawnActorRequest { arena: Some(known_arena(call, &request.arena_id).await?) });
    let spawned = call.spawn(&request.class_path, request.local_transform.into(), given).await;
    Ok(SpawnActorInArenaResponse { actor: spawned.map_err(blaming(Code::Unknown))? })
}

pub(crate) async fn set_actor_pose_local(
    call: &RpcContext,
    request: SetActorPoseLocalRequest,
) -> Outcome<Empty> {
    let arena = Some(known_arena(call, &request.arena_id).await?);
    call.slot((actor(&request.actor_id)?, arena), request.local_transform.into(), !request.reset_physics)
        .await
}

pub(crate) async fn get_actor_pose_local(
    call: &RpcContext,
    request: GetActorPoseLocalRequest,
) -> Outcome<GetActorPoseLocalResponse> {
    let arena = Some(known_arena(call, &request.arena_id).await?);
    let state = call.state(actor(&request.actor_id)?, arena).await?;
    Ok(GetActorPoseLocalResponse { local_transform: Placing::of(&state, &call.adapter.stand_ins).to_wire() })
}

pub(crate) async fn local_to_world(
    call: &RpcContext,
    request: LocalToWorldRequest,
) -> Outcome<LocalToWorldResponse> {
    let (arena, given @ Placing { location, rotation, .. }) =
        (arena(&request.arena_id)?, request.local.into());
    let placement = call.ask(make!(api::LocalToWorldRequest { arena, location, rotation })).await?;
    Ok(LocalToWorldResponse { world: given.at(placement).to_wire() })
}

pub(crate) async fn world_to_local(
    call: &RpcContext,
    request: WorldToLocalRequest,
) -> Outcome<WorldToLocalResponse> {
    let (arena, given @ Placing { location, rotation, .. }) =
        (arena(&request.arena_id)?, request.world.into());
    let placement = call.ask(make!(api::WorldToLocalRequest { arena, location, rotation })).await?;
    Ok(WorldToLocalResponse { local: given.at(placement).to_wire() })
}

pub(crate) async fn destroy_actor_in_arena(
    call: &RpcContext,
    request: DestroyActorInArenaRequest,
) -> Outcome<Empty> {
    let arena = Some(arena(&request.arena_id)?);
    let state = call.state(actor(&request.actor_id)?, arena).await?;
    if state.arena != arena {
        return Err(Refusal(Code::FailedPrecondition, format!("{} is not in this arena", state.path)));
    }
    call.destroy(state.id.into()).await
}

pub(crate) async fn simple_move_towards_in_arena(
    call: &RpcContext,
    request: SimpleMoveTowardsInArenaRequest,
) -> Outcome<SimpleMoveTowardsInArenaResponse> {
    let arena = arena(&request.arena_id)?;
    let _busy = call.adapter.occupy(Subject::Arena(arena))?;
    let query = make!(api::QueryStateRequest { tag: Some("RL_Agent".to_owned()), arena: Some(arena) });
    let agents = call.ask::<api::ActorList>(query).await?.actors;
    let agent =
        agents.first().ok_or_else(|| Refusal(Code::NotFound, "this arena has no `RL_Agent`".to_owned()))?;
    let ours = make!(api::MoveTowardsRequest {
        target: vector(request.target_local_location),
        arena: Some(arena),
        ..RpcContext::move_of(agent.id.into(), request.orientation_mode, request.given_forward)
    });
    let outcome: api::MoveOutcome = call.ask(ours).await?;
    let in_world = make!(api::LocalToWorldRequest { arena, location: outcome.location });
    let hit = obstacle(&outcome).map(|hit| hit.name.clone());
    Ok(SimpleMoveTowardsInArenaResponse {
        current_location: wire_vector(call.ask::<api::Placement>(in_world).await?.location),
        hit_result: hit.map(|hit_actor| simple_move_towards_in_arena_response::HitResult { hit_actor }),
    })
}
