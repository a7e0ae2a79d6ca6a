//! Hides an engine's type, so that the scheduler is compiled once and a script's access to its world needs no type parameter.

#![expect(missing_docs, reason = "only the host's side uses it")]

use std::any::Any;

use callboard_api::{CommandInfo, Error, Operation, Request, Response};

use crate::engine::{JobOutput, JobWork};
use crate::{Answer, Caller, Context, Engine, Hold, Reactor, Sample};

pub trait AnyEngine: Any + Send {
    fn handle(
        &mut self,
        caller: &Caller,
        request: Request,
        context: &mut Context,
    ) -> Result<AnyAnswer, Error>;
    fn step(&mut self, context: &mut Context);
    fn supports(&self, operation: &Operation) -> bool;
    fn own_commands(&self) -> Vec<CommandInfo>;
    fn can_step(&self) -> bool;
    fn waiting_for(&self) -> Option<&str>;
    fn wake(&mut self, context: &mut Context);
    fn observe(&mut self, sample: &mut Sample);
    fn survey(&mut self, describes: bool, limit: usize) -> Option<Sample>;
    fn actor_count(&self) -> u64;
    fn memory_bytes(&self) -> u64;
}

pub trait AnyReactor: Send {
    fn advance(&mut self, engine: &mut dyn AnyEngine, context: &mut Context);
    fn poll(&mut self, engine: &mut dyn AnyEngine, context: &mut Context) -> Option<Result<Response, Error>>;
    fn stop(&mut self, engine: &mut dyn AnyEngine);
    fn waiting_for(&self, engine: &dyn AnyEngine) -> String;
    fn takes_frames(&self) -> bool;
}

pub type AnyFinish =
    Box<dyn FnOnce(&mut dyn AnyEngine, JobOutput, &mut Context) -> Result<AnyAnswer, Error> + Send>;

pub enum AnyAnswer {
    Now(Response),
    Reactor(Box<dyn AnyReactor>),
    Job { waiting_for: String, hold: Hold, bytes: u64, work: JobWork, finish: AnyFinish },
}

impl<E: Engine> From<Answer<E>> for AnyAnswer {
    fn from(answer: Answer<E>) -> Self {
        match answer {
            Answer::Now(response) => Self::Now(response),
            Answer::Reactor(reactor) => Self::Reactor(Box::new(reactor)),
            Answer::Job(job) => Self::Job {
                waiting_for: job.waiting_for,
                hold: job.hold,
                bytes: job.bytes,
                work: job.work,
                finish: Box::new(move |engine, output, context| {
                    (job.finish)(concrete(engine), output, context).map(Self::from)
                }),
            },
        }
    }
}

const SAME_ENGINE: &str = "a reactor or job stays in the world of the engine that made it";

fn concrete<E: Engine>(engine: &mut dyn AnyEngine) -> &mut E {
    (engine as &mut dyn Any).downcast_mut().expect(SAME_ENGINE)
}

impl<E: Engine> AnyEngine for E {
    fn handle(
        &mut self,
        caller: &Caller,
        request: Request,
        context: &mut Context,
    ) -> Result<AnyAnswer, Error> {
        Engine::handle_for(self, caller, request, context).map(AnyAnswer::from)
    }

    fn step(&mut self, context: &mut Context) {
        Engine::step(self, context);
    }

    fn supports(&self, operation: &Operation) -> bool {
        Engine::supports(self, operation)
    }

    fn own_commands(&self) -> Vec<CommandInfo> {
        Engine::own_commands(self)
    }

    fn can_step(&self) -> bool {
        Engine::can_step(self)
    }

    fn waiting_for(&self) -> Option<&str> {
        Engine::waiting_for(self)
    }

    fn wake(&mut self, context: &mut Context) {
        Engine::wake(self, context);
    }

    fn observe(&mut self, sample: &mut Sample) {
        Engine::observe(self, sample);
    }

    fn survey(&mut self, describes: bool, limit: usize) -> Option<Sample> {
        Engine::survey(self, describes, limit)
    }

    fn actor_count(&self) -> u64 {
        Engine::actor_count(self)
    }

    fn memory_bytes(&self) -> u64 {
        Engine::memory_bytes(self)
    }
}

impl<E: Engine> AnyReactor for Box<dyn Reactor<E>> {
    fn advance(&mut self, engine: &mut dyn AnyEngine, context: &mut Context) {
        Reactor::advance(&mut **self, concrete(engine), context);
    }

    fn poll(&mut self, engine: &mut dyn AnyEngine, context: &mut Context) -> Option<Result<Response, Error>> {
        Reactor::poll(&mut **self, concrete(engine), context)
    }

    fn stop(&mut self, engine: &mut dyn AnyEngine) {
        Reactor::stop(&mut **self, concrete(engine));
    }

    fn waiting_for(&self, engine: &dyn AnyEngine) -> String {
        Reactor::waiting_for(&**self, (engine as &dyn Any).downcast_ref().expect(SAME_ENGINE))
    }

    fn takes_frames(&self) -> bool {
        Reactor::takes_frames(&**self)
    }
}
