//! The parts of the contract that an engine may claim.

use callboard_api::{Response, Snapshot};
use serde_json::{Value, json};

use super::probe::{Probe, SKY, in_sky, is_same, point, require, require_near};
use super::{Claim, Level};

const GRAVITY: f64 = 980.0;

pub(super) const LEVELS: &[Level] = &[
    Level {
        name: "stepping",
        claim: Claim::ByAnyOf(&["Step"]),
        checks: &[("Step", &["Step"], step), ("MoveTowards", &["Step", "MoveTowards"], move_towards)],
    },
    Level {
        name: "properties",
        claim: Claim::ByAnyOf(&["GetProperty"]),
        checks: &[("GetProperty and SetProperty", &["GetProperty", "SetProperty"], properties)],
    },
    Level {
        name: "events",
        claim: Claim::ByAnyOf(&["Subscribe"]),
        checks: &[("Subscribe", &["Subscribe"], events)],
    },
    Level {
        name: "physics",
        claim: Claim::ByAnyOf(&["SetVelocity", "AddImpulse"]),
        checks: &[
            ("a body falls, and lands", &[], fall),
            ("gravity", &["Step"], gravity),
            ("SetVelocity", &["Step", "SetVelocity"], velocity),
        ],
    },
    Level {
        name: "navigation",
        claim: Claim::ByAnyOf(&["QueryNavigationPath", "NavigateToLocation"]),
        checks: &[
            ("QueryNavigationPath", &["QueryNavigationPath"], path),
            ("NavigateToLocation", &["NavigateToLocation"], walk),
        ],
    },
    Level {
        name: "sensors",
        claim: Claim::ByAnyOf(&["LineTrace", "QueryVoxels", "CaptureSnapshot"]),
        checks: &[
            ("LineTrace", &["LineTrace"], rays),
            ("QueryVoxels", &["QueryVoxels"], voxels),
            ("CaptureSnapshot", &["CreateCamera", "CaptureSnapshot"], camera),
        ],
    },
];

fn step(probe: &mut Probe) -> Result<(), String> {
    probe.stop_clock()?;
    let first = probe.call("Step", json!({}))?["frame"].as_f64().ok_or("Step must give `frame`")?;
    std::thread::sleep(std::time::Duration::from_millis(100));
    require(
        probe.ask("Ping", json!({}))?["frame"].as_f64() == Some(first),
        "no frame must run without a Step",
    )?;
    let later = probe.call("Step", json!({ "frames": 5 }))?["frame"].as_f64();
    require(later == Some(first + 5.0), "Step must run as many frames as it is asked to")
}

fn move_towards(probe: &mut Probe) -> Result<(), String> {
    probe.stop_clock()?;
    let (actor, target) = (probe.spawn([0.0; 3], json!({}))?, in_sky([300.0, 0.0, 0.0]));
    let (outcome, frames) = probe.drive("MoveTowards", json!({ "actor": actor, "target": target }))?;
    require(outcome["reached"] == true, "`reached` must be true")?;
    require_near(&probe.state(&actor)?, "location", target, 5.1)?;
    let seconds = f64::from(frames) / probe.frame_rate();
    require((seconds - 1.0).abs() < 0.1, format!("300 cm must take a second, not {seconds:.2}"))?;
    let wall = probe.spawn([600.0, 0.0, 0.0], json!({}))?;
    let (outcome, _) =
        probe.drive("MoveTowards", json!({ "actor": actor, "target": in_sky([900.0, 0.0, 0.0]) }))?;
    require(
        outcome["reached"] == false && is_same(&outcome["hit"]["id"], &wall),
        "`hit` must be what blocked it",
    )
}

fn properties(probe: &mut Probe) -> Result<(), String> {
    let (actor, value) = (probe.spawn([0.0; 3], json!({}))?, json!({ "né": ["\"a\"\n", true, 1.5] }));
    probe.call("SetProperty", json!({ "actor": actor, "property": "user.notes", "value": value }))?;
    let read = probe.call("GetProperty", json!({ "actor": actor, "property": "user.notes" }))?;
    require(read["value"] == value, "what was stored under `user.` must come back")?;
    probe.call("SetProperty", json!({ "actor": actor, "property": "tags", "value": ["marked"] }))?;
    require(probe.state(&actor)?["tags"] == json!(["marked"]), "the property `tags` must set the tags")
}

fn events(probe: &mut Probe) -> Result<(), String> {
    let subscription =
        probe.call("Subscribe", json!({ "events": ["ActorDestroyed"] }))?["subscription"].clone();
    let actor = probe.spawn([0.0; 3], json!({}))?;
    probe.call("DestroyActor", json!({ "actor": actor }))?;
    probe.pass_frames(1)?;
    let pushed = std::mem::take(&mut probe.unclaimed);
    let is_it =
        |it: &Value| is_same(&it["data"]["actor"], &actor) && it["seq"].is_number() && it["id"].is_null();
    require(pushed.iter().any(is_it), "ActorDestroyed must be pushed, with `seq` and `data.actor`")?;
    require(pushed.iter().all(|it| it["event"] == "ActorDestroyed"), "no other event must be pushed")?;
    probe.call("Unsubscribe", json!({ "subscription": subscription })).map(drop)
}

fn body(probe: &mut Probe, height: f64) -> Result<Value, String> {
    probe.stop_clock()?;
    probe.spawn([0.0, 0.0, height], json!({ "class": "PhysicsCube" }))
}

