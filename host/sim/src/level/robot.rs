//! Turns a URDF file into a scene that is one robot, with its base at the origin and in the first slot.

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::{ActorId, Error, excerpt};
use glam::{DAffine3, DVec3};
use urdf_rs::{JointType, Robot};

use super::masses::Mass;
use super::{Level, prop};
use crate::actor::{Actor, Attachment, Class, Mobility, check_name};
use crate::assets::urdf::{self, MIRROR, Shapes};
use crate::assets::{Reader, Source};
use crate::geometry::{Form, Part};
use crate::math::Pose;
use crate::physics::{JointKind, Mimic, Motor, Rating, prepare_colliders};
use crate::scene::{NewJoint, Scene, Slot};

/// Bound the time that spawning one takes.
const LINKS_MAX: usize = 250;
const PIECES_MAX: usize = 20_000;
/// The class of each link but the base, which has the file's path.
const LINK_CLASS: &str = "Link";

/// A link, after those between it and the base.
struct Link<'a> {
    entry: &'a urdf_rs::Link,
    /// With the index of its parent.
    joint: Option<(&'a urdf_rs::Joint, usize)>,
    /// With every joint at 0.
    pose: Pose,
    /// The index of the link that is its body. One that is fixed and touches nothing just follows another.
    body: usize,
}

fn about<'a>(kind: &'a str, name: &'a str) -> impl Fn(String) -> String + 'a {
    move |cause| format!("the {kind} `{}`: {cause}", excerpt(name))
}

pub fn load_robot(source: &Source, reader: &mut Reader) -> Result<Level, Error> {
    let robot = urdf::parse(source, reader)?;
    let build = |shapes: &mut Shapes| {
        let (links, mut scene) = (tree(&robot)?, Scene::default());
        add_links(&mut scene, &links, shapes, &source.path())?;
        add_joints(&mut scene, &links)?;
        scene.settle(&[]);
        Ok(scene)
    };
    let scene =
        build(&mut Shapes::new(&robot, source, reader)).map_err(|cause: String| source.fault(None, cause))?;
    Ok(Level { path: source.path(), scene, ..Level::default() })
}

fn tree(robot: &Robot) -> Result<Vec<Link<'_>>, String> {
    if !(1..=LINKS_MAX).contains(&robot.links.len()) {
        return Err(format!("a robot must have from 1 to {LINKS_MAX} links, not {}", robot.links.len()));
    }
    let mut entries = BTreeMap::new();
    for link in &robot.links {
        check_name(&link.name).map_err(|error| about("link", &link.name)(error.message))?;
        if entries.insert(&link.name, link).is_some() {
            return Err(format!("two links are named `{}`", excerpt(&link.name)));
        }
    }
    let mut roots = entries.clone();
    for joint in &robot.joints {
        let fault = about("joint", &joint.name);
        if let Some(name) =
            [&joint.parent.link, &joint.child.link].into_iter().find(|it| !entries.contains_key(it))
        {
            return Err(fault(format!("there is no link `{}`", excerpt(name))));
        }
        roots
            .remove(&joint.child.link)
            .ok_or_else(|| fault("its child has another parent already".to_owned()))?;
    }
    let mut links = Vec::new();
    if let [first, second, ..] = roots.keys().collect::<Vec<_>>()[..] {
        return Err(format!("no joints lead from `{}` to `{}`", excerpt(first), excerpt(second)));
    }
    links.extend(roots.values().map(|entry| Link { entry, joint: None, pose: Pose::IDENTITY, body: 0 }));
    // Depth first and in the file's order, as other simulators number them.
    let children = |parent: usize, name: &str| {
        let joints = robot.joints.iter().rev().filter(|it| it.parent.link == name);
        joints.map(|joint| (joint, parent)).collect::<Vec<_>>()
    };
    let mut waiting = links.first().map_or_else(Vec::new, |root: &Link| children(0, &root.entry.name));
    while let Some((joint, parent)) = waiting.pop() {
        let (entry, index) = (entries[&joint.child.link], links.len());
        let pose = links[parent].pose.then(&urdf::pose(&joint.origin).map_err(about("joint", &joint.name))?);
        let follows = joint.joint_type == JointType::Fixed && entry.collision.is_empty();
        let body = if follows { links[parent].body } else { index };
        links.push(Link { entry, joint: Some((joint, parent)), pose, body });
        waiting.extend(children(index, &entry.name));
    }
    if links.len() == entries.len() { Ok(links) } else { Err("its joints form a loop".to_owned()) }
}

