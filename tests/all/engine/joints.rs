//! Joints, motors, belts and contact forces, against what mechanics says.

use std::f64::consts::TAU;

use serde_json::{Value, json};

use super::{World, assert_close, items, number, point};
use crate::support::assert_near;

const G: f64 = 980.0;

impl World {
    /// Spawns a dynamic box by its centre and edge lengths.
    fn body(&mut self, name: &str, location: [f64; 3], size: [f64; 3], mass: f64) {
        let (scale, properties) = (size.map(|side| side / 100.0), json!({"mass": mass, "angularDamping": 0}));
        let body = json!({"class": "PhysicsCube", "name": name, "location": location, "scale": scale, "properties": properties});
        self.call("SpawnActor", body);
    }

    fn join(&mut self, request: Value) -> Value {
        self.call("CreateJoint", request)["joint"].take()
    }

    pub(super) fn joint(&mut self, joint: &Value) -> Value {
        self.call("GetJointState", json!({ "joint": joint }))
    }

    pub(super) fn position(&mut self, joint: &Value) -> f64 {
        number(&self.joint(joint)["position"])
    }

    /// A level rod of 1 m and 2 kg, hinged at one end. A positive position lowers it.
    fn rod(&mut self, more: Value) -> Value {
        self.body("Rod", [50.0, 0.0, 300.0], [100.0, 4.0, 4.0], 2.0);
        let mut request = json!({"kind": "hinge", "actor": "Rod", "anchor": [0, 0, 300], "axis": [0, 1, 0]});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        self.join(request)
    }
}

#[test]
fn a_pendulum_keeps_its_period_and_its_swing() {
    let mut world = World::empty();
    world.body("Bob", [0.0, 0.0, 200.0], [10.0; 3], 1.0);
    let joint =
        world.join(json!({"kind": "hinge", "actor": "Bob", "anchor": [0, 0, 300], "axis": [0, 1, 0]}));
    world.call("SetVelocity", json!({"actor": "Bob", "velocity": [-20, 0, 0]}));
    let angles: Vec<_> = (0..640).map(|_| (world.step(1), world.position(&joint)).1).collect();
    let falls = angles.windows(2).zip(0..).filter(|(pair, _)| pair[0] > 0.0 && pair[1] <= 0.0);
    let times: Vec<_> =
        falls.map(|(it, frame)| (f64::from(frame) + it[0] / (it[0] - it[1])) / 60.0).collect();
    assert_close((times[4] - times[0]) / 4.0, TAU * ((1e4 + 100.0 / 6.0) / (100.0 * G)).sqrt(), 0.002);
    let [first, last] = [0, 480].map(|from| angles[from..from + 120].iter().copied().fold(0.0, f64::max));
    assert_close(last / first, 1.0, 0.02);
}

#[test]
fn a_motor_goes_to_a_position_and_holds_it_with_the_torque_of_the_load() {
    let mut world = World::empty();
    let joint = world.rod(json!({}));
    world.call("SetJointMotor", json!({"joint": joint, "position": -60}));
    world.step(180);
    let state = world.joint(&joint);
    assert_close(number(&state["position"]), -60.0, 0.01);
    assert_close(number(&state["force"]), -2.0 * G * 25.0, 100.0);
    assert_near(&state["reaction"], [0.0, 0.0, 2.0 * G], 5.0);
    assert_near(&world.location(&json!("Rod")), [25.0, 0.0, 343.3], 0.05);

    // Half of what the rod needs there lets it fall.
    world.call("SetJointMotor", json!({"joint": joint, "position": -60, "maxForce": G * 25.0}));
    world.step(40);
    assert!(world.position(&joint) > 0.0, "{}", world.joint(&joint));
    assert_close(number(&world.joint(&joint)["force"]), -G * 25.0, 1e-3);
}

#[test]
fn a_motor_holds_a_small_thing_on_a_long_lever() {
    let mut world = World::empty();
    world.body("Tip", [100.0, 0.0, 300.0], [4.0; 3], 1.0);
    let joint =
        world.join(json!({"kind": "hinge", "actor": "Tip", "anchor": [0, 0, 300], "axis": [0, 1, 0]}));
    world.call("SetJointMotor", json!({"joint": joint, "position": -30}));
    world.step(150);
    assert_close(world.position(&joint), -30.0, 0.1);
}

