# Turns messages into calls of handlers, and their results into replies. One table feeds both this
# and `ListCommands`.
#
# Invariant: each message gets exactly one reply, after the events that it caused.
extends Reference

# A command that may have changed the game has run, and is about to be answered.
signal acted
# Any command has run, and is about to be answered.
signal answering

# A MULTI_FRAME handler may return its request, and have it answered later through `reply`.
enum { READS = 1, MULTI_FRAME = 2, FROM_GAME = 4 }

const CallboardFailure := preload("../failure.gd")
const CallboardFields := preload("fields.gd")
const CallboardJsonReader := preload("json_reader.gd")
const CallboardJsonWriter := preload("json_writer.gd")
const CallboardNames := preload("../names.gd")
const CallboardRequest := preload("request.gd")
const CallboardValues := preload("../world/values.gd")

const PROTOCOL_VERSION := 1
const CAPABILITIES := ["stepping", "events", "physics"]
const OPEN_COMMANDS := ["Hello", "Auth"]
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
var _token := OS.get_environment("CALLBOARD_TOKEN")
var _envelope := CallboardFields.new(ENVELOPE)
var _reader := CallboardJsonReader.new()
var _writer := CallboardJsonWriter.new()


class CallboardCommand:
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
	add(
		"Auth",
		funcref(self, "_auth"),
		"Signs in, which a game that was started with CALLBOARD_TOKEN asks for.",
		{"token": "string"},
		{"session_id": "string"},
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
	var command := CallboardCommand.new()
	command.name = name
	command.handler = handler
	command.description = description
	command.fields = CallboardFields.new(fields)
	command.result = CallboardFields.new(result)
	command.flags = flags
	_commands[CallboardNames.fold(name)] = command


# A mistake here is the game's, so it is logged as an error.
func add_for_game(name: String, handler: FuncRef, description: String, fields: Dictionary) -> void:
	var taken: CallboardCommand = _commands.get(CallboardNames.fold(name))
	var unknown_type := CallboardFields.new(fields).unknown_type()
	if taken and not taken.flags & FROM_GAME:
		push_error("Callboard: the command %s is built in; choose another name" % name)
	elif not handler.is_valid():
		push_error("Callboard: the method for the command %s does not exist" % name)
	elif unknown_type:
		push_error("Callboard: the command %s has a field of unknown type %s" % [name, unknown_type])
	else:
		add(name, handler, description if description else "One of the game's own.", fields, {}, FROM_GAME)


func handle(connection: Reference, message) -> void:
	var request := CallboardRequest.new()
	request.connection = connection
	connection.unanswered += 1
	var value = message if message is CallboardFailure else _reader.read(message)
	var outcome = value if value is CallboardFailure else _start(request, value)
	if not outcome is CallboardRequest:
		reply(request, outcome)


# `outcome` is the reply's data, or a Failure.
func reply(request: CallboardRequest, outcome) -> void:
	var message := {"id": request.id, "status": "success", "message": "OK", "data": outcome}
	if outcome is CallboardFailure:
		message.status = "error"
		message.code = outcome.code
		message.message = outcome.message
		message.data = null
	message.frame = _actors.frame
	if request.warnings:
		message.warnings = request.warnings
	request.connection.unanswered -= 1
	request.connection.send(_writer.write(message))


func _start(request: CallboardRequest, message):
	if not message is Dictionary:
		return CallboardFailure.new("INVALID_ARGUMENT", "a request is an object with `id` and `command`")
	for key in message:
		if key.to_lower() == "id" and (message[key] is int or message[key] is String):
			request.id = message[key]
	var envelope = _envelope.check(message, request.warnings)
	var refusal = envelope if envelope is CallboardFailure else _read_envelope(request, envelope)
	if refusal:
		return refusal
	var command: CallboardCommand = _commands.get(CallboardNames.fold(envelope.command))
	if _token and not request.connection.is_signed_in and not (command and command.name in OPEN_COMMANDS):
		return CallboardFailure.new("UNAUTHENTICATED", "this game takes a token; send Auth first")
	if not command or not command.handler.is_valid():
		var hint := CallboardNames.hint(envelope.command, _live_commands().keys(), "ListCommands lists them")
		return CallboardFailure.new(
			"UNIMPLEMENTED", "there is no command " + CallboardNames.quote(envelope.command) + hint
		)
	var args = command.fields.check(envelope.get("parameters", {}), request.warnings)
	if args is CallboardFailure:
		return args
	for name in args:
		if command.fields.types[name] == "actor":
			args[name] = _actors.find(args[name])
			if args[name] is CallboardFailure:
				return args[name]
	request.args = args
	return _run(command, request)


func _read_envelope(request: CallboardRequest, envelope: Dictionary) -> CallboardFailure:
	if envelope.get("world", "main") != "main":
		var message := (
			"there is no world %s; a Godot game has only `main`"
			% CallboardNames.quote(envelope.world)
		)
		return CallboardFailure.new("NOT_FOUND", message)
	if "detach" in envelope:
		return CallboardFailure.new("UNIMPLEMENTED", "`detach` is not offered by the Godot add-on")
	for name in ["timeout", "wallTimeout"]:
		if envelope.get(name, 0) < 0:
			return CallboardFields.wrong(name, "0 or more seconds")
	request.timeout = envelope.get("timeout", INF)
	request.wall_timeout = envelope.get("wallTimeout", INF)
	return null


func _run(command: CallboardCommand, request: CallboardRequest):
	var outcome
	if command.flags & FROM_GAME:
		outcome = _run_for_game(command, request.args)
	else:
		outcome = command.handler.call_func(request)
	if not command.flags & READS:
		emit_signal("acted")
	emit_signal("answering")
	# A function that a script error cuts short returns null.
	if outcome == null:
		return CallboardFailure.new(
			"INTERNAL", "%s failed in the add-on; see the game's output" % command.name
		)
	return outcome


func _run_for_game(command: CallboardCommand, args: Dictionary):
	for name in args:
		if command.fields.types[name] == "actor":
			args[name] = args[name].node
	var result = command.handler.call_func(args)
	if CallboardValues.is_failure(result):
		return result
	result = CallboardValues.new(_actors).to_plain(result)
	if result is Dictionary or result is CallboardFailure:
		return result
	return {} if result == null else {"value": result}


func _live_commands() -> Dictionary:
	var live := {}
	for command in _commands.values():
		if command.handler.is_valid():
			live[command.name] = command
	return live


func _hello(_request: CallboardRequest) -> Dictionary:
	return {
		"protocol_version": PROTOCOL_VERSION,
		"capabilities": CAPABILITIES,
		"server": "Godot {major}.{minor}.{patch}".format(Engine.get_version_info()),
		"frameRate": Engine.iterations_per_second,
	}


func _auth(request: CallboardRequest):
	# By their hashes, so that the time taken tells nothing of the token.
	if _token and request.args.token.sha256_text() != _token.sha256_text():
		return CallboardFailure.new("UNAUTHENTICATED", "the token is wrong")
	request.connection.is_signed_in = true
	return {"session_id": "client-%d" % request.connection.get_instance_id()}


func _ping(_request: CallboardRequest) -> Dictionary:
	return {}


func _list_commands(_request: CallboardRequest) -> Dictionary:
	var live := _live_commands()
	var names := live.keys()
	names.sort()
	var list := []
	for name in names:
		var command: CallboardCommand = live[name]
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
