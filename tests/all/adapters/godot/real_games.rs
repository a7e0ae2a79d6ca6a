//! What real games do and the example does not: common names, errors, `yield`s and failed starts.

use super::*;

const SETTINGS: &str = r#"config_version=4
[application]
run/main_scene="res://main.tscn"
[autoload]
Callboard="*res://addons/callboard/callboard.gd"
"#;

const SCENE: &str = r#"[gd_scene load_steps=2 format=2]
[ext_resource path="res://main.gd" type="Script" id=1]
[node name="Main" type="Spatial"]
script = ExtResource( 1 )
"#;

const SCRIPT: &str = r#"extends Spatial
var nothing
var is_doomed := false
func slip():
	nothing.in_a_method()
func _process(_delta):
	if is_doomed:
		is_doomed = false
		nothing.in_a_frame()
func wait():
	yield(get_tree().create_timer(1.0), "timeout")
func start_waiting():
	wait()
"#;

/// With a copy of the add-on, and without a name, so that its `user://` is its own folder.
fn project(more_settings: &str, files: &[(&str, &str)]) -> Project {
    let settings = format!("{SETTINGS}{more_settings}");
    let project = Project::new(&[("project.godot", &settings), ("main.tscn", SCENE), ("main.gd", SCRIPT)]);
    addon_files().iter().for_each(|(name, text)| project.write(name, text));
    files.iter().for_each(|(name, text)| project.write(name, text));
    project
}

fn addon_files() -> Vec<(String, String)> {
    let top = root().join("host/godot");
    let (mut left, mut files) = (vec![top.join("addons")], Vec::new());
    while let Some(path) = left.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => left.extend(entries.map(|it| it.unwrap().path())),
            Err(_) => {
                let name = path.strip_prefix(&top).unwrap().display().to_string();
                files.push((name, fs::read_to_string(&path).unwrap()));
            }
        }
    }
    files
}

/// A game that runs by itself and may log errors. Under the locale `C`, Godot logs two of its own as it starts.
fn attach(project: Project, token: &str) -> Game {
    let mut command = godot(&project.path(""));
    command.arg("--callboard=127.0.0.1:0").env("CALLBOARD_TOKEN", token).env("LANG", "C").env("LC_ALL", "C");
    let mut game = Game::spawn(&mut command, project);
    game.may_log_errors = true;
    game.address = game.line_after("listening on ");
    game
}

fn launch(project: &Project, more: &[&str]) -> Output {
    let mut command = project.command();
    command.args(["test", "game.test.js", "--launch", "godot3-server --path ."]).args(more);
    Output::of(command.env("LANG", "C").env("LC_ALL", "C"))
}

fn tests(bodies: &[&str]) -> String {
    let tests = bodies.iter().zip(1..).map(|(body, n)| format!("test('t{n}', async () => {{ {body} }});"));
    format!(
        "import {{ test, world }} from 'callboard';
        const call = (method) => world.call('CallMethod', {{ actor: 'Main', method }});\n{}",
        tests.collect::<String>()
    )
}

/// The message of each test, or none if it passed: when the game is launched, and when it runs already.
fn verdicts(project: Project) -> [Vec<Option<String>>; 2] {
    let launched = launch(&project, &["--json"]);
    let game = attach(project, "");
    let attached = game.project.callboard(&["test", "game.test.js", "--json", "--engine", &game.address]);
    [launched, attached].map(|output| {
        assert!(output.status < 2, "{output:#?}");
        let lines = output.stdout.lines().map(|line| line.parse::<Value>().unwrap());
        let results = lines.filter(|it| it["status"].is_string() && it["name"].is_string());
        results.map(|it| (it["status"] != "passed").then(|| it.to_string())).collect()
    })
}

