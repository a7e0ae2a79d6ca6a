# Reads and writes properties by dotted path. A path goes through properties, child nodes, keys,
# indices and the parts of vectors.
#
# Invariant: a value is checked against the property's type and range before Godot sees it.
extends Reference

const CallboardActor := preload("actor.gd")
const CallboardActors := preload("actors.gd")
const CallboardFailure := preload("../failure.gd")
const CallboardFields := preload("../wire/fields.gd")
const CallboardNames := preload("../names.gd")
const CallboardRequest := preload("../wire/request.gd")
const CallboardRouter := preload("../wire/router.gd")
const CallboardValues := preload("values.gd")

const PATH_STEPS_MAX := 32
# Callboard's own. They hide a node's properties of the same names, which `node.` reaches.
const OWN := ["location", "rotation", "scale", "velocity", "tags", "user", "node"]
const VECTORS := {"location": "vec3", "rotation": "rotator", "scale": "vec3", "velocity": "vec3"}
# Changing these would take the node away from under its actor.
const READ_ONLY := ["name", "filename", "script", "owner"]

var _values: CallboardValues


func _init(router: CallboardRouter, actors: CallboardActors) -> void:
	_values = CallboardValues.new(actors)
	router.add(
		"GetProperty",
		funcref(self, "_get_property"),
		"Reads a property of a node or its script, by its dotted path.",
		{"actor": "actor", "property": "string"},
		{"value": "any"},
		CallboardRouter.READS
	)
	router.add(
		"SetProperty",
		funcref(self, "_set_property"),
		"Writes a property, and returns what it now is. Anything can be stored under `user.`.",
		{"actor": "actor", "property": "string", "value": "any"},
		{"value": "any"}
	)


# The value in JSON's types, or a Failure.
func read(actor: CallboardActor, path: String):
	var steps = _split(path)
	if steps is CallboardFailure:
		return steps
	var value = _own(actor, steps.pop_front()) if steps[0] in OWN else actor.node
	for step in steps:
		var key = _key(value, step, path)
		if key is CallboardFailure:
			return key
		value = _member(value, key)
	return _values.to_plain(value)


# For an actor that is not in the tree yet, and so has no place.
func write_all(draft: CallboardActor, values: Dictionary) -> CallboardFailure:
	for path in values:
		if path.split(".")[0] in VECTORS:
			return CallboardFields.wrong(
				path, "given as a field of SpawnActor or set later, not among `properties`"
			)
		var failure := _write(draft, path, values[path])
		if failure:
			return failure
	return null


func _get_property(request: CallboardRequest):
	var value = read(request.args.actor, request.args.property)
	return value if value is CallboardFailure else {"value": value}


func _set_property(request: CallboardRequest):
	var actor: CallboardActor = request.args.actor
	var before = actor.transform()
	var failure := _write(actor, request.args.property, request.args.value)
	actor.notice_move(before)
	if failure:
		return failure
	# A setter may have removed the node.
	return _get_property(request) if actor.node else {"value": request.args.value}


static func _split(path: String):
	var steps := Array(path.split(".", true, PATH_STEPS_MAX))
	if "" in steps or steps.size() > PATH_STEPS_MAX:
		return CallboardFields.wrong("property", "1 to %d names with dots between them" % PATH_STEPS_MAX)
	# Callboard's vectors are lists, whose items also go by the names of their axes.
	if steps.size() > 1 and steps[0] in VECTORS and steps[1] in CallboardFields.AXES[VECTORS[steps[0]]]:
		steps[1] = str(CallboardFields.AXES[VECTORS[steps[0]]].find(steps[1]))
	return steps


static func _own(actor: CallboardActor, name: String):
	match name:
		"node":
			return actor.node
		"user":
			return actor.user
		"tags":
			return actor.tags()
	return actor.velocity() if name == "velocity" else actor.pose()[name]


func _write(actor: CallboardActor, path: String, value) -> CallboardFailure:
	var steps = _split(path)
	if steps is CallboardFailure:
		return steps
	if not steps[0] in OWN or (steps[0] == "node" and steps.size() > 1):
		var changed = _with(actor.node, steps.slice(1, -1) if steps[0] == "node" else steps, value, path)
		return changed if changed is CallboardFailure else null
	var name: String = steps.pop_front()
	if name == "user":
		return _write_user(actor, steps, value, path)
	if steps:
		value = _with(_own(actor, name), steps, value, path)
	return value if value is CallboardFailure else _write_own(actor, name, value)


static func _write_own(actor: CallboardActor, name: String, value) -> CallboardFailure:
	if name == "tags":
		var failure := CallboardActor.check_tags(value)
		if not failure:
			actor.set_tags(value)
		return failure
	if name == "node" or (name == "velocity" and not actor.is_rigid()):
		return _read_only(name)
	var parts = CallboardFields.vector(value, CallboardFields.AXES[VECTORS[name]], name)
	if parts is CallboardFailure:
		return parts
	if name != "velocity":
		return actor.place({name: parts})
	actor.space.set_velocity(actor.node, {name: parts})
	return null


