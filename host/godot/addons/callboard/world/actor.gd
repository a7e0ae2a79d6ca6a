# What Callboard knows about one node.
#
# Invariant: `node` is in the tree, or else it is null and the actor has ended.
extends Reference

const CallboardFailure := preload("../failure.gd")
const CallboardFields := preload("../wire/fields.gd")
const CallboardSpace2D := preload("space_2d.gd")
const CallboardSpace3D := preload("space_3d.gd")

const TAGS_MAX := 64
const TAG_CHARS_MAX := 200
# Outside of these, a transform has no inverse in 32-bit floats, and Godot logs errors.
const SCALE_MIN := 0.001
const SCALE_MAX := 1e6
# Groups that Godot uses for itself, beside those that start with `_` or `root_canvas`.
const ENGINE_GROUPS := [
	"idle_process", "idle_process_internal", "physics_process", "physics_process_internal"
]
const NO_POSE := {
	"location": [0, 0, 0], "rotation": [0, 0, 0], "scale": [1, 1, 1], "forward": [1, 0, 0], "right": [0, 1, 0]
}

var id: int
var node: Node
var class_title: String
# Space3D or Space2D, or null for a node that has no place.
var space: Script
# The name from `SpawnActor`, which may hold characters that a node's name cannot.
var given_name := ""
var user := {}
# Where it was when the last frame started, or where a command has put it since.
var last_origin
var was_placed := false
# Keeps the listeners to its signals alive.
var relays := []

# Godot keeps groups in no order.
var _tag_order := []


func _init(actor_id: int, actor_node: Node, title: String) -> void:
	id = actor_id
	node = actor_node
	class_title = title
	space = space_of(node)


static func space_of(any_node: Node) -> Script:
	if any_node is Spatial:
		return CallboardSpace3D
	return CallboardSpace2D if any_node is Node2D else null


static func is_tag(group: String) -> bool:
	return not (group.begins_with("_") or group.begins_with("root_canvas") or group in ENGINE_GROUPS)


static func check_tags(tags) -> CallboardFailure:
	if not tags is Array or tags.size() > TAGS_MAX:
		return CallboardFields.wrong("tags", "a list of at most %d strings" % TAGS_MAX)
	for tag in tags:
		if not tag is String or tag.empty() or tag.length() > TAG_CHARS_MAX or not is_tag(tag):
			return CallboardFields.wrong(
				"tags", "names of 1 to 200 characters that are none of Godot's own groups"
			)
	return null


static func check_scale(to: Dictionary) -> CallboardFailure:
	for part in to.get("scale", []):
		if part < SCALE_MIN or part > SCALE_MAX:
			return CallboardFields.wrong("scale", "from 0.001 to 1e6 along each axis")
	return null


func name() -> String:
	return given_name if given_name else node.name


func tags() -> Array:
	var groups := node.get_groups()
	groups.sort()
	var list := []
	for group in _tag_order + groups:
		if group in groups and is_tag(group) and not group in list:
			list.append(group)
	return list


func set_tags(list: Array) -> void:
	for tag in tags():
		if not tag in list:
			node.remove_from_group(tag)
	for tag in list:
		node.add_to_group(tag)
	order_tags(list)


func order_tags(list: Array) -> void:
	_tag_order = list


func pose() -> Dictionary:
	return space.pose(node) if space else NO_POSE.duplicate(true)


func is_rigid() -> bool:
	return space != null and space.is_rigid(node)


func velocity() -> Array:
	if is_rigid():
		return space.velocity(node)
	if last_origin == null:
		return [0, 0, 0]
	return space.from_point((space.origin(node) - last_origin) * Engine.iterations_per_second)


# For `notice_move`.
func transform():
	return node.global_transform if space else null


# After a property or a method, which may have moved it, or ended it.
func notice_move(transform_before) -> void:
	if node and transform() != transform_before:
		space.announce_move(node)
		last_origin = null
		was_placed = true


# Sets whichever of `location`, `rotation` and `scale` are in `to`.
func place(to: Dictionary) -> CallboardFailure:
	if not space or not space.can_place_under(node.get_parent()):
		var reason := "its parent's scale is 0" if space else "it is neither a Spatial nor a Node2D"
		return CallboardFailure.new("FAILED_PRECONDITION", "actor %d cannot be placed: %s" % [id, reason])
	var failure := check_scale(to)
	if failure:
		return failure
	space.place(node, to)
	if is_rigid():
		var rest := {"velocity": [0, 0, 0], "angularVelocity": [0, 0, 0]}
		space.set_velocity(node, {} if to.get("keepVelocity") else rest)
	last_origin = null
	was_placed = true
	return null
