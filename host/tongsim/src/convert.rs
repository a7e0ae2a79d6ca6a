//! TongSIM's ids, geometry and statuses, to and from ours.

use callboard_api::{self as api, ActorId, ActorRef, ArenaId, Error, ErrorCode};
use tonic::{Code, Status};

use crate::generated::tongsim_lite::common::{Box as Bounds, Rotatorf, Transform, Vector3f};
use crate::generated::tongsim_lite::demo_rl::ActorState;
use crate::generated::tongsim_lite::object::{ObjectId, ObjectInfo};
use crate::stand_ins::{StandIns, first_tag};

/// A GUID is our id, little-endian, and then one of these.
const ACTOR: [u8; 8] = *b"CB-ACTOR";
const ARENA: [u8; 8] = *b"CB-ARENA";

/// Why a call failed.
pub(crate) struct Refusal(pub(crate) Code, pub(crate) String);

pub(crate) type Outcome<T> = Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let code = match error.code {
            ErrorCode::InvalidArgument => Code::InvalidArgument,
            ErrorCode::NotFound | ErrorCode::StaleId => Code::NotFound,
            ErrorCode::AlreadyExists => Code::AlreadyExists,
            ErrorCode::FailedPrecondition => Code::FailedPrecondition,
            ErrorCode::DeadlineExceeded => Code::DeadlineExceeded,
            ErrorCode::Cancelled => Code::Cancelled,
            ErrorCode::Aborted => Code::Aborted,
            ErrorCode::ResourceExhausted => Code::ResourceExhausted,
            ErrorCode::Unauthenticated => Code::Unauthenticated,
            ErrorCode::PermissionDenied => Code::PermissionDenied,
            ErrorCode::Unimplemented => Code::Unimplemented,
            ErrorCode::Unavailable => Code::Unavailable,
            _ => Code::Internal,
        };
        Self(code, error.message)
    }
}

impl From<Refusal> for Status {
    fn from(Refusal(code, message): Refusal) -> Self {
        Self::new(code, message)
    }
}

impl Refusal {
    /// Whether it is about the request itself, rather than the server's limits, policy or state.
    pub(crate) fn blames_the_request(&self) -> bool {
        matches!(self.0, Code::InvalidArgument | Code::NotFound | Code::FailedPrecondition | Code::Aborted)
    }
}

/// Gives a bad request the status that TongSIM has for it in this call.
pub(crate) fn blaming<E: Into<Refusal>>(code: Code) -> impl Fn(E) -> Refusal {
    move |error| match error.into() {
        refusal if refusal.blames_the_request() => Refusal(code, refusal.1),
        refusal => refusal,
    }
}

fn read_guid(id: Option<&ObjectId>, kind: [u8; 8], what: &str, malformed: Code) -> Outcome<u64> {
    match id.map_or(&[][..], |id| &id.guid).as_chunks() {
        ([number, mark], []) if *mark == kind && u64::from_le_bytes(*number) <= api::SAFE_INTEGER_MAX => {
            Ok(u64::from_le_bytes(*number))
        }
        (halves @ [_, _], []) if halves != [[0; 8]; 2] => {
            Err(Refusal(Code::NotFound, format!("no {what} has this id")))
        }
        _ => Err(Refusal(malformed, format!("an {what}'s id is 16 bytes that are not all zero"))),
    }
}

pub(crate) fn actor(id: &Option<ObjectId>) -> Outcome<ActorRef> {
    actor_or(id, Code::NotFound)
}

/// For the calls in which a malformed id has a status of its own.
pub(crate) fn actor_or(id: &Option<ObjectId>, malformed: Code) -> Outcome<ActorRef> {
    read_guid(id.as_ref(), ACTOR, "actor", malformed).map(|id| ActorId(id).into())
}

/// Without those that name nothing.
pub(crate) fn actors(ids: &[ObjectId]) -> Vec<ActorId> {
    ids.iter()
        .filter_map(|id| read_guid(Some(id), ACTOR, "actor", Code::NotFound).ok())
        .map(ActorId)
        .collect()
}

pub(crate) fn arena(id: &Option<ObjectId>) -> Outcome<ArenaId> {
    read_guid(id.as_ref(), ARENA, "arena", Code::InvalidArgument).map(ArenaId)
}

