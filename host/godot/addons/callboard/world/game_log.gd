# Follows Godot's log file, since a script has no other way to learn of an error, and a client that
# did not start the game cannot see its output.
#
# Invariant: an error is published before the reply to the command or step that it came in.
extends Reference

const CallboardEvents := preload("events.gd")
const CallboardFailure := preload("../failure.gd")
const CallboardRouter := preload("../wire/router.gd")

# The rest is read by the next look at the file.
const ERRORS_PER_LOOK_MAX := 1000
const LINE_CHARS_MAX := 4096
const KEPT_ERRORS_MAX := 100
const ERROR_STARTS := ["ERROR:", "SCRIPT ERROR:", "USER ERROR:", "USER SCRIPT ERROR:", "SHADER ERROR:"]
const NO_FILE := (
	"it has no log file; turn on `logging/file_logging/enable_file_logging`"
	+ " in its settings, or start it with --launch"
)
const SHARED_FILE := (
	"another copy of this game has taken over its log file, so errors may be missed or be the other's;"
	+ " give each copy a `user://` of its own"
)

var _events: CallboardEvents
# Whoever has started the game reads what it prints.
var _is_needed := OS.get_environment("CALLBOARD_LAUNCHED").empty()
var _file := File.new()
var _position := 0
# Those that nobody has taken yet, such as one of an autoload's `_ready`.
var _errors := []


func _init(router: CallboardRouter, events: CallboardEvents) -> void:
	_events = events
	router.add(
		"TakeErrors",
		funcref(self, "_take_errors"),
		"Takes the first 100 errors that the game has logged since it started, or since the last call.",
		{},
		{"errors": "array", "missing": "array"},
		CallboardRouter.READS
	)
	if _is_needed and ProjectSettings.get_setting("logging/file_logging/enable_file_logging"):
		_file.open(ProjectSettings.get_setting("logging/file_logging/log_path"), File.READ)


# Publishes the errors among the new lines.
func publish() -> void:
	var length := _file.get_len() if _file.is_open() else 0
	if length == _position:
		return
	if length < _position:
		_events.publish("Log", {"level": "warn", "text": SHARED_FILE})
		_position = length
		return
	_file.seek(_position)
	var errors := []
	var follows_error := false
	while _file.get_position() < length and errors.size() < ERRORS_PER_LOOK_MAX and not _file.eof_reached():
		var line := _file.get_line().left(LINE_CHARS_MAX).replace("**", "")
		if follows_error and line.strip_edges().to_lower().begins_with("at:"):
			errors[-1] += " (%s)" % line.strip_edges().split(" - ")[0]
		follows_error = _is_error(line)
		if follows_error:
			errors.append(line)
	_position = _file.get_position()
	for text in errors:
		_events.publish("Log", {"level": "error", "text": text})
		if _errors.size() < KEPT_ERRORS_MAX:
			_errors.append(text)


func _take_errors(_request: Reference):
	if _is_needed and not _file.is_open():
		return CallboardFailure.new("FAILED_PRECONDITION", NO_FILE)
	publish()
	var taken := _errors
	_errors = []
	return {"errors": taken, "missing": []}


static func _is_error(line: String) -> bool:
	for start in ERROR_STARTS:
		if line.begins_with(start):
			# Godot says this of itself, in a shell that has no language.
			return not " locale 'C'" in line
	return false
