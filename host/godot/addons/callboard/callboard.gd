# The autoload, and all that a game sees of Callboard.
#
# Invariant: unless the game was asked to listen, nothing else is loaded, no callback runs, and
# `add_class` and `add_command` do nothing. So a game may call them unconditionally.
extends Node

# Sent by a load or reset between the old scene's end and the new one's making. Autoloads outlive
# both, so they forget their state here.
signal level_starting(level_seed)

const ADDRESS_DEFAULT := "127.0.0.1:9876"

# Whether the game was asked to listen. If so, it should not call `randomize()`.
var active := false
# What Godot's global random numbers were seeded with before the scene was made.
var level_seed := 0

var _host: Node


func _enter_tree() -> void:
	var address := _requested_address()
	if address.empty() or active:
		return
	var host: Script = _script("host.gd")
	if not host or not host.can_instance():
		printerr("ERROR: Callboard's add-on does not compile in this project")
		get_tree().quit(2)
		return
	active = true
	_host = host.new(address)
	_host.levels.connect("starting", self, "_on_level_starting")
	add_child(_host)


# Lets `SpawnActor` make instances of a scene, given as a PackedScene or by its path.
func add_class(name_of_class: String, scene) -> void:
	if active:
		_host.actors.add_class(name_of_class, scene)


# Adds a command for as long as `target` lives. `method` takes a dictionary of the checked `fields`,
# such as {"count": "integer", "loud?": "boolean"}, and returns a dictionary, nothing or a `fail`.
func add_command(command: String, target: Object, method: String, description := "", fields := {}) -> void:
	if active:
		_host.router.add_for_game(command, funcref(target, method), description, fields)


# What a command or a called method returns to answer with an error, such as "FAILED_PRECONDITION".
func fail(code: String, message: String) -> Reference:
	return _script("failure.gd").new(code, message)


func _requested_address() -> String:
	for argument in OS.get_cmdline_args():
		if argument == "--callboard":
			return ADDRESS_DEFAULT
		if argument.begins_with("--callboard="):
			return argument.trim_prefix("--callboard=")
	return OS.get_environment("CALLBOARD_LISTEN")


func _script(file: String) -> Resource:
	return load(get_script().resource_path.get_base_dir().plus_file(file))


func _on_level_starting(new_seed: int) -> void:
	level_seed = new_seed
	emit_signal("level_starting", new_seed)