/// Whether the base stays where it is put: it is the world, or weighs nothing with all that is fixed to it.
fn is_anchored(links: &[Link]) -> bool {
    let mut is_fixed = vec![true];
    for (joint, parent) in links.iter().filter_map(|link| link.joint) {
        is_fixed.push(is_fixed[parent] && joint.joint_type == JointType::Fixed);
    }
    links[0].entry.name == "world"
        || links
            .iter()
            .zip(is_fixed)
            .all(|(link, is_fixed)| !is_fixed || link.entry.inertial.mass.value == 0.0)
}

/// Each link's slot is its index.
fn add_links(scene: &mut Scene, links: &[Link], shapes: &mut Shapes, path: &str) -> Result<(), String> {
    let (mut classes, mut masses, mut pieces) = (Vec::new(), vec![Mass::NONE; links.len()], 0);
    for link in links {
        let fault = about("link", &link.entry.name);
        let mut parts = shapes.of(link.entry).map_err(&fault)?;
        if parts.is_empty() {
            // Only an actor with a shape has a mass and the like.
            let speck = Part::new(Form::Box, DAffine3::from_scale(DVec3::splat(0.05)));
            parts.push(Part { tangible: false, visible: false, ..speck });
        }
        pieces += parts.len();
        if pieces > PIECES_MAX {
            return Err(format!("a robot may have {PIECES_MAX} parts"));
        }
        let class =
            Class::new(prop(if classes.is_empty() { path } else { LINK_CLASS }, parts).map_err(&fault)?);
        class.solid.tangible().for_each(|piece| _ = piece.collider(true));
        prepare_colliders(&class.solid);
        let place = links[link.body].pose.relative(&link.pose);
        masses[link.body] =
            masses[link.body] + Mass::of(&link.entry.inertial, &class.solid, place).map_err(&fault)?;
        classes.push(class);
    }
    let total = masses.iter().map(|mass| mass.kilograms).sum();
    for (index, (link, mut class)) in links.iter().zip(classes).enumerate() {
        let traits = Arc::make_mut(&mut class.traits);
        (traits.angular_damping, traits.pickable) = (0.0, (links.len() > 1).then_some(false));
        traits.mobility = match link.body {
            body if body != index => Mobility::Kinematic,
            0 if is_anchored(links) => Mobility::Static,
            _ => Mobility::Dynamic,
        };
        if link.body == index {
            (traits.mass, traits.inertia) = masses[index].properties(&class.solid, total);
        }
        let actor = Actor::new(&class, link.pose, DVec3::ONE);
        let slot =
            scene.insert(actor, Some(&link.entry.name), |_| ActorId(0)).map_err(|error| error.message)?;
        if link.body != index {
            let (parent, pose) = (link.body as Slot, links[link.body].pose.relative(&link.pose));
            scene.attach(slot, Attachment { parent, pose, hand: None }).map_err(|error| error.message)?;
        }
    }
    Ok(())
}

/// What one of the file's radians or metres is to a joint.
fn unit(kind: JointKind) -> f64 {
    if kind == JointKind::Slider { 100.0 } else { 1.0 }
}

