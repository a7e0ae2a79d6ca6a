//! One thing in a scene.
//!
//! Invariant: an actor is plain data in its scene's own coordinates, and cheap to copy.

pub mod paths;
pub mod properties;
mod traits;
pub mod user_data;

use std::sync::Arc;

use callboard_api::{ActorId, Error, Hand, ObjectType};
use glam::{DAffine3, DVec3};
pub use traits::{Door, Environment, Gait, Lens, Light, Mobility, Role, Script, Traits};

use crate::geometry::{Inertia, Solid};
use crate::math::{Aabb, Pose};

/// Outside this range, shapes are too thin or too vast for the solver.
const SCALE_RANGE: std::ops::RangeInclusive<f64> = 1e-3..=1e5;
/// Keeps names, paths and messages short.
const NAME_CHARS_MAX: usize = 200;
/// In kg/cm³: a 1 m cube weighs 100 kg.
const DENSITY: f64 = 1e-4;

/// An actor's place in its scene. It is reused, unlike an id.
pub type Slot = u32;

/// What actors are spawned from.
#[derive(Clone, Debug)]
pub struct Class {
    pub traits: Arc<Traits>,
    /// At scale 1.
    pub solid: Arc<Solid>,
    /// Whether a dynamic actor of it stays put until something comes near.
    pub asleep: bool,
}

