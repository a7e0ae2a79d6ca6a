//! What Callboard knows about one node.

use std::cell::{Cell, RefCell};

use callboard_api::Error;
use callboard_engine::kit::glam::{Affine3A, DVec3, Vec3};
use callboard_engine::kit::{Handle, Identity, Placement, Pose};

use super::space::Space;
use crate::api::{Placed, Variant, singleton};

const BODY_MODE_STATIC: i64 = 0;
const BODY_STATE_TRANSFORM: i64 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Body {
    None,
    Static,
    Animated,
    Rigid,
    Character,
    Area,
}

impl Body {
    pub(crate) fn of(node: &Variant, space: Space) -> Self {
        let is = |kind: &str| node.is(&format!("{kind}{}", space.pick("2D", "3D")));
        let kinds = [
            ("Area", Self::Area),
            ("RigidBody", Self::Rigid),
            ("CharacterBody", Self::Character),
            ("AnimatableBody", Self::Animated),
        ];
        if !is("CollisionObject") {
            return Self::None;
        }
        kinds.into_iter().find(|(kind, _)| is(kind)).map_or(Self::Static, |(_, body)| body)
    }
}

pub(crate) struct Actor {
    pub(crate) handle: Handle,
    pub(crate) node: Variant,
    pub(crate) class: String,
    /// The one from `SpawnActor` may hold characters that a node's name cannot.
    pub(crate) name: RefCell<String>,
    pub(crate) body: Body,
    placed: Option<Placed>,
    /// Godot keeps groups in no order.
    tag_order: RefCell<Vec<String>>,
    /// Its transform after the last frame, or where a command has put it since.
    seen: Cell<Option<Affine3A>>,
    /// How far it went in the last frame.
    shift: Cell<Vec3>,
    /// Whether a command has ever moved it.
    pub(crate) was_placed: Cell<bool>,
    /// The signals that Callboard listens to, each with its callable.
    pub(crate) connections: RefCell<Vec<(String, Variant)>>,
    /// For a character, what its last move slid along.
    pub(crate) touching: RefCell<Vec<Handle>>,
}

/// Godot's own groups start with `_`.
pub(crate) fn tags_of(node: &Variant) -> Vec<String> {
    node.call("get_groups", ()).items().map(|group| group.text()).filter(|it| !it.starts_with('_')).collect()
}

impl Actor {
    pub(crate) fn new(handle: Handle, node: Variant, class: String, name: String) -> Self {
        let placed = Placed::new(&node);
        Self {
            handle,
            body: placed.map_or(Body::None, |placed| Body::of(&node, placed.into())),
            node,
            class,
            name: name.into(),
            placed,
            tag_order: RefCell::default(),
            seen: Cell::default(),
            shift: Cell::default(),
            was_placed: Cell::default(),
            connections: RefCell::default(),
            touching: RefCell::default(),
        }
    }

    /// None for a node that has no place.
    pub(crate) fn space(&self) -> Option<Space> {
        self.placed.map(Space::from)
    }

    pub(crate) fn identity(&self) -> Identity {
        let (mut tags, order) = (tags_of(&self.node), self.tag_order.borrow());
        tags.sort_by_cached_key(|tag| {
            (order.iter().position(|it| it == tag).unwrap_or(usize::MAX), tag.clone())
        });
        let name = Some(self.name.borrow().clone()).filter(|it| !it.is_empty());
        Identity { name, class: self.class.clone(), tags }
    }

    pub(crate) fn set_tags(&self, tags: Vec<String>) -> Result<(), Error> {
        if tags.iter().any(|tag| tag.is_empty() || tag.starts_with('_')) {
            return Err(Error::invalid_argument(
                "`tags` cannot be empty, or start with `_` as Godot's own groups do",
            ));
        }
        tags_of(&self.node)
            .iter()
            .filter(|it| !tags.contains(it))
            .for_each(|tag| _ = self.node.call("remove_from_group", (&**tag,)));
        tags.iter().for_each(|tag| _ = self.node.call("add_to_group", (&**tag,)));
        self.tag_order.replace(tags);
        Ok(())
    }

    /// While it waits to enter the tree, its own transform stands for the global one.
    fn transform(&self, placed: Placed) -> Affine3A {
        if self.seen.get().is_some() {
            placed.transform()
        } else {
            Space::from(placed).transform(&self.node.get("transform"))
        }
    }

    pub(crate) fn enter_tree(&self) {
        self.seen.set(Some(Affine3A::ZERO));
    }

    pub(crate) fn pose(&self) -> Pose {
        self.placed.map_or(Pose::IDENTITY, |placed| Space::from(placed).pose_out(self.transform(placed)))
    }

    pub(crate) fn location(&self) -> DVec3 {
        self.placed.map_or(DVec3::ZERO, |placed| {
            Space::from(placed).point_out(self.transform(placed).translation.into())
        })
    }

