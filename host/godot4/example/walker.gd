extends CharacterBody3D

@export_range(0, 10) var speed := 3.0


func _physics_process(delta: float) -> void:
	var way := Input.get_vector("left", "right", "up", "down") * speed
	velocity = Vector3(way.x, velocity.y - 9.8 * delta, way.y)
	move_and_slide()
	if position.y < -20:
		position = Vector3.UP
		velocity = Vector3.ZERO
