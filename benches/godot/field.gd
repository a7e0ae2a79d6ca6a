# A player among ten flying bodies. A frame costs so little that what Callboard adds to it shows in full.
#
# After `--`, a number has a node steer for so many frames, and print where the player ended.
extends Node2D

const SPEED := 300.0


class Pilot:
	extends Node
	var player: Node2D
	var frames := 0
	var goal := 200.0

	func _process(_delta: float) -> void:
		frames -= 1
		if frames < 0:
			print("result: %d" % roundi(player.global_position.x))
			get_tree().quit()
		else:
			if absf(player.global_position.x - goal) < 1.0:
				goal = -goal
			var event := InputEventAction.new()
			event.action = &"right"
			event.pressed = goal > 0.0
			Input.parse_input_event(event)


@onready var player: CharacterBody2D = $Player


func _ready() -> void:
	_give_shape(player)
	for index in 10:
		var body := RigidBody2D.new()
		body.position = Vector2(0, 100 + 50 * index)
		body.linear_velocity = Vector2(5 + index, 0)
		body.can_sleep = false
		add_child(_give_shape(body))
	var words := OS.get_cmdline_user_args()
	if words:
		var pilot := Pilot.new()
		pilot.player = player
		pilot.frames = int(words[0])
		add_child(pilot)


func _physics_process(_delta: float) -> void:
	player.velocity.x = SPEED if Input.is_action_pressed("right") else -SPEED
	player.move_and_slide()


func _give_shape(body: Node2D) -> Node2D:
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	body.add_child(shape)
	return body
