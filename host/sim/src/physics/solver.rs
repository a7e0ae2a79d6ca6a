//! Sequential impulses over substeps. Each substep pushes overlaps apart through a stiff, damped spring,
//! moves the bodies, and then takes back the speed that the push gave them. Bounces come last.
//!
//! Invariant: points are solved in the order that they were added, with nothing but IEEE arithmetic.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::{DMat3, DVec3};

use super::contacts::Point;
use super::{Body, CachedContact, Impact, SPEED_MAX, SPIN_MAX};

const SUBSTEPS: u32 = 4;
/// The spring's frequency against what cannot give way, as a share of the substeps' own. Between two
/// dynamic bodies it is half that.
const STIFFNESS: f64 = 0.25;
const DAMPING_RATIO: f64 = 10.0;
/// Bodies rest this many cm apart, less what their weight takes, so that they clear the seams of a floor.
const SKIN: f64 = 0.04;
/// In cm/s: how fast an overlap is pushed apart.
const PUSH_MAX: f64 = 300.0;
/// Slower contacts, in cm/s, do not bounce, or a ball would never come to rest.
const BOUNCE_SPEED_MIN: f64 = 40.0;
/// The points of a face that lands have no earlier impulses, and have to agree, or it would leave spinning.
const LANDING_ROUNDS: u32 = 16;
/// Surfaces that end a step within this many cm are touching.
const TOUCHING: f64 = 0.05;
/// A point within this many cm of one of the last step is the same point.
const SAME_POINT: f64 = 2.0;

/// What the solver changes of a body.
#[derive(Clone, Copy, PartialEq)]
struct Motion {
    velocity: DVec3,
    spin: DVec3,
    /// Since the step began.
    shift: DVec3,
    twist: DVec3,
}

/// A pair's motions. Most second bodies are scenery, and have none.
#[derive(Clone, Copy, PartialEq)]
struct PairMotion {
    first: Motion,
    second: Option<Motion>,
}

struct Mass {
    inverse: f64,
    inverse_inertia: DMat3,
    centre: DVec3,
}

/// One direction in which a point resists motion.
struct Row {
    direction: DVec3,
    /// For each body: the torque of a unit impulse, and the spin that it gives.
    torques: [DVec3; 2],
    spins: [DVec3; 2],
    mass: f64,
    impulse: f64,
}

struct Constraint {
    normal: Row,
    tangents: [Row; 2],
    arm: DVec3,
    gap: f64,
    /// Along the normal, as the step began. It is negative while they close.
    first_speed: f64,
    has_pushed: bool,
}

struct Pair {
    bodies: [usize; 2],
    inverse_masses: [f64; 2],
    friction: f64,
    restitution: f64,
    was_touching: bool,
    is_on_scenery: bool,
    constraints: Range<usize>,
}

#[derive(Clone, Copy)]
struct Spring {
    /// The share of an overlap that it closes in a second.
    rate: f64,
    /// The share of a rigid impulse that it gives.
    firmness: f64,
}

impl Spring {
    fn new(stiffness: f64, substep: f64) -> Self {
        let angle = TAU * stiffness;
        let damped = 2.0 * DAMPING_RATIO + angle;
        Self { rate: angle / substep / damped, firmness: angle * damped / (1.0 + angle * damped) }
    }
}

pub(super) struct Solver {
    substep: f64,
    masses: Vec<Mass>,
    motions: Vec<Motion>,
    pairs: Vec<Pair>,
    constraints: Vec<Constraint>,
    claimed: Vec<bool>,
}

impl Pair {
    #[inline]
    fn motions(&self, all: &[Motion]) -> PairMotion {
        PairMotion { first: all[self.bodies[0]], second: (!self.is_on_scenery).then(|| all[self.bodies[1]]) }
    }
}

impl Row {
    #[inline]
    fn new(direction: DVec3, arms: [DVec3; 2], masses: [&Mass; 2], impulse: DVec3) -> Self {
        let torques = arms.map(|arm| arm.cross(direction));
        let other =
            if masses[1].inverse > 0.0 { masses[1].inverse_inertia * torques[1] } else { DVec3::ZERO };
        let spins = [masses[0].inverse_inertia * torques[0], other];
        let give =
            masses[0].inverse + masses[1].inverse + torques[0].dot(spins[0]) + torques[1].dot(spins[1]);
        Self { direction, torques, spins, mass: 1.0 / give, impulse: impulse.dot(direction) }
    }

