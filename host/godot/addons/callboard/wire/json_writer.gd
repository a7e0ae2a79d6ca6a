# Writes JSON. Godot's writer rounds to six decimals and leaves most control characters bare.
#
# Invariant: the text is valid JSON on one line, and a whole number has no fraction. It takes only
# JSON's own types; world/values.gd turns Godot's into those.
extends Reference

const CallboardDecimal := preload("decimal.gd")


func write(value) -> String:
	match typeof(value):
		TYPE_REAL:
			return CallboardDecimal.to_text(value)
		TYPE_STRING:
			return _string(value)
		TYPE_INT:
			return str(value)
		TYPE_ARRAY:
			var items := PoolStringArray()
			for item in value:
				items.append(write(item))
			return "[" + items.join(",") + "]"
		TYPE_DICTIONARY:
			var members := PoolStringArray()
			for key in value:
				members.append(_string(key) + ":" + write(value[key]))
			return "{" + members.join(",") + "}"
	return "null" if value == null else ("true" if value else "false")


# Not with RegEx, each search of which logs an error in Debian's build.
func _string(text: String) -> String:
	if not text.is_valid_identifier():
		text = text.replace("\\", "\\\\").replace('"', '\\"')
		if text.strip_escapes() != text:
			for code in range(1, 32):
				text = text.replace(char(code), "\\u%04x" % code)
	return '"' + text + '"'
