//! The joints and robots of a level file.

use std::collections::BTreeSet;
use std::ops::Range;

use callboard_api::{ActorId, Error, did_you_mean, excerpt};
use glam::DVec3;
use toml::Spanned;

use super::build::{Builder, pose};
use super::format::{Entry, JointEntry};
use super::load_robot;
use crate::actor::{Class, check_name};
use crate::physics::Motor;
use crate::scene::{NewJoint, Scene, Slot};

impl Builder<'_, '_> {
    /// Adds an actor whose class is a URDF file.
    pub(super) fn add_robot(
        &mut self,
        scene: &mut Scene,
        (entry, file): (&Entry, &str),
        at: &Range<usize>,
        reserved: &BTreeSet<String>,
    ) -> Result<(), Error> {
        let has_shape = entry.shape.is_some() || entry.mesh.is_some() || !entry.parts.is_empty();
        if has_shape || entry.scale.is_some() || entry.region.is_some() || entry.asleep.is_some() {
            return Err(
                self.fault(at, "a robot has no `shape`, `mesh`, `parts`, `scale`, `region` or `asleep`")
            );
        }
        let source = self.reader.follow(self.source, file).map_err(|error| self.located(at, error))?;
        if !self.robots.contains_key(&source.path()) {
            let robot = load_robot(&source, self.reader).map_err(|error| self.located(at, error))?;
            self.robots.insert(source.path(), robot.scene);
        }
        let mut robot = self.robots[&source.path()].clone();
        for (name, position) in &entry.positions {
            let joint = robot.named(name).filter(|it| robot.joint(*it).is_some()).ok_or_else(|| {
                let hint = did_you_mean(name, robot.joints().map(|(slot, _)| &*robot[slot].name));
                self.fault(at, format!("{} has no joint `{}`{hint}", source.name(), excerpt(name)))
            })?;
            let position = self.number("positions", Some(*position), 0.0, -1e9..=1e9, at)?;
            robot.set_joint_position(joint, position).map_err(|error| self.located(at, error))?;
        }
        for (name, properties) in &entry.links {
            let is_link = |slot: &Slot| robot.joint(*slot).is_none();
            let link = robot.named(name).filter(is_link).ok_or_else(|| {
                let hint =
                    did_you_mean(name, robot.actors().filter(|it| is_link(&it.0)).map(|it| &*it.1.name));
                self.fault(
                    &properties.span(),
                    format!("{} has no link `{}`{hint}", source.name(), excerpt(name)),
                )
            })?;
            let mut traits = (*robot[link].traits).clone();
            self.set_properties(&mut traits, Some(properties))?;
            robot.set_traits(link, traits);
        }
        let base = robot.base()?;
        let class = Class { traits: base.traits.clone(), solid: base.solid.clone(), asleep: false };
        let base =
            ((*self.change(class, entry, at, None)?.traits).clone(), pose(entry.location, entry.rotation));
        let name = entry.name.as_ref().map(|name| name.get_ref().as_str());
        let added = scene.add_robot(&robot, base, name, |name| reserved.contains(name), |_| ActorId(0));
        added.map(drop).map_err(|error| self.located(at, error))
    }

    /// `reserved` are the names that generated ones give way to.
    pub(super) fn add_joint(
        &self,
        scene: &mut Scene,
        entry: &JointEntry,
        at: &Range<usize>,
        reserved: &BTreeSet<String>,
    ) -> Result<(), Error> {
        let find = |name: &Spanned<String>| -> Result<Slot, Error> {
            scene.named(name.get_ref()).ok_or_else(|| {
                let (shown, hint) = (excerpt(name.get_ref()), did_you_mean(name.get_ref(), scene.names()));
                self.fault(&name.span(), format!("no actor with a fixed place is named `{shown}`{hint}"))
            })
        };
        let number = |key: &str, given: Option<f64>, most: f64| {
            given.map(|_| self.number(key, given, 0.0, -most..=most, at)).transpose()
        };
        for limit in entry.limits.into_iter().flatten() {
            number("limits", Some(limit), 1e9)?;
        }
        let new = NewJoint {
            kind: entry.kind,
            actor: find(&entry.actor)?,
            other: entry.other.as_ref().map(find).transpose()?,
            anchor: entry.anchor.0.into(),
            axis: entry.axis.map_or(DVec3::Z, |axis| axis.0.into()),
            position: number("position", entry.position, 1e9)?.unwrap_or_default(),
            limits: entry.limits,
            damping: self.number("damping", entry.damping, 0.0, 0.0..=1e9, at)?,
            break_force: number("breakForce", entry.break_force, 1e12)?,
            collides: entry.collide,
        };
        let located = |error| self.located(at, error);
        let (joint, actor) = scene.plan_joint(&new).map_err(located)?;
        entry.name.as_deref().map(check_name).transpose().map_err(located)?;
        let name = entry.name.as_deref().map(Into::into);
        let name = name.unwrap_or_else(|| scene.make_name("Joint", |name| reserved.contains(name)));
        let slot = scene.insert(actor, Some(&name), |_| ActorId(0)).map_err(located)?;
        if entry.name.is_none() {
            scene.forget_naming(slot);
        }
        scene.add_joint(slot, joint);
        let Some(motor) = &entry.motor else { return Ok(()) };
        let motor = Motor {
            position: number("position", motor.position, 1e9)?,
            velocity: number("velocity", motor.velocity, 40_000.0)?,
            max_force: number("maxForce", motor.max_force, 1e12)?,
        };
        scene.set_motor(slot, motor).map_err(located)
    }
}