#[test]
fn a_game_may_have_any_name_that_the_addon_has_a_type_for() {
    need_godot!();
    let mut names = std::collections::BTreeSet::new();
    for (_, text) in addon_files() {
        for line in text.lines().filter(|it| !it.starts_with("const ") || it.contains("preload(")) {
            let declared = ["const ", "class ", "enum "].iter().find_map(|word| line.strip_prefix(word));
            let name = declared.and_then(|it| it.split([' ', ':']).next()).filter(|it| *it != "{");
            names.extend(name.map(|it| it.trim_start_matches("Callboard").to_owned()));
        }
    }
    assert!(["Actor", "Event", "Events", "Command"].iter().all(|it| names.contains(*it)), "{names:?}");
    let class = |it| {
        format!(r#"{{"base": "Node", "class": "{it}", "language": "GDScript", "path": "res://{it}.gd"}}"#)
    };
    let classes = names.iter().map(class).collect::<Vec<_>>().join(", ");
    let autoloads: String = names.iter().map(|it| format!("{it}=\"*res://{it}.gd\"\n")).collect();
    let with_classes = SETTINGS.replacen('\n', &format!("\n_global_script_classes=[ {classes} ]\n"), 1);
    for (settings, are_classes) in [(with_classes, true), (format!("{SETTINGS}{autoloads}"), false)] {
        let spawn =
            "await world.call('SpawnActor', { class: 'Cube', location: [0, 0, 0] }); await world.sleep(0.1);";
        let project = project("", &[("project.godot", &settings), ("game.test.js", &tests(&[spawn]))]);
        for name in &names {
            let head = if are_classes { format!("class_name {name}\n") } else { String::new() };
            project.write(&format!("{name}.gd"), format!("{head}extends Node\n"));
        }
        launch(&project, &[]).exits(0);
    }
}

#[test]
fn a_script_error_fails_the_test_that_it_comes_in() {
    need_godot!();
    let doom = "await world.call('SetProperty', { actor: 'Main', property: 'is_doomed', value: true });
        await world.sleep(0.1);";
    let suite = tests(&["", "await call('slip');", "await world.sleep(0.1);", doom, ""]);
    for verdicts in verdicts(project("", &[("game.test.js", &suite)])) {
        let [None, Some(method), None, Some(frame), None] = &verdicts[..] else { panic!("{verdicts:#?}") };
        assert_has(method, "in_a_method");
        assert_has(frame, "in_a_frame");
    }
}

#[test]
fn an_error_in_an_autoloads_ready_fails_the_first_test() {
    need_godot!();
    let saves = "extends Node\nvar file\nfunc _ready():\n\tfile.open_the_save()\n";
    let files = [("saves.gd", saves), ("game.test.js", &tests(&["", ""]))];
    for verdicts in verdicts(project("Saves=\"*res://saves.gd\"\n", &files)) {
        let [Some(first), None] = &verdicts[..] else { panic!("{verdicts:#?}") };
        assert_has(first, "open_the_save");
    }
}

#[test]
fn a_game_without_a_log_file_says_that_its_errors_cannot_be_seen() {
    need_godot!();
    let game = Game::probe(&[]);
    game.project.write("game.js", "export default () => {};");
    let output = game.project.callboard(&["run", "game.js", "--engine", &game.address]).exits(0);
    assert_has(&format!("{}{}", output.stdout, output.stderr), "enable_file_logging");
}

#[test]
fn a_yield_that_one_test_leaves_does_not_fail_the_next() {
    need_godot!();
    let suite = tests(&["await call('start_waiting');", "await world.sleep(2);"]);
    assert_eq!(verdicts(project("", &[("game.test.js", &suite)])), [[None, None], [None, None]]);
}

/// Godot 3.2 delivers input at once, so this stands in for the `Input` of 3.5.
#[test]
fn input_is_flushed_where_godot_buffers_it() {
    need_godot!();
    let script = r#"extends SceneTree
class Buffering:
	var held_back := []
	func parse_input_event(event):
		held_back.append(event)
	func flush_buffered_events():
		for event in held_back:
			print("delivered ", event.action, " ", event.pressed)
		held_back.clear()
func _init():
	var router = load("res://addons/callboard/wire/router.gd").new(null)
	var inputs = load("res://addons/callboard/world/inputs.gd").new(router, Buffering.new())
	var request = load("res://addons/callboard/wire/request.gd").new()
	request.args = {"action": "ui_accept"}
	inputs._send_input(request)
	inputs.start_frame()
	print("frame")
	inputs.release_all()
	quit()
"#;
    let project = project("", &[("buffering.gd", script)]);
    let output = Output::of(godot(&project.path("")).args(["-s", "buffering.gd"]));
    assert_has(&output.stdout, "delivered ui_accept True\nframe\ndelivered ui_accept False\n");
}

#[test]
fn a_token_is_enforced_and_a_launched_game_has_one() {
    need_godot!();
    let ready =
        "extends Node\nfunc _ready():\n\tassert(OS.get_environment('CALLBOARD_TOKEN').length() >= 32)\n";
    let project = project("", &[("main.gd", ready), ("game.test.js", &tests(&[""]))]);
    launch(&project, &[]).exits(0);
    project.write("main.gd", SCRIPT);

    let game = attach(project, "open sesame");
    let mut client = Client::connect(&game.address);
    client.call("Hello", Value::Null);
    for command in ["Ping", "ListCommands", "Subscribe", "Unheard"] {
        assert_error(&client.attempt(command, Value::Null), "UNAUTHENTICATED", "Auth");
    }
    assert_error(&client.attempt("Auth", json!({ "token": "open barley" })), "UNAUTHENTICATED", "wrong");
    assert_error(&client.attempt("QueryState", Value::Null), "UNAUTHENTICATED", "Auth");
    client.call("Auth", json!({ "token": "open sesame" }));
    client.call("QueryState", Value::Null);

    let mut command = game.project.command();
    command.args(["test", "game.test.js", "--engine", &game.address]);
    assert_has(&Output::of(&mut command).exits(1).stderr, "token");
    Output::of(command.env("CALLBOARD_TOKEN", "open sesame")).exits(0);
}

#[test]
fn a_game_that_fails_to_start_is_given_up_at_once() {
    need_godot!();
    for (file, part) in [
        ("addons/callboard/world/rays.gd", "does not compile"),
        ("addons/callboard/callboard.gd", "logged an error"),
        ("main.tscn", "main.tscn"),
    ] {
        let project = project("", &[(file, "this is broken"), ("game.test.js", &tests(&[""]))]);
        let message = launch(&project, &[]).exits(1).stderr;
        assert_has(&message, part);
        assert!(!message.contains("within 120 s"), "{message}");
    }
}