impl Class {
    pub fn new(traits: Traits) -> Self {
        Self {
            solid: Arc::new(Solid::new(&traits.model, DVec3::ONE)),
            traits: Arc::new(traits),
            asleep: false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Actor {
    pub id: ActorId,
    pub name: Arc<str>,
    /// Whether somebody chose the name. Only then is it hashed.
    pub named: bool,
    pub traits: Arc<Traits>,
    pub solid: Arc<Solid>,
    pub pose: Pose,
    pub scale: DVec3,
    /// These two follow from the pose and the solid.
    pub transform: DAffine3,
    pub bounds: Aabb,
    /// In cm/s.
    pub velocity: DVec3,
    /// In radians a second.
    pub spin: DVec3,
    /// Whether the next frame has something to do for it.
    pub awake: bool,
    /// For how many seconds it has hardly moved, if it is an awake body.
    pub calm: f64,
    /// Whether it has left the place where it was spawned. Only then does scenery fire triggers.
    pub travelled: bool,
    /// The scenery's edition when it last changed as scenery. A navigation mesh from before lacks it.
    pub edition: u64,
    pub attachment: Option<Attachment>,
    /// The running move that has it.
    pub driver: Option<Driver>,
    pub walker: Walker,
    /// How far a door has swung, in degrees.
    pub swing: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Attachment {
    pub parent: Slot,
    /// Relative to the parent.
    pub pose: Pose,
    pub hand: Option<Hand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Driver {
    /// Tells this move from a newer one.
    pub ticket: u64,
    /// Whether the move sets the pose itself, so that neither gravity nor physics may.
    pub direct: bool,
}

impl Driver {
    /// The ticket of a move that a saved state has left behind. No running move has it.
    pub(crate) const GONE: u64 = 0;
}

/// What a character is trying to do, and what it stands on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Walker {
    /// The level velocity that it aims for.
    pub drive: DVec3,
    /// In degrees a second.
    pub yaw_rate: f64,
    /// The upward speed to leave the ground with on the next frame.
    pub jump: f64,
    pub ground: Option<Ground>,
    /// What it walked into on the last frame.
    pub blocker: Option<Slot>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ground {
    pub slot: Slot,
    /// Of the point that it stands on, which on a stair's edge is above its feet.
    pub height: f64,
}

impl Actor {
    /// An actor that has no id or name yet.
    pub fn new(class: &Class, pose: Pose, scale: DVec3) -> Self {
        let solid = if scale == DVec3::ONE {
            class.solid.clone()
        } else {
            Arc::new(Solid::new(&class.traits.model, scale))
        };
        let mut actor = Self {
            id: ActorId(0),
            name: Arc::default(),
            named: false,
            traits: class.traits.clone(),
            transform: DAffine3::IDENTITY,
            bounds: Aabb::EMPTY,
            solid,
            pose,
            scale,
            velocity: DVec3::ZERO,
            spin: DVec3::ZERO,
            awake: !class.asleep,
            calm: 0.0,
            travelled: false,
            edition: 0,
            attachment: None,
            driver: None,
            walker: Walker::default(),
            swing: 0.0,
        };
        // A door that starts open has already swung.
        if let Role::Door(door) = &actor.traits.role {
            actor.swing = door.goal();
            actor.pose.rotation *= crate::math::turn(DVec3::Z, actor.swing.to_radians());
        }
        actor.set_pose(actor.pose);
        actor
    }

    /// Becomes a copy of another, keeping the references that the two share.
    pub fn become_like(&mut self, model: &Self) {
        fn share<T: ?Sized>(own: &mut Arc<T>, theirs: &Arc<T>) {
            if !Arc::ptr_eq(own, theirs) {
                *own = theirs.clone();
            }
        }
        share(&mut self.name, &model.name);
        share(&mut self.traits, &model.traits);
        share(&mut self.solid, &model.solid);
        macro_rules! copy {
            ($($field:ident),*) => {
                // Naming every field makes a new one a compile error here.
                let Self { name: _, traits: _, solid: _, $($field),* } = model;
                $(self.$field = *$field;)*
            };
        }
        copy!(
            id, named, pose, scale, transform, bounds, velocity, spin, awake, calm, travelled, edition,
            attachment, driver, walker, swing
        );
    }

    /// For an actor that is in a scene, `Scene::place` does this and tells the scene.
    pub fn set_pose(&mut self, pose: Pose) {
        self.pose = pose;
        self.transform = pose.affine();
        self.bounds = self.solid.bounds_under(&self.transform);
    }

    #[inline]
    pub fn is_character(&self) -> bool {
        self.traits.gait().is_some()
    }

    #[inline]
    pub(crate) fn is_trigger(&self) -> bool {
        matches!(self.traits.role, Role::Trigger)
    }

    /// Whether movers and bodies are stopped by it.
    #[inline]
    pub(crate) fn blocks(&self) -> bool {
        self.traits.collision && self.attachment.is_none() && !self.is_trigger()
    }

    /// Whether the navigation mesh is baked from it.
    #[inline]
    pub(crate) fn is_scenery(&self) -> bool {
        self.traits.mobility == Mobility::Static && self.blocks() && self.solid.tangible().next().is_some()
    }

    /// Whether the solver moves it now.
    #[inline]
    pub fn is_simulated(&self) -> bool {
        self.traits.mobility == Mobility::Dynamic
            && self.attachment.is_none()
            && self.driver.is_none_or(|it| !it.direct)
    }

    #[inline]
    pub fn object_type(&self) -> ObjectType {
        match (&self.traits.role, self.traits.mobility) {
            (Role::Trigger, _) => ObjectType::Trigger,
            (Role::Character(_), _) => ObjectType::Character,
            (_, Mobility::Static) => ObjectType::Static,
            (_, Mobility::Kinematic) => ObjectType::Kinematic,
            (_, Mobility::Dynamic) => ObjectType::Dynamic,
        }
    }

    /// In kg.
    pub fn mass(&self) -> f64 {
        self.traits.mass.unwrap_or_else(|| crate::math::tidy_number(self.solid.volume * DENSITY).max(0.05))
    }

    pub(crate) fn inertia(&self) -> &Inertia {
        self.traits.inertia.as_ref().map_or_else(|| self.solid.inertia(), |given| &given.principal)
    }

    /// Whether it is the link that a robot goes by.
    pub fn is_robot(&self) -> bool {
        self.traits.robot.as_deref() == Some(&*self.name)
    }

    /// How its surface moves while it does not.
    #[inline]
    pub(crate) fn surface_velocity(&self) -> DVec3 {
        self.transform.matrix3 * DVec3::from(self.traits.surface_velocity)
    }

    /// How far its lowest point is below its location.
    pub(crate) fn height_above_feet(&self) -> f64 {
        self.pose.location.z - self.bounds.min.z
    }

    #[inline]
    pub fn feet(&self) -> DVec3 {
        self.pose.location.with_z(self.bounds.min.z)
    }
}

pub fn check_scale(scale: DVec3) -> Result<DVec3, Error> {
    match scale.to_array().iter().zip(["x", "y", "z"]).find(|(factor, _)| !SCALE_RANGE.contains(factor)) {
        None => Ok(scale),
        Some((factor, axis)) => Err(Error::invalid_argument(format!(
            "`scale` must be from {} to {} along each axis, but its {axis} is {factor}",
            SCALE_RANGE.start(),
            SCALE_RANGE.end()
        ))),
    }
}

pub fn check_name(name: &str) -> Result<(), Error> {
    let fault = if name.is_empty() {
        "is empty"
    } else if name.starts_with('/') {
        "starts with `/`, which only a path does"
    } else if name.chars().count() > NAME_CHARS_MAX {
        "is longer than 200 characters"
    } else {
        return Ok(());
    };
    Err(Error::invalid_argument(format!("`name` {fault}")))
}
