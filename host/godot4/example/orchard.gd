# The 2D level: apples to pick, and wasps that fly across it.
extends Node2D

const SPEED := 200.0
const APPLE := preload("res://apple.tscn")
const WASP := preload("res://wasp.tscn")


func _ready() -> void:
	Game.scored.connect(_on_scored)
	for _index in 4:
		var apple: Area2D = APPLE.instantiate()
		apple.position = Vector2(randf_range(400, 600), randf_range(40, 360))
		add_child(apple, true)
	await get_tree().create_timer(1.0).timeout
	%Message.hide()


func _physics_process(_delta: float) -> void:
	$Player.velocity = Input.get_vector("left", "right", "up", "down") * SPEED
	$Player.move_and_slide()


func _on_scored(score: int) -> void:
	%ScoreLabel.text = str(score)


func _on_wasp_timer_timeout() -> void:
	var wasp: Node2D = WASP.instantiate()
	wasp.position = Vector2(0, randf_range(0, 400))
	add_child(wasp, true)
