# Compares the names of commands, fields, classes and the like.
#
# Invariant: letter case, `_` and `-` never tell two such names apart.
extends Reference

# Keeps a huge name from making a huge message, or a slow search for a near miss.
const SHOWN_CHARS_MAX := 80
const NEAR_SIMILARITY := 0.5


static func fold(name: String) -> String:
	return name.to_lower().replace("_", "").replace("-", "")


# The candidate that is meant by `name`, or "". An exact match wins.
static func pick(name: String, candidates: Array) -> String:
	if name in candidates:
		return name
	var folded := fold(name)
	for candidate in candidates:
		if fold(candidate) == folded:
			return candidate
	return ""


static func quote(name: String) -> String:
	return "`%s%s`" % [name.left(SHOWN_CHARS_MAX), "..." if name.length() > SHOWN_CHARS_MAX else ""]


# The end of a message about an unknown name: the near miss, or else `advice`.
static func hint(name: String, candidates: Array, advice: String) -> String:
	var folded := fold(name.left(SHOWN_CHARS_MAX))
	var best := NEAR_SIMILARITY
	for candidate in candidates:
		var similarity := folded.similarity(fold(candidate))
		if similarity > best:
			best = similarity
			advice = "did you mean %s?" % quote(candidate)
	return "; " + advice