# Free JSON: any type may replace any other, and missing objects on the way are made.
func _write_user(actor: CallboardActor, steps: Array, value, path: String) -> CallboardFailure:
	if not steps:
		if not value is Dictionary:
			return CallboardFields.wrong(path, "an object")
		actor.user = value
		return null
	var holder = actor.user
	for index in steps.size():
		var key = steps[index] if holder is Dictionary else _key(holder, steps[index], path)
		if key is CallboardFailure:
			return key
		if index == steps.size() - 1:
			holder[key] = value
		elif holder is Dictionary and holder.get(key) == null:
			holder[key] = {}
		holder = holder[key]
	return null


# `holder` with `value` at the end of `steps`, or a Failure. Vectors are copied when read, so each
# changed part is stored again on the way back.
func _with(holder, steps: Array, value, path: String):
	var is_new_key: bool = typeof(holder) == TYPE_DICTIONARY and steps.size() == 1
	var key = _key(holder, steps[0], path)
	if key is CallboardFailure and is_new_key:
		holder[steps[0]] = value
		return holder
	if key is CallboardFailure:
		return key
	var old = _member(holder, key)
	var changed
	if steps.size() > 1:
		changed = _with(old, steps.slice(1, -1), value, path)
	else:
		changed = _checked(holder, key, old, value, path)
	if changed is CallboardFailure:
		return changed
	if steps.size() == 1 or not typeof(old) in [TYPE_OBJECT, TYPE_DICTIONARY, TYPE_ARRAY]:
		holder[key] = changed
	return holder


func _checked(holder, key, old, value, path: String):
	var info := _properties_of(holder).get(key, {}) as Dictionary
	var is_scripted: bool = info.get("usage", PROPERTY_USAGE_SCRIPT_VARIABLE) & PROPERTY_USAGE_SCRIPT_VARIABLE
	var type: int = info.get("type", TYPE_NIL)
	if key is NodePath or (not is_scripted and (type == TYPE_OBJECT or key in READ_ONLY)):
		return _read_only(path)
	if type == TYPE_NIL:
		# An untyped variable keeps its kind, but `var speed = 5` may become 5.5.
		type = (
			TYPE_REAL
			if typeof(old) == TYPE_INT and value is float and not _is_pool(holder)
			else typeof(old)
		)
	var converted = _values.from_plain(value, type, path)
	if converted is CallboardFailure or not type in [TYPE_INT, TYPE_REAL]:
		return converted
	var limits := _limits(info)
	if converted < limits[0] or converted > limits[1]:
		return CallboardFields.wrong(path, "from %s to %s" % limits)
	return converted


static func _is_pool(holder) -> bool:
	return typeof(holder) in CallboardValues.POOL_ITEMS


# The least and the greatest value that the inspector would allow.
static func _limits(info: Dictionary) -> Array:
	var parts: PoolStringArray = info.get("hint_string", "").split(",")
	var hint: int = info.get("hint", PROPERTY_HINT_NONE)
	if hint == PROPERTY_HINT_ENUM and not ":" in info.hint_string:
		return [0, parts.size() - 1]
	if not hint in [PROPERTY_HINT_RANGE, PROPERTY_HINT_EXP_RANGE] or parts.size() < 2:
		return [-INF, INF]
	# The hint is read in 32 bits, in which 0.01 is not quite itself.
	var least := -INF if "or_lesser" in parts else round(float(parts[0]) * 1e6) / 1e6
	return [least, INF if "or_greater" in parts else round(float(parts[1]) * 1e6) / 1e6]


static func _read_only(path: String) -> CallboardFailure:
	return CallboardFailure.new(
		"INVALID_ARGUMENT", "the property %s is read-only" % CallboardNames.quote(path)
	)


static func _properties_of(holder) -> Dictionary:
	var found := {}
	if typeof(holder) == TYPE_OBJECT and is_instance_valid(holder):
		for info in holder.get_property_list():
			if not info.usage & (PROPERTY_USAGE_CATEGORY | PROPERTY_USAGE_GROUP):
				found[info.name] = info
	return found


# What `step` means in `holder`: a key, an index, a NodePath to a child, or a Failure.
static func _key(holder, step: String, path: String):
	var type := typeof(holder)
	var names: Array = CallboardValues.AXES.get(type, CallboardValues.MEMBERS.get(type, []))
	if type == TYPE_DICTIONARY:
		for key in holder:
			if str(key) == step:
				return key
	elif type >= TYPE_ARRAY or type in CallboardValues.AXES:
		var size: int = names.size() if names else holder.size()
		if step.length() < 10 and step.is_valid_integer() and int(step) >= 0 and int(step) < size:
			return names[int(step)] if names else int(step)
	elif type == TYPE_OBJECT and is_instance_valid(holder):
		names = _properties_of(holder).keys()
		if holder is Node and not step in names:
			for child in holder.get_children():
				if child.name == step:
					return NodePath(step)
	var picked := CallboardNames.pick(step, names)
	if picked:
		return picked
	var hint := CallboardNames.hint(step, names, "your own go under `user.`, and have to be set first")
	return CallboardFailure.new("NOT_FOUND", "there is no property " + CallboardNames.quote(path) + hint)


static func _member(holder, key):
	return holder.get_node(key) if typeof(holder) == TYPE_OBJECT and key is NodePath else holder[key]
