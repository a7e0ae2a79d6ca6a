//! `callboard conform` passes right engines, and shows what is wrong with wrong ones.

use serde_json::{Value, json};

use super::proxy::Proxy;
use crate::support::{Output, Project, Server, assert_has, callboard, code_blocks, has_python};

fn conform(address: &str) -> Output {
    callboard(&["conform", "--connect", address])
}

#[test]
fn the_built_in_world_meets_every_level_but_menus_and_gets_its_clock_back() {
    let server = Server::with(&["--level", "MyTestMap"]);
    let table = conform(&server.address).exits(0).stdout;
    assert_has(&table, "menus: not claimed");
    let rows = table.replace("menus: not claimed", "");
    let mut others = rows.lines().filter(|row| !row.starts_with("menus"));
    assert!(others.all(|row| !row.contains("claim") && !row.contains("optional")), "{table}");
    assert_has(&table, "navigation: met");
    assert_eq!(server.client().call("ListWorlds", json!({}))["worlds"][0]["clock"], "on-demand");
}

#[test]
fn the_core_is_enough() {
    let table = conform(&Proxy::start(&[], |_| {}).address).exits(0).stdout;
    ["core: met", "stepping: not claimed", "sensors: not claimed"]
        .into_iter()
        .for_each(|it| assert_has(&table, it));
}

fn replace(reply: &mut Value, field: &str, value: Value) {
    reply.pointer_mut(field).into_iter().for_each(|old| *old = value.clone());
}

#[test]
fn a_wrong_engine_fails_with_the_exchange_that_shows_it() {
    type Fault = fn(&mut Value);
    let faults: [(Fault, &str); 7] = [
        (
            |it| replace(it, "/data/location/1", json!(3.4)),
            "core, SpawnActor and GetActorState: `location` must be",
        ),
        (
            |it| replace(it, "/data/right/0", json!(0)),
            "core, SetActorTransform, and the axes: `right` must be",
        ),
        (
            |it| replace(it, "/code", json!("NOT_FOUND")),
            "core, DestroyActor: GetActorState must fail with STALE_ID",
        ),
        (|it| replace(it, "/data/actors", json!([])), "core, QueryState: without a filter"),
        (|it| replace(it, "/data/hits/0/distance", json!(1.5)), "sensors, LineTrace: `distance` must be 150"),
        (|it| replace(it, "/data/frame", json!(1)), "stepping, Step: "),
        (|it| replace(it, "/data/capabilities", json!(["navigation"])), "navigation, QueryNavigationPath: "),
    ];
    for (fault, finding) in faults {
        let table = conform(&Proxy::start(&["Step", "LineTrace"], fault).address).exits(1).stdout;
        let exchange =
            table.split_once(finding).unwrap_or_else(|| panic!("{finding:?} is not in:\n{table}")).1;
        assert!(exchange.lines().nth(1).unwrap().contains(r#"→ {"id":"#), "{table}");
    }
}

#[test]
fn the_tutorial_s_engine_is_told_what_a_mistake_did() {
    if !has_python() {
        return;
    }
    let engine = code_blocks("docs/add-your-engine.md", "python").remove(0);
    for (right, wrong, finding) in [
        (r#"actors.pop(find(given)["id"]) and {}"#, "1 / 0", "ZeroDivisionError"),
        (r#"struct.pack(">I""#, r#"struct.pack("<I""#, "big-endian"),
        (
            r#"request["id"], "status": "success""#,
            r#"request["id"], "status": "ok""#,
            r#""success", not "ok""#,
        ),
        (
            r#"request["id"], "status": "success""#,
            r#"str(request["id"]), "status": "success""#,
            "come back unchanged",
        ),
    ] {
        assert_has(&engine, right);
        let project = Project::new(&[("engine.py", &engine.replace(right, wrong))]);
        let table = project.callboard(&["conform", "--launch", "python3 engine.py", "--engine-timeout", "2"]);
        assert_has(&table.exits(1).stdout, finding);
    }
}

#[test]
fn a_silent_or_absent_engine_fails() {
    let silent = Proxy::start(&[], |reply| *reply = Value::Null);
    let arguments = ["conform", "--connect", &silent.address, "--engine-timeout", "0.1"];
    assert_has(&callboard(&arguments).exits(1).stdout, "the engine has stopped answering");
    let gone = Server::start().address.clone();
    assert_has(&conform(&gone).exits(1).stderr, "UNAVAILABLE");
}
