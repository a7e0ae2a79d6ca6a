# Walks, jumps and tries doors, all by input actions.
extends KinematicBody

signal jumped

const GRAVITY := 9.8
const JUMP_SPEED := 4.0
const REACH := 2.0

export var speed := 4.0

var _fall := 0.0


func _physics_process(delta: float) -> void:
	var sideways := Input.get_action_strength("move_right") - Input.get_action_strength("move_left")
	var backwards := Input.get_action_strength("move_back") - Input.get_action_strength("move_forward")
	var walk := Vector2(sideways, backwards).clamped(1.0) * speed
	_fall += GRAVITY * delta
	if is_on_floor() and Input.is_action_just_pressed("jump"):
		_fall = -JUMP_SPEED
		emit_signal("jumped")
	_fall = -move_and_slide(Vector3(walk.x, -_fall, walk.y), Vector3.UP, true).y
	if Input.is_action_just_pressed("interact"):
		for door in get_tree().get_nodes_in_group("door"):
			if door.translation.distance_to(translation) < REACH:
				door.try_to_open()
