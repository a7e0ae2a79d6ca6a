# Calls a node's methods.
#
# Invariant: a call with the wrong arguments is an error reply, and Godot logs nothing.
extends Reference

const CallboardActors := preload("actors.gd")
const CallboardFailure := preload("../failure.gd")
const CallboardFields := preload("../wire/fields.gd")
const CallboardNames := preload("../names.gd")
const CallboardRequest := preload("../wire/request.gd")
const CallboardRouter := preload("../wire/router.gd")
const CallboardValues := preload("values.gd")

const ARGS_MAX := 32

var _values: CallboardValues


func _init(router: CallboardRouter, actors: CallboardActors) -> void:
	_values = CallboardValues.new(actors)
	router.add(
		"CallMethod",
		funcref(self, "_call_method"),
		"Calls a method of a node or its script. `args` is a list, in Godot's own units.",
		{"actor": "actor", "method": "string", "args?": "any"},
		{"value": "any"}
	)


func _call_method(request: CallboardRequest):
	var node: Node = request.args.actor.node
	var methods := _methods_of(node)
	var name := CallboardNames.pick(request.args.method, methods.keys())
	if not name:
		var hint := CallboardNames.hint(request.args.method, methods.keys(), "see its script")
		var facts := [
			CallboardNames.quote(request.args.actor.name()), CallboardNames.quote(request.args.method), hint
		]
		return CallboardFailure.new("NOT_FOUND", "%s has no method %s%s" % facts)
	var args = _convert(request.args.get("args", []), methods[name])
	if args is CallboardFailure:
		return args
	var names := PoolStringArray()
	for index in args.size():
		names.append("arg%d" % index)
	# Unlike `callv`, an expression can report a call that does not fit without logging it. Godot 3.2
	# does not tell which of a script's arguments have defaults, so we cannot know beforehand.
	var call := Expression.new()
	if call.parse("self.%s(%s)" % [name, names.join(",")], names) != OK:
		return CallboardFailure.new(
			"FAILED_PRECONDITION", "the method `%s` cannot be called from outside" % name
		)
	var before = request.args.actor.transform()
	var result = call.execute(args, node, false)
	request.args.actor.notice_move(before)
	if call.has_execute_failed():
		return CallboardFields.wrong("args", "what `%s` takes; it declares %d" % [name, methods[name].size()])
	if not CallboardValues.is_failure(result):
		result = _values.to_plain(result)
	return result if result is CallboardFailure else {"value": result}


# The arguments of each method, by its name.
static func _methods_of(node: Node) -> Dictionary:
	var methods := {}
	# Only the script's list has the types of its arguments.
	var scripted: Array = node.get_script().get_script_method_list() if node.get_script() else []
	for method in scripted + node.get_method_list():
		if not method.name in methods and node.has_method(method.name) and method.name != "free":
			methods[method.name] = method.args
	return methods


func _convert(given, declared: Array):
	if given is Dictionary and given.empty():
		given = []
	if not given is Array or given.size() > ARGS_MAX:
		return CallboardFields.wrong(
			"args", "a list of at most %d; Godot does not tell their names" % ARGS_MAX
		)
	var args := []
	for index in given.size():
		var type: int = declared[index].type if index < declared.size() else TYPE_NIL
		args.append(_values.from_plain(given[index], type, "args[%d]" % index))
		if args[-1] is CallboardFailure:
			return args[-1]
	return args