#[test]
fn a_motor_keeps_a_velocity_however_slow_and_counts_whole_turns() {
    let mut world = World::empty();
    let joint = world.rod(json!({"axis": [0, 0, 1]}));
    world.call("SetJointMotor", json!({"joint": joint, "velocity": 0.5}));
    world.step(240);
    assert_close(world.position(&joint), 2.0, 0.01);
    assert_close(number(&world.state("Rod")["rotation"][1]), 2.0, 0.01);
    world.call("SetJointMotor", json!({"joint": joint, "velocity": 400}));
    world.step(120);
    assert_close(world.position(&joint), 802.0, 1.0);
    assert_close(number(&world.joint(&joint)["velocity"]), 400.0, 0.5);
    world.call("SetJointMotor", json!({ "joint": joint }));
    world.step(30);
    assert_close(number(&world.joint(&joint)["force"]), 0.0, 1e-6);
}

#[test]
fn limits_stop_a_hinge_a_drawer_and_a_ball_joint() {
    let mut world = World::empty();
    let hinge = world.rod(json!({"limits": [-10, 30]}));
    world.body("Drawer", [0.0, 200.0, 100.0], [40.0, 30.0, 10.0], 3.0);
    let slider = json!({"kind": "slider", "actor": "Drawer", "anchor": [0, 200, 100], "axis": [1, 0, 0], "limits": [0, 35]});
    let slider = world.join(slider);
    world.body("Stick", [50.0, 400.0, 300.0], [100.0, 4.0, 4.0], 1.0);
    let ball = json!({"kind": "ball", "actor": "Stick", "anchor": [0, 400, 300], "axis": [1, 0, 0], "limits": [0, 40]});
    let ball = world.join(ball);
    world.call("AddImpulse", json!({"actor": "Drawer", "impulse": [600, 600, 0]}));
    world.step(180);
    assert_close(world.position(&hinge), 30.0, 0.1);
    assert_close(number(&world.joint(&hinge)["force"]), -2.0 * G * 50.0 * 0.866, 500.0);
    assert_near(&world.joint(&hinge)["reaction"], [0.0, 0.0, 2.0 * G], 10.0);
    assert_near(&world.location(&json!("Drawer")), [35.0, 200.0, 100.0], 0.1);
    assert_close(world.position(&slider), 35.0, 0.1);
    assert_close(world.position(&ball), 40.0, 0.2);
}

#[test]
fn damping_gives_a_slider_its_terminal_velocity() {
    let mut world = World::empty();
    world.body("Weight", [0.0, 0.0, 500.0], [10.0; 3], 2.0);
    let joint =
        world.join(json!({"kind": "slider", "actor": "Weight", "anchor": [0, 0, 500], "damping": 40}));
    world.step(60);
    assert_close(number(&world.joint(&joint)["velocity"]), -2.0 * G / 40.0, 0.1);
}

#[test]
fn a_joint_breaks_under_more_than_its_force() {
    let mut world = World::empty();
    world.body("Lamp", [30.0, 0.0, 200.0], [20.0; 3], 5.0);
    let joint =
        world.join(json!({"kind": "fixed", "actor": "Lamp", "anchor": [0, 0, 250], "breakForce": 8.0 * G}));
    world.step(120);
    assert_close(number(&world.joint(&joint)["force"]), 5.0 * G, 5.0);
    assert_near(&world.location(&json!("Lamp")), [30.0, 0.0, 200.0], 0.01);
    world.set("Lamp", "mass", json!(10));
    world.call("WaitForEvent", json!({"events": ["JointBroken"], "actor": joint}));
    world.step(120);
    assert_eq!(world.joint(&joint)["broken"], true);
    assert_near(&world.location(&json!("Lamp")), [30.0, 0.0, 10.0], 0.5);
}

const DOOR: &str = "
    [[actors]]
    name = 'Leaf'
    shape = 'box'
    size = [4, 100, 200]
    location = [0, 50, 102]
    mobility = 'dynamic'
    [[actors]]
    shape = 'box'
    size = [10, 10, 200]
    location = [80, -7, 100]
    [[joints]]
    name = 'Hinge'
    kind = 'hinge'
    actor = 'Leaf'
    anchor = [0, 0, 100]
";

