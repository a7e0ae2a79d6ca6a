//! Sequential impulses over substeps. Each substep pushes overlaps apart through a stiff, damped spring,
//! moves the bodies, and then takes back the speed that the push gave them. Bounces come last.
//!
//! Invariant: points are solved in the order that they were added, with nothing but IEEE arithmetic.

use std::f64::consts::TAU;
use std::ops::Range;

use glam::{DMat3, DVec3};

use super::contacts::Point;
use super::{Body, Impact, SPEED_MAX, SPIN_MAX, Touch};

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

impl Row {
    fn new(direction: DVec3, arms: [DVec3; 2], masses: [&Mass; 2], impulse: DVec3) -> Self {
        let torques = arms.map(|arm| arm.cross(direction));
        let spins = [masses[0].inverse_inertia * torques[0], masses[1].inverse_inertia * torques[1]];
        let give =
            masses[0].inverse + masses[1].inverse + torques[0].dot(spins[0]) + torques[1].dot(spins[1]);
        Self { direction, torques, spins, mass: 1.0 / give, impulse: impulse.dot(direction) }
    }

    fn speed(&self, [first, second]: &[Motion; 2]) -> f64 {
        self.direction.dot(first.velocity - second.velocity) + self.torques[0].dot(first.spin)
            - self.torques[1].dot(second.spin)
    }

    /// How far the point has moved along it since the step began.
    fn progress(&self, [first, second]: &[Motion; 2]) -> f64 {
        self.direction.dot(first.shift - second.shift) + self.torques[0].dot(first.twist)
            - self.torques[1].dot(second.twist)
    }

    fn apply(&self, impulse: f64, pair: &Pair, [first, second]: &mut [Motion; 2]) {
        first.velocity += self.direction * (impulse * pair.inverse_masses[0]);
        first.spin += self.spins[0] * impulse;
        second.velocity -= self.direction * (impulse * pair.inverse_masses[1]);
        second.spin -= self.spins[1] * impulse;
    }

    fn set_impulse(&mut self, impulse: f64, pair: &Pair, motions: &mut [Motion; 2]) {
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
    fn keep_apart(&mut self, spring: Option<Spring>, substep: f64, pair: &Pair, motions: &mut [Motion; 2]) {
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

    fn rub(&mut self, pair: &Pair, motions: &mut [Motion; 2]) {
        let most = pair.friction * self.normal.impulse;
        let mut impulses = [0.0; 2];
        if most > 0.0 {
            // One mass for both, so that sliding friction points straight against the motion.
            let mass = self.tangents[0].mass.min(self.tangents[1].mass);
            impulses = self.tangents.each_ref().map(|row| row.impulse - mass * row.speed(motions));
            let squared = impulses[0] * impulses[0] + impulses[1] * impulses[1];
            if squared > most * most {
                let share = most / squared.sqrt();
                impulses = impulses.map(|impulse| impulse * share);
            }
        }
        for (row, impulse) in self.tangents.iter_mut().zip(impulses) {
            row.set_impulse(impulse, pair, motions);
        }
    }

    /// How fast the surfaces met, with what `fall` added on the way.
    fn closing_speed(&self, fall: f64, motions: &[Motion; 2]) -> f64 {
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
    pub(super) fn add(&mut self, bodies: &[Body], pair: [u32; 2], points: &[Point], earlier: &[Touch]) {
        if points.is_empty() {
            return;
        }
        let pair = pair.map(|index| index as usize);
        let (masses, motions) = (pair.map(|it| &self.masses[it]), pair.map(|it| self.motions[it]));
        self.claimed.clear();
        self.claimed.resize(earlier.len(), false);
        let start = self.constraints.len();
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
        let [first, second] = pair.map(|index| &bodies[index]);
        self.pairs.push(Pair {
            bodies: pair,
            inverse_masses: masses.map(|mass| mass.inverse),
            friction: f64::midpoint(first.friction, second.friction),
            restitution: first.restitution.max(second.restitution),
            was_touching: !earlier.is_empty(),
            constraints: start..self.constraints.len(),
        });
    }

    fn for_each_pair(&mut self, mut work: impl FnMut(&Pair, &mut [Constraint], &mut [Motion; 2])) {
        for pair in &self.pairs {
            let mut motions = pair.bodies.map(|index| self.motions[index]);
            work(pair, &mut self.constraints[pair.constraints.clone()], &mut motions);
            [self.motions[pair.bodies[0]], self.motions[pair.bodies[1]]] = motions;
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
        self.for_each_pair(|pair, constraints, motions| {
            let rows = constraints.iter().flat_map(Constraint::rows);
            rows.filter(|row| row.impulse != 0.0).for_each(|row| row.apply(row.impulse, pair, motions));
        });
        let springs = [STIFFNESS, STIFFNESS / 2.0].map(|stiffness| Spring::new(stiffness, seconds));
        self.for_each_pair(|pair, constraints, motions| {
            let spring = springs[usize::from(pair.inverse_masses[1] > 0.0)];
            settle(Some(spring), seconds, pair, constraints, motions);
        });
        for motion in &mut self.motions {
            motion.shift += motion.velocity * seconds;
            motion.twist += motion.spin * seconds;
        }
        self.for_each_pair(|pair, constraints, motions| settle(None, seconds, pair, constraints, motions));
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
                constraint.rub(pair, motions);
                constraint.forget_impulses();
            }
        });
    }

    pub(super) fn solve(mut self, bodies: &mut [Body], touches: &mut Vec<Touch>) -> Vec<Impact> {
        (0..SUBSTEPS).for_each(|_| self.substep(bodies));
        self.bounce(bodies);

        let mut impacts = Vec::new();
        touches.clear();
        for pair in &self.pairs {
            let (keys, motions) =
                (pair.bodies.map(|it| bodies[it].key), pair.bodies.map(|it| self.motions[it]));
            let touching = (self.constraints[pair.constraints.clone()].iter())
                .filter(|it| it.has_pushed || it.gap + it.normal.progress(&motions) <= TOUCHING);
            touches.extend(touching.clone().map(|it| Touch {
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
        touches.retain(|touch| touch.impulse.is_finite());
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

fn settle(
    spring: Option<Spring>,
    substep: f64,
    pair: &Pair,
    constraints: &mut [Constraint],
    motions: &mut [Motion; 2],
) {
    for _ in 0..if pair.was_touching || constraints.len() == 1 { 1 } else { LANDING_ROUNDS } {
        let before = *motions;
        constraints.iter_mut().for_each(|it| it.keep_apart(spring, substep, pair, motions));
        constraints.iter_mut().for_each(|it| it.rub(pair, motions));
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