pub(crate) fn actor_guid(id: ActorId) -> Option<ObjectId> {
    Some(ObjectId { guid: [id.0.to_le_bytes(), ACTOR].concat() })
}

pub(crate) fn arena_guid(id: ArenaId) -> Option<ObjectId> {
    Some(ObjectId { guid: [id.0.to_le_bytes(), ARENA].concat() })
}

pub(crate) fn vector(given: Option<Vector3f>) -> api::Vec3 {
    given.map_or([0.0; 3], |it| [it.x, it.y, it.z].map(f64::from)).into()
}

pub(crate) fn wire_vector(vector: impl Into<[f64; 3]>) -> Option<Vector3f> {
    let [x, y, z] = vector.into().map(|number| number as f32);
    Some(Vector3f { x, y, z })
}

/// A client's transform.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub(crate) location: api::Vec3,
    pub(crate) rotation: api::Rotator,
    pub(crate) scale: [f64; 3],
}

impl From<Option<Transform>> for Placing {
    fn from(transform: Option<Transform>) -> Self {
        let Transform { location, rotation, scale } = transform.unwrap_or_default();
        let rotation = rotation.map_or([0.0; 3], |it| [it.pitch_deg, it.yaw_deg, it.roll_deg].map(f64::from));
        // Nothing here can have no size, and a client that leaves the scale out does not mean that.
        let scale = Some(vector(scale).into()).filter(|scale| *scale != [0.0; 3]).unwrap_or([1.0; 3]);
        Self { location: vector(location), rotation: rotation.into(), scale }
    }
}

impl Placing {
    pub(crate) fn scaled(&self, by: Option<[f64; 3]>) -> api::Vec3 {
        by.map_or(self.scale, |by| std::array::from_fn(|axis| self.scale[axis] * by[axis])).into()
    }

    pub(crate) fn of(state: &api::ActorState, stand_ins: &StandIns) -> Self {
        let own = stand_ins.behind(&state.tags).map_or([1.0; 3], |(_, class)| class.scale);
        let scale = <[f64; 3]>::from(state.scale);
        Self {
            location: state.location,
            rotation: state.rotation,
            scale: std::array::from_fn(|it| scale[it] / own[it]),
        }
    }

    pub(crate) fn at(self, placement: api::Placement) -> Self {
        Self { location: placement.location, rotation: placement.rotation, ..self }
    }

    pub(crate) fn to_wire(self) -> Option<Transform> {
        let api::Rotator { pitch, yaw, roll } = self.rotation;
        Some(Transform {
            location: wire_vector(self.location),
            rotation: Some(Rotatorf { roll_deg: roll as f32, pitch_deg: pitch as f32, yaw_deg: yaw as f32 }),
            scale: wire_vector(self.scale),
        })
    }
}

pub(crate) fn wire_info(state: &api::ActorState, stand_ins: &StandIns) -> Option<ObjectInfo> {
    let class_path = stand_ins.behind(&state.tags).map_or_else(|| state.class.clone(), |(path, _)| path);
    Some(ObjectInfo { id: actor_guid(state.id), class_path, name: state.name.clone() })
}

pub(crate) fn wire_state(state: &api::ActorState, stand_ins: &StandIns) -> ActorState {
    let speed = <[f64; 3]>::from(state.velocity).iter().map(|part| part * part).sum::<f64>().sqrt();
    ActorState {
        object_info: wire_info(state, stand_ins),
        location: wire_vector(state.location),
        unit_forward_vector: wire_vector(state.forward),
        unit_right_vector: wire_vector(state.right),
        bounding_box: Some(Bounds {
            min_vertex: wire_vector(state.bounds.min),
            max_vertex: wire_vector(state.bounds.max),
        }),
        tag: first_tag(&state.tags).to_owned(),
        current_speed: speed as f32,
        destroyed: false,
    }
}

/// What is left of an actor that is gone.
pub(crate) fn wire_remains(id: ActorId) -> ActorState {
    let info = ObjectInfo { id: actor_guid(id), class_path: "None".to_owned(), name: "None".to_owned() };
    ActorState { object_info: Some(info), destroyed: true, ..ActorState::default() }
}

/// For work on a whole picture or grid, which would hold up every other connection.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Outcome<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Refusal(Code::Internal, error.to_string()))
}
