extends AnimatableBody3D

signal opened(height: float)

var is_open := false


func open(height := 3.0) -> String:
	await create_tween().tween_property(self, "position:y", position.y + height, 0.5).finished
	is_open = true
	opened.emit(height)
	return "open"
