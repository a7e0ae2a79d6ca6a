//! Levels, the console, and spawning, reading, placing and destroying actors.

use callboard_api::{self as api, ActorRef, ArenaId, ErrorCode, make};
use tonic::Code;

use crate::convert::{Outcome, Placing, actor, blaming, wire_info, wire_remains, wire_state};
use crate::generated::tongsim_lite::common::Empty;
use crate::generated::tongsim_lite::demo_rl::*;
use crate::generated::tongsim_lite::object::ObjectInfo;
use crate::session::RpcContext;

impl RpcContext {
    pub(crate) async fn state(&self, actor: ActorRef, arena: Option<ArenaId>) -> Outcome<api::ActorState> {
        Ok(self.ask(make!(api::GetActorStateRequest { actor, arena })).await?)
    }

    pub(crate) async fn spawn(
        &self,
        path: &str,
        placing: Placing,
        mut request: api::SpawnActorRequest,
    ) -> Outcome<Option<ObjectInfo>> {
        let stand_in = self.adapter.stand_ins.class(path);
        request.class = path.to_owned();
        (request.location, request.rotation) = (placing.location, placing.rotation);
        request.scale = placing.scaled(stand_in.as_ref().map(|(class, _)| class.scale));
        if let Some((class, mark)) = stand_in {
            (request.class, request.properties) =
                (class.class.clone(), Some(class.properties.clone().into()));
            request.tags = class.tags.iter().cloned().chain(request.tags).chain([mark]).collect();
        }
        let spawned: api::SpawnedActor = match self.ask(request.clone()).await {
            // TongSIM's clients do not expect a name to be refused.
            Err(error) if error.code == ErrorCode::AlreadyExists => {
                self.ask(make!(api::SpawnActorRequest { name: None, ..request.clone() })).await?
            }
            spawned => spawned?,
        };
        let (id, name, api::SpawnActorRequest { class, tags, .. }) =
            (spawned.actor, spawned.actor_name, request);
        Ok(wire_info(&make!(api::ActorState { id, name, class, tags }), &self.adapter.stand_ins))
    }

    pub(crate) async fn slot(
        &self,
        (actor, arena): (ActorRef, Option<ArenaId>),
        placing: Placing,
        keep_velocity: bool,
    ) -> Outcome<Empty> {
        let state = self.state(actor.clone(), None).await?;
        let scale = placing.scaled(self.adapter.stand_ins.behind(&state.tags).map(|(_, class)| class.scale));
        let (location, rotation) = (Some(placing.location), Some(placing.rotation));
        let scale = Some(scale).filter(|scale| *scale != state.scale);
        self.tell(make!(api::SetActorTransformRequest {
            actor,
            location,
            rotation,
            scale,
            keep_velocity,
            arena
        }))
        .await?;
        Ok(Empty {})
    }

    pub(crate) async fn destroy(&self, actor: ActorRef) -> Outcome<Empty> {
        self.tell(make!(api::DestroyActorRequest { actor: actor.clone(), arena: None })).await?;
        if let ActorRef::Id(id) = actor {
            self.adapter.memory().remember_destroyed(id);
        }
        Ok(Empty {})
    }
}

pub(crate) async fn reset_level(call: &RpcContext, _: Empty) -> Outcome<Empty> {
    call.tell(api::ResetLevelRequest::default()).await?;
    call.adapter.memory().destroyed.clear();
    Ok(Empty {})
}

pub(crate) async fn query_state(call: &RpcContext, _: Empty) -> Outcome<DemoRlState> {
    let living = call.ask::<api::ActorList>(api::QueryStateRequest::default()).await?.actors;
    let mut actor_states: Vec<_> =
        living.iter().map(|state| wire_state(state, &call.adapter.stand_ins)).collect();
    // A restore brings ids back.
    let is_gone = |id: &&api::ActorId| living.binary_search_by_key(*id, |state| state.id).is_err();
    actor_states.extend(call.adapter.memory().destroyed.iter().filter(is_gone).copied().map(wire_remains));
    Ok(DemoRlState { actor_states })
}

pub(crate) async fn get_actor_state(
    call: &RpcContext,
    request: GetActorStateRequest,
) -> Outcome<GetActorStateResponse> {
    let state = call.state(actor(&request.actor_id)?, None).await?;
    Ok(GetActorStateResponse { actor_state: Some(wire_state(&state, &call.adapter.stand_ins)) })
}

pub(crate) async fn get_actor_transform(
    call: &RpcContext,
    request: GetActorTransformRequest,
) -> Outcome<GetActorTransformResponse> {
    let state = call.state(actor(&request.actor_id)?, None).await?;
    Ok(GetActorTransformResponse { transform: Placing::of(&state, &call.adapter.stand_ins).to_wire() })
}

pub(crate) async fn set_actor_transform(
    call: &RpcContext,
    request: SetActorTransformRequest,
) -> Outcome<Empty> {
    call.slot((actor(&request.actor_id)?, None), request.transform.into(), false).await
}

pub(crate) async fn spawn_actor(
    call: &RpcContext,
    request: SpawnActorRequest,
) -> Outcome<SpawnActorResponse> {
    let name = request.name.filter(|name| !name.is_empty());
    let given = make!(api::SpawnActorRequest { name, tags: request.tags });
    let spawned = call.spawn(&request.blueprint, request.transform.into(), given).await;
    Ok(SpawnActorResponse { actor: spawned.map_err(blaming(Code::InvalidArgument))? })
}

pub(crate) async fn destroy_actor(call: &RpcContext, request: DestroyActorRequest) -> Outcome<Empty> {
    call.destroy(actor(&request.actor_id)?).await
}

pub(crate) async fn exec_console_command(
    call: &RpcContext,
    ExecConsoleCommandRequest { command, .. }: ExecConsoleCommandRequest,
) -> Outcome<ExecConsoleCommandResponse> {
    let opened = command.trim().split_once(' ').filter(|(verb, _)| verb.eq_ignore_ascii_case("open"));
    // Unreal takes options after a `?`.
    let level =
        opened.map(|(_, rest)| call.adapter.stand_ins.level(rest.split('?').next().unwrap_or(rest).trim()));
    let cmd = level.map_or_else(|| command.clone(), |level| format!("open {level}"));
    match call.tell(make!(api::ConsoleCommandRequest { cmd })).await.map_err(super::convert::Refusal::from) {
        Err(refusal) if !refusal.blames_the_request() => return Err(refusal),
        Err(refusal) if level.is_some() => {
            return Ok(ExecConsoleCommandResponse { success: false, message: refusal.1 });
        }
        Ok(()) if level.is_some() => call.adapter.memory().destroyed.clear(),
        // Unreal's console has thousands of commands that mean nothing here, and takes nonsense too.
        _ => {}
    }
    Ok(ExecConsoleCommandResponse { success: true, message: format!("Executed: {command}") })
}
