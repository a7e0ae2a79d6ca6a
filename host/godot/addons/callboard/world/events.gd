# Numbers events, and pushes them to the clients that asked.
#
# Invariant: a client gets an event once, however many of its subscriptions match, or else it is
# counted in a `Lost`.
extends Reference

const CallboardActors := preload("actors.gd")
const CallboardFailure := preload("../failure.gd")
const CallboardJsonWriter := preload("../wire/json_writer.gd")
const CallboardRequest := preload("../wire/request.gd")
const CallboardRouter := preload("../wire/router.gd")

# For each connection.
const SUBSCRIPTIONS_MAX := 64
# What `since` can look back over.
const REMEMBERED_MAX := 1024

var _actors: CallboardActors
var _writer := CallboardJsonWriter.new()
var _seq := 0
var _last_subscription := 0
# By connection: its filters by subscription, and how many events it has missed.
var _filters := {}
var _lost := {}
var _remembered := []


class CallboardEvent:
	var message: Dictionary
	var actor_ids := []
	var tags := []

	func matches(filter: Dictionary) -> bool:
		return (
			(not filter.get("events") or message.event in filter.events)
			and (not "actor" in filter or filter.actor.id in actor_ids)
			and (not "tag" in filter or filter.tag in tags)
		)


func _init(router: CallboardRouter, actors: CallboardActors) -> void:
	_actors = actors
	router.add(
		"Subscribe",
		funcref(self, "_subscribe"),
		"Pushes matching events, scripts' signals among them, to this connection from now on.",
		{"events?": "string[64]", "actor?": "actor", "tag?": "string", "since?": "count"},
		{"subscription": "count"},
		CallboardRouter.READS
	)
	router.add(
		"Unsubscribe",
		funcref(self, "_unsubscribe"),
		"Ends one of this connection's subscriptions.",
		{"subscription": "count"},
		{},
		CallboardRouter.READS
	)


# `actor` and `other` are those that it concerns, if any.
func publish(name: String, data: Dictionary, actor: Reference = null, other: Reference = null) -> void:
	var event := CallboardEvent.new()
	if actor:
		data.actor = actor.id
		data.actorName = actor.name()
		data.tags = actor.tags()
		event.actor_ids.append(actor.id)
		event.tags += data.tags
	if other:
		data.other = other.id
		data.otherName = other.name()
		data.otherTags = other.tags()
		event.actor_ids.append(other.id)
		event.tags += data.otherTags
	_seq += 1
	event.message = _message(name, data)
	_remembered.append(event)
	if _remembered.size() > REMEMBERED_MAX:
		_remembered.pop_front()
	for connection in _filters:
		for filter in _filters[connection].values():
			if event.matches(filter):
				_push(connection, event)
				break


# Tells the clients that have caught up what they missed.
func report_losses() -> void:
	for connection in _lost.keys():
		if not connection.is_behind():
			connection.send(_writer.write(_message("Lost", {"count": _lost[connection]})))
			_lost.erase(connection)


func forget(connection: Reference) -> void:
	_filters.erase(connection)
	_lost.erase(connection)


func _message(name: String, data: Dictionary) -> Dictionary:
	return {"event": name, "world": "main", "frame": _actors.frame, "seq": _seq, "data": data}


func _push(connection: Reference, event: CallboardEvent) -> void:
	if connection.is_behind() or connection in _lost:
		_lost[connection] = _lost.get(connection, 0) + 1
	else:
		connection.send(_writer.write(event.message))


func _subscribe(request: CallboardRequest):
	var filters: Dictionary = _filters.get(request.connection, {})
	if filters.size() == SUBSCRIPTIONS_MAX:
		var message := "this connection has %d subscriptions already; end one" % SUBSCRIPTIONS_MAX
		return CallboardFailure.new("RESOURCE_EXHAUSTED", message)
	_last_subscription += 1
	filters[_last_subscription] = request.args
	_filters[request.connection] = filters
	for event in _remembered if "since" in request.args else []:
		if event.message.seq > request.args.since and event.matches(request.args):
			_push(request.connection, event)
	return {"subscription": _last_subscription}


func _unsubscribe(request: CallboardRequest):
	if _filters.get(request.connection, {}).erase(request.args.subscription):
		return {}
	return CallboardFailure.new(
		"NOT_FOUND", "this connection has no subscription %d" % request.args.subscription
	)
