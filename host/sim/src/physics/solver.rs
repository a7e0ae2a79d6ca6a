//! Has Rapier solve a step's patches and joints, in one small world for each [`Effort`] that is needed.
//!
//! Invariant: a world is used again only for a step of the same [`Layout`], and all its numbers are then replaced. So
//! it gives what a new one would, and a restored scene, which has none, goes on as the saved one does.

use std::fmt;

use glam::{DQuat, DVec3};
use rapier3d::dynamics::{
    FrictionModel, GenericJoint, ImpulseJointHandle, IntegrationParameters, MassProperties, RigidBodyBuilder,
    RigidBodyHandle, SpringCoefficients,
};
use rapier3d::geometry::{ColliderBuilder, NarrowPhase, SharedShape};
use rapier3d::pipeline::{ActiveHooks, PhysicsWorld};

use super::colliders::CM_PER_METRE;
use super::groups::{Effort, STIFFNESS};
use super::patches::Patch;
use super::proxy::{Input, Inputs, Proxy, ROW};
use super::{Body, Link, SPEED_MAX, SPIN_MAX, spin};
use crate::math::Pose;

const DAMPING_RATIO: f64 = 10.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Fixed,
    Kinematic,
    Dynamic { mass: f64, moments: DVec3, axes: DQuat, gravity: f64, is_top: bool },
}

/// What a world is built from. Bodies go by their place in it.
#[derive(PartialEq)]
struct Layout {
    effort: Effort,
    bodies: Vec<Kind>,
    /// Each with its number of points. Scenery is no body.
    patches: Vec<(u32, Option<u32>, usize)>,
    joints: Vec<[u32; 2]>,
}

/// The indexes, in a step, of what one world solves.
#[derive(Default)]
struct Members {
    bodies: Vec<u32>,
    patches: Vec<usize>,
    links: Vec<usize>,
}

struct Solver {
    layout: Layout,
    world: PhysicsWorld,
    inputs: Inputs,
    bodies: Vec<RigidBodyHandle>,
    joints: Vec<ImpulseJointHandle>,
}

/// The worlds of the last step. They only save time, so a copy has none.
#[derive(Default)]
pub(crate) struct Solvers(Vec<Solver>);

impl Clone for Solvers {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl fmt::Debug for Solvers {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} solvers", self.0.len())
    }
}

impl Solvers {
    /// An estimate.
    pub(crate) fn memory_bytes(&self) -> usize {
        let bytes =
            |it: &Layout| 30_000 + 1500 * it.bodies.len() + 5000 * (it.patches.len() + it.joints.len());
        self.0.iter().map(|solver| bytes(&solver.layout)).sum()
    }

    pub(super) fn solve(
        &mut self,
        bodies: &mut [Body],
        efforts: &[Effort],
        patches: &mut [Patch],
        links: &mut [Link],
        seconds: f64,
    ) {
        let mut rolling: Vec<_> =
            bodies.iter().map(|it| it.dynamics.map_or(DVec3::ZERO, |_| spin::rolling(it))).collect();
        // A joint has to see all of its bodies' motion.
        links.iter().flat_map(|link| link.bodies).for_each(|index| rolling[index as usize] = DVec3::ZERO);
        let (mut earlier, mut distinct) = (std::mem::take(&mut self.0), efforts.to_vec());
        distinct.sort_unstable();
        distinct.dedup();
        for effort in distinct {
            let (layout, members) = lay_out(effort, efforts, bodies, &rolling, patches, links);
            // One of another layout goes before its successor is built, which can then use its memory.
            let last = earlier.extract_if(.., |solver| solver.layout.effort == effort).next();
            let mut solver = last.filter(|it| it.layout == layout).unwrap_or_else(|| Solver::new(layout));
            solver.write(&members, bodies, &rolling, patches, links, seconds);
            solver.world.step_with_events(&solver.inputs, &());
            solver.read_patches(&members, patches, seconds);
            solver.read_bodies(&members, bodies, &rolling, seconds);
            for (index, handle) in members.links.iter().zip(&solver.joints) {
                let joint = solver.world.impulse_joints.get(*handle).expect("no joint is removed");
                links[*index].read(joint, bodies, seconds, seconds / f64::from(effort.substeps));
            }
            self.0.push(solver);
        }
    }
}

