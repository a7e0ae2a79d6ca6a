# Places and measures Node2D nodes, as if the screen were the floor seen from above: a pixel is a
# centimetre, X and Y are Godot's, Z is 0 and the rotation is the yaw.
#
# Invariant: it has the functions of space_3d.gd, with the same meanings.
extends Reference

const CallboardSpace3D := preload("space_3d.gd")


static func from_point(point: Vector2) -> Array:
	return [round(point.x * 1e3) / 1e3, round(point.y * 1e3) / 1e3, 0.0]


static func from_direction(unit: Vector2) -> Array:
	return [round(unit.x * 1e6) / 1e6, round(unit.y * 1e6) / 1e6, 0.0]


static func origin(node: Node2D) -> Vector2:
	return node.global_position


static func pose(node: Node2D) -> Dictionary:
	var transform := node.global_transform
	var size := transform.get_scale()
	var forward := transform.x.normalized()
	return {
		"location": from_point(transform.origin),
		"rotation": [0.0, CallboardSpace3D.from_angle(forward.angle()), 0.0],
		"scale": [round(size.x * 1e5) / 1e5, round(size.y * 1e5) / 1e5, 1.0],
		"forward": from_direction(forward),
		"right": from_direction(-forward.tangent()),
	}


static func can_place_under(parent: Node) -> bool:
	return (
		not parent is CanvasItem
		or parent.get_global_transform().x.cross(parent.get_global_transform().y) != 0.0
	)


static func place(node: Node2D, to: Dictionary) -> void:
	node.global_transform = _changed(node.global_transform, to)
	announce_move(node)


static func place_new(node: Node2D, parent: Node, to: Dictionary) -> void:
	var above: Transform2D = parent.get_global_transform() if parent is CanvasItem else Transform2D()
	node.transform = above.affine_inverse() * _changed(node.transform, to)


static func is_rigid(node: Node) -> bool:
	return node is RigidBody2D and node.mode in [RigidBody2D.MODE_RIGID, RigidBody2D.MODE_CHARACTER]


static func velocity(body: RigidBody2D) -> Array:
	return from_point(body.linear_velocity)


static func set_velocity(body: RigidBody2D, to: Dictionary) -> void:
	if "velocity" in to:
		body.linear_velocity = Vector2(to.velocity[0], to.velocity[1])
	if "angularVelocity" in to:
		body.angular_velocity = deg2rad(to.angularVelocity[2])
	body.sleeping = false


static func bounds(node: Node2D, parts: Array) -> Dictionary:
	var solid := []
	var seen := []
	for part in parts:
		if part is CollisionObject2D:
			for holder in part.get_shape_owners():
				var placed: Transform2D = part.global_transform * part.shape_owner_get_transform(holder)
				for index in part.shape_owner_get_shape_count(holder):
					solid.append(_shape_box(part.shape_owner_get_shape(holder, index), placed))
		elif part is Sprite and part.texture:
			seen.append(part.global_transform.xform(part.get_rect()))
	var boxes := solid if solid else seen
	var whole: Rect2 = boxes[0] if boxes else Rect2(origin(node), Vector2.ZERO)
	for box in boxes:
		whole = whole.merge(box)
	return {"min": from_point(whole.position), "max": from_point(whole.end)}


static func announce_move(node: Node) -> void:
	if node is CollisionObject2D:
		node.force_update_transform()
	# A kinematic body would travel there in the next tick, and fling what it meets.
	if node is KinematicBody2D:
		var rid: RID = node.get_rid()
		Physics2DServer.body_set_mode(rid, Physics2DServer.BODY_MODE_STATIC)
		Physics2DServer.body_set_state(rid, Physics2DServer.BODY_STATE_TRANSFORM, node.global_transform)
		Physics2DServer.body_set_mode(rid, Physics2DServer.BODY_MODE_KINEMATIC)
		Physics2DServer.body_set_state(rid, Physics2DServer.BODY_STATE_TRANSFORM, node.global_transform)
	for child in node.get_children():
		announce_move(child)


static func cast(root: Viewport, ray: Dictionary, exclude: Array, sees_areas: bool) -> Dictionary:
	var start := Vector2(ray.start[0], ray.start[1])
	var end := Vector2(ray.end[0], ray.end[1])
	if start == end:
		return {}
	var state := root.find_world_2d().direct_space_state
	var found := state.intersect_ray(start, end, exclude, 0x7fffffff, true, sees_areas)
	if found:
		found.hit = {
			"distance": round(start.distance_to(found.position) * 1e3) / 1e3,
			"point": from_point(found.position),
			"normal": from_direction(found.normal),
		}
	return found


static func object_type(collider: Node) -> String:
	if collider is Area2D:
		return "trigger"
	if collider is RigidBody2D:
		return ["dynamic", "static", "character", "kinematic"][collider.mode]
	if not collider is KinematicBody2D:
		return "static"
	for holder in collider.get_shape_owners():
		if collider.shape_owner_get_shape_count(holder) > 0:
			if collider.shape_owner_get_shape(holder, 0) is CapsuleShape2D:
				return "character"
	return "kinematic"


static func _changed(transform: Transform2D, to: Dictionary) -> Transform2D:
	var point := Vector2(to.location[0], to.location[1]) if "location" in to else transform.origin
	if "rotation" in to or "scale" in to:
		var size := Vector2(to.scale[0], to.scale[1]) if "scale" in to else transform.get_scale()
		var angle := deg2rad(fmod(to.rotation[1], 360.0)) if "rotation" in to else transform.x.angle()
		transform.x = Vector2.RIGHT.rotated(angle) * size.x
		transform.y = Vector2.DOWN.rotated(angle) * size.y
	transform.origin = point
	return transform


static func _shape_box(shape: Shape2D, placed: Transform2D) -> Rect2:
	if shape is CircleShape2D or shape is CapsuleShape2D:
		var across := Vector2(placed.x.x, placed.y.x).length()
		var reach: Vector2 = Vector2(across, Vector2(placed.x.y, placed.y.y).length()) * shape.radius
		if shape is CapsuleShape2D:
			reach += placed.y.abs() * shape.height / 2.0
		return Rect2(placed.origin - reach, reach * 2.0)
	if shape is RectangleShape2D:
		return placed.xform(Rect2(-shape.extents, shape.extents * 2.0))
	var points := [Vector2.ZERO]
	if shape is SegmentShape2D:
		points = [shape.a, shape.b]
	elif shape is ConvexPolygonShape2D and shape.points:
		points = Array(shape.points)
	elif shape is ConcavePolygonShape2D and shape.segments:
		points = Array(shape.segments)
	var box := Rect2(placed.xform(points[0]), Vector2.ZERO)
	for point in points:
		box = box.expand(placed.xform(point))
	return box
