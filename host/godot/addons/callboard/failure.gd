# An error on its way to a client. GDScript has no exceptions, so it is returned in a value's place.
#
# Invariant: the message names the field or thing at fault.
extends Reference

var code: String
var message: String


func _init(error_code: String, text: String) -> void:
	code = error_code
	message = text