fn add_joints(scene: &mut Scene, links: &[Link]) -> Result<(), String> {
    let mut made = BTreeMap::new();
    for (index, link) in links.iter().enumerate().filter(|(index, link)| link.body == *index) {
        let Some((entry, parent)) = link.joint.filter(|it| it.0.joint_type != JointType::Floating) else {
            continue;
        };
        let ends = [index, links[parent].body].map(|it| it as Slot);
        made.insert(
            &entry.name,
            (add_joint(scene, entry, ends).map_err(about("joint", &entry.name))?, entry),
        );
    }
    let mut moving: Vec<_> =
        made.values().filter(|(slot, _)| scene.joints[slot].kind.has_one_axis()).collect();
    for (slot, entry) in &moving {
        let Some(mimic) = &entry.mimic else { continue };
        let leader =
            moving.iter().find(|(_, it)| it.name == mimic.joint && it.mimic.is_none()).map(|it| it.0);
        let numbers = [mimic.multiplier.unwrap_or(1.0), mimic.offset.unwrap_or(0.0)];
        let leader = leader.filter(|_| numbers.iter().all(|it| it.abs() <= 1e3)).ok_or_else(|| {
            about("joint", &entry.name)(
                "it must mimic a joint that moves by itself, with numbers up to 1,000".to_owned(),
            )
        })?;
        let [own, theirs] = [*slot, leader].map(|it| unit(scene.joints[&it].kind));
        let rating = scene.joints.get_mut(slot).and_then(|it| it.rating.as_mut()).expect("it was just made");
        rating.mimic = Some(Mimic { leader, factor: numbers[0] * own / theirs, offset: numbers[1] * own });
    }
    moving.retain(|(_, entry)| entry.mimic.is_none());
    for (slot, entry) in moving {
        let joint = scene.joints[slot];
        let start = 0.0_f64.clamp(joint.range()[0], joint.range()[1]);
        scene.set_joint_position(*slot, start / joint.kind.unit()).map_err(|error| error.message)?;
        // A wheel without an effort, such as a caster's, has no motor.
        if entry.joint_type != JointType::Continuous || entry.limit.effort > 0.0 {
            scene.drive_joint(*slot, Motor { position: Some(start), velocity: None, max_force: None });
        }
    }
    Ok(())
}

fn add_joint(scene: &mut Scene, entry: &urdf_rs::Joint, [actor, other]: [Slot; 2]) -> Result<Slot, String> {
    let axis = DVec3::from(entry.axis.xyz.0) * MIRROR;
    // A mirror reverses the sense of a turn.
    let (kind, axis) = match entry.joint_type {
        JointType::Revolute | JointType::Continuous => (JointKind::Hinge, -axis),
        JointType::Prismatic => (JointKind::Slider, axis),
        JointType::Spherical => (JointKind::Ball, DVec3::X),
        JointType::Fixed => (JointKind::Fixed, DVec3::X),
        _ => return Err("a planar joint is not read; use two prismatic ones and a continuous one".to_owned()),
    };
    let urdf_rs::JointLimit { lower, upper, effort, velocity, .. } = entry.limit;
    // Exporters write limits that say nothing as two zeros, or with the lower above the upper.
    let is_limited = matches!(entry.joint_type, JointType::Revolute | JointType::Prismatic)
        && lower <= upper
        && (lower, upper) != (0.0, 0.0);
    let (unit, force_unit) = (unit(kind), 1e4 / unit(kind));
    let damping = entry.dynamics.as_ref().map_or(0.0, |it| it.damping) * force_unit / unit * kind.unit();
    let pose = scene[actor].pose;
    let new = NewJoint {
        kind,
        actor,
        other: Some(other),
        anchor: pose.location,
        axis: pose.rotation * axis,
        position: 0.0,
        limits: is_limited.then(|| [lower, upper].map(|it| (it * unit / kind.unit()).clamp(-1e9, 1e9))),
        damping: damping.min(1e9),
        break_force: None,
        collides: false,
    };
    let (mut joint, pin) = scene.plan_joint(&new).map_err(|error| error.message)?;
    let rated = |number: f64, most: f64| (number > 0.0 && number <= most).then_some(number);
    let speed = rated(velocity * unit, 4e4 * kind.unit());
    joint.rating = Some(Rating { max_force: rated(effort * force_unit, 1e12), speed, mimic: None });
    // A file may give a link and its joint one name.
    let name =
        scene.named(&entry.name).map_or_else(|| entry.name.clone(), |_| format!("{}_joint", entry.name));
    let slot = check_name(&name).and_then(|()| scene.insert(pin, Some(&name), |_| ActorId(0)));
    let slot = slot.map_err(|error| error.message)?;
    scene.add_joint(slot, joint);
    Ok(slot)
}
