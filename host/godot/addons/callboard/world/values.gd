# Converts between Godot's values and JSON's. It changes no units.
#
# Invariant: a value of any size or shape, one that holds itself included, takes bounded work.
extends Reference

const CallboardFailure := preload("../failure.gd")
const CallboardFields := preload("../wire/fields.gd")

const DEPTH_MAX := 64
const ITEMS_MAX := 200000
const EXACT_INTEGER_MAX := 9007199254740991
# Types that are lists of numbers in JSON.
const AXES := {
	TYPE_VECTOR2: ["x", "y"],
	TYPE_VECTOR3: ["x", "y", "z"],
	TYPE_QUAT: ["x", "y", "z", "w"],
	TYPE_COLOR: ["r", "g", "b", "a"],
}
# Types that are objects in JSON.
const MEMBERS := {
	TYPE_RECT2: ["position", "size"],
	TYPE_AABB: ["position", "size"],
	TYPE_PLANE: ["normal", "d"],
	TYPE_BASIS: ["x", "y", "z"],
	TYPE_TRANSFORM2D: ["x", "y", "origin"],
	TYPE_TRANSFORM: ["basis", "origin"],
}
const POOL_ITEMS := {
	TYPE_RAW_ARRAY: TYPE_INT,
	TYPE_INT_ARRAY: TYPE_INT,
	TYPE_REAL_ARRAY: TYPE_REAL,
	TYPE_STRING_ARRAY: TYPE_STRING,
	TYPE_VECTOR2_ARRAY: TYPE_VECTOR2,
	TYPE_VECTOR3_ARRAY: TYPE_VECTOR3,
	TYPE_COLOR_ARRAY: TYPE_COLOR,
}
const TITLES := {
	TYPE_BOOL: "true or false",
	TYPE_INT: "a whole number",
	TYPE_REAL: "a number",
	TYPE_STRING: "a string",
	TYPE_NODE_PATH: "a string",
	TYPE_ARRAY: "a list",
	TYPE_DICTIONARY: "an object",
}

var _actors: Reference
var _items_left := 0


func _init(actors: Reference) -> void:
	_actors = actors


# Safe for the game's values, among which may be a freed object, on which `is` fails.
static func is_failure(value) -> bool:
	return typeof(value) == TYPE_OBJECT and is_instance_valid(value) and value is CallboardFailure


# A copy in JSON's types, or a Failure.
func to_plain(value):
	_items_left = ITEMS_MAX
	var plain = _to_plain(value, 0)
	if _items_left < 0:
		var message := "the value has more than %d items or is nested more than %d deep; ask for a part"
		return CallboardFailure.new("RESOURCE_EXHAUSTED", message % [ITEMS_MAX, DEPTH_MAX])
	return plain


# A value of a Godot type, or a Failure. TYPE_NIL takes anything, and TYPE_OBJECT an actor.
func from_plain(value, type: int, name: String):
	if type == TYPE_NIL or type == typeof(value) or (type == TYPE_OBJECT and value == null):
		return value
	if (type == TYPE_REAL and value is int) or (type == TYPE_NODE_PATH and value is String):
		return value * 1.0 if value is int else NodePath(value)
	if type in TITLES:
		return CallboardFields.wrong(name, TITLES[type])
	if type in AXES:
		return _vector(value, type, name)
	if type in POOL_ITEMS:
		return _pool(value, type, name)
	if type == TYPE_OBJECT and (value is int or value is String):
		var actor = _actors.find(value)
		return actor if actor is CallboardFailure else actor.node
	return CallboardFields.wrong(name, "an actor" if type == TYPE_OBJECT else "set one part at a time")


func _to_plain(value, depth: int):
	_items_left -= 1
	if depth > DEPTH_MAX:
		_items_left = -1
	var type := typeof(value)
	if _items_left < 0 or type == TYPE_RID:
		return null
	if type == TYPE_OBJECT:
		return _object(value)
	if type == TYPE_NODE_PATH or (type == TYPE_INT and abs(value) > EXACT_INTEGER_MAX):
		return str(value)
	if type <= TYPE_STRING:
		return value
	if type == TYPE_DICTIONARY or type in MEMBERS:
		var object := {}
		for key in MEMBERS.get(type, value):
			object[str(key)] = _to_plain(value[key], depth + 1)
			if _items_left < 0:
				break
		return object
	var list := []
	for item in AXES.get(type, value):
		list.append(_shorten(value[item]) if type in AXES else _to_plain(item, depth + 1))
		if _items_left < 0:
			break
	return list


# An actor's id, another node's path, or a resource's path.
func _object(object):
	if not is_instance_valid(object):
		return null
	if _actors.of_node(object):
		return _actors.of_node(object).id
	if object is Node and object.is_inside_tree():
		return str(object.get_path())
	return object.resource_path if object is Resource and object.resource_path else null


# The parts of vectors are 32-bit, in which 0.1 is 0.100000001.
static func _shorten(part: float) -> float:
	var short := round(part * 1e6) / 1e6
	return short if Vector2(short, 0.0).x == part else part


static func _vector(value, type: int, name: String):
	if type == TYPE_COLOR and value is String and value.is_valid_html_color():
		return Color(value)
	if type == TYPE_COLOR and value is Array and value.size() == 3:
		value = value + [1]
	var parts = CallboardFields.vector(value, AXES[type], name)
	if parts is CallboardFailure:
		return parts
	var vector = {TYPE_VECTOR2: Vector2(), TYPE_VECTOR3: Vector3(), TYPE_QUAT: Quat(), TYPE_COLOR: Color()}[type]
	for index in parts.size():
		vector[AXES[type][index]] = parts[index]
	return vector


func _pool(value, type: int, name: String):
	if not value is Array:
		return CallboardFields.wrong(name, "a list")
	var items := []
	for item in value:
		items.append(from_plain(item, POOL_ITEMS[type], "%s.%d" % [name, items.size()]))
		if items[-1] is CallboardFailure:
			return items[-1]
	return convert(items, type)
