# The fields of a command or a record, such as {"actor": "actor", "tags?": "string[64]"}. One
# declaration both checks requests and makes the JSON Schema.
#
# A type is a key of SCHEMAS or RECORDS, or choices such as "on|off". `[N]` makes a list of up to N.
#
# Invariant: a handler never sees a value of a type other than the declared one.
extends Reference

const CallboardFailure := preload("../failure.gd")
const CallboardNames := preload("../names.gd")

const COORDINATE_MAX := 1e9
const TRIPLE := {"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3}
const SCHEMAS := {
	"any": {},
	"boolean": {"type": "boolean"},
	"integer": {"type": "integer"},
	"count": {"type": "integer", "minimum": 0},
	"number": {"type": "number"},
	"string": {"type": "string"},
	"object": {"type": "object"},
	"array": {"type": "array"},
	"actor": {"type": ["integer", "string"]},
	"id": {"type": ["integer", "string"]},
	"vec3": TRIPLE,
	"rotator": TRIPLE,
	"pointer": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
}
const RECORDS := {"ray": {"start": "vec3", "end": "vec3"}}
const AXES := {"vec3": ["x", "y", "z"], "rotator": ["pitch", "yaw", "roll"], "pointer": ["x", "y"]}
# For each plain type: the Godot types that it takes, and what a message calls it.
const PLAIN := {
	"boolean": [[TYPE_BOOL], "true or false"],
	"integer": [[TYPE_INT], "a whole number"],
	"count": [[TYPE_INT], "a whole number from 0"],
	"number": [[TYPE_INT, TYPE_REAL], "a number"],
	"string": [[TYPE_STRING], "a string"],
	"object": [[TYPE_DICTIONARY], "an object"],
	"array": [[TYPE_ARRAY], "a list"],
	"actor": [[TYPE_INT, TYPE_STRING], "an actor's id, name or path"],
	"id": [[TYPE_INT, TYPE_STRING], "a whole number or a string"],
}
const ALIASES := {
	"actor": ["actorpath", "actorname"],
	"events": ["event"],
	"levelPath": ["level"],
	"method": ["methodname"],
	"mode": ["clock"],
	"property": ["propertyname"],
}
const WARNINGS_MAX := 16

# The type of each field, by its proper name.
var types := {}

var _required := []
# Proper names by the names that are accepted.
var _spellings := {}
var _records := {}


func _init(declaration: Dictionary) -> void:
	for key in declaration:
		var name: String = key.trim_suffix("?")
		types[name] = declaration[key]
		if name == key:
			_required.append(name)
		for alias in ALIASES.get(name, []):
			_spellings[alias] = name
		var item: String = types[name].split("[")[0]
		if item in RECORDS:
			_records[item] = get_script().new(RECORDS[item])
	for name in types:
		_spellings[name] = name
		_spellings[CallboardNames.fold(name)] = name


# The first type that does not exist, or "".
func unknown_type() -> String:
	for type in types.values():
		var item: String = type.split("[")[0]
		if not (item in SCHEMAS or item in RECORDS or "|" in item):
			return type
	return ""


func schema() -> Dictionary:
	var properties := {}
	for name in types:
		properties[name] = _schema_of(types[name])
	return {"type": "object", "properties": properties, "required": _required}


# The checked fields, or a Failure.
func check(given: Dictionary, warnings: Array, prefix := ""):
	var checked := {}
	for key in given:
		var name = _spellings[key] if key in _spellings else _spellings.get(CallboardNames.fold(key))
		if name == null:
			if CallboardNames.fold(key) != "sessionid" and warnings.size() < WARNINGS_MAX:
				var hint := CallboardNames.hint(key, types.keys(), "it was ignored")
				warnings.append("unknown field " + CallboardNames.quote(prefix + key) + hint)
		elif given[key] != null or (types[name] == "any" and name in _required):
			checked[name] = _check_value(given[key], types[name], prefix + name, warnings)
			if checked[name] is CallboardFailure:
				return checked[name]
	for name in _required:
		if not name in checked:
			return CallboardFailure.new("INVALID_ARGUMENT", "`%s%s` is missing" % [prefix, name])
	return checked


# A list of floats from a list, or from an object with `axes` as its keys; or a Failure.
static func vector(value, axes: Array, name: String):
	if value is Dictionary:
		var parts := {}
		for key in value:
			parts[key.to_lower()] = value[key]
		value = []
		for axis in axes:
			value.append(parts.get(axis, 0 if axes[0] == "pitch" else null))
			parts.erase(axis)
		if parts:
			value = null
	var numbers := []
	if value is Array and value.size() == axes.size():
		for part in value:
			if (part is int or part is float) and abs(part) <= COORDINATE_MAX:
				numbers.append(part * 1.0)
	if numbers.size() == axes.size():
		return numbers
	return wrong(name, "[%s], as numbers within 1e9" % PoolStringArray(axes).join(", "))


static func wrong(name: String, expected: String) -> CallboardFailure:
	return CallboardFailure.new("INVALID_ARGUMENT", "%s must be %s" % [CallboardNames.quote(name), expected])


func _check_value(value, type: String, name: String, warnings: Array):
	if type in PLAIN:
		var fits: bool = typeof(value) in PLAIN[type][0] and (type != "count" or value >= 0)
		return value if fits else wrong(name, PLAIN[type][1])
	if type in AXES:
		return vector(value, AXES[type], name)
	if type in _records:
		if not value is Dictionary:
			return wrong(name, "an object")
		return _records[type].check(value, warnings, name + ".")
	if type.ends_with("]"):
		return _check_list(value, type, name, warnings)
	if type == "any":
		return value
	var choice := CallboardNames.pick(value, type.split("|")) if value is String else ""
	return choice if choice else wrong(name, "one of " + type.replace("|", ", "))


func _check_list(value, type: String, name: String, warnings: Array):
	var item_type := type.split("[")[0]
	var count_max := int(type.split("[")[1])
	if value is String:
		value = [value]
	if not value is Array or value.size() > count_max:
		return wrong(name, "a list of at most %d" % count_max)
	var items := []
	for item in value:
		items.append(_check_value(item, item_type, "%s[%d]" % [name, items.size()], warnings))
		if items[-1] is CallboardFailure:
			return items[-1]
	return items


func _schema_of(type: String) -> Dictionary:
	if type.ends_with("]"):
		var parts := type.split("[")
		return {"type": "array", "items": _schema_of(parts[0]), "maxItems": int(parts[1])}
	if type in _records:
		return _records[type].schema()
	return SCHEMAS.get(type, {"type": "string", "enum": Array(type.split("|"))})
