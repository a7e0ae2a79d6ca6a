# Turns what happens to actors into events: scripts' signals, spawns, triggers and collisions.
#
# Invariant: it only listens. It changes no setting of a game's node, such as `contact_monitor`.
extends Reference

const CallboardActor := preload("actor.gd")
const CallboardActors := preload("actors.gd")
const CallboardEvents := preload("events.gd")
const CallboardValues := preload("values.gd")

const AREA_EVENTS := {
	"body_entered": "TriggerEnter",
	"area_entered": "TriggerEnter",
	"body_exited": "TriggerExit",
	"area_exited": "TriggerExit",
}

# While a level is taken down, whose end is reported as one event.
var is_muted := false

var _actors: CallboardActors
var _events: CallboardEvents
var _values: CallboardValues
# Reported once their `_ready` has had its say on names and groups, and before anything else.
var _unreported := []
# For each kinematic body, the ids of the actors that its last move slid along.
var _touching := {}


# Takes one signal of one node. Bound arguments come last, so they could not be told from a
# signal's own, whose number is not fixed.
class CallboardRelay:
	var handler: FuncRef
	var name: String
	var actor_id: int

	func hear(a = self, b = self, c = self, d = self, e = self, f = self, g = self, h = self, i = self):
		var args := [a, b, c, d, e, f, g, h, i]
		while args and typeof(args[-1]) == TYPE_OBJECT and args[-1] == self:
			args.pop_back()
		handler.call_func(actor_id, name, args)


func _init(actors: CallboardActors, events: CallboardEvents) -> void:
	_actors = actors
	_events = events
	_values = CallboardValues.new(actors)
	actors.connect("added", self, "_on_added")
	actors.connect("ending", self, "_on_ending")


func report_spawns() -> void:
	var spawned := _unreported
	_unreported = []
	for actor in spawned:
		if actor.node:
			_events.publish("ActorSpawned", {"class": actor.class_title}, actor)


# A load or reset reports only itself.
func report_level(event: String, data: Dictionary) -> void:
	_unreported.clear()
	_events.publish(event, data)


func end_frame() -> void:
	for actor in _touching:
		var before: Array = _touching[actor]
		var now := []
		for index in actor.node.get_slide_count():
			var other := _holding(actor.node.get_slide_collision(index).collider)
			if other and not other.id in now:
				now.append(other.id)
				if not other.id in before:
					_publish("Collision", {}, actor, other)
		_touching[actor] = now


func _on_added(actor: CallboardActor) -> void:
	var node := actor.node
	if not is_muted:
		_unreported.append(actor)
	if node.get_script():
		for declared in node.get_script().get_script_signal_list():
			_listen(actor, declared.name, declared.name, "_on_signal")
	if node is Area or node is Area2D:
		for name in AREA_EVENTS:
			_listen(actor, name, AREA_EVENTS[name], "_on_contact")
	elif node is RigidBody or node is RigidBody2D:
		_listen(actor, "body_entered", "Collision", "_on_contact")
	elif node is KinematicBody or node is KinematicBody2D:
		_touching[actor] = []


func _on_ending(actor: CallboardActor) -> void:
	_touching.erase(actor)
	_publish("ActorDestroyed", {"class": actor.class_title}, actor, null)


func _listen(actor: CallboardActor, signal_name: String, event: String, method: String) -> void:
	var relay := CallboardRelay.new()
	relay.handler = funcref(self, method)
	relay.name = event
	relay.actor_id = actor.id
	actor.relays.append(relay)
	actor.node.connect(signal_name, relay, "hear")


func _on_signal(actor_id: int, name: String, args: Array) -> void:
	var other: CallboardActor
	for arg in args:
		if not other and typeof(arg) == TYPE_OBJECT:
			other = _holding(arg)
	var plain = _values.to_plain(args)
	_publish(name, {"args": plain if plain is Array else null}, _actors.find(actor_id), other)


func _on_contact(actor_id: int, event: String, args: Array) -> void:
	var other := _holding(args[0])
	if not other:
		return
	# Every area touches the scenery around it, which is no news.
	var is_scenery: bool = (
		other.space
		and other.space.object_type(args[0]) == "static"
		and not other.was_placed
	)
	if event == "Collision" or not is_scenery:
		_publish(event, {}, _actors.find(actor_id), other)


func _holding(object) -> CallboardActor:
	return _actors.holding(object) if is_instance_valid(object) and object is Node else null


func _publish(event: String, data: Dictionary, actor: Reference, other: CallboardActor) -> void:
	if not is_muted and actor is CallboardActor:
		report_spawns()
		_events.publish(event, data, actor, other)
