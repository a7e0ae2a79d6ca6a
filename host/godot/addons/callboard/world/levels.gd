# Loads and resets scenes.
#
# Invariant: the old scene goes only once the new one's file has loaded, and the random numbers are
# seeded between the two. No frame runs meanwhile.
extends Reference

signal ending
signal ended
signal starting(level_seed)

const CallboardActors := preload("actors.gd")
const CallboardCoroutines := preload("coroutines.gd")
const CallboardFailure := preload("../failure.gd")
const CallboardNames := preload("../names.gd")
const CallboardRequest := preload("../wire/request.gd")
const CallboardRouter := preload("../wire/router.gd")
const CallboardWatcher := preload("watcher.gd")

const SCENE_EXTENSIONS := ["tscn", "scn", "escn"]
# Ends the search for a bare name in a folder that links to itself.
const FOLDER_DEPTH_MAX := 12

var _actors: CallboardActors
var _watcher: CallboardWatcher
var _tree: SceneTree
var _coroutines := CallboardCoroutines.new()
var _seed := 0
# What a reset goes back to, wherever the game has gone by itself since.
var _path := ""
# Holding it keeps its resources loaded from one reset to the next.
var _packed: PackedScene
var _scene_id := 0
var _time_scale := 1.0


func _init(router: CallboardRouter, actors: CallboardActors, watcher: CallboardWatcher) -> void:
	_actors = actors
	_watcher = watcher
	for name in ["LoadLevel", "LoadMap"]:
		router.add(
			name,
			funcref(self, "_load_level"),
			"Replaces the current scene with one given by its path or its file's bare name.",
			{"levelPath": "string", "seed?": "count"},
			{"loadedMap": "string"},
			CallboardRouter.MULTI_FRAME
		)
	router.add(
		"ResetLevel",
		funcref(self, "_reset_level"),
		"Makes the scene afresh that LoadLevel gave last, or that the game started with.",
		{"seed?": "count"},
		{},
		CallboardRouter.MULTI_FRAME
	)
	router.add(
		"GetLevelInfo",
		funcref(self, "_get_level_info"),
		"Describes the current scene, and lists the classes that can be spawned.",
		{},
		{
			"levelPath": "string",
			"description": "string",
			"seed": "count",
			"bounds": "object",
			"classes": "array",
			"materials": "array",
			"regions": "array",
		},
		CallboardRouter.READS
	)


# Before the game's first scene enters the tree.
func start(tree: SceneTree) -> void:
	_tree = tree
	seed(_seed)


# Reports a scene that the game has changed to by itself.
func notice_change() -> void:
	var scene := _tree.current_scene
	if not scene or scene.get_instance_id() == _scene_id:
		return
	_scene_id = scene.get_instance_id()
	if not _path:
		_path = scene.filename
		_time_scale = Engine.time_scale
	_watcher.report_level("LevelLoaded", {"levelPath": scene.filename, "seed": _seed})


func _load_level(request: CallboardRequest):
	var path = _resolve(request.args.levelPath)
	var failure = path if path is CallboardFailure else _replace(path, request, "LoadLevel", "LevelLoaded")
	return failure if failure else {"loadedMap": path}


func _reset_level(request: CallboardRequest):
	if not _path:
		return CallboardFailure.new("FAILED_PRECONDITION", "the game has no scene from a file; use LoadLevel")
	var failure := _replace(_path, request, "ResetLevel", "LevelReset")
	return failure if failure else {}


func _replace(path: String, request: CallboardRequest, command: String, event: String) -> CallboardFailure:
	var packed := load(path) as PackedScene
	if not packed or not packed.can_instance():
		return CallboardFailure.new(
			"INVALID_ARGUMENT", "the scene `%s` is broken; see the game's output" % path
		)
	_path = path
	_packed = packed
	_seed = request.args.get("seed", _seed)
	_watcher.is_muted = true
	emit_signal("ending")
	_remove_scene(command)
	# A `change_scene` that the game has asked for is deferred. It happens now, not to the next level.
	emit_signal("ended")
	_remove_scene(command)
	# A physics space remembers its past in the order of its contacts, which shows in a pile of bodies.
	_tree.root.set_world(_tree.root.find_world().duplicate())
	# Autoloads live on.
	for actor in _actors.all():
		actor.user = {}
	_tree.paused = false
	Engine.time_scale = _time_scale
	seed(_seed)
	emit_signal("starting", _seed)
	var scene := packed.instance()
	_scene_id = scene.get_instance_id()
	# As with `change_scene`, it is the current scene by the time of any `_ready`.
	scene.connect("tree_entered", _tree, "set_current_scene", [scene], CONNECT_ONESHOT)
	_tree.root.add_child(scene)
	_watcher.is_muted = false
	_watcher.report_level(event, {"levelPath": path, "seed": _seed})
	return null


func _remove_scene(command: String) -> void:
	if _tree.current_scene:
		_actors.remove(_tree.current_scene, command)
		_coroutines.drop_orphans()


# The path of one of the project's scenes, or a Failure.
func _resolve(given: String):
	var scenes := []
	_list_scenes("res://", 0, scenes)
	for path in [given, "res://" + given]:
		if path in scenes:
			return path
	var name := CallboardNames.fold(given.trim_prefix("/Game/Maps/"))
	var built_in: String = get_script().resource_path.get_base_dir().get_base_dir() + "/builtin/"
	var found := []
	var names := []
	for path in scenes:
		names.append(path.get_file().get_basename())
		if CallboardNames.fold(names[-1]) == name and not path.begins_with(built_in):
			found.append(path)
	if found.size() > 1:
		var facts := [CallboardNames.quote(given), PoolStringArray(found).join(", ")]
		return CallboardFailure.new("INVALID_ARGUMENT", "several scenes are named %s; use a path: %s" % facts)
	if found or name == "empty":
		return found[0] if found else built_in + "Empty.tscn"
	var hint := CallboardNames.hint(
		given.get_file().get_basename(), names, "give a path such as res://main.tscn"
	)
	return CallboardFailure.new("NOT_FOUND", "there is no scene " + CallboardNames.quote(given) + hint)


static func _list_scenes(folder: String, depth: int, scenes: Array) -> void:
	var directory := Directory.new()
	if depth > FOLDER_DEPTH_MAX or directory.open(folder) != OK or directory.list_dir_begin(true, true) != OK:
		return
	var entry := directory.get_next()
	while entry:
		# An export may leave only a pointer to the converted file.
		var path := folder.plus_file(entry.trim_suffix(".remap"))
		if path.get_extension() in SCENE_EXTENSIONS:
			scenes.append(path)
		elif directory.current_is_dir() and not entry.begins_with("."):
			_list_scenes(path, depth + 1, scenes)
		entry = directory.get_next()


func _get_level_info(_request: CallboardRequest) -> Dictionary:
	var scene := _tree.current_scene
	var classes := _actors.classes.keys()
	classes.sort()
	return {
		"levelPath": scene.filename if scene else "",
		"description": str(ProjectSettings.get_setting("application/config/description")),
		"seed": _seed,
		"bounds": _bounds(),
		"classes": classes,
		"materials": [],
		"regions": [],
	}


func _bounds() -> Dictionary:
	var whole := {}
	for actor in _actors.all():
		if actor.space:
			var box := _actors.bounds(actor)
			whole = whole if whole else box
			for axis in 3:
				whole["min"][axis] = min(whole["min"][axis], box["min"][axis])
				whole["max"][axis] = max(whole["max"][axis], box["max"][axis])
	return whole if whole else {"min": [0, 0, 0], "max": [0, 0, 0]}
