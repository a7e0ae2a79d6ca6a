# Which nodes are actors, their ids, and the classes that can be spawned.
#
# Invariant: ids count up and are never reused. One ends when its node leaves the tree.
extends Reference

signal added(actor)
# Its node is still in the tree.
signal ending(actor)

const CallboardActor := preload("actor.gd")
const CallboardFailure := preload("../failure.gd")
const CallboardNames := preload("../names.gd")

const BUILT_IN_CLASSES := ["Character", "Cube", "PhysicsBall", "PhysicsCube", "Trigger"]
# How many ended actors are remembered with their cause. Older ones are just stale.
const ENDINGS_MAX := 65536
const PATHS_SHOWN_MAX := 10
const GAME := "the game"
# Under a body, these describe it rather than being things of their own.
const PART_CLASSES := [
	"CollisionShape",
	"CollisionPolygon",
	"GeometryInstance",
	"CollisionShape2D",
	"CollisionPolygon2D",
	"Sprite",
	"AnimatedSprite",
	"Polygon2D",
]

# Frames since the game began to listen.
var frame := 0
# PackedScenes, or their paths, by class.
var classes := {}
# The node that `SpawnActor` is adding, which is an actor whatever it is.
var newcomer: Node

var _folder: String = get_script().resource_path.get_base_dir().get_base_dir() + "/"
var _tree: SceneTree
var _last_id := 0
var _by_id := {}
var _by_node := {}
# Those whose velocity is measured from frame to frame.
var _movers := {}
var _endings := {}
# What ends the actors that leave the tree now.
var _cause := GAME
var _class_by_file := {}
# Kept until the next frame. Headless Godot logs an error if a mesh goes together with its node.
var _parting_meshes := {}


func _init() -> void:
	for title in BUILT_IN_CLASSES:
		add_class(title, "%sbuiltin/%s.tscn" % [_folder, title])


func start(tree: SceneTree) -> void:
	_tree = tree
	tree.connect("node_added", self, "_on_node_added")
	tree.connect("node_removed", self, "_on_node_removed")
	_adopt_below(tree.root)


func add_class(title: String, scene) -> void:
	classes[title] = scene
	_class_by_file[scene if scene is String else scene.resource_path] = title


func tree() -> SceneTree:
	return _tree


# Oldest first.
func all() -> Array:
	return _by_id.values()


func of_node(node: Object) -> CallboardActor:
	return _by_node.get(node.get_instance_id())


# The actor that a node is, or is a part of.
func holding(node: Node) -> CallboardActor:
	while node and not node.get_instance_id() in _by_node:
		node = node.get_parent()
	return of_node(node) if node else null


func named(name: String) -> Array:
	var found := []
	for actor in _by_id.values():
		if actor.given_name == name or (not actor.given_name and actor.node.name == name):
			found.append(actor)
	return found


# The actor with an id, name or path, or a Failure.
func find(reference):
	if reference is int:
		return _by_id[reference] if reference in _by_id else _missing_id(reference)
	if reference.begins_with("/"):
		var node := _tree.root.get_node_or_null(reference) if not ":" in reference else null
		if node and of_node(node):
			return of_node(node)
	var found := named(reference)
	if found.size() == 1:
		return found[0]
	var others := []
	if found:
		for actor in found.slice(0, PATHS_SHOWN_MAX - 1):
			others.append(str(actor.node.get_path()))
		var facts := [found.size(), CallboardNames.quote(reference), PoolStringArray(others).join(", ")]
		return CallboardFailure.new(
			"INVALID_ARGUMENT", "%d actors are named %s; use an id or a path: %s" % facts
		)
	for actor in _by_id.values():
		others.append(actor.name())
	var hint := CallboardNames.hint(reference, others, "QueryState lists them")
	return CallboardFailure.new("NOT_FOUND", "there is no actor " + CallboardNames.quote(reference) + hint)


func state(actor: CallboardActor) -> Dictionary:
	var parent := holding(actor.node.get_parent())
	var state := actor.pose()
	state.id = actor.id
	state.name = actor.name()
	state.path = str(actor.node.get_path())
	state["class"] = actor.class_title
	state.tags = actor.tags()
	state.arena = null
	# Being in the level is not being attached to something.
	state.parent = parent.id if parent and parent.node != _tree.current_scene else null
	state.velocity = actor.velocity()
	state.bounds = bounds(actor)
	state.material = null
	return state


func bounds(actor: CallboardActor) -> Dictionary:
	if not actor.space:
		return {"min": [0, 0, 0], "max": [0, 0, 0]}
	var parts := [actor.node]
	var index := 0
	while index < parts.size():
		for child in parts[index].get_children():
			if not of_node(child):
				parts.append(child)
		index += 1
	return actor.space.bounds(actor.node, parts)


# At once, where `queue_free` would wait for the next frame.
func remove(node: Node, command: String) -> void:
	_cause = command
	node.get_parent().remove_child(node)
	node.free()
	_cause = GAME


func start_frame() -> void:
	_parting_meshes.clear()
	for actor in _movers.values():
		actor.last_origin = actor.node.global_transform.origin


func _missing_id(id: int) -> CallboardFailure:
	if id < 1 or id > _last_id:
		return CallboardFailure.new("NOT_FOUND", "there is no actor %d; QueryState lists them" % id)
	var ending: String = _endings.get(id, "long ago")
	return CallboardFailure.new(
		"STALE_ID", "actor %d was ended %s; QueryState lists the current ids" % [id, ending]
	)


func _adopt_below(parent: Node) -> void:
	for node in parent.get_children():
		if node.is_inside_tree():
			_on_node_added(node)
			_adopt_below(node)


func _is_actor(node: Node) -> bool:
	var script: Script = node.get_script()
	if script:
		return not script.resource_path.begins_with(_folder)
	if node.filename or node == newcomer:
		return true
	for group in node.get_groups():
		if CallboardActor.is_tag(group):
			return true
	if node.get_parent() is CollisionObject or node.get_parent() is CollisionObject2D:
		for part_class in PART_CLASSES:
			if node.is_class(part_class):
				return false
	return node is Spatial or node is Node2D


func _on_node_added(node: Node) -> void:
	if of_node(node) or not _is_actor(node):
		return
	var title := node.get_class()
	if node.filename:
		title = _class_by_file.get(node.filename, node.filename.get_file().get_basename())
	_last_id += 1
	var actor := CallboardActor.new(_last_id, node, title)
	_by_id[actor.id] = actor
	_by_node[node.get_instance_id()] = actor
	if actor.space and not (node is StaticBody or node is StaticBody2D):
		_movers[actor.id] = actor
	emit_signal("added", actor)


func _on_node_removed(node: Node) -> void:
	if node is MeshInstance:
		_parting_meshes[node.mesh] = true
	var actor := of_node(node)
	if not actor:
		return
	emit_signal("ending", actor)
	_by_id.erase(actor.id)
	_by_node.erase(node.get_instance_id())
	_movers.erase(actor.id)
	actor.node = null
	actor.relays.clear()
	if _endings.size() == ENDINGS_MAX:
		_endings.clear()
	_endings[actor.id] = "by %s on frame %d" % [_cause, frame]
