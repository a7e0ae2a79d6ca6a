# A walker, and a pit that is too deep to jump out of.
extends CharacterBody2D

## What the pit does: trap, helps, answers or steps.
@export var pit := ""

var _idle_seconds := 0.0
var _label := Label.new()


func _ready() -> void:
	var boxes := [Rect2(-20, -400, 20, 1400), Rect2(1000, -400, 20, 1400), Rect2(400, 600, 200, 100)]
	boxes += [Rect2(0, 300, 400, 400), Rect2(600, 300, 400, 400)]
	for step in range(1, 6 if pit == "steps" else 1):
		boxes.append(Rect2(450 + 25 * step, 600 - 50 * step, 25, 50 * step))
	var walls := StaticBody2D.new()
	for box: Rect2 in boxes:
		var shape := CollisionShape2D.new()
		shape.shape = RectangleShape2D.new()
		shape.shape.size = box.size
		shape.position = box.get_center()
		walls.add_child(shape)
	get_parent().add_child.call_deferred(walls)
	get_parent().add_child.call_deferred(_label)


func _physics_process(delta: float) -> void:
	velocity = Vector2(300 * Input.get_axis("ui_left", "ui_right"), velocity.y + 980 * delta)
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = -400
	move_and_slide()
	var is_down := position.y > 550
	_idle_seconds = _idle_seconds + delta if is_down and velocity.is_zero_approx() else 0.0
	if pit == "helps" and _idle_seconds > 20:
		position = Vector2(100, 280)
	if pit == "answers" and is_down:
		_label.text = "You win"
