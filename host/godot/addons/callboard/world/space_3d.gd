# Places and measures Spatial nodes. Godot has metres, -Z forward, X right and Y up.
#
# Invariant: lists are in Callboard's units and axes, and vectors in Godot's. space_2d.gd has the same
# functions.
extends Reference

const CM_A_METRE := 100.0
# Below this, the nose points straight up or down, and yaw and roll are one.
const LEVEL_LENGTH_MIN := 1e-5
# Beyond the 20 that the editor offers.
const SPARE_LAYER := 1 << 30


static func to_point(location: Array) -> Vector3:
	return Vector3(location[1] / CM_A_METRE, location[2] / CM_A_METRE, -location[0] / CM_A_METRE)


# Godot's 32-bit floats are rounded, so that 88 cm does not read back as 87.9999995.
static func from_point(point: Vector3) -> Array:
	return [round(point.z * -1e5) / 1e3, round(point.x * 1e5) / 1e3, round(point.y * 1e5) / 1e3]


static func from_direction(unit: Vector3) -> Array:
	return [round(unit.z * -1e6) / 1e6, round(unit.x * 1e6) / 1e6, round(unit.y * 1e6) / 1e6]


# Above -180 and up to 180.
static func from_angle(radians: float) -> float:
	var degrees := round(rad2deg(radians) * 1e4) / 1e4
	return 180.0 if degrees == -180.0 else degrees


static func origin(node: Spatial) -> Vector3:
	return node.global_transform.origin


static func pose(node: Spatial) -> Dictionary:
	var transform := _transform(node)
	var size := transform.basis.get_scale()
	var forward := -transform.basis.z.normalized() * sign(size.z)
	var right := transform.basis.x.normalized() * sign(size.x)
	var level_length := Vector2(forward.x, forward.z).length()
	var yaw := atan2(forward.x, -forward.z)
	var roll := atan2(-right.y, right.cross(forward).y)
	if level_length < LEVEL_LENGTH_MIN:
		yaw = atan2(right.z, right.x)
		roll = 0.0
	return {
		"location": from_point(transform.origin),
		"rotation": [from_angle(atan2(forward.y, level_length)), from_angle(yaw), from_angle(roll)],
		"scale": [round(size.z * 1e5) / 1e5, round(size.x * 1e5) / 1e5, round(size.y * 1e5) / 1e5],
		"forward": from_direction(forward),
		"right": from_direction(right),
	}


# Whether a node under `parent` can be given a place in the world.
static func can_place_under(parent: Node) -> bool:
	return not parent is Spatial or parent.global_transform.basis.determinant() != 0.0


# Sets whichever of `location`, `rotation` and `scale` are in `to`.
static func place(node: Spatial, to: Dictionary) -> void:
	node.global_transform = _changed(_transform(node), to)
	announce_move(node)


# The same before it enters the tree, so that its `_ready` finds it in place.
static func place_new(node: Spatial, parent: Node, to: Dictionary) -> void:
	var above: Transform = parent.global_transform if parent is Spatial else Transform()
	node.transform = above.affine_inverse() * _changed(node.transform, to)


static func is_rigid(node: Node) -> bool:
	return node is RigidBody and node.mode in [RigidBody.MODE_RIGID, RigidBody.MODE_CHARACTER]


static func velocity(body: RigidBody) -> Array:
	return from_point(PhysicsServer.body_get_state(body.get_rid(), PhysicsServer.BODY_STATE_LINEAR_VELOCITY))


static func set_velocity(body: RigidBody, to: Dictionary) -> void:
	if "velocity" in to:
		body.linear_velocity = to_point(to.velocity)
	if "angularVelocity" in to:
		# One system is the mirror image of the other, so turns go the other way round.
		body.angular_velocity = to_point(to.angularVelocity) * -deg2rad(CM_A_METRE)
	body.sleeping = false


# The box around the collision shapes among `parts`, or else around their meshes.
static func bounds(node: Spatial, parts: Array) -> Dictionary:
	var solid := []
	var seen := []
	for part in parts:
		if part is CollisionObject:
			var transform := _transform(part)
			for holder in part.get_shape_owners():
				var placed: Transform = transform * part.shape_owner_get_transform(holder)
				for index in part.shape_owner_get_shape_count(holder):
					solid.append(_shape_box(part.shape_owner_get_shape(holder, index), placed))
		elif part is GeometryInstance:
			seen.append(part.global_transform.xform(part.get_aabb()))
	var boxes := solid if solid else seen
	var whole: AABB = boxes[0] if boxes else AABB(origin(node), Vector3.ZERO)
	for box in boxes:
		whole = whole.merge(box)
	return {
		"min": from_point(Vector3(whole.position.x, whole.position.y, whole.end.z)),
		"max": from_point(Vector3(whole.end.x, whole.end.y, whole.position.z)),
	}


