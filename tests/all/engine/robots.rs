//! Robots from URDF files, inverse kinematics and wheeled bases.

use serde_json::{Value, json};

use super::saved_levels::reload;
use super::{World, assert_close, items, number, point};
use crate::support::{assert_near, root};

fn link(name: &str, mass: f64, geometry: &str) -> String {
    format!(
        "<link name='{name}'><inertial><mass value='{mass}'/><inertia ixx='0.01' iyy='0.01' izz='0.01' ixy='0' ixz='0' \
         iyz='0'/></inertial><collision>{geometry}</collision></link>\n"
    )
}

fn joint(name: &str, kind: &str, [parent, child]: [&str; 2], more: &str) -> String {
    format!(
        "<joint name='{name}' type='{kind}'><parent link='{parent}'/><child link='{child}'/>{more}</joint>\n"
    )
}

fn robot(parts: &[String]) -> String {
    format!("<?xml version='1.0'?>\n<robot name='test'>\n{}</robot>\n", parts.concat())
}

const BLOCK: &str = "<geometry><box size='0.1 0.1 0.1'/></geometry>";

/// A block on one joint, a metre above the base, and a tip at (0.3, 0.2, 0.1) m from that.
fn one_joint(kind: &str, more: &str) -> String {
    robot(&[
        "<link name='world'/><link name='tip'/>".to_owned(),
        link("block", 1.0, BLOCK),
        joint("only", kind, ["world", "block"], &format!("<origin xyz='0 0 1'/>{more}")),
        joint("mount", "fixed", ["block", "tip"], "<origin xyz='0.3 0.2 0.1'/>"),
    ])
}

/// Four wheels of 10 cm radius, whose axes point both ways, as exporters leave them.
fn rover() -> String {
    let mut parts = vec![link("chassis", 10.0, "<geometry><box size='0.4 0.3 0.1'/></geometry>")];
    for (index, (x, y)) in [(0.15, 0.2), (0.15, -0.2), (-0.15, 0.2), (-0.15, -0.2)].into_iter().enumerate() {
        let tyre = "<origin rpy='1.5707963 0 0'/><geometry><cylinder radius='0.1' length='0.04'/></geometry>";
        let (name, place) =
            (format!("wheel{index}"), format!("<origin xyz='{x} {y} 0'/><axis xyz='0 {y} 0'/>"));
        parts.extend([link(&name, 1.0, tyre), joint(&name, "continuous", ["chassis", &name], &place)]);
    }
    robot(&parts)
}

impl World {
    fn robot(&mut self, file: impl Into<Vec<u8>>, location: [f64; 3]) -> Value {
        self.upload("robot.urdf", file);
        self.spawn("robot.urdf", location)
    }

    fn with_arm() -> Self {
        let mut world = Self::empty();
        world.robot(std::fs::read(root().join("scenarios/examples/arm.urdf")).unwrap(), [0.0; 3]);
        world
    }

    fn put(&mut self, joint: &str, position: f64) {
        self.call("SetJointPosition", json!({"joint": joint, "position": position}));
    }

    fn place(&mut self, name: &str) -> Value {
        self.location(&json!(name))
    }

    fn names(&mut self) -> Vec<Value> {
        items(&self.call("QueryState", json!({}))["actors"]).iter().map(|it| it["name"].clone()).collect()
    }
}

#[test]
fn a_joint_turns_and_slides_the_way_that_its_file_means() {
    // In the file's right-handed axes, after a quarter turn or 0.9 m.
    for (kind, axis, [x, y, z]) in [
        ("revolute", "1 0 0", [30.0, -10.0, 20.0]),
        ("revolute", "0 1 0", [10.0, 20.0, -30.0]),
        ("continuous", "0 0 1", [-20.0, 30.0, 10.0]),
        ("revolute", "0 0 -2", [20.0, -30.0, 10.0]),
        ("prismatic", "0 1 0", [30.0, 110.0, 10.0]),
    ] {
        let limit = "<limit lower='-2' upper='2' effort='100' velocity='5'/>";
        let mut world = World::empty();
        world.robot(one_joint(kind, &format!("<axis xyz='{axis}'/>{limit}")), [0.0; 3]);
        assert_near(&world.place("tip"), [30.0, -20.0, 110.0], 1e-6);
        world.call("SetJointMotor", json!({"joint": "only", "position": 90}));
        world.step(90);
        assert_near(&world.place("tip"), [x, -y, z + 100.0], 0.01);
        world.put("only", 0.0);
        world.put("only", 90.0);
        assert_near(&world.place("tip"), [x, -y, z + 100.0], 0.01);
    }
}

