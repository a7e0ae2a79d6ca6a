//! The flat lists of numbers that the commands for many actors take and give, on every engine.

use std::collections::BTreeSet;

use callboard_api::{
    ActorId, ActorPoses, Error, GetActorPosesRequest, MoveOutcomes, Response, SetActorPosesRequest, Vec3,
    make,
};
use glam::{DQuat, DVec3};

use crate::space::quaternion;

/// The rows of `N` numbers in a request's `field`, of which each actor needs one.
pub fn rows<'a, const N: usize>(
    field: &str,
    numbers: &'a [f64],
    actors: &[ActorId],
) -> Result<&'a [[f64; N]], Error> {
    if numbers.len() == N * actors.len() {
        return Ok(numbers.as_chunks().0);
    }
    Err(Error::invalid_argument(format!(
        "`{field}` has {} numbers, but needs {N} for each of the {} actors",
        numbers.len(),
        actors.len()
    )))
}

/// A vector for each actor, if the field was given.
pub fn vectors(
    field: &str,
    numbers: Option<&[f64]>,
    actors: &[ActorId],
) -> Result<Vec<Option<DVec3>>, Error> {
    let Some(numbers) = numbers else { return Ok(vec![None; actors.len()]) };
    Ok(rows(field, numbers, actors)?.iter().map(|row| Some(DVec3::from(*row))).collect())
}

/// A rotation for each actor, if any were given.
pub fn rotations(request: &SetActorPosesRequest) -> Result<Vec<Option<DQuat>>, Error> {
    let unit = |(index, row): (usize, &[f64; 4])| match DQuat::from_array(*row) {
        // One that was read goes back as it is.
        given if (given.length_squared() - 1.0).abs() < 1e-12 => Ok(Some(given)),
        given if given.length() > 1e-6 => Ok(Some(given.normalize())),
        _ => Err(Error::invalid_argument(format!("the quaternion of `actors[{index}]` is zero"))),
    };
    match (&request.quaternions, &request.rotations) {
        (Some(_), Some(_)) => Err(Error::invalid_argument("give `quaternions` or `rotations`, and not both")),
        (Some(numbers), None) => {
            rows("quaternions", numbers, &request.actors)?.iter().enumerate().map(unit).collect()
        }
        (None, Some(numbers)) => Ok(rows("rotations", numbers, &request.actors)?
            .iter()
            .map(|it| Some(quaternion((*it).into())))
            .collect()),
        (None, None) => Ok(vec![None; request.actors.len()]),
    }
}

/// Refuses an actor that is named twice, whose second move would end its first.
pub fn check_distinct(actors: &[ActorId]) -> Result<(), Error> {
    if actors.is_sorted_by(|left, right| left < right) {
        return Ok(());
    }
    let mut seen = BTreeSet::new();
    match actors.iter().find(|actor| !seen.insert(**actor)) {
        Some(actor) => Err(Error::invalid_argument(format!("`actors` has {actor} twice"))),
        None => Ok(()),
    }
}

/// A result with zeros for all that was asked for.
pub fn blank_poses(request: &GetActorPosesRequest) -> ActorPoses {
    let room = |is_wanted: bool, each| vec![0.0; usize::from(is_wanted) * each * request.actors.len()];
    make!(ActorPoses {
        locations: room(true, 3),
        quaternions: room(true, 4),
        rotations: room(request.rotations, 3),
        velocities: room(request.velocities, 3),
    })
}

/// How one of many moves ended.
pub struct Ending {
    /// Whether it got to its target.
    pub reached: bool,
    /// Where it stopped.
    pub location: Vec3,
    /// What stopped it.
    pub hit: Option<ActorId>,
}

/// The moves of one `MoveActors`, in the order of its actors.
pub struct Moves<Move> {
    /// Each with its place among the outcomes.
    running: Vec<(usize, Move)>,
    outcomes: MoveOutcomes,
}

impl<Move> FromIterator<Move> for Moves<Move> {
    fn from_iter<All: IntoIterator<Item = Move>>(moves: All) -> Self {
        let running: Vec<_> = moves.into_iter().enumerate().collect();
        let count = running.len();
        let outcomes = make!(MoveOutcomes {
            reached: vec![false; count],
            locations: vec![0.0; 3 * count],
            hits: vec![ActorId(0); count]
        });
        Self { running, outcomes }
    }
}

impl<Move> Moves<Move> {
    /// Those that have not ended.
    pub fn running(&mut self) -> impl ExactSizeIterator<Item = &mut Move> {
        self.running.iter_mut().map(|(_, it)| it)
    }

    /// What a task that waits for them waits for.
    pub fn waiting_for(&self, describe: impl FnOnce(&Move) -> String) -> String {
        self.running.first().map_or("the next frame".into(), |(_, it)| describe(it))
    }

    /// Drops each move for which `ending` gives something. Gives the first error, or the outcomes once none is left.
    pub fn poll(
        &mut self,
        mut ending: impl FnMut(&mut Move) -> Option<Result<Ending, Error>>,
    ) -> Result<Option<Response>, Error> {
        let (all, mut failure) = (&mut self.outcomes, None);
        self.running.retain_mut(|(index, it)| {
            match ending(it) {
                None => return true,
                Some(Ok(Ending { reached, location, hit })) => {
                    (all.reached[*index], all.hits[*index]) = (reached, hit.unwrap_or_default());
                    all.locations.as_chunks_mut::<3>().0[*index] = location.into();
                }
                Some(Err(error)) => failure = failure.take().or(Some(error)),
            }
            false
        });
        failure.map_or(Ok(()), Err)?;
        Ok(self.running.is_empty().then(|| std::mem::take(all).into()))
    }
}
