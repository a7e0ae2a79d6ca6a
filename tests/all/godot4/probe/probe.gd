# gdlint: disable=max-public-methods
# Writes down what a game's script sees, and misbehaves on request.
extends Node

signal rung(times: int)

static var visits := 0

var ticks := 0
var events: Array[String] = []
var bag := {"at": Vector3(1, 2, 3), "list": [1, 2]}
var endless := []
var sound_ticks := 0
## Input whose description has this in it reaches no control.
var swallowed := ""
var throws_on_exit := false
var server := TCPServer.new()


func _init() -> void:
	randomize()


func _ready() -> void:
	if OS.has_environment("PROBE_FAILS"):
		push_error("the autoload is broken")


func _exit_tree() -> void:
	endless.clear()
	if throws_on_exit:
		throw()


func _physics_process(_delta: float) -> void:
	ticks += 1
	if Input.is_action_just_pressed("ui_accept"):
		events.append("just accepted")


func _input(event: InputEvent) -> void:
	if swallowed and swallowed in str(event):
		get_viewport().set_input_as_handled()
	if event is InputEventKey and event.pressed:
		events.append("key " + event.as_text_keycode())
	elif event is InputEventMouseButton and event.pressed and event.device >= 0:
		events.append("mouse %d" % event.button_index)
	elif event is InputEventScreenTouch or event is InputEventScreenDrag:
		events.append("%s %d" % [event.get_class(), event.index])
	elif event is InputEventJoypadButton:
		events.append("pad %d button %d %s" % [event.device, event.button_index, event.pressed])


func visit() -> int:
	visits += 1
	FileAccess.open("user://visit%d" % DirAccess.get_files_at("user://").size(), FileAccess.WRITE)
	return visits + DirAccess.get_files_at("user://").size()


func chance() -> Array:
	return [
		randi(),
		RandomNumberGenerator.new().randi(),
		Time.get_ticks_msec(),
		Time.get_datetime_string_from_system(true)
	]


func scaled(vector: Vector3, factor := 2.0) -> Vector3:
	return vector * factor


func ring_after(seconds: float) -> int:
	await get_tree().create_timer(seconds).timeout
	rung.emit(3)
	return ticks


func when_rung() -> int:
	return await rung


func play(seconds: float) -> void:
	var player := AudioStreamPlayer.new()
	var silence := PackedByteArray()
	silence.resize(int(44100 * seconds))
	player.stream = AudioStreamWAV.new()
	player.stream.data = silence
	add_child(player)
	var start := ticks
	player.play()
	await player.finished
	sound_ticks = ticks - start


## For how long a rigid body and a node that a script moves are each on the screen.
func frames_on_screen() -> Array[int]:
	get_tree().physics_interpolation = true
	var movers: Array[Node2D] = [RigidBody2D.new(), Node2D.new()]
	var frames: Array[int] = [0, 0]
	var start := ticks
	for index in 2:
		var notifier := VisibleOnScreenNotifier2D.new()
		notifier.screen_exited.connect(func() -> void: frames[index] = ticks - start)
		movers[index].position = Vector2(100, 100)
		movers[index].add_child(notifier)
		add_child(movers[index])
	movers[0].linear_velocity = Vector2(-600, 0)
	while 0 in frames:
		await get_tree().physics_frame
		movers[1].position.x -= 7
	return frames


## What depends on there being a window.
func surroundings() -> Array:
	var notifier := VisibleOnScreenNotifier2D.new()
	notifier.position = Vector2(100, 100)
	add_child(notifier)
	var seen := [notifier.is_on_screen(), Engine.get_frames_drawn(), Input.mouse_mode]
	capture_mouse()
	await get_tree().create_timer(0.1).timeout
	return seen + [notifier.is_on_screen(), Engine.get_frames_drawn(), Input.mouse_mode]


func capture_mouse() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func throw_quietly() -> void:
	Engine.print_error_messages = false
	throw()


func load_broken_script() -> void:
	FileAccess.open("res://broken.gd", FileAccess.WRITE).store_string("extends Node\nfunc (")
	load("res://broken.gd")


func start_helper() -> Array:
	var helper := OS.create_process("sleep", ["60"])
	return [OS.get_process_id(), helper, ProjectSettings.globalize_path("res://")]


func tie() -> void:
	endless.append(endless)


func stick() -> float:
	return Input.get_joy_axis(1, JOY_AXIS_RIGHT_X)


## Whether another address of this machine is still free, as it is not after listening on all of them.
func listens_on_loopback_alone() -> bool:
	var port := 20000 + OS.get_process_id() % 10000
	return server.listen(port) == OK and TCPServer.new().listen(port, "127.0.0.2") == OK


func browse() -> void:
	OS.shell_open("https://example.invalid/")


func throw() -> void:
	var nothing: Variant = null
	nothing.call_deferred("fly")


func throw_later() -> void:
	throw.call_deferred()


## Gives what the project's own file and a new one held, and spoils both.
func scribble() -> Array:
	var found := [
		FileAccess.get_file_as_string("res://names.gd").left(8), FileAccess.file_exists("res://new")
	]
	for path: String in ["res://names.gd", "res://new"]:
		FileAccess.open(path, FileAccess.WRITE).store_string("# Spoilt")
	return found


func _unhandled_key_input(event: InputEvent) -> void:
	if event.keycode == KEY_F10:
		leave(0)


func hang() -> void:
	while true:
		pass


func crash() -> void:
	OS.kill(OS.get_process_id())


func leave(status: int) -> void:
	get_tree().quit(status)
