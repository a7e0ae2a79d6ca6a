//! The shared things of a library, in memory and in the library's order.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::schema::Index;
use crate::actor::{Script, Traits};
use crate::geometry::{Mesh, Model, Solid};
use crate::material::{Material, Texture};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Texture,
    Material,
    Mesh,
    Model,
    Solid,
    Script,
    Traits,
}

impl Kind {
    pub(crate) const COUNT: usize = 7;
}

#[derive(Debug, Default)]
pub struct SharedObjects {
    pub textures: Vec<Arc<Texture>>,
    pub materials: Vec<Arc<Material>>,
    pub(crate) meshes: Vec<Arc<Mesh>>,
    pub(crate) models: Vec<Arc<Model>>,
    pub(crate) solids: Vec<Arc<Solid>>,
    pub scripts: Vec<Script>,
    pub traits: Vec<Arc<Traits>>,
    /// By address. It is made when the lists are complete.
    indexes: OnceLock<HashMap<usize, Index>>,
}

/// Tells a thing from all others for as long as a list holds it.
pub(crate) fn address<T: ?Sized>(thing: &Arc<T>) -> usize {
    Arc::as_ptr(thing).cast::<u8>().addr()
}

impl SharedObjects {
    /// In the order of [`Kind`].
    fn addresses(&self) -> [Vec<usize>; Kind::COUNT] {
        fn all<T>(things: &[Arc<T>]) -> Vec<usize> {
            things.iter().map(address).collect()
        }
        let scripts = self.scripts.iter().map(|script| address(&script.program)).collect();
        let Self { textures, materials, meshes, models, solids, traits, .. } = self;
        [all(textures), all(materials), all(meshes), all(models), all(solids), scripts, all(traits)]
    }

    pub fn counts(&self) -> [Index; Kind::COUNT] {
        let Self { textures, materials, meshes, models, solids, scripts, traits, .. } = self;
        [
            textures.len(),
            materials.len(),
            meshes.len(),
            models.len(),
            solids.len(),
            scripts.len(),
            traits.len(),
        ]
        .map(|count| count as Index)
    }

    pub(crate) fn index_of(&self, address: usize) -> Option<Index> {
        let index = || self.addresses().into_iter().flat_map(|list| list.into_iter().zip(0..)).collect();
        self.indexes.get_or_init(index).get(&address).copied()
    }

    pub fn extend(&mut self, more: &Self) {
        self.textures.extend_from_slice(&more.textures);
        self.materials.extend_from_slice(&more.materials);
        self.meshes.extend_from_slice(&more.meshes);
        self.models.extend_from_slice(&more.models);
        self.solids.extend_from_slice(&more.solids);
        self.scripts.extend_from_slice(&more.scripts);
        self.traits.extend_from_slice(&more.traits);
    }
}

/// A level as bytes, and the shared things that those hold.
#[derive(Debug)]
pub struct PackedLevel {
    pub bytes: Vec<u8>,
    pub shared: SharedObjects,
}
