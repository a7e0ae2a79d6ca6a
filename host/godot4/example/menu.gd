extends Control


func _ready() -> void:
	%Greeting.text = "Hello, %s" % Game.settings.player
	%Continue.disabled = not Game.has_save()
	%Start.grab_focus()


func _go_to(scene: String) -> void:
	get_tree().change_scene_to_file("res://%s.tscn" % scene)


func _on_manual_pressed() -> void:
	OS.shell_open("https://example.invalid/orchard")


func _on_quit_confirmed() -> void:
	get_tree().quit()