    /// Looks where it is, after a frame or a command, and tells whether that or its velocity is news.
    pub(crate) fn look(&self, after_frame: bool) -> bool {
        let (Some(placed), Some(before)) = (self.placed, self.seen.get()) else { return false };
        let now = placed.transform();
        if now == before && !after_frame {
            return false;
        }
        let has_travelled = after_frame && before != Affine3A::ZERO;
        let shift = if has_travelled { (now.translation - before.translation).into() } else { Vec3::ZERO };
        self.seen.set(Some(now));
        self.shift.replace(shift) != shift || now != before
    }

    /// After a command that may have moved it. Rays would otherwise meet it there only after a physics tick.
    pub(crate) fn notice_move(&self) -> bool {
        let is_new = self.seen.get() == Some(Affine3A::ZERO);
        let has_moved = self.look(false);
        if has_moved && !is_new {
            self.was_placed.set(true);
            self.space().into_iter().for_each(|space| update_bodies(&self.node, space));
        }
        has_moved
    }

    fn is_simulated(&self) -> bool {
        self.body == Body::Rigid && !self.node.get("freeze").is_true()
    }

    /// A rigid body's own, or else its movement in the last frame of so many seconds.
    pub(crate) fn velocity(&self, seconds: f64) -> DVec3 {
        match self.space() {
            Some(space) if self.is_simulated() => space.read_point(&self.node.get("linear_velocity")),
            Some(space) => space.point_out(self.shift.get()) / seconds,
            None => DVec3::ZERO,
        }
    }

    pub(crate) fn set_velocity(&self, linear: Option<DVec3>, spin: Option<DVec3>) -> Result<(), Error> {
        let (mut node, name) = (self.node.clone(), self.name.borrow().clone());
        let Some(space) = self.space().filter(|_| self.is_simulated()) else {
            return Err(Error::failed_precondition(format!(
                "`{name}` is no rigid body that physics moves; a character body's own velocity is `node.velocity`"
            )));
        };
        linear.into_iter().for_each(|linear| _ = node.set("linear_velocity", space.point_in(linear)));
        if let Some(spin) = spin.map(|it| it.map(f64::to_radians)) {
            // In 3D one space is the mirror image of the other, so turns go the other way round.
            node.set("angular_velocity", space.pick(spin.z.into(), space.point_in(-100.0 * spin)));
        }
        node.set("sleeping", false);
        Ok(())
    }

    pub(crate) fn place(&self, to: Placement) -> Result<(), Error> {
        let refusal = |reason| {
            Error::failed_precondition(format!("`{}` cannot be placed: {reason}", self.name.borrow()))
        };
        let placed = self.placed.ok_or_else(|| refusal("it is neither a Node2D nor a Node3D"))?;
        let (space, now, is_in_tree) =
            (Space::from(placed), self.transform(placed), self.seen.get().is_some());
        let parent = Placed::new(&self.node.call("get_parent", ()));
        if parent.is_some_and(|parent| !parent.transform().matrix3.determinant().is_normal()) {
            return Err(refusal("its parent has no size"));
        }
        let (mut node, mut wanted) = (self.node.clone(), space.pose_in(space.pose_out(now).with(to)));
        wanted.translation = to.location.map_or(now.translation, |_| wanted.translation);
        if to.rotation.is_some() || to.scale.is_some() {
            node.set(if is_in_tree { "global_transform" } else { "transform" }, space.transform_in(wanted));
        } else if let Some(location) = to.location {
            // Which leaves the rotation and the scale as the game has spelled them.
            node.set(if is_in_tree { "global_position" } else { "position" }, space.point_in(location));
        }
        if to.location.is_some() && !to.keeps_velocity && is_in_tree && self.is_simulated() {
            self.set_velocity(Some(DVec3::ZERO), Some(DVec3::ZERO))?;
        }
        Ok(())
    }
}

/// Tells physics where a node and those under it now are.
fn update_bodies(node: &Variant, space: Space) {
    let mut pending = vec![node.clone()];
    while let Some(node) = pending.pop() {
        let body = Body::of(&node, space);
        if body != Body::None {
            node.call("force_update_transform", ());
        }
        // A kinematic body would travel there in the next tick, and fling what it meets.
        if matches!(body, Body::Character | Body::Animated) {
            let (server, rid) =
                (singleton(space.pick("PhysicsServer2D", "PhysicsServer3D")), node.call("get_rid", ()));
            let mode = server.call("body_get_mode", (&rid,));
            for mode in [BODY_MODE_STATIC.into(), mode] {
                server.call("body_set_mode", (&rid, mode));
                server.call("body_set_state", (&rid, BODY_STATE_TRANSFORM, node.get("global_transform")));
            }
        }
        pending.extend(node.call("get_children", ()).items());
    }
}