#[test]
fn a_door_from_a_level_is_pushed_open_and_stops_at_a_post() {
    let (mut world, hinge) = (World::of(DOOR), json!("Hinge"));
    let closed = world.hash();
    let ada = world.spawn("Character", [-100.0, 70.0, 88.0]);
    world.call("SetMovement", json!({"actor": ada, "velocity": [100, 0, 0]}));
    let widest = (0..240).map(|_| (world.step(1), world.position(&hinge)).1).fold(0.0, f64::min);
    assert_close(widest, -90.0, 0.5);
    assert!(point(&world.location(&ada))[0] > 150.0);
    world.call("ResetLevel", json!({}));
    assert_eq!((world.position(&hinge), world.hash()), (0.0, closed));
}

#[test]
fn a_cart_drives_on_its_wheels_and_is_moved_whole() {
    let mut level = "[[actors]]\nname = 'Cart'\nshape = 'box'\nsize = [60, 30, 8]\nlocation = [0, 0, 10]\nmobility = 'dynamic'\n".to_owned();
    for (x, y) in [(-25, -20), (-25, 20), (25, -20), (25, 20)] {
        level += &format!(
            "[[actors]]\nname = 'Wheel{x}{y}'\nshape = 'cylinder'\nsize = [20, 20, 6]\nlocation = [{x}, {y}, 10]\n\
             rotation = [0, 0, 90]\nmobility = 'dynamic'\n[[joints]]\nkind = 'hinge'\nactor = 'Wheel{x}{y}'\nother = 'Cart'\n\
             anchor = [{x}, {y}, 10]\naxis = [0, 1, 0]\nmotor = {{ velocity = 360, maxForce = 20000 }}\n"
        );
    }
    let mut world = World::of(&level);
    world.step(60);
    let [start, ..] = point(&world.location(&json!("Cart")));
    world.step(180);
    assert_near(&world.location(&json!("Cart")), [start + 3.0 * TAU * 10.0, 0.0, 10.0], 2.0);
    world.call(
        "SetActorTransform",
        json!({"actor": "Cart", "location": [0, 500, 10], "rotation": [0, 90, 0]}),
    );
    assert_near(&world.location(&json!("Wheel2520")), [-20.0, 525.0, 10.0], 0.1);
    world.block("Wall", [0.0, 650.0, 50.0], [400.0, 10.0, 100.0]);
    world.step(150);
    assert!(point(&world.location(&json!("Cart")))[1] < 640.0);
}

#[test]
fn two_fingers_lift_a_cube_by_friction_alone() {
    let mut world = World::empty();
    world.body("Cube", [0.0, 0.0, 2.0], [4.0; 3], 0.2);
    world.body("Palm", [0.0, 0.0, 10.0], [8.0, 3.0, 2.0], 1.0);
    let wrist = world.join(json!({"kind": "slider", "actor": "Palm", "anchor": [0, 0, 10]}));
    world.call("SetJointMotor", json!({"joint": wrist, "position": 0}));
    let fingers = [("Left", -1.0), ("Right", 1.0)].map(|(name, side)| {
        world.body(name, [3.0 * side, 0.0, 4.0], [1.0, 3.0, 6.0], 0.1);
        world.join(json!({"kind": "slider", "actor": name, "other": "Palm", "anchor": [0, 0, 4], "axis": [-side, 0, 0], "limits": [0, 0.6]}))
    });
    let press = |world: &mut World, force: f64| {
        for finger in &fingers {
            world.call("SetJointMotor", json!({"joint": finger, "velocity": 5, "maxForce": force}));
        }
        world.step(60);
    };
    press(&mut world, 1000.0);
    world.call("SetJointMotor", json!({"joint": wrist, "position": 30, "velocity": 20}));
    world.step(600);
    assert_near(&world.location(&json!("Cube")), [0.0, 0.0, 32.0], 0.2);
    // Its weight needs 163 from each.
    press(&mut world, 120.0);
    assert_close(point(&world.location(&json!("Cube")))[2], 2.0, 0.1);
}

#[test]
fn a_swinging_chain_goes_on_alike_after_a_restore() {
    let mut world = World::empty();
    let mut joints = Vec::new();
    for link in 0..6 {
        let (x, kind) = (20.0 * f64::from(link), ["ball", "hinge", "fixed"][link as usize % 3]);
        world.body(&format!("Link{link}"), [x + 10.0, 0.0, 90.0], [18.0, 4.0, 4.0], 1.0);
        let other = (link > 0).then(|| format!("Link{}", link - 1));
        joints.push(world.join(json!({"kind": kind, "actor": format!("Link{link}"), "other": other, "anchor": [x, 0, 90], "axis": [0, 1, 1]})));
    }
    let idle = world.hash();
    world.call("SetJointMotor", json!({"joint": joints[1], "velocity": 90, "maxForce": 1e5}));
    assert_ne!(world.hash(), idle);
    let states: Vec<_> =
        (0..12).map(|_| (world.call("SaveState", Value::Null), world.step(11), world.hash())).collect();
    for (state, (), later) in states {
        world.call("RestoreState", state);
        world.step(11);
        assert_eq!(world.hash(), later);
    }
}