#[test]
fn an_origin_rolls_then_pitches_then_yaws() {
    let quarter = std::f64::consts::FRAC_PI_2;
    let file =
        one_joint("fixed", "").replace("xyz='0 0 1'", &format!("xyz='0 0 1' rpy='{quarter} {quarter} 0'"));
    let mut world = World::empty();
    world.robot(file, [0.0; 3]);
    // (3, 2, 1) rolls to (3, -1, 2), which pitches to (2, -1, -3).
    assert_near(&world.place("tip"), [20.0, 10.0, 70.0], 1e-6);
}

#[test]
fn a_motor_has_the_effort_and_the_speed_of_its_file() {
    let lift = |effort: f64| {
        let mut world = World::empty();
        let more =
            format!("<axis xyz='0 0 1'/><limit lower='-0.5' upper='1' effort='{effort}' velocity='0.2'/>");
        world.robot(one_joint("prismatic", &more), [0.0; 3]);
        world.call("SetJointMotor", json!({"joint": "only", "position": 100}));
        world.step(120);
        world.position(&json!("only"))
    };
    assert_close(lift(50.0), 40.0, 0.3);
    // The block weighs 9.8 N.
    assert_close(lift(9.0), -50.0, 0.1);
}

#[test]
fn limits_may_be_more_than_a_turn_apart() {
    let mut world = World::empty();
    let more = "<axis xyz='0 0 1'/><limit lower='-6.2831853' upper='6.2831853' effort='100' velocity='9'/>";
    world.robot(one_joint("revolute", more), [0.0; 3]);
    for velocity in [300.0, -300.0] {
        world.call("SetJointMotor", json!({"joint": "only", "velocity": velocity, "maxForce": 1e4}));
        world.step(180);
        assert_close(world.position(&json!("only")), 360_f64.copysign(velocity), 0.2);
    }
}

#[test]
fn an_arm_holds_still_and_one_finger_mimics_the_other() {
    let mut world = World::with_arm();
    world.put("shoulder", 90.0);
    world.call("SetJointMotor", json!({"joint": "grip", "position": 3}));
    world.step(120);
    assert_near(&world.place("tool"), [68.5, 0.0, 15.0], 0.01);
    assert_near(&world.place("left_finger"), [64.0, -1.0, 15.0], 0.01);
    assert_near(&world.place("right_finger"), [64.0, 1.0, 15.0], 0.01);
    // Kilograms times centimetres from the shoulder.
    let load = 1.5 * 15.0 + 1.0 * 45.0 + 0.5 * 62.0 + 0.1 * 67.0;
    assert_close(number(&world.joint(&json!("shoulder"))["force"]), -980.0 * load, 0.01 * 980.0 * load);
    world.refuses(
        "SetJointPosition",
        json!({"joint": "elbow", "position": -1}),
        "INVALID_ARGUMENT",
        "limits",
    );
}

#[test]
fn inverse_kinematics_finds_each_pose_that_the_arm_can_take() {
    let mut world = World::with_arm();
    for pose in [[10.0, 20.0, 30.0, 40.0], [-160.0, 100.0, 5.0, -120.0], [95.0, -60.0, 150.0, 0.0]] {
        let names = ["waist", "shoulder", "elbow", "wrist"];
        names.iter().zip(pose).for_each(|(name, position)| world.put(name, position));
        let goal = world.state("tool");
        names.iter().for_each(|name| world.put(name, 0.0));
        let (before, request) = (
            world.hash(),
            json!({"actor": "tool", "location": goal["location"], "rotation": goal["rotation"]}),
        );
        let answer = world.call("SolveIk", request);
        assert_eq!((&answer["reached"], world.hash()), (&json!(true), before), "{answer}");
        for joint in items(&answer["joints"]) {
            world.put(joint["name"].as_str().unwrap(), number(&joint["position"]));
        }
        assert_near(&world.place("tool"), point(&goal["location"]), 0.01);
    }
    let far = world.call("SolveIk", json!({"actor": "tool", "location": [200, 0, 15]}));
    assert_eq!(far["reached"], false);
    assert_close(number(&far["distance"]), 200.0 - 68.5, 0.5);
    world.refuses(
        "SolveIk",
        json!({"actor": "foot", "location": [0, 0, 0]}),
        "FAILED_PRECONDITION",
        "no hinge",
    );
}

#[test]
fn a_second_robot_has_its_bases_name_before_its_parts_and_goes_whole() {
    let mut world = World::with_arm();
    let first = world.names();
    world.call(
        "SpawnActor",
        json!({"class": "robot.urdf", "name": "Other", "location": [200, 0, 0], "rotation": [0, 90, 0]}),
    );
    world.put("Other.shoulder", 90.0);
    assert_near(&world.place("Other.tool"), [200.0, 68.5, 15.0], 1e-4);
    assert_near(&world.place("tool"), [0.0, 0.0, 83.5], 1e-4);
    assert_eq!(items(&world.call("ListJoints", json!({"actor": "Other"}))["joints"]).len(), 6);
    world.call("DestroyActor", json!({"actor": "Other"}));
    assert_eq!(world.names(), first);
}

