//! Starts the JavaScript interpreter (guests/js/interpreter) on an image of its memory.
//!
//! Invariant: the interpreter's code has no memory or data of its own. So it is compiled once, whatever the image.

use std::sync::Arc;

use wasmtime::{Engine, Extern, Instance, Linker, Memory, Module, Store};

use crate::guest::Guest;
use crate::image::Patch;
use crate::pool::{Pool, PoolSlot};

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

/// One image, for a memory of its own and for one of the pool.
#[derive(Clone)]
pub(crate) struct Images {
    pub(crate) usual: Image,
    pub(crate) pooled: Option<(Arc<Pool>, Image)>,
}

impl Images {
    /// The slot has to outlive the store that the image is used in.
    pub(crate) fn choose(&self) -> (&Image, Option<PoolSlot>) {
        let pooled = self.pooled.as_ref().and_then(|(pool, image)| Some((image, Some(pool.slot()?))));
        pooled.unwrap_or((&self.usual, None))
    }

    /// The one that most runs get.
    pub(crate) fn preferred(&mut self) -> &mut Image {
        self.pooled.as_mut().map_or(&mut self.usual, |(_, image)| image)
    }
}