fn lay_out(
    effort: Effort,
    efforts: &[Effort],
    bodies: &[Body],
    rolling: &[DVec3],
    patches: &[Patch],
    links: &[Link],
) -> (Layout, Members) {
    let is_member = |index: u32| efforts[index as usize] == effort;
    let (mut members, mut places) = (Members::default(), vec![u32::MAX; bodies.len()]);
    members.bodies.reserve(efforts.len());
    let mut place = |index: u32| {
        if places[index as usize] == u32::MAX {
            places[index as usize] = members.bodies.len() as u32;
            members.bodies.push(index);
        }
        places[index as usize]
    };
    (0..efforts.len() as u32).filter(|index| is_member(*index)).for_each(|index| _ = place(index));
    members.patches.extend((0..patches.len()).filter(|index| is_member(patches[*index].bodies[0])));
    members.links.extend((0..links.len()).filter(|index| is_member(links[*index].mover())));
    let patches = members.patches.iter().map(|index| {
        let ([first, second], count) = (patches[*index].bodies, patches[*index].points().len());
        (place(first), (!bodies[second as usize].is_fixed()).then(|| place(second)), count)
    });
    let patches = patches.collect();
    let joints = members.links.iter().map(|index| links[*index].bodies.map(&mut place)).collect();
    let kind = |index: &u32| {
        let body = &bodies[*index as usize];
        let Some(dynamics) = body.dynamics else {
            return if body.is_fixed() { Kind::Fixed } else { Kind::Kinematic };
        };
        let (inertia, mass) = (body.inertia, dynamics.mass);
        let is_top = !inertia.is_even() && rolling[*index as usize] == DVec3::ZERO;
        let (moments, axes) = (inertia.moments * mass, inertia.axes);
        Kind::Dynamic { mass, moments, axes, gravity: dynamics.gravity, is_top }
    };
    (Layout { effort, bodies: members.bodies.iter().map(kind).collect(), patches, joints }, members)
}

