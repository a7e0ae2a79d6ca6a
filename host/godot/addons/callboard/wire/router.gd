# Turns messages into calls of handlers, and their results into replies. One table feeds both this
# and `ListCommands`.
#
# Invariant: each message gets exactly one reply, after the events that it caused.
extends Reference

# A command that may have changed the game has run, and is about to be answered.
signal acted

# A MULTI_FRAME handler may return its request, and have it answered later through `reply`.
enum { READS = 1, MULTI_FRAME = 2, FROM_GAME = 4 }

const Failure := preload("../failure.gd")
const Fields := preload("fields.gd")
const JsonReader := preload("json_reader.gd")
const JsonWriter := preload("json_writer.gd")
const Names := preload("../names.gd")
const Request := preload("request.gd")
const Values := preload("../world/values.gd")

const PROTOCOL_VERSION := 1
const CAPABILITIES := ["stepping", "events", "physics"]
const ENVELOPE := {
	"id": "id",
	"command": "string",
	"parameters?": "object",
	"world?": "string",
	"timeout?": "number",
	"wallTimeout?": "number",
	"detach?": "any",
}

var _actors: Reference
var _commands := {}
var _envelope := Fields.new(ENVELOPE)
var _reader := JsonReader.new()
var _writer := JsonWriter.new()


class Command:
	var name: String
	var handler: FuncRef
	var description: String
	var fields: Reference
	var result: Reference
	var flags: int


func _init(actors: Reference) -> void:
	_actors = actors
	add(
		"Hello",
		funcref(self, "_hello"),
		"Tells the protocol version, the capabilities and the frame rate.",
		{"version?": "count", "attachments?": "boolean"},
		{"protocol_version": "count", "capabilities": "array", "server": "string", "frameRate": "count"},
		READS
	)
	add("Ping", funcref(self, "_ping"), "Answers at once.", {}, {}, READS)
	add(
		"ListCommands",
		funcref(self, "_list_commands"),
		"Lists the commands of the add-on and of the game, with their schemas.",
		{},
		{"commands": "array"},
		READS
	)


func add(
	name: String, handler: FuncRef, description: String, fields: Dictionary, result := {}, flags := 0
) -> void:
	var command := Command.new()
	command.name = name
	command.handler = handler
	command.description = description
	command.fields = Fields.new(fields)
	command.result = Fields.new(result)
	command.flags = flags
	_commands[Names.fold(name)] = command


# A mistake here is the game's, so it is logged as an error.
func add_for_game(name: String, handler: FuncRef, description: String, fields: Dictionary) -> void:
	var taken: Command = _commands.get(Names.fold(name))
	var unknown_type := Fields.new(fields).unknown_type()
	if taken and not taken.flags & FROM_GAME:
		push_error("Callboard: the command %s is built in; choose another name" % name)
	elif not handler.is_valid():
		push_error("Callboard: the method for the command %s does not exist" % name)
	elif unknown_type:
		push_error("Callboard: the command %s has a field of unknown type %s" % [name, unknown_type])
	else:
		add(name, handler, description if description else "One of the game's own.", fields, {}, FROM_GAME)


func handle(connection: Reference, message) -> void:
	var request := Request.new()
	request.connection = connection
	connection.unanswered += 1
	var value = message if message is Failure else _reader.read(message)
	var outcome = value if value is Failure else _start(request, value)
	if not outcome is Request:
		reply(request, outcome)


# `outcome` is the reply's data, or a Failure.
func reply(request: Request, outcome) -> void:
	var message := {"id": request.id, "status": "success", "message": "OK", "data": outcome}
	if outcome is Failure:
		message.status = "error"
		message.code = outcome.code
		message.message = outcome.message
		message.data = null
	message.frame = _actors.frame
	if request.warnings:
		message.warnings = request.warnings
	request.connection.unanswered -= 1
	request.connection.send(_writer.write(message))


func _start(request: Request, message):
	if not message is Dictionary:
		return Failure.new("INVALID_ARGUMENT", "a request is an object with `id` and `command`")
	for key in message:
		if key.to_lower() == "id" and (message[key] is int or message[key] is String):
			request.id = message[key]
	var envelope = _envelope.check(message, request.warnings)
	var refusal = envelope if envelope is Failure else _read_envelope(request, envelope)
	if refusal:
		return refusal
	var command: Command = _commands.get(Names.fold(envelope.command))
	if not command or not command.handler.is_valid():
		var hint := Names.hint(envelope.command, _live_commands().keys(), "ListCommands lists them")
		return Failure.new("UNIMPLEMENTED", "there is no command " + Names.quote(envelope.command) + hint)
	var args = command.fields.check(envelope.get("parameters", {}), request.warnings)
	if args is Failure:
		return args
	for name in args:
		if command.fields.types[name] == "actor":
			args[name] = _actors.find(args[name])
			if args[name] is Failure:
				return args[name]
	request.args = args
	return _run(command, request)


func _read_envelope(request: Request, envelope: Dictionary) -> Failure:
	if envelope.get("world", "main") != "main":
		var message := "there is no world %s; a Godot game has only `main`" % Names.quote(envelope.world)
		return Failure.new("NOT_FOUND", message)
	if "detach" in envelope:
		return Failure.new("UNIMPLEMENTED", "`detach` is not offered by the Godot add-on")
	for name in ["timeout", "wallTimeout"]:
		if envelope.get(name, 0) < 0:
			return Fields.wrong(name, "0 or more seconds")
	request.timeout = envelope.get("timeout", INF)
	request.wall_timeout = envelope.get("wallTimeout", INF)
	return null


func _run(command: Command, request: Request):
	var outcome
	if command.flags & FROM_GAME:
		outcome = _run_for_game(command, request.args)
	else:
		outcome = command.handler.call_func(request)
	if not command.flags & READS:
		emit_signal("acted")
	# A function that a script error cuts short returns null.
	if outcome == null:
		return Failure.new("INTERNAL", "%s failed in the add-on; see the game's output" % command.name)
	return outcome


func _run_for_game(command: Command, args: Dictionary):
	for name in args:
		if command.fields.types[name] == "actor":
			args[name] = args[name].node
	var result = command.handler.call_func(args)
	if Values.is_failure(result):
		return result
	result = Values.new(_actors).to_plain(result)
	if result is Dictionary or result is Failure:
		return result
	return {} if result == null else {"value": result}


func _live_commands() -> Dictionary:
	var live := {}
	for command in _commands.values():
		if command.handler.is_valid():
			live[command.name] = command
	return live


func _hello(_request: Request) -> Dictionary:
	return {
		"protocol_version": PROTOCOL_VERSION,
		"capabilities": CAPABILITIES,
		"server": "Godot {major}.{minor}.{patch}".format(Engine.get_version_info()),
		"frameRate": Engine.iterations_per_second,
	}


func _ping(_request: Request) -> Dictionary:
	return {}


func _list_commands(_request: Request) -> Dictionary:
	var live := _live_commands()
	var names := live.keys()
	names.sort()
	var list := []
	for name in names:
		var command: Command = live[name]
		list.append(
			{
				"name": name,
				"description": command.description,
				"parameters": command.fields.schema(),
				"result": command.result.schema(),
				"multiFrame": command.flags & MULTI_FRAME != 0,
			}
		)
	return {"commands": list}
