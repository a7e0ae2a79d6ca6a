//! The built-in world, as the runtime's [`Engine`].

use callboard_api::{Error, Operation, Request};
use callboard_engine_api::{Answer, Caller, Context, Engine, Sample};

use crate::engine::BuiltinEngine;
use crate::zone::Zone;
use crate::{commands, observer};

impl Engine for BuiltinEngine {
    fn handle(&mut self, request: Request, context: &mut Context) -> Result<Answer<Self>, Error> {
        self.handle_for(&Caller::host(), request, context)
    }

    fn handle_for(
        &mut self,
        caller: &Caller,
        request: Request,
        context: &mut Context,
    ) -> Result<Answer<Self>, Error> {
        let answer = commands::handle(self, caller, request, context);
        self.charge_for_change(context);
        answer
    }

    fn step(&mut self, context: &mut Context) {
        self.run_frame(context);
    }

    fn observe(&mut self, sample: &mut Sample) {
        self.report_changes(sample);
    }

    fn survey(&mut self, describes: bool, limit: usize) -> Option<Sample> {
        Some(observer::survey(self.zones(), describes, limit))
    }

    fn supports(&self, operation: &Operation) -> bool {
        commands::NAMES.contains(&operation.name)
    }

    fn actor_count(&self) -> u64 {
        self.actor_ids.len() as u64
    }

    fn memory_bytes(&self) -> u64 {
        self.zones().map(|zone| size_of::<Zone>() + zone.scene.memory_bytes()).sum::<usize>() as u64
    }
}
