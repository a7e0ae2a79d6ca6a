# The commands that make, find, move and remove actors.
#
# Invariant: one that fails leaves nothing behind.
extends Reference

const CallboardActor := preload("actor.gd")
const CallboardActors := preload("actors.gd")
const CallboardFailure := preload("../failure.gd")
const CallboardFields := preload("../wire/fields.gd")
const CallboardNames := preload("../names.gd")
const CallboardProperties := preload("properties.gd")
const CallboardRequest := preload("../wire/request.gd")
const CallboardRouter := preload("../wire/router.gd")

const NAME_CHARS_MAX := 200
const NOT_IN_NODE_NAMES := [".", ":", "@", "/", '"']
const STATE := {
	"id": "count",
	"name": "string",
	"path": "string",
	"class": "string",
	"tags": "array",
	"arena": "any",
	"parent": "any",
	"location": "vec3",
	"rotation": "rotator",
	"scale": "vec3",
	"velocity": "vec3",
	"forward": "vec3",
	"right": "vec3",
	"bounds": "object",
}

var _actors: CallboardActors
var _properties: CallboardProperties
var _spawn_count := 0


func _init(router: CallboardRouter, actors: CallboardActors, properties: CallboardProperties) -> void:
	_actors = actors
	_properties = properties
	router.add(
		"SpawnActor",
		funcref(self, "_spawn"),
		"Adds an instance of a class's scene to the current scene.",
		{
			"class": "string",
			"location": "vec3",
			"rotation?": "rotator",
			"scale?": "vec3",
			"name?": "string",
			"tags?": "string[64]",
			"properties?": "object",
		},
		{"actor": "count", "actorName": "string", "actorPath": "string"}
	)
	router.add(
		"DestroyActor", funcref(self, "_destroy"), "Frees a node and all under it.", {"actor": "actor"}
	)
	router.add(
		"QueryState",
		funcref(self, "_query"),
		"Lists the actors that match every filter given, oldest first.",
		{"tag?": "string", "class?": "string", "name?": "string", "properties?": "string[64]"},
		{"actors": "array"},
		CallboardRouter.READS
	)
	router.add(
		"GetActorState",
		funcref(self, "_get_state"),
		"Reads one actor's state.",
		{"actor": "actor"},
		STATE,
		CallboardRouter.READS
	)
	router.add(
		"GetActorLocation",
		funcref(self, "_get_location"),
		"Reads where an actor is.",
		{"actor": "actor"},
		{"location": "vec3"},
		CallboardRouter.READS
	)
	router.add(
		"SetActorTransform",
		funcref(self, "_set_transform"),
		"Puts an actor somewhere at once, whatever is in the way.",
		{
			"actor": "actor",
			"location?": "vec3",
			"rotation?": "rotator",
			"scale?": "vec3",
			"keepVelocity?": "boolean",
		}
	)
	router.add(
		"SetVelocity",
		funcref(self, "_set_velocity"),
		"Sets a rigid body's velocity, in cm/s and degrees a second.",
		{"actor": "actor", "velocity?": "vec3", "angularVelocity?": "vec3"}
	)


func _spawn(request: CallboardRequest):
	var args := request.args
	var title := CallboardNames.pick(args["class"], _actors.classes.keys())
	var failure := _check_spawn(args, title)
	if failure:
		return failure
	var scene = _actors.classes[title]
	if scene is String and ResourceLoader.exists(scene):
		scene = load(scene)
		_actors.classes[title] = scene
	if not scene is PackedScene or not scene.can_instance():
		return CallboardFailure.new(
			"FAILED_PRECONDITION", "the scene of the class `%s` cannot be loaded" % title
		)
	var node: Node = scene.instance()
	# Properties come before `_ready`, as a scene's own do, and before there is an id to waste.
	var draft := CallboardActor.new(0, node, title)
	draft.set_tags(draft.tags() + args.get("tags", []))
	failure = _properties.write_all(draft, args.get("properties", {}))
	if failure:
		node.free()
		return failure
	return _add(draft, args)


