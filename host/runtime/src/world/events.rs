//! Hands events to those who wait or subscribe, and starts the commands that do.

use callboard_api::{
    ActorId, ActorRef, ActorState, ArenaId, EmitRequest, Error, GetActorStateRequest, SubscribeRequest,
    WaitForEventRequest, make,
};
use callboard_engine_api::Happening;
use callboard_engine_api::host::AnyAnswer;
use callboard_recording::notes::Note;

use super::{Routed, Work, World};
use crate::caller::Caller;
use crate::parts::events::check_emitted;
use crate::parts::tasks::AfterReactor;
use crate::parts::viewer_notes::Budget;

impl World {
    #[inline]
    pub(super) fn publish_happenings(&mut self) {
        if !self.engine.context.happenings.is_empty() {
            let happenings = std::mem::take(&mut self.engine.context.happenings);
            self.events.mark_boundary(&happenings);
            happenings.into_iter().for_each(|happening| self.publish(happening, 0));
        }
    }

    fn publish(&mut self, happening: Happening, bytes: usize) {
        let frame = self.frame();
        self.journal.note(Budget::Commands, frame, || Note::Event(happening.clone()));
        let event = self.events.number(happening, frame, bytes);
        self.subscriptions.push(&event);
        for id in self.tasks.claim_event(&event) {
            self.finish(id, Ok(event.to_event(&self.name).into()));
        }
        self.events.remember(event);
    }

    pub(super) fn emit(&mut self, request: EmitRequest) -> Result<Routed, Error> {
        let happening = Happening::new(request.event, request.data.unwrap_or_default());
        let bytes = check_emitted(&happening)?;
        self.engine.charge(10_000 + 20 * bytes as u64);
        let publish = move |world: &mut World, happening| {
            world.publish(happening, bytes);
            Ok(Routed::done(()))
        };
        let Some(actor) = request.actor else { return publish(self, happening) };
        self.with_actor(actor, request.arena, move |world, state| {
            state.and_then(|state| publish(world, happening.concerning(state.id, &state.tags)))
        })
    }

    pub(super) fn wait_for_event(
        &mut self,
        caller: Caller,
        mut request: WaitForEventRequest,
    ) -> Result<Routed, Error> {
        self.with_filtered_actor(request.actor.take(), request.arena, move |world, actor| {
            let cursor = &mut world.tasks.admit(caller.owner, &world.events).events;
            let (found, fuel) = world.events.start_wait(request, actor, cursor);
            world.engine.charge(fuel);
            Ok(match found {
                Ok(event) => Routed::done(event.to_event(&world.name)),
                Err(filter) => Routed::Working(Work::WaitEvent(Box::new(filter))),
            })
        })
    }

    pub(super) fn subscribe(
        &mut self,
        caller: Caller,
        mut request: SubscribeRequest,
    ) -> Result<Routed, Error> {
        self.with_filtered_actor(request.actor.take(), request.arena, move |world, actor| {
            let (connection, frame) = (world.tasks.connection(caller.owner), world.engine.frame());
            world.subscriptions.subscribe(connection, request, actor, &world.events, frame).map(Routed::done)
        })
    }

    /// Goes on with the actor that a filter names. It may be gone, since its end is an event too.
    fn with_filtered_actor(
        &mut self,
        actor: Option<ActorRef>,
        arena: Option<ArenaId>,
        then: impl FnOnce(&mut World, Option<ActorId>) -> Result<Routed, Error> + Send + 'static,
    ) -> Result<Routed, Error> {
        let name = match actor {
            None => return then(self, None),
            Some(ActorRef::Id(id)) => return then(self, Some(id)),
            Some(ActorRef::Name(name)) => name,
        };
        self.with_actor(name.as_str().into(), arena, move |world, state| {
            let id = state
                .map(|state| state.id)
                .or_else(|error| world.events.last_actor_named(&name).ok_or(error))?;
            then(world, Some(id))
        })
    }

    /// Pick on once the engine has told of an actor.
    fn with_actor(
        &mut self,
        actor: ActorRef,
        arena: Option<ArenaId>,
        then: impl FnOnce(&mut World, Result<ActorState, Error>) -> Result<Routed, Error> + Send + 'static,
    ) -> Result<Routed, Error> {
        let state = match self.engine.ask(make!(GetActorStateRequest { actor, arena })) {
            Ok(AnyAnswer::Now(state)) => Ok(state),
            Ok(AnyAnswer::Reactor(mut reactor)) => match self.engine.poll(&mut *reactor) {
                Some(state) => state,
                None => {
                    let then: AfterReactor<World> =
                        Box::new(|world, state| then(world, state.and_then(TryInto::try_into)));
                    return Ok(Routed::Working(Work::Reactor(reactor, Some(then))));
                }
            },
            Ok(AnyAnswer::Job { .. }) => Err(Error::unimplemented("this engine cannot look an actor up")),
            Err(error) => Err(error),
        };
        then(self, state.and_then(TryInto::try_into))
    }
}
