//! Tells a recording what has become of the actors.
//!
//! Invariant: a look costs only as much as what has changed, and changes nothing that is simulated.

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::{ActorId, ArenaId};
use callboard_engine_api::{Description, Motion, Part, PartShape, Sample};
use callboard_sim::actor::{Actor, Role, Traits, properties};
use callboard_sim::geometry::{Piece, Shape, Solid};
use callboard_sim::material::PLAIN;
use callboard_sim::scene::Scene;
use serde_json::json;

use crate::zone::{View, Zone, ZoneId};

/// What an actor's description was made from.
#[derive(Clone)]
struct RecordedActor {
    id: ActorId,
    traits: Arc<Traits>,
    solid: Arc<Solid>,
    parent: Option<ActorId>,
}

#[derive(Clone, Default)]
struct RecordedZone {
    visible: bool,
    /// By slot.
    actors: Vec<Option<RecordedActor>>,
}

#[derive(Clone, Default)]
pub(crate) struct Observer(BTreeMap<ZoneId, RecordedZone>);

impl RecordedZone {
    fn forget(&mut self, sample: &mut Sample) {
        self.actors.drain(..).flatten().for_each(|seen| sample.remove(seen.id));
    }
}

impl Observer {
    pub(crate) fn look(&mut self, zones: &mut BTreeMap<ZoneId, Box<Zone>>, sample: &mut Sample) {
        for (id, zone) in zones.iter_mut() {
            let seen = self.0.entry(*id).or_default();
            if std::mem::replace(&mut seen.visible, zone.visible) != zone.visible || sample.is_first() {
                zone.scene.forget_observers();
            }
            if zone.scene.is_new_to_observers() {
                seen.forget(sample);
            }
            look_at(zone, &mut seen.actors, sample);
        }
        if self.0.len() > zones.len() {
            self.0
                .extract_if(.., |id, _| !zones.contains_key(id))
                .for_each(|(_, mut seen)| seen.forget(sample));
        }
    }
}

fn look_at(zone: &mut Zone, all_seen: &mut Vec<Option<RecordedActor>>, sample: &mut Sample) {
    let (view, arena, is_hidden) = (zone.world_view(), zone.id.arena(), !zone.visible);
    zone.scene.visit_unseen(|scene: &Scene, slot| {
        all_seen.resize(all_seen.len().max(slot as usize + 1), None);
        let (seen, actor) = (&mut all_seen[slot as usize], scene.get(slot));
        if let Some(gone) = seen.take_if(|seen| actor.is_none_or(|actor| actor.id != seen.id)) {
            sample.remove(gone.id);
        }
        let Some(actor) = actor else { return };
        let parent = actor.attachment.map(|attachment| scene[attachment.parent].id);
        let is_same = |it: &RecordedActor| {
            Arc::ptr_eq(&it.traits, &actor.traits)
                && Arc::ptr_eq(&it.solid, &actor.solid)
                && it.parent == parent
        };
        if !seen.as_ref().is_some_and(is_same) {
            *seen = Some(RecordedActor {
                id: actor.id,
                traits: actor.traits.clone(),
                solid: actor.solid.clone(),
                parent,
            });
            let copy = actor.clone();
            sample.describe(actor.id, move || describe(&copy, parent, arena, is_hidden));
        }
        sample.place(actor.id, motion(actor, &view));
    });
}

pub(crate) fn survey<'a>(zones: impl Iterator<Item = &'a Zone>, describes: bool, limit: usize) -> Sample {
    let mut sample = Sample::default();
    let actors = zones.flat_map(|zone| zone.scene.actors().map(move |(_, actor)| (zone, actor)));
    for (zone, actor) in actors.take(limit) {
        sample.place(actor.id, motion(actor, &zone.world_view()));
        if describes {
            let parent = actor.attachment.map(|attachment| zone.scene[attachment.parent].id);
            let (copy, arena, is_hidden) = (actor.clone(), zone.id.arena(), !zone.visible);
            sample.describe(actor.id, move || describe(&copy, parent, arena, is_hidden));
        }
    }
    sample
}

#[inline]
fn motion(actor: &Actor, view: &View) -> Motion {
    let pose = view.pose_out(&actor.pose);
    Motion {
        location: pose.location.into(),
        rotation: pose.rotation.into(),
        velocity: view.vector_out(actor.velocity).into(),
        angular_velocity: view.vector_out(actor.spin).into(),
    }
}

/// A replay compares these fields with a recording's, so they change only with the simulation's version.
fn describe(actor: &Actor, parent: Option<ActorId>, arena: Option<ArenaId>, is_hidden: bool) -> Description {
    let (traits, mut description) = (&actor.traits, Description::default());
    let identity = [
        ("name", json!(&*actor.name)),
        ("class", json!(&*traits.class)),
        ("arena", json!(arena)),
        ("parent", json!(parent)),
        ("scale", json!((actor.scale != glam::DVec3::ONE).then(|| actor.scale.to_array()))),
        ("material", json!(traits.material.as_ref().map(|material| &material.path))),
        ("texture", json!(traits.texture.as_ref().map(|texture| &texture.path))),
        ("arenaVisible", json!(is_hidden.then_some(false))),
    ];
    let identity = identity.into_iter().filter(|(_, value)| !value.is_null());
    description.fields.extend(identity.map(|(name, value)| (name.to_owned(), value)));
    description.fields.extend(properties::own_values(traits));
    let is_solid = traits.visible && !is_hidden && !matches!(traits.role, Role::Trigger);
    description.parts =
        actor.solid.pieces.iter().map(|it| part(it, traits, is_solid && it.visible)).collect();
    description
}

fn part(piece: &Piece, traits: &Traits, is_solid: bool) -> Part {
    let shape = match &piece.shape {
        Shape::Box => PartShape::Box,
        Shape::Ellipsoid => PartShape::Sphere,
        Shape::Cylinder => PartShape::Cylinder,
        Shape::Round { half, radius } => PartShape::Capsule(*radius, *half),
        Shape::Mesh(mesh) => {
            let mesh = mesh.clone();
            let digest = mesh.digest;
            let triangles = move || {
                (mesh.data.positions.iter().map(|it| it.to_array()).collect(), mesh.data.triangles.clone())
            };
            PartShape::Mesh(digest, Box::new(triangles))
        }
    };
    let material = traits.material.as_ref().or(piece.material.as_ref());
    let color = traits.color.or(material.map(|material| material.color)).unwrap_or(PLAIN);
    // A picture stands in as its mean colour. The built-in textures are nearly white.
    let texture = traits.texture.as_ref().or(material.and_then(|material| material.texture.as_ref()));
    let mean =
        texture.filter(|it| it.picture().is_some()).and_then(|it| it.sizes().last()?.texels.first().copied());
    let own = match &piece.shape {
        Shape::Mesh(mesh) if traits.material.is_none() => mesh.mean_color(),
        _ => [1.0; 3],
    };
    let color =
        std::array::from_fn(|at| color[at] * own[at] * mean.map_or(1.0, |it| f64::from(it[at]) / 255.0));
    Part { shape, transform: piece.to_actor.to_cols_array(), color: is_solid.then_some(color) }
}
