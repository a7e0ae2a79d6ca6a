//! A component with its imports, ready to be instantiated.

use callboard_api::Error;
use wasmtime::Store;
use wasmtime::component::Component;

use crate::config::MEMORIES_MAX;
use crate::guest::Guest;
use crate::{imports, wasi};

#[derive(Clone)]
pub(crate) struct LinkedComponent {
    pub(crate) pre: wasmtime::component::InstancePre<Guest>,
    uses_wasi: bool,
    pub(crate) memories: usize,
}

impl LinkedComponent {
    pub(crate) fn new(component: &Component) -> Result<Self, Error> {
        let (pre, uses_wasi) = imports::link_component(component)?;
        let memories =
            component.resources_required().map_or(MEMORIES_MAX, |needs| needs.num_memories as usize);
        Ok(Self { pre, uses_wasi, memories })
    }

    pub(crate) async fn instantiate(
        &self,
        store: &mut Store<Guest>,
    ) -> wasmtime::Result<wasmtime::component::Instance> {
        if self.uses_wasi {
            wasi::prepare(store.data_mut());
        }
        self.pre.instantiate_async(store).await
    }
}