#[test]
fn a_robot_in_motion_goes_on_alike_in_another_server() {
    let mut world = World::with_arm();
    world.call("SolveIk", json!({"actor": "tool", "location": [30, 20, 20], "driveSeconds": 1}));
    world.call("SetJointMotor", json!({"joint": "grip", "position": 3}));
    world.set("Floor", "surfaceVelocity", json!([20, 0, 0]));
    world.spawn("PhysicsCube", [300.0, 0.0, 50.0]);
    world.step(10);
    let mut other = World::empty();
    other.call("RestoreState", world.call("SaveState", Value::Null));
    for world in [&mut world, &mut other] {
        world.step(110);
        assert_near(&world.place("tool"), [30.0, 20.0, 20.0], 0.05);
    }
    assert_eq!(world.hash(), other.hash());
}

#[test]
fn robots_and_joints_are_saved_in_a_level() {
    let mut world = World::with_arm();
    world.put("elbow", 45.0);
    world.set("left_finger", "friction", json!(1.5));
    world.set("palm", "mass", json!(0.7));
    world.set("foot", "material", json!("Wood"));
    world.call("SpawnActor", json!({"class": "PhysicsCube", "name": "Lid", "location": [300, 0, 100]}));
    let hinge = json!({"name": "Pin", "kind": "hinge", "actor": "Lid", "anchor": [250, 0, 100], "axis": [0, 1, 0], "limits": [-80, 5]});
    world.call("CreateJoint", hinge);
    world.put("Pin", -30.0);
    reload(&mut world);
    assert_close(world.position(&json!("elbow")), 45.0, 1e-4);
    world.step(180);
    assert_close(world.position(&json!("elbow")), 45.0, 0.01);
    assert_close(world.position(&json!("Pin")), 5.0, 0.2);

    world.call("DestroyActor", json!({"actor": "tool"}));
    let state = world.call("SaveState", Value::Null);
    world.call("RestoreState", state);
    world.refuses("SaveLevel", json!({}), "FAILED_PRECONDITION", "`foot` cannot be saved: it lacks a link");
}

#[test]
fn meshes_are_found_in_a_package_and_stay_z_up() {
    let mut world = World::empty();
    world.upload(
        "bot/meshes/part.obj",
        "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n",
    );
    let mesh = "<geometry><mesh filename='package://bot/meshes/part.obj' scale='0.1 0.1 0.1'/></geometry>";
    world.upload("bot/urdf/bot.urdf", robot(&[link("part", 0.0, mesh)]));
    let part = world.spawn("bot/urdf/bot.urdf", [0.0, 0.0, 100.0]);
    let bounds = world.state(part)["bounds"].take();
    assert_near(&bounds["min"], [0.0, -20.0, 100.0], 1e-3);
    assert_near(&bounds["max"], [10.0, 0.0, 130.0], 1e-3);
}

#[test]
fn a_file_as_people_save_it_gives_the_same_robot() {
    let clean = one_joint("revolute", "<limit lower='-1' upper='1' effort='1' velocity='1'/>");
    let hash = |file: Vec<u8>| {
        let mut world = World::empty();
        world.robot(file, [0.0; 3]);
        world.hash()
    };
    let wide = "\u{feff}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let noted = clean
        .replace("<robot", "<!-- <robot> -->\n<robot")
        .replace("</robot>", "<gazebo><a/></gazebo></robot>")
        .replace("</geometry>", "<material name='a'/></geometry>");
    for file in [format!("\u{feff}\n{}", clean.replace('\n', "\r\n")).into_bytes(), wide, noted.into_bytes()]
    {
        assert_eq!(hash(file), hash(clean.clone().into_bytes()));
    }
}

