# Casts rays in the 3D and the 2D physics space.
#
# Invariant: casting changes nothing. Whatever moves an actor between frames tells the physics.
extends Reference

const CallboardActor := preload("actor.gd")
const CallboardActors := preload("actors.gd")
const CallboardFailure := preload("../failure.gd")
const CallboardRequest := preload("../wire/request.gd")
const CallboardRouter := preload("../wire/router.gd")

const SOLID_TYPES := ["static", "kinematic", "dynamic", "character"]

var _actors: CallboardActors
# The spaces that have had actors.
var _spaces := {}


func _init(router: CallboardRouter, actors: CallboardActors) -> void:
	_actors = actors
	actors.connect("added", self, "_on_added")
	router.add(
		"LineTrace",
		funcref(self, "_line_trace"),
		"Finds the first actor along each ray, on any collision layer.",
		{
			"rays": "ray[10000]",
			"objectTypes?": "static|kinematic|dynamic|character|trigger[16]",
			"ignore?": "id[10000]",
			"visual?": "boolean",
		},
		{"hits": "array"},
		CallboardRouter.READS
	)


func _line_trace(request: CallboardRequest):
	if request.args.get("visual", false):
		return CallboardFailure.new("UNIMPLEMENTED", "`visual` is for the built-in world")
	var ignored := {}
	for reference in request.args.get("ignore", []):
		var actor = _actors.find(reference)
		if not actor is CallboardFailure:
			ignored[actor.node] = true
		elif actor.code != "STALE_ID":
			return actor
	var types: Array = request.args.get("objectTypes", SOLID_TYPES)
	var hits := []
	for ray in request.args.rays:
		var nearest = null
		for space in _spaces:
			var hit = _first_hit(space, ray, types, ignored)
			if hit and (not nearest or hit.distance < nearest.distance):
				nearest = hit
		hits.append(nearest)
	return {"hits": hits}


func _on_added(actor: CallboardActor) -> void:
	if actor.space:
		_spaces[actor.space] = true


# Godot filters by layer, not by type, so the ray is cast again without each body that is unwanted.
func _first_hit(space: Script, ray: Dictionary, types: Array, ignored: Dictionary):
	var exclude := []
	while true:
		var found: Dictionary = space.cast(_actors.tree().root, ray, exclude, "trigger" in types)
		if not found or found.rid in exclude:
			return null
		var actor := _actors.holding(found.collider) if found.collider is Node else null
		# Godot's own physics hits a shape that the ray starts in, with no normal; Bullet does not.
		var is_wanted: bool = actor and found.normal and space.object_type(found.collider) in types
		if is_wanted and not _is_under(found.collider, ignored):
			found.hit.actor = actor.id
			return found.hit
		exclude.append(found.rid)


static func _is_under(node: Node, ancestors: Dictionary) -> bool:
	while node and not node in ancestors:
		node = node.get_parent()
	return node != null
