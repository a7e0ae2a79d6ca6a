extends Polygon2D

var speed := RandomNumberGenerator.new().randf_range(200, 400)


func _process(delta: float) -> void:
	position.x += speed * delta
