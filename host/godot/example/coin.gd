# Adds its worth to the score when the player touches it.
extends Area

signal collected(by, worth)

export(int, 1, 100) var worth := 1


func _on_body_entered(body: Node) -> void:
	if body.is_in_group("player"):
		emit_signal("collected", body, worth)
		Game.score += worth
		queue_free()