    #[inline]
    fn speed(&self, PairMotion { first, second }: &PairMotion) -> f64 {
        let own = self.direction.dot(first.velocity) + self.torques[0].dot(first.spin);
        second.map_or(own, |it| own - self.direction.dot(it.velocity) - self.torques[1].dot(it.spin))
    }

    /// How far the point has moved along it since the step began.
    #[inline]
    fn progress(&self, PairMotion { first, second }: &PairMotion) -> f64 {
        let own = self.direction.dot(first.shift) + self.torques[0].dot(first.twist);
        second.map_or(own, |it| own - self.direction.dot(it.shift) - self.torques[1].dot(it.twist))
    }

    #[inline]
    fn apply(&self, impulse: f64, pair: &Pair, PairMotion { first, second }: &mut PairMotion) {
        first.velocity += self.direction * (impulse * pair.inverse_masses[0]);
        first.spin += self.spins[0] * impulse;
        if let Some(second) = second {
            second.velocity -= self.direction * (impulse * pair.inverse_masses[1]);
            second.spin -= self.spins[1] * impulse;
        }
    }

    #[inline]
    fn set_impulse(&mut self, impulse: f64, pair: &Pair, motions: &mut PairMotion) {
        if impulse != self.impulse {
            self.apply(impulse - self.impulse, pair, motions);
            self.impulse = impulse;
        }
    }
}

impl Constraint {
    fn rows(&self) -> [&Row; 3] {
        [&self.normal, &self.tangents[0], &self.tangents[1]]
    }

    fn forget_impulses(&mut self) {
        self.tangents.iter_mut().chain([&mut self.normal]).for_each(|row| row.impulse = 0.0);
    }

    /// Without a spring, an overlap only stops getting deeper.
    #[inline(always)]
    fn keep_apart(&mut self, spring: Option<Spring>, substep: f64, pair: &Pair, motions: &mut PairMotion) {
        let row = &mut self.normal;
        let gap = self.gap + row.progress(motions);
        let (allowance, firmness) = match spring {
            _ if gap > 0.0 => (gap / substep, 1.0),
            Some(spring) => ((gap * spring.rate).max(-PUSH_MAX), spring.firmness),
            None => (0.0, 1.0),
        };
        let impulse = firmness * (row.impulse - row.mass * (row.speed(motions) + allowance));
        row.set_impulse(impulse.max(0.0), pair, motions);
        self.has_pushed |= impulse > 0.0;
    }

    #[inline(always)]
    fn apply_friction(&mut self, pair: &Pair, motions: &mut PairMotion) {
        let most = pair.friction * self.normal.impulse;
        let mut impulses = [0.0; 2];
        if most > 0.0 {
            // One mass for both, so that sliding friction points straight against the motion.
            let mass = self.tangents[0].mass.min(self.tangents[1].mass);
            let [one, other] = &self.tangents;
            impulses = [one.impulse - mass * one.speed(motions), other.impulse - mass * other.speed(motions)];
            let squared = impulses[0] * impulses[0] + impulses[1] * impulses[1];
            if squared > most * most {
                let share = most / squared.sqrt();
                impulses = impulses.map(|impulse| impulse * share);
            }
        }
        self.tangents[0].set_impulse(impulses[0], pair, motions);
        self.tangents[1].set_impulse(impulses[1], pair, motions);
    }

    /// How fast the surfaces met, with what `fall` added on the way.
    fn closing_speed(&self, fall: f64, motions: &PairMotion) -> f64 {
        let dropped = -self.normal.progress(motions).min(0.0) * self.normal.direction.z;
        let speed = self.first_speed.min(0.0);
        (speed * speed + 2.0 * fall * dropped).max(0.0).sqrt()
    }
}

impl Solver {
    pub(super) fn new(bodies: &[Body], seconds: f64, pairs: usize) -> Self {
        let mass = |body: &Body| Mass {
            inverse: body.dynamics.map_or(0.0, |dynamics| 1.0 / dynamics.mass),
            inverse_inertia: body.inverse_inertia(),
            centre: body.centre(),
        };
        let motion = |it: &Body| Motion {
            velocity: it.velocity,
            spin: it.spin,
            shift: DVec3::ZERO,
            twist: DVec3::ZERO,
        };
        Self {
            substep: seconds / f64::from(SUBSTEPS),
            masses: bodies.iter().map(mass).collect(),
            motions: bodies.iter().map(motion).collect(),
            pairs: Vec::with_capacity(pairs),
            constraints: Vec::with_capacity(pairs),
            claimed: Vec::new(),
        }
    }