#[test]
fn joints_are_listed_and_end_with_their_actors() {
    let mut world = World::empty();
    let first = world.rod(json!({"name": "Shoulder", "limits": [-45, 45]}));
    world.body("Hand", [110.0, 0.0, 300.0], [10.0; 3], 1.0);
    let second =
        world.join(json!({"kind": "ball", "actor": "Hand", "other": "Rod", "anchor": [100, 0, 300]}));
    let all = world.call("ListJoints", json!({}))["joints"].take();
    assert_eq!(
        [&all[0]["name"], &all[0]["kind"], &all[1]["joint"]],
        [&json!("Shoulder"), &json!("hinge"), &second]
    );
    assert_eq!(items(&all[0]["limits"]).iter().map(number).collect::<Vec<_>>(), [-45.0, 45.0]);
    assert_eq!(items(&world.call("ListJoints", json!({"actor": "Hand"}))["joints"]).len(), 1);

    world.call("DestroyJoint", json!({"joint": "Shoulder"}));
    world.refuses("GetJointState", json!({ "joint": first }), "STALE_ID", "DestroyJoint");
    world.call("DestroyActor", json!({"actor": "Rod"}));
    world.refuses("GetJointState", json!({ "joint": second }), "STALE_ID", "DestroyActor");
    world.step(120);
    assert_near(&world.location(&json!("Hand")), [110.0, 0.0, 5.0], 0.1);
}

#[test]
fn a_joint_that_makes_no_sense_is_refused_and_leaves_nothing() {
    let mut world = World::empty();
    let fixed = world.rod(json!({"kind": "fixed", "name": "Weld"}));
    world.block("Post", [0.0; 3], [10.0; 3]);
    let before = world.hash();
    for (change, code, part) in [
        (json!({"axis": [0, 0, 0]}), "INVALID_ARGUMENT", "`axis`"),
        (json!({"limits": [1]}), "INVALID_ARGUMENT", "[low, high]"),
        (json!({"limits": [5, -5]}), "INVALID_ARGUMENT", "lower first"),
        (json!({"kind": "ball", "position": 5}), "INVALID_ARGUMENT", "`position`"),
        (json!({"kind": "fixed", "limits": [0, 1]}), "INVALID_ARGUMENT", "no `limits`"),
        (json!({"kind": "ball", "limits": [10, 20]}), "INVALID_ARGUMENT", "swing"),
        (json!({"other": "Rod"}), "INVALID_ARGUMENT", "itself"),
        (json!({"other": "Weld"}), "INVALID_ARGUMENT", "a joint"),
        (json!({"actor": "Post"}), "FAILED_PRECONDITION", "dynamic"),
        (json!({"name": "Post"}), "ALREADY_EXISTS", "Post"),
    ] {
        let mut request = json!({"kind": "hinge", "actor": "Rod", "anchor": [0, 0, 0]});
        request.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        world.refuses("CreateJoint", request, code, part);
    }
    world.refuses("SetJointMotor", json!({"joint": fixed, "velocity": 1}), "FAILED_PRECONDITION", "a hinge");
    world.refuses("DestroyJoint", json!({"joint": "Rod"}), "INVALID_ARGUMENT", "not a joint");
    assert_eq!(world.hash(), before);
    let another = json!({"kind": "ball", "actor": "Rod", "anchor": [0, 0, 300]});
    (1..64).for_each(|_| drop(world.join(another.clone())));
    world.refuses("CreateJoint", another, "RESOURCE_EXHAUSTED", "an actor 64");

    let path = world.upload("typo.toml", DOOR.replace("actor = 'Leaf'", "actor = 'Leef'"));
    world.refuses("LoadLevel", json!({ "levelPath": path }), "INVALID_ARGUMENT", "did you mean `Leaf`");
}

