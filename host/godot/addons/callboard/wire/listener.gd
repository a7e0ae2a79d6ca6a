# Accepts connections, and passes their messages on in the order sent.
#
# Invariant: it listens on loopback only. A client that is let in can call any method.
extends Reference

# `message` is bytes or a Failure.
signal received(connection, message)
signal closed(connection)

const CallboardConnection := preload("connection.gd")
const CallboardFailure := preload("../failure.gd")

const CONNECTIONS_MAX := 32
# Those beyond the limit stay until their first message tells in which framing to refuse them.
const REFUSALS_MAX := 8
const FREE_PORT_FIRST := 20000
const FREE_PORT_LAST := 32767
const FREE_PORT_ATTEMPTS := 100

var address: String

var _server := TCP_Server.new()
var _connections := []
var _refusals := []


# Gives what went wrong, or "".
func listen(requested: String) -> String:
	var colon := requested.find_last(":")
	var host := requested.left(int(max(colon, 0))).replace("localhost", "127.0.0.1")
	var port := requested.right(colon + 1)
	if not port.is_valid_integer() or port.length() > 5 or int(port) < 0 or int(port) > 65535:
		return "it is no address such as 127.0.0.1:9876"
	if host != "[::1]" and not (host.begins_with("127.") and host.is_valid_ip_address()):
		return "only loopback addresses, such as 127.0.0.1, are allowed"
	# Godot 3.2 cannot tell which port the system chose, so for port 0 we choose.
	var random := RandomNumberGenerator.new()
	random.seed = hash([OS.get_process_id(), OS.get_ticks_usec()])
	for _attempt in 1 if int(port) else FREE_PORT_ATTEMPTS:
		var chosen := int(port) if int(port) else random.randi_range(FREE_PORT_FIRST, FREE_PORT_LAST)
		if _server.listen(chosen, host.lstrip("[").rstrip("]")) == OK:
			address = "%s:%d" % [host, chosen]
			return ""
	return "the port is taken or not allowed"


# Tells whether anything arrived.
func poll() -> bool:
	if _server.is_connection_available():
		_accept()
	var was_busy := false
	for connection in _connections:
		_drain(connection)
		if not connection.is_behind() and connection.receive():
			was_busy = true
			_drain(connection)
	for connection in _refusals:
		if connection.receive() and connection.next_message() != null:
			var message := "the game has %d connections already; close one" % CONNECTIONS_MAX
			emit_signal("received", connection, CallboardFailure.new("RESOURCE_EXHAUSTED", message))
			connection.flush()
			connection.close()
	flush()
	_forget_closed(_connections)
	_forget_closed(_refusals)
	return was_busy


func flush() -> void:
	for connection in _connections:
		connection.flush()


func _accept() -> void:
	var peer := _server.take_connection()
	if not peer:
		return
	if _connections.size() < CONNECTIONS_MAX:
		_connections.append(CallboardConnection.new(peer))
		return
	_refusals.append(CallboardConnection.new(peer))
	if _refusals.size() > REFUSALS_MAX:
		_refusals.pop_front().close()


func _drain(connection: CallboardConnection) -> void:
	while not connection.is_behind():
		var message = connection.next_message()
		if message == null:
			return
		emit_signal("received", connection, message)


func _forget_closed(connections: Array) -> void:
	for index in range(connections.size() - 1, -1, -1):
		var connection: CallboardConnection = connections[index]
		if not connection.is_open:
			connections.remove(index)
			emit_signal("closed", connection)
