//! Starts the JavaScript interpreter (guests/js/interpreter) on an image of its memory.
//!
//! Invariant: the interpreter's code has no memory or data of its own. So it is compiled once, whatever the image.

use std::sync::Arc;

use wasmtime::{Engine, Extern, Instance, Linker, Memory, Module, Store};

use crate::guest::Guest;
use crate::image::Patch;

/// The interpreter and an image, for one of wasmtime's engines.
#[derive(Clone)]
pub(crate) struct Image {
    pub(crate) code: Module,
    pub(crate) imports: Arc<Linker<Guest>>,
    /// From [`crate::image::memory_module`].
    pub(crate) memory: Module,
    pub(crate) patch: Arc<Patch>,
}

impl Image {
    pub(crate) fn engine(&self) -> &Engine {
        self.code.engine()
    }

    pub(crate) async fn instantiate(&self, store: &mut Store<Guest>) -> wasmtime::Result<(Instance, Memory)> {
        let holder = Instance::new_async(&mut *store, &self.memory, &[]).await?;
        let memory = holder.get_memory(&mut *store, "memory").expect("an image exports its memory");
        self.patch.apply(memory, &mut *store).await?;
        let imports: Vec<_> = (self.code.imports())
            .map(|import| self.imports.get_by_import(&mut *store, &import).unwrap_or(Extern::Memory(memory)))
            .collect();
        Ok((Instance::new_async(store, &self.code, &imports).await?, memory))
    }
}
