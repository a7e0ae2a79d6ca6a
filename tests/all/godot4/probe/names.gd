# A name that the Godot 3 add-on once had for itself.
class_name Actor
extends Node
