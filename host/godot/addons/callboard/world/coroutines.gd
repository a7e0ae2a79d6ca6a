# Ends the `yield`s that a freed scene has left behind. Godot would resume them in the next scene, and
# log an error.
#
# Invariant: only a `yield` whose object is gone is touched. Godot lists them nowhere, but it numbers
# all objects in order, so those made since the last search can be gone through.
extends Reference

# Bounds a search to about a second.
const OBJECTS_MAX := 5000000

var _next_id := 1


func drop_orphans() -> void:
	var end := Reference.new().get_instance_id()
	for id in range(_next_id if end - _next_id < OBJECTS_MAX else end - OBJECTS_MAX, end):
		if instance_from_id(id) is GDScriptFunctionState:
			# Through a WeakRef, to get a counted reference: its connections are all that keeps it alive.
			_drop_if_orphaned(weakref(instance_from_id(id)).get_ref())
	_next_id = end


static func _drop_if_orphaned(state: GDScriptFunctionState) -> void:
	if not state or state.is_valid(true):
		return
	for connection in state.get_incoming_connections():
		connection.source.disconnect(connection.signal_name, state, connection.method_name)