    pub(super) fn point_count(&self) -> usize {
        self.constraints.len()
    }

    /// Adds the points of two bodies, which take their first impulses from the `earlier` ones.
    pub(super) fn add(
        &mut self,
        bodies: &[Body],
        pair: [u32; 2],
        points: &[Point],
        earlier: &[CachedContact],
    ) {
        if points.is_empty() {
            return;
        }
        let indexes = pair.map(|index| index as usize);
        let (masses, [first, second]) = (indexes.map(|it| &self.masses[it]), indexes.map(|it| &bodies[it]));
        let pair = Pair {
            bodies: indexes,
            inverse_masses: masses.map(|mass| mass.inverse),
            friction: f64::midpoint(first.friction, second.friction),
            restitution: first.restitution.max(second.restitution),
            was_touching: !earlier.is_empty(),
            is_on_scenery: second.dynamics.is_none()
                && (second.velocity, second.spin) == (DVec3::ZERO, DVec3::ZERO),
            constraints: self.constraints.len()..self.constraints.len() + points.len(),
        };
        let motions = pair.motions(&self.motions);
        self.claimed.clear();
        self.claimed.resize(earlier.len(), false);
        for point in points {
            let arms = masses.map(|mass| point.location - mass.centre);
            let unclaimed = earlier.iter().zip(&mut self.claimed).filter(|(_, claimed)| !**claimed);
            let nearest = (unclaimed
                .map(|(touch, claimed)| (touch.arm.distance_squared(arms[0]), touch, claimed)))
            .filter(|(squared, ..)| *squared < SAME_POINT * SAME_POINT && point.gap < SAME_POINT)
            .min_by(|left, right| left.0.total_cmp(&right.0));
            let impulse = nearest.map_or(DVec3::ZERO, |(_, touch, claimed)| {
                *claimed = true;
                touch.impulse
            });
            let row = |direction| Row::new(direction, arms, masses, impulse);
            let (mut normal, tangents) = (row(point.normal), point.normal.any_orthonormal_pair());
            normal.impulse = normal.impulse.max(0.0);
            self.constraints.push(Constraint {
                first_speed: normal.speed(&motions),
                normal,
                tangents: [row(tangents.0), row(tangents.1)],
                arm: arms[0],
                gap: point.gap - SKIN,
                has_pushed: false,
            });
        }
        self.pairs.push(pair);
    }

    fn for_each_pair(&mut self, mut work: impl FnMut(&Pair, &mut [Constraint], &mut PairMotion)) {
        for pair in &self.pairs {
            let constraints = &mut self.constraints[pair.constraints.clone()];
            // Each arm is compiled on its own, the first without a second body.
            let first = if pair.is_on_scenery {
                let mut motions = PairMotion { first: self.motions[pair.bodies[0]], second: None };
                work(pair, constraints, &mut motions);
                motions.first
            } else {
                let mut motions = pair.motions(&self.motions);
                work(pair, constraints, &mut motions);
                self.motions[pair.bodies[1]] = motions.second.expect("it is no scenery");
                motions.first
            };
            let own = &mut self.motions[pair.bodies[0]];
            (own.velocity, own.spin) = (first.velocity, first.spin);
        }
    }

    fn substep(&mut self, bodies: &[Body]) {
        let seconds = self.substep;
        for (body, motion) in bodies.iter().zip(&mut self.motions) {
            if let Some(dynamics) = &body.dynamics {
                motion.velocity.z -= dynamics.gravity * seconds;
                motion.velocity *= 1.0 / (1.0 + seconds * dynamics.linear_damping);
                motion.spin *= 1.0 / (1.0 + seconds * dynamics.angular_damping);
            }
        }
        self.for_each_pair(
            #[inline(always)]
            |pair, constraints, motions| {
                for constraint in constraints {
                    for row in constraint.rows() {
                        row.apply(row.impulse, pair, motions);
                    }
                }
            },
        );
        let springs = [STIFFNESS, STIFFNESS / 2.0].map(|stiffness| Spring::new(stiffness, seconds));
        self.for_each_pair(
            #[inline(always)]
            |pair, constraints, motions| {
                let spring = springs[usize::from(pair.inverse_masses[1] > 0.0)];
                settle(Some(spring), seconds, pair, constraints, motions);
            },
        );
        for motion in &mut self.motions {
            motion.shift += motion.velocity * seconds;
            motion.twist += motion.spin * seconds;
        }
        self.for_each_pair(
            #[inline(always)]
            |pair, constraints, motions| settle(None, seconds, pair, constraints, motions),
        );
    }

