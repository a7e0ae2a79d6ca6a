# Loads Callboard's host into a game, as its first autoload. The host removes it before it enters the tree.
#
# Invariant: it declares no global name, and compiles whichever warnings a project treats as errors.
extends Node

@warning_ignore_start("unsafe_method_access", "unused_signal", "return_value_discarded")
@warning_ignore_start("shadowed_global_identifier", "shadowed_variable_base_class")


func _init() -> void:
	if OS.has_environment("CALLBOARD_PROBE"):
		printerr("Callboard can enter this game")
		OS.kill(OS.get_process_id())
	var link: _CallboardLink = _CallboardLink.new()
	link.boot = self
	Engine.set_meta(&"callboard", link)
	var extension: String = OS.get_environment("CALLBOARD_EXTENSION")
	if OS.has_feature("double"):
		printerr("error: Callboard needs a Godot that is built with single precision, as the usual ones are")
	elif GDExtensionManager.load_extension(extension) == GDExtensionManager.LOAD_STATUS_OK:
		return
	OS.kill(OS.get_process_id())


# Godot takes only a script or a class of its own for a logger.
class _CallboardLogger:
	extends Logger
	var on_error: Callable
	var on_message: Callable

	func _log_error(
		_function: String,
		file: String,
		line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		error_type: int,
		traces: Array[ScriptBacktrace]
	) -> void:
		on_error.call(file, line, code, rationale, error_type, traces)

	func _log_message(message: String, error: bool) -> void:
		on_message.call(message, error)


# What a game gets from `Engine.get_meta("callboard")`.
class _CallboardLink:
	extends RefCounted
	signal level_starting(level_seed: int)

	var boot: Node
	var logger: Logger = _CallboardLogger.new()
	var commands: Dictionary = {}
	var classes: Dictionary = {}

	func add_command(command: String, method: Callable, description: String = "") -> void:
		if not (method.is_valid() and method.get_object().has_method(method.get_method())):
			push_error("the command %s needs a method with a name, not a lambda" % command)
		commands[command] = [method, description]

	func add_class(title: String, scene_path: String) -> void:
		classes[ResourceUID.ensure_path(scene_path)] = title

	func fail(code: String, message: String) -> Dictionary:
		return {"@callboard failure": [code, message]}
