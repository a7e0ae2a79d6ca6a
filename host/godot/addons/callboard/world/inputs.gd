# Feeds input to Godot as events, so that both `Input` and `_input` see it.
#
# Invariant: input arrives at the start of a frame, in the order sent, and a press lasts a frame at
# least.
extends Reference

const CallboardFailure := preload("../failure.gd")
const CallboardFields := preload("../wire/fields.gd")
const CallboardNames := preload("../names.gd")
const CallboardRequest := preload("../wire/request.gd")
const CallboardRouter := preload("../wire/router.gd")

const KINDS := ["action", "key", "pointer", "text"]
const TEXT_CHARS_MAX := 10000
const PLAYER_MAX := 63
# Events that wait for a frame. A character of text is two.
const WAITING_MAX := 65536
# How far the mouse moves in a frame at a `pointer` of 1.
const POINTER_PIXELS := 10.0
const KEY_NAME_CHARS_MAX := 40
const KEY_ALIASES := {"ctrl": "Control", "esc": "Escape", "return": "Enter"}

var _input: Object
var _waiting := []
# The event that pressed each held action or key.
var _held := {}
var _pointer := Vector2.ZERO


func _init(router: CallboardRouter, input: Object = Input) -> void:
	_input = input
	router.add(
		"SendInput",
		funcref(self, "_send_input"),
		"Sets one action, key, pointer or text. It holds until changed, and for a frame at least.",
		{
			"action?": "string",
			"key?": "string",
			"pointer?": "pointer",
			"text?": "string",
			"pressed?": "boolean",
			"value?": "number",
			"player?": "count",
		},
		{},
		CallboardRouter.READS
	)


func start_frame() -> void:
	if _waiting:
		_deliver_waiting()
	if _pointer != Vector2.ZERO:
		var motion := InputEventMouseMotion.new()
		motion.relative = _pointer * POINTER_PIXELS
		motion.speed = motion.relative * Engine.iterations_per_second
		_deliver(motion)


func release_all() -> void:
	_waiting.clear()
	_pointer = Vector2.ZERO
	for press in _held.values():
		var release: InputEvent = press.duplicate()
		release.pressed = false
		_deliver(release)
	_held.clear()


func _deliver(event: InputEvent) -> void:
	_input.parse_input_event(event)
	# Later versions of Godot 3 hold events back until the end of the frame, and merge some.
	if _input.has_method("flush_buffered_events"):
		_input.flush_buffered_events()


func _deliver_waiting() -> void:
	var events := _waiting
	var just_pressed := {}
	var postponed := {}
	_waiting = []
	for event in events:
		var input := _identity(event)
		if input in postponed or (input in just_pressed and not event.pressed):
			postponed[input] = true
			_waiting.append(event)
			continue
		if input and event.pressed:
			just_pressed[input] = true
			_held[input] = event
		elif input and not _held.erase(input):
			continue
		_deliver(event)


# Which action or key an event is about, or "" for typed text, which is not held.
static func _identity(event: InputEvent) -> String:
	if event is InputEventAction:
		return "action " + event.action
	return "key %d" % event.scancode if event.scancode else ""


func _send_input(request: CallboardRequest):
	var args := request.args
	var kinds := []
	for kind in KINDS:
		if kind in args:
			kinds.append(kind)
	if kinds.size() != 1:
		return CallboardFailure.new(
			"INVALID_ARGUMENT", "give exactly one of `action`, `key`, `pointer` and `text`"
		)
	if args.get("player", 0) > PLAYER_MAX:
		return CallboardFields.wrong("player", "at most %d" % PLAYER_MAX)
	if "pointer" in args:
		_pointer = Vector2(args.pointer[0], args.pointer[1])
		return {}
	var events = call("_%s_events" % kinds[0], args)
	if events is CallboardFailure:
		return events
	if _waiting.size() + events.size() > WAITING_MAX:
		return CallboardFailure.new(
			"RESOURCE_EXHAUSTED", "%d inputs wait for a frame; run one" % _waiting.size()
		)
	for event in events:
		event.device = args.get("player", 0)
		_waiting.append(event)
	return {}


static func _is_press(args: Dictionary) -> bool:
	return args.get("pressed", true) and args.get("value", 1) != 0


func _action_events(args: Dictionary):
	var event := InputEventAction.new()
	event.action = CallboardNames.pick(args.action, InputMap.get_actions())
	if not event.action:
		var hint := CallboardNames.hint(args.action, InputMap.get_actions(), "see the project's input map")
		return CallboardFailure.new(
			"NOT_FOUND", "there is no action " + CallboardNames.quote(args.action) + hint
		)
	if args.get("value", 1) < 0 or args.get("value", 1) > 1:
		return CallboardFields.wrong("value", "from 0 to 1; Godot has an action for each direction")
	event.pressed = _is_press(args)
	event.strength = args.get("value", 1)
	return [event]


func _key_events(args: Dictionary):
	var event := InputEventKey.new()
	if args.key.length() <= KEY_NAME_CHARS_MAX:
		event.scancode = OS.find_scancode_from_string(KEY_ALIASES.get(args.key.to_lower(), args.key))
	if not event.scancode:
		var message := "there is no key %s; Godot's names are such as W, Space, Escape and Left"
		return CallboardFailure.new("NOT_FOUND", message % CallboardNames.quote(args.key))
	event.pressed = _is_press(args)
	return [event]


func _text_events(args: Dictionary):
	if args.text.length() > TEXT_CHARS_MAX:
		return CallboardFields.wrong("text", "at most %d characters" % TEXT_CHARS_MAX)
	var events := []
	for index in args.text.length():
		for pressed in [true, false]:
			var event := InputEventKey.new()
			event.unicode = args.text.ord_at(index)
			event.pressed = pressed
			events.append(event)
	return events
