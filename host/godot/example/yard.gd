# The first level. It scatters the coins, and its stairs lead to the cellar.
extends Spatial

const COIN := preload("res://coin.tscn")
const COIN_COUNT := 3


func _ready() -> void:
	# Each has a strip of its own, clear of the straight way to the door.
	for index in COIN_COUNT:
		var coin := COIN.instance()
		coin.name = "Coin%d" % (index + 1)
		var side := 1 if randf() < 0.5 else -1
		coin.translation = Vector3(side * rand_range(2.0, 7.0), 0.9, 33.0 + 2.0 * index + randf())
		add_child(coin)


func _on_stairs_entered(body: Node) -> void:
	if body.is_in_group("player"):
		get_tree().change_scene("res://cellar.tscn")