#[test]
fn contact_forces_are_the_weights_also_in_sleep() {
    let mut world = World::empty();
    world.body("Low", [0.0, 0.0, 10.0], [20.0; 3], 3.0);
    world.body("High", [0.0, 0.0, 30.0], [20.0; 3], 5.0);
    world.step(300);
    let [low, high] = ["Low", "High"].map(|actor| world.call("GetContacts", json!({ "actor": actor })));
    assert_near(&low["force"], [0.0, 0.0, 3.0 * G], 0.05 * G);
    assert_near(&high["force"], [0.0, 0.0, 5.0 * G], 0.05 * G);
    let id = world.state("Low")["id"].take();
    for contact in items(&high["contacts"]) {
        assert_eq!(contact["other"], id);
        assert_near(&contact["normal"], [0.0, 0.0, 1.0], 1e-3);
        assert_close(point(&contact["point"])[2], 20.0, 0.05);
    }
    let floor = items(&low["contacts"]).iter().find(|it| point(&it["normal"])[2] > 0.0).unwrap();
    assert_near(
        &world.call("GetContacts", json!({"actor": floor["other"]}))["force"],
        [0.0, 0.0, -8.0 * G],
        0.08 * G,
    );
    world.call("DestroyActor", json!({"actor": "Low"}));
    assert_eq!(world.call("GetContacts", json!({"actor": "High"}))["contacts"], json!([]));
}

#[test]
fn a_belt_carries_bodies_and_characters_along_its_own_axis() {
    let belt = "[[actors]]\nname = 'Belt'\nshape = 'box'\nsize = [2000, 300, 20]\nlocation = [0, 0, 10]\nrotation = [0, 90, 0]";
    let mut world = World::of(belt);
    world.body("Parcel", [100.0, 0.0, 30.0], [20.0; 3], 1.0);
    let ada = world.spawn("Character", [-50.0, 0.0, 108.0]);
    world.step(120);
    world.set("Belt", "surfaceVelocity", json!([100, 0, 0]));
    world.step(120);
    // It slips for v² / (2 μ g) first.
    assert_near(&world.location(&json!("Parcel")), [100.0, 200.0 - 1e4 / (1.2 * G), 30.0], 1.0);
    assert_near(&world.location(&ada), [-50.0, 200.0, 108.0], 2.0);
    assert_near(&world.location(&json!("Belt")), [0.0, 0.0, 10.0], 0.0);
}

#[test]
fn what_creeps_or_is_starting_to_fall_does_not_sleep() {
    let mut world = World::of(
        "[[actors]]\nname = 'Belt'\nshape = 'box'\nsize = [200, 50, 20]\nlocation = [0, 500, 10]\nproperties.surfaceVelocity = [1, 0, 0]\n[[actors]]\nshape = 'box'\nsize = [400, 100, 20]\nlocation = [0, -500, 10]\nrotation = [-0.2, 0, 0]",
    );
    world.body("Parcel", [0.0, 500.0, 25.0], [10.0; 3], 1.0);
    world.body("Pole", [0.05, 0.0, 250.0], [2.0, 2.0, 100.0], 1.0);
    let pole = world.join(json!({"kind": "hinge", "actor": "Pole", "anchor": [0, 0, 200], "axis": [0, 1, 0], "limits": [-45, 45]}));
    world.body("Weight", [0.0, 200.0, 200.0], [10.0; 3], 2.0);
    let weight =
        world.join(json!({"kind": "slider", "actor": "Weight", "anchor": [0, 200, 200], "damping": 2000}));
    world.call("SpawnActor", json!({"class": "PhysicsBall", "name": "Ball", "location": [0, -500, 25], "scale": [0.1, 0.1, 0.1], "properties": {"angularDamping": 0}}));
    world.step(300);
    assert_close(point(&world.location(&json!("Parcel")))[0], 5.0, 0.1);
    assert_close(world.position(&pole), 45.0, 0.2);
    assert_close(world.position(&weight), -5.0 * 2.0 * G / 2000.0, 0.05);
    assert_close(point(&world.location(&json!("Ball")))[0], 5.0 / 7.0 * G * 0.2_f64.to_radians() * 12.5, 1.5);
}

#[test]
fn a_hinge_counts_more_than_half_a_turn_in_a_frame() {
    let mut world = World::empty();
    world.body("Rotor", [0.0, 0.0, 100.0], [10.0; 3], 1.0);
    let joint = world.join(json!({"kind": "hinge", "actor": "Rotor", "anchor": [0, 0, 100]}));
    world.call("SetJointMotor", json!({"joint": joint, "velocity": 30_000}));
    world.step(60);
    assert_close(world.position(&joint), 30_000.0, 300.0);
}
