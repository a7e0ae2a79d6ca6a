# It walks as seen from a camera that trails it, so a sideways walk goes round in a circle.
extends CharacterBody3D

const SPEED := 6.0
const CAMERA_DISTANCE := 3.0

@onready var camera: Camera3D = $"../Camera"


func _physics_process(_delta: float) -> void:
	var way := Input.get_vector("move_left", "move_right", "move_forward", "move_back")
	velocity = camera.global_basis * Vector3(way.x, 0, way.y) * SPEED
	move_and_slide()
	camera.position = position + position.direction_to(camera.position) * CAMERA_DISTANCE
	camera.look_at(position)


func _on_coin_body_entered(_body: Node3D) -> void:
	push_error("the coin is cursed")
