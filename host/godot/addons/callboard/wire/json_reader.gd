# Reads JSON from bytes. Godot's parser logs bad input as an error, has no bound on nesting, accepts
# trailing text and breaks surrogate pairs.
#
# Invariant: no input makes Godot log anything, and a whole number below 2^53 becomes an int.
extends Reference

const CallboardDecimal := preload("decimal.gd")
const CallboardFailure := preload("../failure.gd")

# Well within GDScript's call stack.
const DEPTH_MAX := 64
# Further digits cannot change a double, and would overflow an int.
const DIGITS_FULL := 100000000000000000
const EXPONENT_MAX := 9999

const QUOTE := 0x22
const PLUS := 0x2b
const COMMA := 0x2c
const MINUS := 0x2d
const POINT := 0x2e
const ZERO := 0x30
const NINE := 0x39
const COLON := 0x3a
const OPEN_LIST := 0x5b
const BACKSLASH := 0x5c
const CLOSE_LIST := 0x5d
const LETTER_E := 0x65
const LETTER_U := 0x75
const OPEN_OBJECT := 0x7b
const CLOSE_OBJECT := 0x7d
const ESCAPES := {0x22: 0x22, 0x2f: 0x2f, 0x5c: 0x5c, 0x62: 8, 0x66: 12, 0x6e: 10, 0x72: 13, 0x74: 9}
const WORDS := {"true": true, "false": false, "null": null}

var _bytes: PoolByteArray
var _at: int
var _fault: String


# The value, or a Failure.
func read(message: PoolByteArray):
	_bytes = message
	# No rule accepts a zero, so this ends every loop without a check of the length.
	_bytes.append(0)
	_at = 0
	_fault = ""
	var value = _value(0)
	if not _fault and (_peek() != 0 or _at != message.size()):
		_fail("there is more after the value")
	return CallboardFailure.new("INVALID_ARGUMENT", "the message is not JSON: " + _fault) if _fault else value


func _fail(fault: String) -> void:
	if not _fault:
		_fault = "%s at byte %d" % [fault, _at]


# The next byte that is no white space.
func _peek() -> int:
	var byte := _bytes[_at]
	while byte <= 32 and (byte == 32 or byte == 10 or byte == 13 or byte == 9):
		_at += 1
		byte = _bytes[_at]
	return byte


func _take(byte: int) -> bool:
	if _peek() != byte:
		return false
	_at += 1
	return true


func _value(depth: int):
	var byte := _peek()
	if byte == QUOTE:
		return _string()
	if byte == MINUS or (byte >= ZERO and byte <= NINE):
		return _number()
	if byte != OPEN_LIST and byte != OPEN_OBJECT:
		return _word()
	if depth == DEPTH_MAX:
		_fail("it is nested more than %d deep" % DEPTH_MAX)
		return null
	_at += 1
	if byte == OPEN_LIST:
		return _list(depth + 1)
	return _object(depth + 1)


func _list(depth: int) -> Array:
	var list := []
	if _take(CLOSE_LIST):
		return list
	list.append(_value(depth))
	while not _fault and _take(COMMA):
		list.append(_value(depth))
	if not _take(CLOSE_LIST):
		_fail("expected `,` or `]`")
	return list


func _object(depth: int) -> Dictionary:
	var object := {}
	if _take(CLOSE_OBJECT):
		return object
	while not _fault:
		if _peek() != QUOTE:
			_fail("expected a name in quotes")
			break
		var key := _string()
		if not _take(COLON):
			_fail("expected `:`")
			break
		object[key] = _value(depth)
		if _take(CLOSE_OBJECT):
			break
		if not _take(COMMA):
			_fail("expected `,` or `}`")
	return object


func _word():
	for word in WORDS:
		if _ascii(word.length()) == word:
			_at += word.length()
			return WORDS[word]
	_fail("expected a value")
	return null


func _ascii(count: int) -> String:
	return _bytes.subarray(_at, int(min(_at + count, _bytes.size())) - 1).get_string_from_ascii()


