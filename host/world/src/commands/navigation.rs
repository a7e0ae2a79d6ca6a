//! Planning and walking paths.

use callboard_api::{
    Error, GetRandomReachablePointRequest, NavigateToLocationRequest, NavigationOutcome, NavigationPath,
    QueryNavigationPathRequest, RandomPoint, Response, make,
};
use callboard_engine_api::{Answer, Context, Reactor};
use callboard_sim::math::{show, tidy_number, vector};
use callboard_sim::navigation::{Drive, NavMesh, NavPoint, Path, Progress, Walk, on_floor};
use callboard_sim::scene::Scene;
use glam::DVec3;

use super::movement::{Lease, wheels_unless_character};
use super::routes::{Route, with_mesh, with_route};
use super::{MICROSECOND, Outcome, done};
use crate::BuiltinEngine;
use crate::zone::View;

/// The floor of a point, which `what` names. `start` is where a path to it would come from.
pub(super) fn snap(
    (mesh, scene, view): (&NavMesh, &Scene, View),
    (what, point): (&str, DVec3),
    start: Option<&NavPoint>,
) -> Result<NavPoint, Error> {
    mesh.snap(point, start, scene).ok_or_else(|| {
        let shown = show(view.point_out(point));
        Error::not_found(format!(
            "{what}, at {shown}, has no walkable floor within 100 cm across and 300 cm up or down, on its side of any wall{}", coarseness(mesh)
        ))
    })
}

/// The path between two points, each with what to call it.
fn plan(
    (mesh, scene, view): (&NavMesh, &Scene, View),
    [from, (field, target)]: [(&str, DVec3); 2],
    allow_partial: bool,
    context: &mut Context,
) -> Result<Path, Error> {
    let start = snap((mesh, scene, view), from, None)?;
    let end = snap((mesh, scene, view), (field, target), Some(&start));
    let path = match end.as_ref().ok().and_then(|end| mesh.path(&start, end, scene)) {
        None if allow_partial => {
            context.charge(mesh.polygon_count() as u64 * MICROSECOND / 5);
            let nearest = mesh.nearest_reachable(&start, target);
            mesh.path(&start, &nearest, scene).map(|path| Path { partial: true, ..path })
        }
        path => end.map(|_| path)?,
    };
    context.charge(MICROSECOND * (20 + path.as_ref().map_or(0, |path| path.effort as u64 / 5)));
    path.ok_or_else(|| no_path([start.point, target], view, &coarseness(mesh)))
}

fn no_path(ends: [DVec3; 2], view: View, remark: &str) -> Error {
    let [from, to] = ends.map(|point| show(view.point_out(point)));
    Error::not_found(format!(
        "there is no path from {from} to {to}{remark}; `allowPartial` gives one to the nearest place"
    ))
}

/// What an error has to add about a mesh.
fn coarseness(mesh: &NavMesh) -> String {
    let remark = |width| format!(" (the level is so large that gaps under {width} cm may have been lost)");
    mesh.coarse_gap().map(remark).unwrap_or_default()
}

pub(super) fn query_navigation_path(
    engine: &mut BuiltinEngine,
    request: QueryNavigationPathRequest,
    context: &mut Context,
) -> Outcome {
    let (id, view) = engine.zone_at(vector(request.start), request.arena)?;
    let (start, end) = (view.read(request.start), view.read(request.end));
    let find = move |engine: &BuiltinEngine, mesh: &NavMesh, context: &mut Context| {
        let ends = [("`start`", start), ("`end`", end)];
        plan((mesh, &engine.zone(id).scene, view), ends, request.allow_partial, context)
    };
    with_route(engine, id, context, find, move |_, route, _| {
        if let Some(door) = route.locked_door {
            return Err(no_path([start, end], view, &format!(" but through `{door}`, which is locked")));
        }
        let Path { points, partial, .. } = route.path;
        let length = tidy_number(points.windows(2).map(|leg| leg[0].distance(leg[1])).sum());
        done(make!(NavigationPath {
            points: points.into_iter().map(|point| view.write(point)).collect(),
            length,
            partial,
        }))
    })
}

