extends Control

const LANGUAGES: Array[String] = ["en", "fr"]


func _ready() -> void:
	%PlayerName.text = Game.settings.player
	%Volume.value = Game.settings.volume
	%Hints.button_pressed = Game.settings.hints
	%Language.selected = LANGUAGES.find(Game.settings.language)


func _on_player_name_changed(text: String) -> void:
	%Save.disabled = text.strip_edges().is_empty()


func _on_save_pressed() -> void:
	Game.settings = {
		"player": %PlayerName.text,
		"volume": %Volume.value,
		"hints": %Hints.button_pressed,
		"language": LANGUAGES[%Language.selected],
	}
	Game.save()
	get_tree().change_scene_to_file("res://menu.tscn")
