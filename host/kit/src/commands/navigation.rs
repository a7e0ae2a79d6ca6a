//! Paths over the engine's own navigation mesh, and walks along them.

use std::collections::VecDeque;

use callboard_api::{
    Error, NavigateToLocationRequest, NavigationOutcome, NavigationPath, QueryNavigationPathRequest,
    Response, make,
};
use callboard_engine_api::Context;
use glam::DVec3;

use super::movement::{MARGIN, Mover};
use super::task::{Outcome, Task, done, running};
use crate::scene::{MICROSECOND, Scene, refuse_arena};
use crate::{moves, space};

/// How far a path's end may be from walkable floor, in cm: across, and up or down.
const SNAP: (f64, f64) = (100.0, 300.0);
/// A path that ends further than this from where it should is partial.
const END_GAP_MAX: f64 = 5.0;
const SPEED: f64 = 300.0;

/// The corners, and whether they stop short.
fn plan(
    scene: &Scene,
    start: DVec3,
    end: DVec3,
    allows_partial: bool,
    context: &mut Context,
) -> Result<(Vec<DVec3>, bool), Error> {
    context.charge(200 * MICROSECOND);
    let snap = |point: DVec3| {
        let nearest = scene.game.nearest_walkable(point)?;
        Ok::<_, Error>((
            nearest,
            (nearest - point).truncate().length() <= SNAP.0 && (nearest.z - point.z).abs() <= SNAP.1,
        ))
    };
    let no_floor =
        |point| Error::not_found(format!("there is no walkable floor near {}", space::show(point)));
    let ((from, is_start_near), (to, is_end_near)) = (snap(start)?, snap(end)?);
    if !is_start_near || !(is_end_near || allows_partial) {
        return Err(no_floor(if is_start_near { end } else { start }));
    }
    let corners = scene.game.plan_path(from, to)?;
    let is_partial = !is_end_near || corners.last().is_none_or(|last| last.distance(to) > END_GAP_MAX);
    if corners.is_empty() || (is_partial && !allows_partial) {
        let (start, end) = (space::show(start), space::show(end));
        return Err(Error::not_found(format!(
            "there is no path from {start} to {end}; `allowPartial` gives the nearest"
        )));
    }
    Ok((corners, is_partial))
}

pub(super) fn query_navigation_path(
    scene: &mut Scene,
    request: QueryNavigationPathRequest,
    context: &mut Context,
) -> Outcome {
    refuse_arena(request.arena)?;
    let (corners, partial) = plan(
        scene,
        space::vector(request.start),
        space::vector(request.end),
        request.allow_partial,
        context,
    )?;
    let length = space::report_length(corners.windows(2).map(|pair| pair[0].distance(pair[1])).sum());
    done(make!(NavigationPath { points: corners.into_iter().map(space::report).collect(), length, partial }))
}

struct Walk {
    mover: Mover,
    /// Those that are left, at the actor's height above the floor.
    corners: VecDeque<DVec3>,
    end: DVec3,
    is_partial: bool,
    speed: f64,
    accept_radius: f64,
    turns: bool,
    distance: f64,
}

pub(super) fn navigate_to_location(
    scene: &mut Scene,
    request: NavigateToLocationRequest,
    context: &mut Context,
) -> Outcome {
    let actor = scene.find(&request.actor, request.arena, context)?;
    let start = scene.game.location(actor);
    let (corners, is_partial) =
        plan(scene, start, space::vector(request.target), request.allow_partial, context)?;
    let height = DVec3::Z * (start.z - corners[0].z);
    running(Walk {
        mover: Mover::start(scene, actor, context)?,
        end: corners[corners.len() - 1] + height,
        corners: corners.into_iter().map(|corner| corner + height).collect(),
        is_partial,
        speed: request.speed.unwrap_or(SPEED),
        accept_radius: request.accept_radius,
        turns: moves::faces_travel(None, scene.is_character(actor)),
        distance: 0.0,
    })
}

impl Task for Walk {
    fn advance(&mut self, scene: &mut Scene, seconds: f64) {
        let Ok((actor, from)) = self.mover.locate(scene) else { return };
        let (mut to, mut stride) = (from, self.speed * seconds);
        while let Some(corner) = self.corners.pop_front_if(|corner| corner.distance(to) <= stride) {
            (stride, to) = (stride - corner.distance(to), corner);
        }
        let to = self.corners.front().map_or(to, |corner| to.move_towards(*corner, stride));
        self.mover.turn(scene, actor, space::facing(to - from).filter(|_| self.turns));
        self.mover.go(scene, (actor, from), to - from, seconds);
    }

    fn poll(&mut self, scene: &mut Scene) -> Result<Option<Response>, Error> {
        let (actor, location) = self.mover.locate(scene)?;
        self.distance = self.end.distance(location);
        let is_at_end =
            moves::has_arrived(self.distance, self.accept_radius, MARGIN) && self.corners.len() <= 1;
        if !is_at_end && !self.mover.is_blocked() && !self.corners.is_empty() {
            return Ok(None);
        }
        let (location, hit) = (space::report(scene.game.location(actor)), self.mover.blocker(scene));
        let reached = (is_at_end || hit.is_none()) && !self.is_partial;
        Ok(Some(make!(NavigationOutcome { reached, partial: self.is_partial, location, hit }).into()))
    }

    fn end(&mut self, scene: &mut Scene) {
        self.mover.end(scene);
    }

    fn waiting_for(&self) -> String {
        moves::progress(&self.mover.name, self.end, self.distance)
    }
}
