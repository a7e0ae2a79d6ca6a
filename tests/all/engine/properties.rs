//! Properties and methods.

use serde_json::json;

use super::{World, items};
use crate::support::assert_near;

#[test]
fn dotted_paths_read_and_write_anything_under_user() {
    let mut world = World::empty();
    let cube = world.block("It", [0.0; 3], [100.0; 3]);
    world.set("It", "user.bag.items", json!(["key", {"gold": 3}]));
    world.set("It", "user.bag.items.1.gold", json!(4));
    world.set("It", "user.nothing", json!(null));
    world.set("It", "tags", json!(["chest"]));
    world.set("It", "location.z", json!(70));
    assert_eq!(world.get("It", "user"), json!({"bag": {"items": ["key", {"gold": 4}]}, "nothing": null}));
    assert_near(&world.location(&cube), [0.0, 0.0, 70.0], 0.0);
    let found = world
        .call("QueryState", json!({"tag": "chest", "properties": ["user.bag.items.0", "mass", "user.none"]}));
    assert_eq!(
        found["actors"][0]["properties"],
        json!({"user.bag.items.0": "key", "mass": 100.0, "user.none": null})
    );

    let before = world.hash();
    for (property, value, code, part) in [
        ("user.bag.items.0.x", json!(1), "INVALID_ARGUMENT", "no such part"),
        ("user.big", json!("x".repeat(2 << 20)), "RESOURCE_EXHAUSTED", "bytes"),
        ("user..x", json!(1), "INVALID_ARGUMENT", "empty step"),
        ("frction", json!(1), "NOT_FOUND", "did you mean `friction`"),
        ("color", json!([255, 0, 0]), "INVALID_ARGUMENT", "from 0 to 1"),
        ("scale.x", json!(0), "INVALID_ARGUMENT", "`scale`"),
        ("velocity", json!([1, 0, 0]), "FAILED_PRECONDITION", "static"),
        ("name", json!("Other"), "INVALID_ARGUMENT", "cannot be written"),
        ("texture", json!("Plank"), "NOT_FOUND", "/Game/Textures/Planks"),
    ] {
        world.refuses(
            "SetProperty",
            json!({"actor": "It", "property": property, "value": value}),
            code,
            part,
        );
    }
    world.refuses(
        "GetProperty",
        json!({"actor": "It", "property": "user.bga"}),
        "NOT_FOUND",
        "did you mean `bag`",
    );
    assert_eq!(world.hash(), before);
}

#[test]
fn all_that_a_class_describes_can_be_read_and_written_back() {
    let mut world = World::empty();
    for class in items(&world.call("GetLevelInfo", json!({}))["classes"]) {
        let actor = world.spawn(class.as_str().unwrap(), [0.0, 0.0, 500.0]);
        let described = world.call("DescribeClass", json!({"actor": actor}));
        assert_eq!(described["methods"], world.call("DescribeClass", json!({"class": class}))["methods"]);
        for property in items(&described["properties"]) {
            let name = property["name"].as_str().unwrap();
            let value = world.get(actor.clone(), name);
            let reply =
                world.attempt("SetProperty", json!({"actor": actor, "property": name, "value": value}));
            let is_static = reply["code"] == "FAILED_PRECONDITION";
            assert!(
                is_static
                    || (reply["data"]["value"] == value && reply["code"].is_null()) == property["writable"],
                "{class} {name}: {reply}"
            );
        }
    }
    let environment = world.call("DescribeClass", json!({"class": "Environment"}));
    assert!(items(&environment["properties"]).iter().any(|property| property["name"] == "sun.direction"));
}

#[test]
fn a_door_swings_unless_it_is_locked() {
    let mut world = World::empty();
    let door = world.spawn("Door", [200.0, -50.0, 0.0]);
    let call = |method: &str| json!({"actor": door, "method": method});
    let (start, end) = ([0.0, 0.0, 100.0], [400.0, 0.0, 100.0]);
    assert_eq!(world.ray(start, end)["distance"], 198.0);
    world.call("CallMethod", call("Lock"));
    world.refuses("CallMethod", call("Open"), "FAILED_PRECONDITION", "locked");
    world.refuses("CallMethod", call("Opne"), "NOT_FOUND", "did you mean `Open`");
    world.call("CallMethod", call("unlock"));
    assert_eq!(world.call("CallMethod", call("Open"))["value"], true);
    // A quarter turn at 180 degrees a second.
    assert_eq!(world.call("WaitForEvent", json!({"events": ["DoorOpened"]}))["frame"], 30);
    assert_eq!((world.ray(start, end), world.get(door.clone(), "door.angle")), (json!(null), json!(90.0)));

    world.spawn("Character", [150.0, 30.0, 88.0]);
    world.call("SendInput", json!({"key": "E"}));
    world.call("WaitForEvent", json!({"events": ["DoorClosed"], "actor": door}));
    assert_eq!(
        world.call("CallMethod", json!({"actor": door, "method": "AddTag", "args": {"tag": "used"}}))["value"],
        json!(["door", "used"])
    );
}
