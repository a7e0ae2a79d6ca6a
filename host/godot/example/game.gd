# What outlives a scene: the score, the pause, and what the game offers to Callboard.
extends Node

signal score_changed(score)

var score := 0 setget set_score


func _ready() -> void:
	pause_mode = PAUSE_MODE_PROCESS
	if not Callboard.active:
		randomize()
	Callboard.connect("level_starting", self, "_on_level_starting")
	Callboard.add_class("Coin", "res://coin.tscn")
	Callboard.add_command("GiveCoins", self, "_give_coins", "Adds to the score.", {"count": "count"})
	Callboard.add_command("LogError", self, "_log_error", "Logs an error.", {"text?": "string"})
	Callboard.add_command("Crash", self, "_crash", "Kills the game at once.")


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("pause"):
		get_tree().paused = not get_tree().paused


func set_score(value: int) -> void:
	score = value
	emit_signal("score_changed", score)


func _on_level_starting(_level_seed: int) -> void:
	score = 0


func _give_coins(args: Dictionary) -> Dictionary:
	set_score(score + args.count)
	return {"score": score}


# This and the next are for seeing what a test run makes of a game that goes wrong.
func _log_error(args: Dictionary) -> void:
	push_error(args.get("text", "the game was asked to log an error"))


func _crash(_args: Dictionary) -> void:
	print("the game was asked to crash")
	OS.kill(OS.get_process_id())
