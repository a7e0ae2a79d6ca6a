# Decides when the next frame may run, and answers steps.
#
# Invariant: the clock changes when frames run, never what happens in them.
extends Reference

# The client that held the clock has gone.
signal released

const CallboardFailure := preload("../failure.gd")
const CallboardFields := preload("../wire/fields.gd")
const CallboardRequest := preload("../wire/request.gd")
const CallboardRouter := preload("../wire/router.gd")

const STEP_FRAMES_MAX := 100000000
# Of all clients together. Each is looked at on every frame.
const WAITING_STEPS_MAX := 1024
const INEXACT := "Godot's timer was not held to one physics tick and one `_process` a frame"

var _router: CallboardRouter
var _actors: Reference
var _lock: Node
var _mode := "realtime"
var _holder: Reference
var _steps := []
var _due_usec := 0
var _had_vsync := OS.vsync_enabled


class CallboardStep:
	var request: Reference
	var last_frame: int
	var inexact_turns: int
	var deadline_frame: float
	var deadline_usec: float


func _init(router: CallboardRouter, actors: Reference, lock: Node) -> void:
	_router = router
	_actors = actors
	_lock = lock
	router.add(
		"SetClock",
		funcref(self, "_set_clock"),
		"Runs frames in real time, or only by Step until this connection ends.",
		{"mode": "on-demand|realtime|manual"},
		{},
		CallboardRouter.READS
	)
	router.add(
		"Step",
		funcref(self, "_step"),
		"Runs frames, each one physics tick and one `_process`.",
		{"frames?": "count"},
		{"frame": "count"},
		CallboardRouter.READS | CallboardRouter.MULTI_FRAME
	)
	router.add(
		"Cancel",
		funcref(self, "_cancel"),
		"Ends a Step of this connection, which is then answered with CANCELLED.",
		{"requestId": "id"},
		{},
		CallboardRouter.READS
	)


# How long until the next frame may run: 0 for now, INF while it takes a Step.
func wait_usec() -> float:
	if _mode == "realtime":
		return max(_due_usec - OS.get_ticks_usec(), 0)
	return 0.0 if _steps else INF


func start_frame() -> void:
	_actors.frame += 1
	var frame_usec := int(1e6 / Engine.iterations_per_second)
	var now := OS.get_ticks_usec()
	# A late frame is not made up for, and frames that were stepped early are not waited off.
	_due_usec = int(clamp(_due_usec + frame_usec, now, now + frame_usec))


func answer_steps() -> void:
	for step in _steps.duplicate():
		if _actors.frame >= step.last_frame:
			if _lock.inexact_turns > step.inexact_turns:
				step.request.warnings.append(INEXACT)
			_end(step, {"frame": _actors.frame})
		elif _actors.frame >= step.deadline_frame or OS.get_ticks_usec() >= step.deadline_usec:
			var field := "timeout" if _actors.frame >= step.deadline_frame else "wallTimeout"
			_end(step, CallboardFailure.new("DEADLINE_EXCEEDED", "Step did not end within its `%s`" % field))


func forget(connection: Reference) -> void:
	for step in _steps.duplicate():
		if step.request.connection == connection:
			_steps.erase(step)
	if connection == _holder:
		_switch("realtime", null)
		emit_signal("released")


func _switch(mode: String, holder: Reference) -> void:
	_mode = mode
	_holder = holder
	if _had_vsync:
		OS.vsync_enabled = mode == "realtime"


func _end(step: CallboardStep, outcome) -> void:
	_steps.erase(step)
	_router.reply(step.request, outcome)


func _set_clock(request: CallboardRequest) -> Dictionary:
	_switch(request.args.mode, null if request.args.mode == "realtime" else request.connection)
	return {}


func _step(request: CallboardRequest):
	var frames: int = request.args.get("frames", 1)
	if frames > STEP_FRAMES_MAX:
		return CallboardFields.wrong("frames", "at most %d" % STEP_FRAMES_MAX)
	if _steps.size() == WAITING_STEPS_MAX:
		var message := "%d steps are waiting already; await their replies" % WAITING_STEPS_MAX
		return CallboardFailure.new("RESOURCE_EXHAUSTED", message)
	var step := CallboardStep.new()
	step.request = request
	step.inexact_turns = _lock.inexact_turns
	# One client's steps add up, and those of different clients overlap.
	step.last_frame = _actors.frame + frames
	for earlier in _steps:
		if earlier.request.connection == request.connection:
			step.last_frame = earlier.last_frame + frames
	if step.last_frame == _actors.frame:
		return {"frame": _actors.frame}
	step.deadline_frame = _actors.frame + request.timeout * Engine.iterations_per_second - 1e-6
	step.deadline_usec = OS.get_ticks_usec() + request.wall_timeout * 1e6
	_steps.append(step)
	return request


func _cancel(request: CallboardRequest):
	var id = request.args.requestId
	for step in _steps:
		var other: CallboardRequest = step.request
		if other.connection == request.connection and typeof(other.id) == typeof(id) and other.id == id:
			_end(step, CallboardFailure.new("CANCELLED", "Step was ended by Cancel"))
			return {}
	return CallboardFailure.new("NOT_FOUND", "`requestId` is no unanswered request of this connection")
