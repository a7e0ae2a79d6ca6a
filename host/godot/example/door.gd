# Rises for a player who can pay.
extends KinematicBody

signal opened
signal refused(missing)

const HEIGHT := 3.0
const SPEED := 6.0

export var price := 3

var is_open := false

var _lift := 0.0
# The planted bug: with `--plant-bug`, the door opens for one coin too few.
var _discount := 1 if "--plant-bug" in OS.get_cmdline_args() else 0


func _physics_process(delta: float) -> void:
	if is_open and _lift < HEIGHT:
		var rise := min(SPEED * delta, HEIGHT - _lift)
		_lift += rise
		translation.y += rise
		if _lift >= HEIGHT:
			emit_signal("opened")


func try_to_open() -> bool:
	var missing: int = price - _discount - Game.score
	if missing > 0:
		emit_signal("refused", missing)
	else:
		is_open = true
	return is_open
