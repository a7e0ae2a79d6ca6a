# One client's socket: cuts what arrives into messages, and frames what leaves. Knows no commands.
#
# Invariant: no call blocks, and both buffers are bounded.
extends Reference

enum CallboardFraming { UNKNOWN, LENGTHS, LINES }

const CallboardFailure := preload("../failure.gd")

# GDScript parses about a megabyte a second, and the game stands still meanwhile.
const MESSAGE_BYTES_MAX := 1024 * 1024
# With more than this unread, a client's requests wait and its events are counted as lost.
const UNREAD_BYTES_MAX := 8 * 1024 * 1024
# The most that is read or written at once, so that one client cannot starve the others.
const CHUNK_BYTES := 64 * 1024
const NEWLINE := 10
const OPEN_OBJECT := 0x7b

var is_open := true
var is_signed_in := false
# Requests that have started and have no reply yet.
var unanswered := 0

var _peer: StreamPeerTCP
var _framing: int = CallboardFraming.UNKNOWN
var _inbox := PoolByteArray()
# Where the next message starts in the inbox, and how far it has been searched for its newline.
var _start := 0
var _searched := 0
# What is still to come of a message that was refused for its size: bytes, or 1 for a line.
var _skipping := 0
var _outbox := []
var _unread_bytes := 0


func _init(peer: StreamPeerTCP) -> void:
	_peer = peer
	_peer.set_no_delay(true)


func is_behind() -> bool:
	return _unread_bytes > UNREAD_BYTES_MAX


# Takes in what has arrived, once `next_message` has run dry. Tells whether there was anything.
func receive() -> bool:
	if not is_open:
		return false
	var count := _peer.get_available_bytes()
	if count <= 0:
		# Godot closes a socket when it sees the client's half closed, so we look only once a
		# line-framed client is owed nothing.
		var is_owed: bool = _framing == CallboardFraming.LINES and (unanswered > 0 or _unread_bytes > 0)
		if not is_owed and _peer.get_status() != StreamPeerTCP.STATUS_CONNECTED:
			close()
		return false
	var result := _peer.get_partial_data(int(min(count, CHUNK_BYTES)))
	if result[0] != OK or result[1].size() == 0:
		close()
		return false
	_inbox = _slice(_inbox, _start, _inbox.size())
	_searched -= _start
	_start = 0
	_inbox.append_array(result[1])
	if _framing == CallboardFraming.UNKNOWN:
		_framing = CallboardFraming.LINES if _inbox[0] == OPEN_OBJECT else CallboardFraming.LENGTHS
		# No sane length starts with a letter, but HTTP does, and TLS starts with 22. A web page can
		# send either, with a body of its choice.
		if _framing == CallboardFraming.LENGTHS and _inbox[0] >= 16:
			close()
	return is_open


# The bytes of the next whole message, a Failure for one that is too large, or null.
func next_message():
	if not is_open or _start == _inbox.size():
		return null
	return _next_line() if _framing == CallboardFraming.LINES else _next_with_length()


func send(json: String) -> void:
	if not is_open:
		return
	var bytes := json.to_utf8()
	var size := bytes.size()
	if _framing == CallboardFraming.LINES:
		bytes.append(NEWLINE)
	else:
		bytes = PoolByteArray([size >> 24, (size >> 16) & 255, (size >> 8) & 255, size & 255]) + bytes
	_unread_bytes += bytes.size()
	if _outbox and _outbox[-1].size() + bytes.size() <= CHUNK_BYTES:
		_outbox[-1] += bytes
		return
	for offset in range(0, bytes.size(), CHUNK_BYTES):
		_outbox.append(_slice(bytes, offset, int(min(offset + CHUNK_BYTES, bytes.size()))))


# Writes as much as the socket takes.
func flush() -> void:
	while is_open and _outbox:
		var chunk: PoolByteArray = _outbox[0]
		var result := _peer.put_partial_data(chunk)
		if result[0] != OK:
			close()
			return
		_unread_bytes -= result[1]
		if result[1] < chunk.size():
			_outbox[0] = _slice(chunk, result[1], chunk.size())
			return
		_outbox.pop_front()


func close() -> void:
	is_open = false
	_peer.disconnect_from_host()


func _next_with_length():
	var skipped := int(min(_skipping, _inbox.size() - _start))
	_skipping -= skipped
	_start += skipped
	if _inbox.size() - _start < 4:
		return null
	var size := 0
	for place in 4:
		size = (size << 8) | _inbox[_start + place]
	if size > MESSAGE_BYTES_MAX:
		_skipping = 4 + size
		return _too_large()
	if _inbox.size() - _start < 4 + size:
		return null
	_start += 4 + size
	return _slice(_inbox, _start - size, _start)


func _next_line():
	while _searched < _inbox.size():
		_searched += 1
		if _inbox[_searched - 1] == NEWLINE:
			var line := _slice(_inbox, _start, _searched - 1)
			_start = _searched
			if _skipping:
				_skipping = 0
			elif line.size() > MESSAGE_BYTES_MAX:
				return _too_large()
			elif line.size() > 1 or (line.size() == 1 and line[0] > 32):
				return line
	if _skipping:
		_start = _searched
	elif _searched - _start > MESSAGE_BYTES_MAX:
		_skipping = 1
		return _too_large()
	return null


static func _too_large() -> CallboardFailure:
	var message := "the message has more than %d bytes; send it in parts" % MESSAGE_BYTES_MAX
	return CallboardFailure.new("RESOURCE_EXHAUSTED", message)


# Unlike `subarray`, it leaves out `end` and may be empty.
static func _slice(bytes: PoolByteArray, start: int, end: int) -> PoolByteArray:
	return bytes.subarray(start, end - 1) if end > start else PoolByteArray()
