# Puts the parts together, and serves clients between frames.
#
# Invariant: commands run only in `_between_frames`, on the main thread. The game stands still
# because that function does not return, so `SceneTree.paused` remains the game's to use.
#
# A game's own classes and autoloads win over a script's names for types. So all of those here, and in the
# other files, start with `Callboard`.
extends Node

const CallboardActorCommands := preload("world/actor_commands.gd")
const CallboardActors := preload("world/actors.gd")
const CallboardClock := preload("time/clock.gd")
const CallboardEvents := preload("world/events.gd")
const CallboardFrameLock := preload("time/frame_lock.gd")
const CallboardGameLog := preload("world/game_log.gd")
const CallboardInputs := preload("world/inputs.gd")
const CallboardLevels := preload("world/levels.gd")
const CallboardListener := preload("wire/listener.gd")
const CallboardMethods := preload("world/methods.gd")
const CallboardProperties := preload("world/properties.gd")
const CallboardRays := preload("world/rays.gd")
const CallboardRouter := preload("wire/router.gd")
const CallboardWatcher := preload("world/watcher.gd")

# GDScript cannot wait on a socket. Naps grow with the silence, so that a busy client is answered
# quickly and a quiet one costs little.
const NAP_USEC_MIN := 10
const NAP_USEC_MAX := 4000
const SILENCE_PER_NAP := 16.0

var actors := CallboardActors.new()
var router := CallboardRouter.new(actors)
var levels: CallboardLevels

var _address: String
var _listener := CallboardListener.new()
var _lock := CallboardFrameLock.new()
var _clock := CallboardClock.new(router, actors, _lock)
var _events := CallboardEvents.new(router, actors)
var _log := CallboardGameLog.new(router, _events)
var _watcher := CallboardWatcher.new(actors, _events)
var _inputs := CallboardInputs.new(router)
var _properties := CallboardProperties.new(router, actors)
var _methods := CallboardMethods.new(router, actors)
var _actor_commands := CallboardActorCommands.new(router, actors, _properties)
var _rays := CallboardRays.new(router, actors)
var _heard_usec := 0


func _init(address: String) -> void:
	_address = address
	levels = CallboardLevels.new(router, actors, _watcher)
	levels.connect("ending", _inputs, "release_all")
	levels.connect("ended", _lock, "run_deferred_calls")
	router.connect("acted", self, "_catch_up")
	router.connect("answering", _log, "publish")
	_listener.connect("received", router, "handle")
	_listener.connect("closed", _clock, "forget")
	_listener.connect("closed", _events, "forget")
	_clock.connect("released", _inputs, "release_all")
	_lock.connect("settled", self, "_listen")
	_lock.connect("between_frames", self, "_between_frames")
	add_child(_lock)


func _enter_tree() -> void:
	levels.start(get_tree())


func _ready() -> void:
	actors.start(get_tree())


func _exit_tree() -> void:
	_watcher.is_muted = true
	_log.publish()
	_listener.flush()


func _listen() -> void:
	_log.publish()
	var fault := _listener.listen(_address)
	if fault:
		printerr("ERROR: Callboard cannot listen on %s: %s" % [_address, fault])
		_lock.disconnect("between_frames", self, "_between_frames")
		get_tree().quit(2)
	else:
		print("listening on " + _listener.address)


func _between_frames() -> void:
	_watcher.end_frame()
	_catch_up()
	_log.publish()
	_clock.answer_steps()
	_listener.flush()
	_heard_usec = OS.get_ticks_usec()
	while true:
		if _listener.poll():
			_heard_usec = OS.get_ticks_usec()
		_events.report_losses()
		var wait := _clock.wait_usec()
		if wait == 0.0:
			break
		var nap := (OS.get_ticks_usec() - _heard_usec) / SILENCE_PER_NAP
		OS.delay_usec(int(min(wait, clamp(nap, NAP_USEC_MIN, NAP_USEC_MAX))))
	_clock.start_frame()
	actors.start_frame()
	_inputs.start_frame()


# Reports what a frame or a command has done, before it is answered.
func _catch_up() -> void:
	levels.notice_change()
	_watcher.report_spawns()