# Makes rays meet a node and those under it where they now are. Otherwise that takes a physics tick.
static func announce_move(node: Node) -> void:
	if node is Area or node is PhysicsBody:
		node.force_update_transform()
		var rid: RID = node.get_rid()
		# Bullet's broad phase looks at an object afresh when its layers change.
		var set_layer := "area_set_collision_layer" if node is Area else "body_set_collision_layer"
		PhysicsServer.call(set_layer, rid, node.collision_layer ^ SPARE_LAYER)
		PhysicsServer.call(set_layer, rid, node.collision_layer)
		if node is KinematicBody:
			_teleport(rid, node.global_transform)
	for child in node.get_children():
		announce_move(child)


# What `intersect_ray` found, with a `hit` in Callboard's terms; or nothing.
static func cast(root: Viewport, ray: Dictionary, exclude: Array, sees_areas: bool) -> Dictionary:
	var start := to_point(ray.start)
	var end := to_point(ray.end)
	if start.distance_squared_to(end) < 1e-12:
		return {}
	var state := root.find_world().direct_space_state
	var found := state.intersect_ray(start, end, exclude, 0x7fffffff, true, sees_areas)
	if found:
		found.hit = {
			"distance": round(start.distance_to(found.position) * 1e5) / 1e3,
			"point": from_point(found.position),
			"normal": from_direction(found.normal),
		}
	return found


static func object_type(collider: Node) -> String:
	if collider is Area:
		return "trigger"
	if collider is RigidBody:
		return ["dynamic", "static", "character", "kinematic"][collider.mode]
	if not collider is KinematicBody:
		return "dynamic" if collider is PhysicalBone or collider is SoftBody else "static"
	for holder in collider.get_shape_owners():
		if collider.shape_owner_get_shape_count(holder) > 0:
			if collider.shape_owner_get_shape(holder, 0) is CapsuleShape:
				return "character"
	return "kinematic"


# A kinematic body would otherwise travel there in the next tick, and fling what it meets.
static func _teleport(rid: RID, to: Transform) -> void:
	# Bullet must not have this: a body whose mode has changed crashes in `move_and_slide`.
	if PhysicsServer.get_class() == "PhysicsServerSW":
		PhysicsServer.body_set_mode(rid, PhysicsServer.BODY_MODE_STATIC)
		PhysicsServer.body_set_state(rid, PhysicsServer.BODY_STATE_TRANSFORM, to)
		PhysicsServer.body_set_mode(rid, PhysicsServer.BODY_MODE_KINEMATIC)
	PhysicsServer.body_set_state(rid, PhysicsServer.BODY_STATE_TRANSFORM, to)


static func _transform(node: Spatial) -> Transform:
	if not is_rigid(node):
		return node.global_transform
	# With Bullet, a rigid body's node is a tick behind the body that rays meet.
	node.force_update_transform()
	return PhysicsServer.body_get_state(node.get_rid(), PhysicsServer.BODY_STATE_TRANSFORM)


static func _changed(transform: Transform, to: Dictionary) -> Transform:
	if "location" in to:
		transform.origin = to_point(to.location)
	if "rotation" in to or "scale" in to:
		var size := transform.basis.get_scale()
		var turn := (
			transform.basis.orthonormalized().scaled(size.sign())
			if size.x * size.y * size.z
			else Basis()
		)
		if "rotation" in to:
			var angles: Array = to.rotation
			var pitch := deg2rad(fmod(angles[0], 360.0))
			turn = Basis(Vector3(pitch, -deg2rad(fmod(angles[1], 360.0)), -deg2rad(fmod(angles[2], 360.0))))
		if "scale" in to:
			size = Vector3(to.scale[1], to.scale[2], to.scale[0])
		transform.basis = Basis(turn.x * size.x, turn.y * size.y, turn.z * size.z)
	return transform


static func _shape_box(shape: Shape, placed: Transform) -> AABB:
	if shape is SphereShape or shape is CapsuleShape:
		var rows := placed.basis.transposed()
		var reach: Vector3 = Vector3(rows.x.length(), rows.y.length(), rows.z.length()) * shape.radius
		if shape is CapsuleShape:
			reach += placed.basis.z.abs() * shape.height / 2.0
		return AABB(placed.origin - reach, reach * 2.0)
	var box := AABB()
	if shape is BoxShape:
		box = AABB(-shape.extents, shape.extents * 2.0)
	elif shape is CylinderShape:
		var half := Vector3(shape.radius, shape.height / 2.0, shape.radius)
		box = AABB(-half, half * 2.0)
	elif shape is ConvexPolygonShape or shape is ConcavePolygonShape:
		box = _box_of_points(shape)
	return placed.xform(box)


# Kept on the shape until it changes, since a level's mesh may have very many.
static func _box_of_points(shape: Shape) -> AABB:
	if not shape.has_meta("callboard_box"):
		var points: PoolVector3Array = shape.points if shape is ConvexPolygonShape else shape.get_faces()
		var box := AABB(points[0], Vector3.ZERO) if points else AABB()
		for point in points:
			box = box.expand(point)
		shape.set_meta("callboard_box", box)
		shape.connect("changed", shape, "remove_meta", ["callboard_box"], Object.CONNECT_ONESHOT)
	return shape.get_meta("callboard_box")
