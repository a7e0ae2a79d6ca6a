//! Conversions between this crate's types and wit-bindgen's.

use serde::Serialize;
use serde_json::Value;

use crate::ActorId;
use crate::bindings::callboard::api::types;

/// Raw bytes.
pub type Bytes = Vec<u8>;

/// An actor, by id, name or path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum ActorRef {
    /// The actor's id.
    Id(ActorId),
    /// A path if it starts with `/`, otherwise a name.
    Name(String),
}

impl From<ActorId> for ActorRef {
    fn from(id: ActorId) -> Self {
        Self::Id(id)
    }
}

impl From<&str> for ActorRef {
    fn from(name: &str) -> Self {
        Self::Name(name.into())
    }
}

impl From<String> for ActorRef {
    fn from(name: String) -> Self {
        Self::Name(name)
    }
}

pub(crate) trait Lift<Wire> {
    fn lift(wire: Wire) -> Self;
}

pub(crate) trait Lower<Wire> {
    fn lower(self) -> Wire;
}

macro_rules! as_it_is {
    ($($ty:ty),*) => {$(
        impl Lift<$ty> for $ty {
            fn lift(wire: Self) -> Self {
                wire
            }
        }

        impl Lower<$ty> for $ty {
            fn lower(self) -> Self {
                self
            }
        }
    )*};
}

as_it_is!((), bool, u8, u32, u64, i32, f64, String);

impl Lift<String> for Value {
    fn lift(wire: String) -> Self {
        serde_json::from_str(&wire).expect("the host writes JSON")
    }
}

impl Lower<String> for Value {
    fn lower(self) -> String {
        self.to_string()
    }
}

impl<Wire, T: Lift<Wire>> Lift<Option<Wire>> for Option<T> {
    fn lift(wire: Option<Wire>) -> Self {
        wire.map(T::lift)
    }
}

impl<Wire, T: Lower<Wire>> Lower<Option<Wire>> for Option<T> {
    fn lower(self) -> Option<Wire> {
        self.map(T::lower)
    }
}

impl<Wire, T: Lift<Wire>> Lift<Vec<Wire>> for Vec<T> {
    fn lift(wire: Vec<Wire>) -> Self {
        wire.into_iter().map(T::lift).collect()
    }
}

impl<Wire, T: Lower<Wire>> Lower<Vec<Wire>> for Vec<T> {
    fn lower(self) -> Vec<Wire> {
        self.into_iter().map(T::lower).collect()
    }
}

impl Lift<types::ActorRef> for ActorRef {
    fn lift(wire: types::ActorRef) -> Self {
        match wire {
            types::ActorRef::Id(id) => Self::Id(ActorId(id)),
            types::ActorRef::Name(name) => Self::Name(name),
        }
    }
}

impl Lower<types::ActorRef> for ActorRef {
    fn lower(self) -> types::ActorRef {
        match self {
            Self::Id(id) => types::ActorRef::Id(id.0),
            Self::Name(name) => types::ActorRef::Name(name),
        }
    }
}
