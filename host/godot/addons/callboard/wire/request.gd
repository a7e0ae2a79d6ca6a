# A request between its arrival and its reply.
#
# Invariant: `args` holds only the fields that were given, checked and under their proper names.
extends Reference

var connection: Reference
var id = -1
var args := {}
var warnings := []
# In seconds of world time and of real time.
var timeout := INF
var wall_timeout := INF