pub(super) fn get_random_reachable_point(
    engine: &mut BuiltinEngine,
    request: GetRandomReachablePointRequest,
    context: &mut Context,
) -> Outcome {
    let (id, view) = engine.zone_at(vector(request.origin), request.arena)?;
    with_mesh(engine, id, context, move |engine, (_, mesh), context| {
        let start =
            snap((&mesh, &engine.zone(id).scene, view), ("`origin`", view.read(request.origin)), None)?;
        context.charge(mesh.polygon_count() as u64 * MICROSECOND / 5);
        let zone = engine.zone_mut(id);
        let point = mesh.random_point(&start, request.radius.unwrap_or(1e10), &mut zone.random);
        done(make!(RandomPoint { location: view.write(on_floor(point, &zone.scene)) }))
    })
}

enum Journey {
    Walk(Box<Walk>),
    Drive(Drive),
}

struct Navigation {
    lease: Lease,
    view: View,
    journey: Journey,
    accept_radius: f64,
    partial: bool,
}

pub(super) fn navigate_to_location(
    engine: &mut BuiltinEngine,
    request: NavigateToLocationRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    let hub = wheels_unless_character(engine, key)?.map(|wheels| wheels.centre);
    let find = move |engine: &BuiltinEngine, mesh: &NavMesh, context: &mut Context| {
        let actor = engine.actor(key);
        let name = format!("`{}`", actor.name);
        let ends = [(&*name, hub.unwrap_or(actor.feet())), ("`target`", view.read(request.target))];
        plan((mesh, &engine.zone(key.zone).scene, view), ends, request.allow_partial, context)
    };
    with_route(engine, key.zone, context, find, move |engine, Route { baked, path, .. }, context| {
        let actor = engine.actor(key);
        let speed =
            request.speed.or(actor.traits.gait().map(|gait| gait.speed)).unwrap_or(Drive::USUAL_SPEED);
        let (partial, accept_radius) = (path.partial, request.accept_radius);
        let lease = Lease::take(engine, key, false, context);
        Ok(Answer::reactor(Navigation {
            lease,
            view,
            journey: match hub {
                Some(_) => Journey::Drive(Drive::new(&path, speed)),
                None => Journey::Walk(Walk::new(baked, path, speed).into()),
            },
            accept_radius,
            partial,
        }))
    })
}

impl Reactor<BuiltinEngine> for Navigation {
    fn advance(&mut self, engine: &mut BuiltinEngine, context: &mut Context) {
        if let Ok(key) = self.lease.key(engine) {
            let (scene, seconds) = (&mut engine.zone_mut(key.zone).scene, context.frame_seconds());
            match &mut self.journey {
                Journey::Walk(walk) => walk.steer(scene, key.slot, seconds),
                Journey::Drive(drive) => drive.steer(scene, key.slot, seconds),
            }
        }
    }

    fn poll(&mut self, engine: &mut BuiltinEngine, _: &mut Context) -> Option<Result<Response, Error>> {
        let key = match self.lease.key(engine) {
            Ok(key) => key,
            Err(error) => return Some(Err(error)),
        };
        let scene = &engine.zone(key.zone).scene;
        let progress = match &mut self.journey {
            Journey::Walk(walk) => walk.progress(scene, key.slot, self.accept_radius),
            Journey::Drive(drive) => drive.progress(scene, key.slot, self.accept_radius),
        };
        let (reached, blocker) = match progress {
            Progress::Walking => return None,
            Progress::Arrived => (!self.partial, None),
            Progress::Blocked(blocker) => (false, blocker),
        };
        self.lease.release(engine);
        let zone = engine.zone(key.zone);
        let hit = blocker.map(|slot| zone.state_of(&zone.scene[slot], self.view));
        let location = self.view.write(zone.scene[key.slot].pose.location);
        Some(Ok(make!(NavigationOutcome { reached, partial: self.partial, location, hit }).into()))
    }

    fn stop(&mut self, engine: &mut BuiltinEngine) {
        self.lease.release(engine);
    }

    fn waiting_for(&self, engine: &BuiltinEngine) -> String {
        let goal = match &self.journey {
            Journey::Walk(walk) => walk.goal(),
            Journey::Drive(drive) => drive.goal(),
        };
        self.lease.describe(engine, goal, self.view)
    }
}