impl Solver {
    fn new(layout: Layout) -> Self {
        let inputs = Inputs::default();
        let mut world = PhysicsWorld {
            gravity: DVec3::NEG_Z,
            narrow_phase: NarrowPhase::with_query_dispatcher(inputs.clone()),
            ..PhysicsWorld::default()
        };
        world.physics_pipeline.counters.disable();
        let builder = |kind: &Kind| match *kind {
            Kind::Fixed => RigidBodyBuilder::fixed(),
            Kind::Kinematic => RigidBodyBuilder::kinematic_velocity_based(),
            Kind::Dynamic { mass, moments, axes, gravity, is_top } => RigidBodyBuilder::dynamic()
                .additional_mass_properties(MassProperties::with_principal_inertia_frame(
                    DVec3::ZERO,
                    mass,
                    moments,
                    axes,
                ))
                .gravity_scale(gravity)
                .gyroscopic_forces_enabled(is_top),
        };
        let bodies: Vec<_> = (layout.bodies.iter().map(builder))
            .map(|body| world.bodies.insert(body.can_sleep(false).allow_fast_rotation(true)))
            .collect();
        let collider = |proxy: Proxy| {
            ColliderBuilder::new(SharedShape::new(proxy)).active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS)
        };
        for (row, patches) in (0..).zip(layout.patches.chunks(ROW as usize)) {
            if patches.iter().any(|(_, second, _)| second.is_none()) {
                world.colliders.insert(collider(Proxy::Scenery { row }));
            }
        }
        for (patch, &(first, second, _)) in (0..).zip(&layout.patches) {
            for (body, is_second) in [(first, false)].into_iter().chain(second.map(|it| (it, true))) {
                let side = collider(Proxy::Side { patch, is_second, meets_scenery: second.is_none() });
                world.colliders.insert_with_parent(side, bodies[body as usize], &mut world.bodies);
            }
        }
        for body in &bodies {
            world.bodies[*body].recompute_mass_properties_from_colliders(&world.colliders);
        }
        let joint = |pair: &[u32; 2]| {
            let [first, second] = pair.map(|place| bodies[place as usize]);
            world.impulse_joints.insert(first, second, GenericJoint::default(), false)
        };
        let joints = layout.joints.iter().map(joint).collect();
        Self { layout, world, inputs, bodies, joints }
    }

    fn write(
        &mut self,
        members: &Members,
        bodies: &[Body],
        rolling: &[DVec3],
        patches: &[Patch],
        links: &[Link],
        seconds: f64,
    ) {
        let Effort { substeps, rounds, relaxations } = self.layout.effort;
        let substep = seconds / f64::from(substeps);
        let spring = SpringCoefficients::new(STIFFNESS / substep, DAMPING_RATIO);
        self.world.integration_parameters = IntegrationParameters {
            dt: seconds,
            length_unit: CM_PER_METRE,
            contact_softness: spring,
            static_contact_softness: spring,
            num_solver_iterations: substeps as usize,
            num_internal_pgs_iterations: rounds as usize,
            num_internal_stabilization_iterations: relaxations as usize,
            normalized_max_linear_velocity: SPEED_MAX / CM_PER_METRE,
            max_ccd_substeps: 0,
            contact_clustering: false,
            contact_recycling: false,
            // Rapier's friction at each corner points askew, so that a box slides with a tenth too little.
            friction_model: FrictionModel::Simplified,
            // It keeps a grasp from creeping, but would make a tower lean.
            friction_in_bias_pass: !members.links.is_empty(),
            ..IntegrationParameters::default()
        };
        for (index, handle) in members.bodies.iter().zip(&self.bodies) {
            let (body, theirs) = (&bodies[*index as usize], &mut self.world.bodies[*handle]);
            theirs.set_position(rapier3d::math::Pose::from_parts(body.centre(), body.pose.rotation), false);
            theirs.set_linvel(body.velocity, false);
            theirs.set_angvel(body.spin - rolling[*index as usize], false);
        }
        let mut inputs = self.inputs.0.write();
        inputs.clear();
        for patch in members.patches.iter().map(|index| &patches[*index]) {
            let mut input = Input { patch: *patch, slips: Default::default(), substep };
            for (point, slip) in patch.points().iter().zip(&mut input.slips) {
                let [first, second] = patch.bodies.map(|index| {
                    let (body, rolling) = (&bodies[index as usize], rolling[index as usize]);
                    body.surface_velocity + rolling.cross(point.location - body.centre())
                });
                *slip = (first - second).reject_from_normalized(patch.normal);
            }
            inputs.push(input);
        }
        for (index, handle) in members.links.iter().zip(&self.joints) {
            let joint = self.world.impulse_joints.get_mut(*handle, false).expect("no joint is removed");
            links[*index].write(joint, bodies, seconds, substep);
        }
    }

    fn read_patches(&self, members: &Members, patches: &mut [Patch], seconds: f64) {
        let rate = f64::from(self.layout.effort.substeps) / seconds;
        for pair in self.world.narrow_phase.contact_pairs() {
            let [first, second] = [pair.collider1, pair.collider2].map(|it| self.world.colliders[it].shape());
            let (index, sign) = Proxy::patch(first, second);
            let patch = &mut patches[members.patches[index]];
            let (normal, solved) = (patch.normal, pair.manifolds().first().map_or(&[][..], |it| &it.points));
            let Some(whole) = solved.first().map(|point| &point.data) else { continue };
            for (point, solved) in patch.points_mut().iter_mut().zip(solved.iter().map(|it| &it.data)) {
                (point.force, point.push) =
                    (normal * solved.warmstart_impulse * rate, solved.impulse / seconds + 0.0);
            }
            patch.add_friction(
                whole.warmstart_tangent_world * (sign * rate),
                whole.warmstart_twist_impulse * rate,
            );
        }
    }

    fn read_bodies(&mut self, members: &Members, bodies: &mut [Body], rolling: &[DVec3], seconds: f64) {
        let mut is_sound = true;
        for (index, handle) in members.bodies.iter().zip(&self.bodies) {
            let (body, solved) = (&mut bodies[*index as usize], &self.world.bodies[*handle]);
            is_sound &= solved.is_enabled();
            let Some(dynamics) = body.dynamics else { continue };
            let (rotation, spin) =
                spin::add(body, rolling[*index as usize], *solved.rotation(), solved.angvel(), seconds);
            let location = solved.translation() - rotation * body.inertia.centre;
            let velocity = solved.linvel() / (1.0 + seconds * dynamics.linear_damping);
            let spin = spin / (1.0 + seconds * dynamics.angular_damping);
            if (location + velocity + spin).is_finite() && rotation.is_finite() {
                body.pose = Pose::new(location, rotation);
                body.velocity = velocity.clamp_length_max(SPEED_MAX) + 0.0;
                body.spin = spin.clamp_length_max(SPIN_MAX) + 0.0;
            }
        }
        if !is_sound {
            // Rapier has set aside a body whose numbers overflowed, and a new world would not have.
            self.layout.bodies.clear();
        }
    }
}
