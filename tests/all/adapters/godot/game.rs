//! Starts Godot 3 on the example game, or on a probe that shows what the add-on does.

use std::fs::{self, File};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::{EXAMPLE, GODOT};
use crate::support::{Client, PATIENCE, Project, root, wait_until};

const PROBE_PROJECT: &str = r#"config_version=4
[application]
run/main_scene="res://probe.tscn"
[autoload]
Callboard="*res://addons/callboard/callboard.gd"
[locale]
test="en"
[logging]
file_logging/enable_file_logging.pc=false
"#;

const PROBE_SCENE: &str = r#"[gd_scene load_steps=2 format=2]
[ext_resource path="res://probe.gd" type="Script" id=1]
[node name="Probe" type="Spatial"]
script = ExtResource( 1 )
"#;

/// Writes down what a game's script sees.
const PROBE_SCRIPT: &str = r#"extends Spatial
signal shouted(text)
var ticks := 0
var idles := 0
var deltas := {}
var timer_frame := 0
var inputs := []
var typed := ""
var bag := {"at": Vector3(1, 2, 3)}
var endless := []
func _ready():
	print("ready, active: ", Callboard.active)
	get_tree().create_timer(0.99).connect("timeout", self, "_on_timer")
	endless.append(endless)
func _exit_tree():
	endless.clear()
func _on_timer():
	timer_frame = idles
func _physics_process(delta):
	ticks += 1
	deltas["%.4f %s %s" % [delta * 60, Engine.time_scale, Engine.iterations_per_second]] = true
	if Input.is_action_just_pressed("ui_accept"):
		inputs.append("down %d" % ticks)
	if Input.is_action_just_released("ui_accept"):
		inputs.append("up %d" % ticks)
func _process(delta):
	idles += 1
	deltas["%.4f" % (delta * 60)] = true
func _input(event):
	if event is InputEventKey and event.pressed and event.unicode:
		typed += char(event.unicode)
func is_held():
	return Input.is_action_pressed("ui_accept")
func scaled(vector: Vector3, factor := 2.0):
	return vector * factor
func refuse():
	return Callboard.fail("FAILED_PRECONDITION", "not now")
func shout(times: int, length: int):
	for _time in times:
		emit_signal("shouted", "a".repeat(length))
func leave():
	get_tree().change_scene("res://flat.tscn")
func quit():
	get_tree().quit()
"#;

const FLAT_SCENE: &str = r#"[gd_scene load_steps=2 format=2]
[sub_resource type="RectangleShape2D" id=1]
extents = Vector2( 10, 20 )
[node name="Flat" type="Node2D"]
[node name="Paddle" type="KinematicBody2D" parent="."]
[node name="Shape" type="CollisionShape2D" parent="Paddle"]
shape = SubResource( 1 )
"#;

pub(super) fn probe_project() -> Project {
    let project = Project::new(&[
        ("project.godot", PROBE_PROJECT),
        ("probe.tscn", PROBE_SCENE),
        ("probe.gd", PROBE_SCRIPT),
        ("flat.tscn", FLAT_SCENE),
    ]);
    std::os::unix::fs::symlink(root().join("host/godot/addons"), project.path("addons")).unwrap();
    project
}

pub(super) fn godot(folder: &Path) -> Command {
    let mut command = Command::new(GODOT);
    command
        .arg("--path")
        .arg(folder)
        .env_remove("CALLBOARD_LISTEN")
        .env_remove("CALLBOARD_TOKEN")
        .stdin(Stdio::null());
    command
}

/// Dropping it ends the process, and fails the test if Godot has logged an error that it may not.
pub(super) struct Game {
    pub(super) process: Child,
    pub(super) address: String,
    pub(super) project: Project,
    pub(super) may_log_errors: bool,
}

impl Game {
    pub(super) fn example() -> Self {
        Self::listening(&root().join(EXAMPLE), Project::new(&[]), &[])
    }

    pub(super) fn probe(arguments: &[&str]) -> Self {
        let project = probe_project();
        Self::listening(&project.path(""), project, arguments)
    }

    fn listening(folder: &Path, project: Project, arguments: &[&str]) -> Self {
        let mut game = Self::spawn(godot(folder).arg("--callboard=127.0.0.1:0").args(arguments), project);
        game.address = game.line_after("listening on ");
        game
    }

    pub(super) fn spawn(command: &mut Command, project: Project) -> Self {
        let log = File::create(project.path("output.txt")).unwrap();
        let process = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
        Self { process, address: String::new(), project, may_log_errors: false }
    }

    pub(super) fn output(&self) -> String {
        fs::read_to_string(self.project.path("output.txt")).unwrap()
    }

    fn assert_no_error(&self) {
        assert!(self.may_log_errors || !self.output().contains("ERROR"), "{}", self.output());
    }

    /// Waits for a line with this start, and gives the rest of it.
    pub(super) fn line_after(&self, start: &str) -> String {
        let rest = || Some(self.output().split_once(start)?.1.split_once('\n')?.0.to_owned());
        wait_until(&format!("Godot prints {start:?}"), || {
            self.assert_no_error();
            rest().is_some()
        });
        rest().unwrap()
    }

    /// A client that has the clock, in a level that has just been reset.
    pub(super) fn client(&self) -> Client {
        let mut client = Client::connect(&self.address);
        client.call("SetClock", json!({ "mode": "manual" }));
        client.call("ResetLevel", Value::Null);
        client
    }

    pub(super) fn socket(&self) -> TcpStream {
        let socket = TcpStream::connect(&self.address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _it_may_have_ended = self.process.kill();
        self.process.wait().unwrap();
        if !std::thread::panicking() {
            self.assert_no_error();
        }
    }
}