func _number():
	var sign_of := 1
	if _bytes[_at] == MINUS:
		sign_of = -1
		_at += 1
	var start := _at
	var point := -1
	var digits := 0
	var exponent := 0
	while true:
		var byte := _bytes[_at]
		if byte >= ZERO and byte <= NINE:
			if digits < DIGITS_FULL:
				digits = digits * 10 + byte - ZERO
			else:
				exponent += 1
		elif byte == POINT and point < 0:
			point = _at
		else:
			break
		_at += 1
	var whole_digits := (_at if point < 0 else point) - start
	if whole_digits == 0 or point == _at - 1 or (whole_digits > 1 and _bytes[start] == ZERO):
		_fail("a number is malformed")
	if point >= 0:
		exponent -= _at - point - 1
	if _bytes[_at] | 32 == LETTER_E:
		exponent += _exponent()
	if exponent == 0 and digits <= CallboardDecimal.EXACT_INTEGER_MAX:
		return sign_of * digits
	var size := CallboardDecimal.compose(digits, exponent)
	if is_inf(size):
		_fail("a number is too large")
	elif size == floor(size) and size <= CallboardDecimal.EXACT_INTEGER_MAX:
		return sign_of * int(size)
	return sign_of * size


func _exponent() -> int:
	_at += 1
	var sign_of := -1 if _bytes[_at] == MINUS else 1
	if _bytes[_at] == MINUS or _bytes[_at] == PLUS:
		_at += 1
	var start := _at
	var exponent := 0
	while _bytes[_at] >= ZERO and _bytes[_at] <= NINE:
		exponent = int(min(exponent * 10 + _bytes[_at] - ZERO, EXPONENT_MAX))
		_at += 1
	if _at == start:
		_fail("a number is malformed")
	return sign_of * exponent


func _string() -> String:
	var pieces := PoolStringArray()
	_at += 1
	while not _fault:
		var start := _at
		var byte := _bytes[_at]
		while byte >= 32 and byte < 128 and byte != QUOTE and byte != BACKSLASH:
			_at += 1
			byte = _bytes[_at]
		if _at > start:
			pieces.append(_bytes.subarray(start, _at - 1).get_string_from_ascii())
		if byte == QUOTE:
			_at += 1
			break
		if byte < 32:
			_fail("a string is not closed, or holds a control character")
			break
		var code := _escape() if byte == BACKSLASH else _multibyte()
		if code == 0:
			_fail("Godot's strings cannot hold U+0000")
		elif code < 0 or code > 0x10ffff or (code >= 0xd800 and code < 0xe000):
			_fail("a string holds a bad escape or bad UTF-8")
		else:
			pieces.append(char(code))
	return pieces.join("")


# The code point, or -1.
func _escape() -> int:
	var letter := _bytes[_at + 1]
	if letter in ESCAPES:
		_at += 2
		return ESCAPES[letter]
	var code := _utf16_unit()
	if code < 0xd800 or code >= 0xdc00:
		return code
	var low := _utf16_unit() - 0xdc00
	return 0x10000 + ((code - 0xd800) << 10) + low if low >= 0 and low < 0x400 else -1


func _utf16_unit() -> int:
	if _bytes[_at] != BACKSLASH or _bytes[_at + 1] != LETTER_U:
		return -1
	_at += 2
	var unit := 0
	for _place in 4:
		var digit := "0123456789abcdef".find(char(_bytes[_at]).to_lower()) if _bytes[_at] else -1
		if digit < 0:
			return -1
		unit = unit * 16 + digit
		_at += 1
	return unit


# The code point, or -1.
func _multibyte() -> int:
	var lead := _bytes[_at]
	if lead < 0xc2 or lead > 0xf4:
		return -1
	var count := 1 if lead < 0xe0 else (2 if lead < 0xf0 else 3)
	var code := lead & (0x3f >> count)
	for _place in count:
		_at += 1
		if _bytes[_at] & 0xc0 != 0x80:
			return -1
		code = (code << 6) | (_bytes[_at] & 0x3f)
	_at += 1
	var is_overlong := (count == 2 and code < 0x800) or (count == 3 and code < 0x10000)
	return -1 if is_overlong else code
