//! What every engine has to do, and the leniency that lets any client talk to it.

use serde_json::{Value, json};

use super::probe::{Probe, data_of, in_sky, is_same, point, require, require_near};
use super::{Claim, Level};

const COMMANDS: [&str; 9] = [
    "Hello",
    "Ping",
    "ListCommands",
    "SpawnActor",
    "DestroyActor",
    "QueryState",
    "GetActorState",
    "SetActorTransform",
    "ResetLevel",
];
/// Engines keep positions in `f32`.
const TOLERANCE: f64 = 0.1;

pub(super) const CORE: Level = Level {
    name: "core",
    claim: Claim::Always,
    checks: &[
        ("Hello", &[], hello),
        ("Ping, and ids that come back", &[], ping),
        ("ListCommands", &[], list_commands),
        ("SpawnActor and GetActorState", &[], spawn),
        ("QueryState", &[], query),
        ("SetActorTransform, and the axes", &[], transform),
        ("DestroyActor", &[], destroy),
        ("ResetLevel", &[], reset),
        ("error codes", &[], errors),
        ("requests in order, with one reply each", &[], pipeline),
    ],
};

pub(super) const LENIENCY: Level = Level {
    name: "leniency",
    claim: Claim::Advice,
    checks: &[("names, aliases and warnings", &[], names), ("an unreadable message", &[], unreadable)],
};

fn hello(probe: &mut Probe) -> Result<(), String> {
    let greeting = probe.call("Hello", json!({ "version": 1 }))?;
    require(is_same(&greeting["protocol_version"], &json!(1)), "`protocol_version` must be 1")?;
    require(greeting["capabilities"].is_array(), "`capabilities` must be a list")
}

