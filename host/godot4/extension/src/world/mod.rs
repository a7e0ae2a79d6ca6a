//! The game's nodes, as actors.

pub(crate) mod actor;
pub(crate) mod bounds;
pub(crate) mod events;
pub(crate) mod navigation;
pub(crate) mod physics;
pub(crate) mod play;
pub(crate) mod properties;
pub(crate) mod scenes;
pub(crate) mod space;
pub(crate) mod tree;
pub(crate) mod values;