fn fall(probe: &mut Probe) -> Result<(), String> {
    probe.spawn([0.0; 3], json!({}))?;
    let body = body(probe, 150.0)?;
    probe.pass_frames(probe.frame_rate() as u32)?;
    require_near(&probe.state(&body)?, "location", in_sky([0.0, 0.0, 100.0]), 10.0)
}

fn gravity(probe: &mut Probe) -> Result<(), String> {
    let body = body(probe, 0.0)?;
    probe.pass_frames(probe.frame_rate() as u32)?;
    require_near(&probe.state(&body)?, "velocity", [0.0, 0.0, -GRAVITY], GRAVITY / 10.0)
}

fn velocity(probe: &mut Probe) -> Result<(), String> {
    let body = body(probe, 0.0)?;
    probe.call("SetVelocity", json!({ "actor": body, "velocity": [200, -400, 0] }))?;
    probe.pass_frames(probe.frame_rate() as u32 / 2)?;
    let gone = (point(&probe.state(&body)?["location"]) - SKY).with_z(0.0);
    require(
        gone.distance([100.0, -200.0, 0.0].into()) < 25.0,
        format!("in half a second it went {gone} across"),
    )
}

/// A path's ends snap to the floor, which the level has to have round its origin.
fn path(probe: &mut Probe) -> Result<(), String> {
    let path = probe.call("QueryNavigationPath", json!({ "start": [0, 0, 0], "end": [100, 0, 0] }))?;
    let points: Vec<_> = path["points"].as_array().into_iter().flatten().map(point).collect();
    let length: f64 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    require(points.len() >= 2 && path["partial"] == false, "it must give both ends, and `partial` false")?;
    require(
        path["length"].as_f64().is_some_and(|it| (it - length).abs() < 1.0),
        "`length` must be that of `points`",
    )?;
    let off_the_floor = json!({ "start": [0, 0, 0], "end": in_sky([0.0; 3]) });
    probe.expect_error("QueryNavigationPath", off_the_floor, "NOT_FOUND", "where there is no floor")
}

fn walk(probe: &mut Probe) -> Result<(), String> {
    probe.stop_clock()?;
    let walker = probe.spawn([0.0; 3], json!({ "class": "Character", "location": [0, 0, 88] }))?;
    let (outcome, _) =
        probe.drive("NavigateToLocation", json!({ "actor": walker, "target": [100, 0, 88] }))?;
    require(outcome["reached"] == true, "`reached` must be true")?;
    require_near(&probe.state(&walker)?, "location", [100.0, 0.0, 88.0], 50.0)
}

fn rays(probe: &mut Probe) -> Result<(), String> {
    let near = probe.spawn([0.0, 200.0, 0.0], json!({}))?;
    let far = probe.spawn([0.0, 400.0, 0.0], json!({}))?;
    let rays =
        json!([500.0, -500.0].map(|y| json!({ "start": in_sky([0.0; 3]), "end": in_sky([0.0, y, 0.0]) })));
    let hits = probe.call("LineTrace", json!({ "rays": rays }))?["hits"].clone();
    require(
        hits.as_array().is_some_and(|it| it.len() == 2 && it[1].is_null()),
        "a ray that misses must give null",
    )?;
    require(is_same(&hits[0]["actor"], &near), "`actor` must be the first along the ray")?;
    require(
        hits[0]["distance"].as_f64().is_some_and(|it| (it - 150.0).abs() < 1.0),
        "`distance` must be 150",
    )?;
    require_near(&hits[0], "point", in_sky([0.0, 150.0, 0.0]), 1.0)?;
    require_near(&hits[0], "normal", [0.0, -1.0, 0.0], 0.02)?;
    let hits = probe.call("LineTrace", json!({ "rays": rays, "ignore": [near] }))?;
    require(is_same(&hits["hits"][0]["actor"], &far), "a ray must pass through what it is to `ignore`")
}

fn voxels(probe: &mut Probe) -> Result<(), String> {
    probe.spawn([0.0; 3], json!({}))?;
    let grid = json!({ "location": in_sky([0.0; 3]), "size": [600, 600, 600], "counts": [3, 3, 3] });
    require(
        is_same(&probe.call("QueryVoxels", grid)?["occupied"], &json!(1)),
        "just the middle cell must be occupied",
    )
}

fn camera(probe: &mut Probe) -> Result<(), String> {
    const SIDE: usize = 9;
    probe.spawn([200.0, 0.0, 0.0], json!({}))?;
    let camera =
        probe.call("CreateCamera", json!({ "location": in_sky([0.0; 3]), "width": SIDE, "height": SIDE }))?;
    let taken = probe
        .call("CaptureSnapshot", json!({ "camera": camera["camera"], "depth": true, "encoding": "raw" }))?;
    let snapshot = Snapshot::try_from(Response::from(taken)).map_err(|error| error.message)?;
    require(
        snapshot.color.is_some_and(|it| it.0.len() == 4 * SIDE * SIDE),
        "`color` must have four bytes a pixel",
    )?;
    let depths = snapshot.depth.unwrap_or_default().0;
    let middle = depths.as_chunks().0.get(SIDE * SIDE / 2).map(|bytes| f32::from_le_bytes(*bytes));
    require(
        middle.is_some_and(|depth| (depth - 150.0).abs() < 1.0),
        format!("the middle's depth must be 150, not {middle:?}"),
    )
}
