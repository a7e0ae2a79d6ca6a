# The editor's side of the add-on: adds and removes the autoload.
#
# Invariant: an autoload that was added by hand is not added twice.
tool
extends EditorPlugin

const AUTOLOAD := "Callboard"


func enable_plugin() -> void:
	if not ProjectSettings.has_setting("autoload/" + AUTOLOAD):
		var folder: String = get_script().resource_path.get_base_dir()
		add_autoload_singleton(AUTOLOAD, folder.plus_file("callboard.gd"))


func disable_plugin() -> void:
	if ProjectSettings.has_setting("autoload/" + AUTOLOAD):
		remove_autoload_singleton(AUTOLOAD)
