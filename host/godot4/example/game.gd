# What outlives a scene: the score and the settings, which are saved.
extends Node

signal scored(score: int)

const SAVE_FILE := "user://save.cfg"

var score := 0
var settings := {"player": "Picker", "volume": 50.0, "hints": false, "language": "en"}


func _ready() -> void:
	randomize()
	var file := ConfigFile.new()
	if file.load(SAVE_FILE) == OK:
		settings = file.get_value("game", "settings", settings)
	TranslationServer.set_locale(settings.language)
	# Tests need none of this. It gives them a command of the game's own.
	if Engine.has_meta("callboard"):
		Engine.get_meta("callboard").add_command("GiveApples", _give_apples, "Adds to the score.")


func add_score(amount: int) -> void:
	score += amount
	scored.emit(score)


func save() -> void:
	var file := ConfigFile.new()
	file.set_value("game", "settings", settings)
	file.save(SAVE_FILE)
	TranslationServer.set_locale(settings.language)


func has_save() -> bool:
	return FileAccess.file_exists(SAVE_FILE)


func _give_apples(count: int) -> Dictionary:
	if count < 0:
		return Engine.get_meta("callboard").fail("INVALID_ARGUMENT", "apples cannot be taken back")
	add_score(count)
	return {"score": score}
