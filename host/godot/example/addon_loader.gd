# Makes the `Callboard` autoload of the add-on beside this example, so that the example needs no copy of it.
# Your own game has `addons/callboard` inside it, and no such script.
extends Node


func _init() -> void:
	var beside := ProjectSettings.globalize_path("res://").trim_suffix("/").get_base_dir()
	Callboard.set_script(load(beside.plus_file("addons/callboard/callboard.gd")))