fn ping(probe: &mut Probe) -> Result<(), String> {
    probe.call("Ping", json!({}))?;
    probe.send_text(r#"{"id":"é-1","command":"Ping"}"#)?;
    data_of("Ping without `parameters`", probe.reply(&json!("é-1"))?).map(drop)
}

fn list_commands(probe: &mut Probe) -> Result<(), String> {
    let list = probe.call("ListCommands", json!({}))?;
    let commands = list["commands"].as_array().ok_or("`commands` must be a list")?;
    COMMANDS.iter().try_for_each(|name| {
        require(commands.iter().any(|it| it["name"] == *name), format!("`commands` must have {name}"))
    })
}

fn spawn(probe: &mut Probe) -> Result<(), String> {
    let location = in_sky([120.0, -340.0, 50.0]);
    let parameters =
        json!({ "class": probe.class, "location": location, "name": "Probe", "tags": ["probe"] });
    let spawned = probe.call("SpawnActor", parameters)?;
    require(
        spawned["actor"].is_number() && spawned["actorName"] == "Probe",
        "it must give `actor` and `actorName`",
    )?;
    require(
        spawned["actorPath"].as_str().is_some_and(|it| it.starts_with('/')),
        "`actorPath` must start with /",
    )?;
    for way in ["actor", "actorName", "actorPath"] {
        let state = probe.state(&spawned[way])?;
        require(
            is_same(&state["id"], &spawned["actor"]) && state["name"] == "Probe",
            "`id` and `name` must be its own",
        )?;
        require(
            state["tags"].as_array().is_some_and(|it| it.contains(&json!("probe"))),
            "`tags` must have its tag",
        )?;
        require_near(&state, "location", location, TOLERANCE)?;
        require_near(&state, "scale", [1.0; 3], 0.001)?;
    }
    Ok(())
}

fn ids(probe: &mut Probe, filter: Value) -> Result<Vec<Option<f64>>, String> {
    let list = probe.call("QueryState", filter)?;
    Ok(list["actors"]
        .as_array()
        .ok_or("`actors` must be a list")?
        .iter()
        .map(|it| it["id"].as_f64())
        .collect())
}

fn query(probe: &mut Probe) -> Result<(), String> {
    let first = probe.spawn([0.0; 3], json!({ "name": "First", "tags": ["one"] }))?.as_f64();
    let second = probe.spawn([300.0, 0.0, 0.0], json!({ "name": "Second" }))?.as_f64();
    let has_both = |ids: Vec<_>| ids.contains(&first) && ids.contains(&second);
    require(first != second, "two actors must have two ids")?;
    require(has_both(ids(probe, json!({}))?), "without a filter it must list every actor")?;
    require(ids(probe, json!({ "tag": "one" }))? == [first], "`tag` must leave just the actor that has it")?;
    require(
        ids(probe, json!({ "name": "Second" }))? == [second],
        "`name` must leave just the actor that has it",
    )?;
    require(
        has_both(ids(probe, json!({ "class": probe.class }))?),
        "`class` must leave the actors of that class",
    )?;
    require(ids(probe, json!({ "class": "NoSuchClass" }))?.is_empty(), "`class` must leave no other actors")
}

fn transform(probe: &mut Probe) -> Result<(), String> {
    let (actor, location) = (probe.spawn([0.0; 3], json!({}))?, in_sky([10.0, 20.0, 30.0]));
    let mut after = |mut change: Value| {
        change["actor"] = actor.clone();
        probe.call("SetActorTransform", change).and_then(|_| probe.state(&actor))
    };
    require_near(&after(json!({ "location": location }))?, "location", location, TOLERANCE)?;
    let half_root_3 = 0.75_f64.sqrt();
    for (rotation, forward, right) in [
        ([0.0, 90.0, 0.0], [0.0, 1.0, 0.0], [-1.0, 0.0, 0.0]),
        ([30.0, 0.0, 0.0], [half_root_3, 0.0, 0.5], [0.0, 1.0, 0.0]),
        ([0.0, 0.0, 30.0], [1.0, 0.0, 0.0], [0.0, half_root_3, -0.5]),
    ] {
        let state = after(json!({ "rotation": rotation }))?;
        require_near(&state, "rotation", rotation, TOLERANCE)?;
        require_near(&state, "location", location, TOLERANCE)?;
        // Callboard works these out for an engine that leaves them out.
        for (field, axis) in
            [("forward", forward), ("right", right)].into_iter().filter(|it| !state[it.0].is_null())
        {
            require_near(&state, field, axis, 0.01)?;
        }
    }
    require_near(&after(json!({ "scale": [1, 2, 3] }))?, "scale", [1.0, 2.0, 3.0], 0.01)
}

fn require_gone(probe: &mut Probe, actor: &Value, when: &str) -> Result<(), String> {
    require(
        !ids(probe, json!({}))?.contains(&actor.as_f64()),
        format!("QueryState must not list it {when}"),
    )?;
    probe.expect_error("GetActorState", json!({ "actor": actor }), "STALE_ID", when)?;
    require(
        !is_same(&probe.spawn([0.0; 3], json!({ "name": "Doomed" }))?, actor),
        "an id must not be used again",
    )
}

fn destroy(probe: &mut Probe) -> Result<(), String> {
    let actor = probe.spawn([0.0; 3], json!({ "name": "Doomed" }))?;
    probe.call("DestroyActor", json!({ "actor": actor }))?;
    require_gone(probe, &actor, "after DestroyActor")
}

fn reset(probe: &mut Probe) -> Result<(), String> {
    let actor = probe.spawn([0.0; 3], json!({ "name": "Doomed" }))?;
    probe.call("ResetLevel", json!({ "seed": 7 }))?;
    require_gone(probe, &actor, "after ResetLevel")
}

fn errors(probe: &mut Probe) -> Result<(), String> {
    probe.spawn([0.0; 3], json!({ "name": "Taken" }))?;
    let (class, location) = (probe.class.clone(), in_sky([300.0, 0.0, 0.0]));
    [
        ("NoSuchCommand", json!({}), "UNIMPLEMENTED", "as an unknown command"),
        ("SpawnActor", json!({}), "INVALID_ARGUMENT", "without `class`"),
        (
            "SpawnActor",
            json!({ "class": class, "location": "up" }),
            "INVALID_ARGUMENT",
            "with a text for a vector",
        ),
        ("GetActorState", json!({ "actor": "NoSuchActor" }), "NOT_FOUND", "for an unknown name"),
        (
            "SpawnActor",
            json!({ "class": class, "location": location, "name": "Taken" }),
            "ALREADY_EXISTS",
            "for a taken name",
        ),
    ]
    .into_iter()
    .try_for_each(|(command, parameters, code, when)| probe.expect_error(command, parameters, code, when))
}

fn pipeline(probe: &mut Probe) -> Result<(), String> {
    let actor = probe.spawn([0.0; 3], json!({}))?;
    let mut started = Vec::new();
    for x in (1..=20).map(f64::from) {
        let set =
            probe.start("SetActorTransform", json!({ "actor": actor, "location": in_sky([x, 0.0, 0.0]) }))?;
        started.push((x, set, probe.start("GetActorState", json!({ "actor": actor }))?));
    }
    for (x, set, read) in started {
        data_of("SetActorTransform", probe.reply(&set)?)?;
        let location = point(&probe.reply(&read)?["data"]["location"]);
        require(
            (location.x - x).abs() < TOLERANCE,
            format!("request {read} must see what request {set} did"),
        )?;
    }
    probe.call("Ping", json!({}))?;
    require(probe.unclaimed.iter().all(|it| it["id"].is_null()), "a request must get just one reply")
}

fn names(probe: &mut Probe) -> Result<(), String> {
    probe.spawn([0.0; 3], json!({ "name": "Probe", "location": { "x": 0, "y": 0, "z": 20_000 } }))?;
    let reply = probe.ask("get_actor_state", json!({ "ACTOR-NAME": "Probe", "stray": 1 }))?;
    require(reply["data"]["name"] == "Probe", "letter case, `_` and `-` should not matter in names")?;
    require(reply["warnings"].to_string().contains("stray"), "`warnings` should name an unknown field")
}

fn unreadable(probe: &mut Probe) -> Result<(), String> {
    probe.send_text("{not JSON")?;
    require(
        probe.reply(&json!(-1))?["code"] == "INVALID_ARGUMENT",
        "it should be INVALID_ARGUMENT, with the id -1",
    )?;
    probe.call("Ping", json!({})).map(drop)
}