    fn bounce(&mut self, bodies: &[Body]) {
        self.for_each_pair(|pair, constraints, motions| {
            let bounces = |it: &Constraint| it.has_pushed && it.first_speed < -BOUNCE_SPEED_MIN;
            if pair.restitution == 0.0 || !constraints.iter().any(bounces) {
                return;
            }
            let (rounds, fall) = (if constraints.len() > 1 { LANDING_ROUNDS } else { 1 }, fall(pair, bodies));
            constraints.iter_mut().filter(|it| bounces(it)).for_each(Constraint::forget_impulses);
            for _ in 0..rounds {
                for constraint in constraints.iter_mut().filter(|it| bounces(it)) {
                    let wanted = pair.restitution * constraint.closing_speed(fall, motions);
                    let row = &mut constraint.normal;
                    let impulse = row.impulse + row.mass * (wanted - row.speed(motions));
                    row.set_impulse(impulse.max(0.0), pair, motions);
                }
            }
            for constraint in constraints.iter_mut().filter(|it| bounces(it)) {
                constraint.apply_friction(pair, motions);
                constraint.forget_impulses();
            }
        });
    }

    pub(super) fn solve(
        mut self,
        bodies: &mut [Body],
        contact_cache: &mut Vec<CachedContact>,
    ) -> Vec<Impact> {
        (0..SUBSTEPS).for_each(|_| self.substep(bodies));
        self.bounce(bodies);

        let mut impacts = Vec::new();
        contact_cache.clear();
        for pair in &self.pairs {
            let (keys, motions) = (pair.bodies.map(|it| bodies[it].key), pair.motions(&self.motions));
            let touching = (self.constraints[pair.constraints.clone()].iter())
                .filter(|it| it.has_pushed || it.gap + it.normal.progress(&motions) <= TOUCHING);
            contact_cache.extend(touching.clone().map(|it| CachedContact {
                pair: keys,
                arm: it.arm,
                impulse: it.rows().iter().map(|row| row.direction * row.impulse).sum(),
            }));
            let hardest = touching
                .filter(|_| !pair.was_touching)
                .min_by(|a, b| a.first_speed.total_cmp(&b.first_speed));
            impacts.extend(hardest.map(|it| Impact {
                pair: keys,
                point: self.masses[pair.bodies[0]].centre + it.arm - it.normal.direction * (it.gap + SKIN),
                normal: it.normal.direction,
                speed: -it.first_speed,
            }));
        }
        contact_cache.retain(|contact| contact.impulse.is_finite());
        for (body, motion) in bodies.iter_mut().zip(&self.motions).filter(|(body, _)| body.dynamics.is_some())
        {
            if (motion.velocity + motion.spin + motion.shift + motion.twist).is_finite() {
                body.displace(motion.shift, motion.twist);
                body.velocity = motion.velocity.clamp_length_max(SPEED_MAX);
                body.spin = motion.spin.clamp_length_max(SPIN_MAX);
            }
        }
        impacts
    }
}

#[inline(always)]
fn settle(
    spring: Option<Spring>,
    substep: f64,
    pair: &Pair,
    constraints: &mut [Constraint],
    motions: &mut PairMotion,
) {
    if let [only] = constraints {
        only.keep_apart(spring, substep, pair, motions);
        return only.apply_friction(pair, motions);
    }
    let mut copy = *motions;
    settle_several(spring, substep, pair, constraints, &mut copy);
    *motions = copy;
}

#[inline(never)]
fn settle_several(
    spring: Option<Spring>,
    substep: f64,
    pair: &Pair,
    constraints: &mut [Constraint],
    motions: &mut PairMotion,
) {
    for _ in 0..if pair.was_touching { 1 } else { LANDING_ROUNDS } {
        let before = *motions;
        constraints.iter_mut().for_each(|it| it.keep_apart(spring, substep, pair, motions));
        constraints.iter_mut().for_each(|it| it.apply_friction(pair, motions));
        if *motions == before {
            break;
        }
    }
}

/// How much faster the first body falls than the second, in cm/s².
fn fall(pair: &Pair, bodies: &[Body]) -> f64 {
    let [first, second] = pair.bodies.map(|it| bodies[it].dynamics.map_or(0.0, |dynamics| dynamics.gravity));
    first - second
}