#[test]
fn a_file_that_is_no_robot_is_refused_by_its_cause_and_leaves_nothing() {
    let (mut world, good) = (World::empty(), one_joint("continuous", ""));
    let before = world.hash();
    for (file, part) in [
        (good.replace("child link='block'", "child link='blok'"), "no link `blok`"),
        (good.replace("name='tip'", "name='block'"), "two links"),
        (good.replace("</robot>", "<link name='stray'/></robot>"), "no joints lead"),
        (good.replace("parent link='world'", "parent link='tip'"), "loop"),
        (good.replace("continuous", "planar"), "planar"),
        (good.replace("</robot>", "<xacro:include filename='a'/></robot>"), "xacro"),
        (good.replace("0.3 0.2 0.1", "nan 0 0"), "`origin`"),
        (good.replace("<box size='0.1 0.1 0.1'/>", "<mesh filename='lost.stl'/>"), "lost.stl"),
        (good.replace("value='1'", "value='-1'"), "mass"),
        (good.replace("</link>", "</lank>"), "lank"),
        (good.replace("0.3 0.2 0.1", "0.3, 0.2, 0.1"), "bad.urdf:5: "),
        (good.replace("0.3 0.2 0.1", "$(arg tip)"), "bad.urdf:5: this is xacro"),
        ("<a>".repeat(10_000), "32 deep"),
        (String::new(), "`<robot>`"),
    ] {
        world.upload("bad.urdf", file);
        world.refuses(
            "SpawnActor",
            json!({"class": "bad.urdf", "location": [0, 0, 0]}),
            "INVALID_ARGUMENT",
            part,
        );
    }
    assert_eq!(world.hash(), before);
}

#[test]
fn a_rover_drives_and_turns_by_its_wheels() {
    let mut world = World::empty();
    let rover = world.robot(rover(), [0.0, 0.0, 10.0]);
    world.call("SetMovement", json!({"actor": rover, "velocity": [50, 0, 0]}));
    world.step(120);
    assert_near(&world.location(&rover), [98.0, 0.0, 10.0], 3.0);
    assert_close(world.position(&json!("wheel0_joint")), 10_f64.to_degrees(), 5.0);
    world.call("SetMovement", json!({"actor": rover, "velocity": [0, 0, 0], "yawRate": 45}));
    world.step(60);
    // Wheels that cannot steer skid, so it turns less than they would have it.
    let yaw = number(&world.state(rover)["rotation"][1]);
    assert!((20.0..=45.0).contains(&yaw), "{yaw}");
}

#[test]
fn a_rover_finds_its_way_round_a_wall_and_names_what_stops_it() {
    let mut world = World::empty();
    world.block("Wall", [150.0, 0.0, 50.0], [20.0, 200.0, 100.0]);
    let rover = world.robot(rover(), [0.0, 0.0, 10.0]);
    let request = json!({"actor": rover, "target": [300, 0, 0], "acceptRadius": 5});
    assert_eq!(world.call("NavigateToLocation", request)["reached"], true);
    assert_near(&world.location(&rover), [300.0, 0.0, 10.0], 6.0);

    let properties = json!({"mass": 5000});
    let load = json!({"class": "PhysicsCube", "location": [450, 0, 50], "properties": properties});
    let load = world.call("SpawnActor", load)["actor"].take();
    let stopped = world.call("NavigateToLocation", json!({"actor": rover, "target": [700, 0, 0]}));
    assert_eq!((&stopped["reached"], &stopped["hit"]["id"]), (&json!(false), &load), "{stopped}");
}

#[test]
fn a_body_on_light_feet_stands_still_whatever_inertia_its_file_states() {
    for moment in ["0.00001", "1"] {
        let mut parts = vec![link("body", 5.0, "<geometry><box size='0.3 0.3 0.04'/></geometry>")];
        for (index, place) in ["0.12 0.1", "0.12 -0.1", "-0.12 0"].into_iter().enumerate() {
            let (name, place) = (format!("foot{index}"), format!("<origin xyz='{place} -0.03'/>"));
            let foot = link(&name, 0.05, "<geometry><sphere radius='0.02'/></geometry>");
            parts.extend([
                foot.replace("'0.01'", &format!("'{moment}'")),
                joint(&name, "fixed", ["body", &name], &place),
            ]);
        }
        let mut world = World::empty();
        let body = world.robot(robot(&parts), [0.0, 0.0, 6.0]);
        world.step(30);
        let [x, y, _] = point(&world.location(&body));
        world.step(300);
        assert_near(&world.location(&body), [x, y, 5.0], 0.05);
    }
}

#[test]
fn mimicking_fingers_keep_what_they_hold_in_their_middle() {
    let mut world = World::with_arm();
    // Level, with one finger under the other.
    world
        .call("SetActorTransform", json!({"actor": "foot", "location": [0, 0, 100], "rotation": [0, 0, 90]}));
    world.put("grip", 1.4);
    let tool = world.place("tool");
    world.call("SpawnActor", json!({"class": "PhysicsCube", "name": "Load", "location": tool, "scale": [0.04, 0.04, 0.04], "properties": {"mass": 0.5}}));
    for joint in ["grip", "grip_too"] {
        world.call("SetJointMotor", json!({"joint": joint, "position": 3.5}));
    }
    world.step(180);
    for joint in ["grip", "grip_too"] {
        assert_close(world.position(&json!(joint)), 1.5, 0.05);
    }
    assert_near(&world.place("Load"), point(&tool), 0.1);
}
