# Makes each turn of Godot's main loop one physics tick and one idle frame of a fixed length, however
# much real time it takes. `--fixed-fps` does that, but a script cannot switch it on.
#
# Godot's timer has a jitter fix: it repeats the number of ticks that turns have lately had, for as
# long as that keeps it within `physics_jitter_fix` ticks of the real clock. So we teach it "one a
# turn", and then allow any distance. It runs at one tick a second, scaled down to the game's delta,
# and starts far ahead of the real clock, so that waiting for a client never leaves it behind.
#
# Invariant: these settings hold only between turns, where the timer reads them. The game sees its
# own, and every turn is checked.
extends Node

# The lessons are over, whether or not they worked.
signal settled
# The last frame's physics and signals are complete, and nothing of the next one has run.
signal between_frames

enum CallboardStage {
	START,
	DRAIN,
	PROBE,
	SLOW_PROBE,
	MANY_TICKS,
	GET_AHEAD,
	ONE_TICK,
	TRIAL,
	LOCKED,
	FAILED
}

# 145 days. At this size the timer's 32-bit floats are whole numbers, so no rounding reaches a delta.
const AHEAD_SECONDS := 12582912
const PROBE_USEC := 20000
# So that the slow probe's time is worth more than AHEAD_SECONDS ticks. Godot runs eight of them.
const MANY_TICKS_A_SECOND := 1000000000
const ANY_JITTER := 1e9
# A stall of half a second spoils a lesson.
const ATTEMPTS_MAX := 5

# How many turns have not had one tick and the fixed delta.
var inexact_turns := 0

var _stage: int = CallboardStage.START
var _attempts := 0
var _ticks := 0
var _probe_delta := 0.0
# The value of `--fixed-fps`, or 0. With it, Godot runs every tick that the timer asks for.
var _fixed_fps := 0
var _was_paused := false
# The game's settings while ours are in force, and ours.
var _theirs := {}
var _ours := {}


func _ready() -> void:
	# Without a window, Godot sleeps this long after each turn.
	OS.low_processor_usage_mode_sleep_usec = 0
	get_tree().connect("physics_frame", self, "_on_physics_frame")
	get_tree().connect("idle_frame", self, "_on_idle_frame")


# Godot offers no way but an idle frame, so whatever is in the tree gets a `_process(0)`.
func run_deferred_calls() -> void:
	get_tree().disconnect("idle_frame", self, "_on_idle_frame")
	get_tree().idle(0.0)
	get_tree().connect("idle_frame", self, "_on_idle_frame")


func _on_physics_frame() -> void:
	_restore()
	_ticks += 1
	if _stage >= CallboardStage.LOCKED:
		emit_signal("between_frames")


func _on_idle_frame() -> void:
	_restore()
	# Timers are the last thing in a turn, but for the calls that they defer.
	get_tree().create_timer(-1.0).connect("timeout", self, "_on_turn_ended", [], CONNECT_DEFERRED)


func _on_turn_ended() -> void:
	if _stage < CallboardStage.LOCKED:
		_learn()
	elif _stage == CallboardStage.FAILED or not _was_exact():
		inexact_turns += 1
	_ticks = 0
	match _stage:
		CallboardStage.TRIAL, CallboardStage.LOCKED:
			var rate := _fixed_fps if _fixed_fps else 1
			_impose(rate, ANY_JITTER, Engine.time_scale * rate / Engine.iterations_per_second)
		CallboardStage.DRAIN:
			_impose(1, 0.0, 0.0)
		CallboardStage.PROBE, CallboardStage.SLOW_PROBE:
			_impose(1, 0.0, 1.0 / Engine.iterations_per_second)
		CallboardStage.MANY_TICKS:
			_impose(8 * _fixed_fps if _fixed_fps else MANY_TICKS_A_SECOND, 0.0, 0.0)
		CallboardStage.GET_AHEAD:
			_impose(1, AHEAD_SECONDS, 0.0)
		CallboardStage.ONE_TICK:
			_impose(1, 1 if _fixed_fps else AHEAD_SECONDS + 1, 0.0)


# Moves on from the stage whose turn has just ended. The game is paused for these few turns.
func _learn() -> void:
	match _stage:
		CallboardStage.START:
			_was_paused = get_tree().paused
			get_tree().paused = true
		CallboardStage.PROBE:
			_probe_delta = get_process_delta_time()
			OS.delay_usec(PROBE_USEC)
		CallboardStage.SLOW_PROBE:
			var is_fixed := abs(get_process_delta_time() - _probe_delta) < _probe_delta * 1e-5
			_fixed_fps = int(round(_ours.time_scale / _probe_delta)) if is_fixed else 0
		CallboardStage.MANY_TICKS:
			if _fixed_fps:
				_stage = CallboardStage.GET_AHEAD
		CallboardStage.TRIAL:
			_attempts += 1
			if not _was_exact():
				_stage = CallboardStage.START
		CallboardStage.DRAIN:
			if _attempts == ATTEMPTS_MAX:
				_stage = CallboardStage.LOCKED
	_stage += 1
	if _stage >= CallboardStage.LOCKED:
		get_tree().paused = _was_paused
		emit_signal("settled")


func _was_exact() -> bool:
	var delta: float = _ours.time_scale / _ours.iterations_per_second
	return _ticks == 1 and abs(get_process_delta_time() - delta) <= delta * 1e-4


func _impose(rate: int, jitter: float, scale: float) -> void:
	_ours = {
		"iterations_per_second": rate, "physics_jitter_fix": jitter, "time_scale": scale, "target_fps": 0
	}
	for setting in _ours:
		_theirs[setting] = Engine.get(setting)
		Engine.set(setting, _ours[setting])
		_ours[setting] = Engine.get(setting)


func _restore() -> void:
	for setting in _theirs:
		# Otherwise the game has just set it, in a signal from the physics server.
		if Engine.get(setting) == _ours[setting]:
			Engine.set(setting, _theirs[setting])
	_theirs.clear()