func _check_spawn(args: Dictionary, title: String) -> CallboardFailure:
	if not title:
		var hint := CallboardNames.hint(args["class"], _actors.classes.keys(), "GetLevelInfo lists them")
		return CallboardFailure.new(
			"NOT_FOUND", "there is no class " + CallboardNames.quote(args["class"]) + hint
		)
	var level := _actors.tree().current_scene
	if (
		not level
		or not (
			CallboardActor.CallboardSpace3D.can_place_under(level)
			and CallboardActor.CallboardSpace2D.can_place_under(level)
		)
	):
		return CallboardFailure.new("FAILED_PRECONDITION", "the game has no scene to spawn in; use LoadLevel")
	if "name" in args:
		if args.name.empty() or args.name.length() > NAME_CHARS_MAX or args.name.begins_with("/"):
			return CallboardFields.wrong(
				"name", "1 to %d characters, the first of which is not `/`" % NAME_CHARS_MAX
			)
		if _actors.named(args.name):
			return CallboardFailure.new(
				"ALREADY_EXISTS", "the name %s is taken" % CallboardNames.quote(args.name)
			)
	var failure := CallboardActor.check_scale(args)
	return failure if failure else CallboardActor.check_tags(args.get("tags", []))


func _add(draft: CallboardActor, args: Dictionary):
	var node := draft.node
	var level := _actors.tree().current_scene
	var name: String = args.name if "name" in args else _free_name(draft.class_title)
	var node_name := name
	for character in NOT_IN_NODE_NAMES:
		node_name = node_name.replace(character, "_")
	node.name = node_name
	if draft.space:
		draft.space.place_new(node, level, args)
	var tags := draft.tags()
	_actors.newcomer = node
	level.add_child(node, true)
	_actors.newcomer = null
	var actor := _actors.of_node(node)
	if not actor:
		return CallboardFailure.new("ABORTED", "the new %s left the tree in its `_ready`" % draft.class_title)
	actor.class_title = draft.class_title
	actor.given_name = name
	actor.user = draft.user
	actor.order_tags(tags)
	return {"actor": actor.id, "actorName": name, "actorPath": str(node.get_path())}


func _free_name(title: String) -> String:
	_spawn_count += 1
	while _actors.named("%s_%d" % [title, _spawn_count]):
		_spawn_count += 1
	return "%s_%d" % [title, _spawn_count]


func _destroy(request: CallboardRequest):
	var node: Node = request.args.actor.node
	if node.get_parent() == _actors.tree().root:
		var message := "%s is the scene or an autoload, which the game cannot do without"
		return CallboardFailure.new("FAILED_PRECONDITION", message % CallboardNames.quote(node.name))
	_actors.remove(node, "DestroyActor")
	return {}


func _query(request: CallboardRequest) -> Dictionary:
	var args := request.args
	var title := CallboardNames.fold(args.get("class", ""))
	var states := []
	for actor in _actors.named(args.name) if "name" in args else _actors.all():
		if "tag" in args and not (actor.node.is_in_group(args.tag) and CallboardActor.is_tag(args.tag)):
			continue
		if "class" in args and CallboardNames.fold(actor.class_title) != title:
			continue
		var state := _actors.state(actor)
		if args.get("properties"):
			state.properties = {}
			for path in args.properties:
				var value = _properties.read(actor, path)
				if not value is CallboardFailure:
					state.properties[path] = value
		states.append(state)
	return {"actors": states}


func _get_state(request: CallboardRequest) -> Dictionary:
	return _actors.state(request.args.actor)


func _get_location(request: CallboardRequest) -> Dictionary:
	return {"location": request.args.actor.pose().location}


func _set_transform(request: CallboardRequest):
	var failure: CallboardFailure = request.args.actor.place(request.args)
	return failure if failure else {}


func _set_velocity(request: CallboardRequest):
	var actor: CallboardActor = request.args.actor
	if not actor.is_rigid():
		var message := (
			"%s is no moving rigid body; use SetActorTransform"
			% CallboardNames.quote(actor.name())
		)
		return CallboardFailure.new("FAILED_PRECONDITION", message)
	actor.space.set_velocity(actor.node, request.args)
	return {}
