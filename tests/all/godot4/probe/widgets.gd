# Controls in awkward places. `used` says which of them real input has reached.
extends Control

var used: Array[String] = []


class Card:
	extends ColorRect
	signal dropped(from: String)

	func _get_drag_data(_at: Vector2) -> Variant:
		return name

	func _can_drop_data(_at: Vector2, _data: Variant) -> bool:
		return true

	func _drop_data(_at: Vector2, data: Variant) -> void:
		dropped.emit(data)


func _ready() -> void:
	_add_buttons()
	_add_lists()
	_add_popups()
	_add_viewport()
	var spin: SpinBox = _put(SpinBox.new(), "Amount", Rect2(400, 10, 100, 30))
	spin.value_changed.connect(func(value: float) -> void: used.append("amount %d" % value))
	_put(TextEdit.new(), "Notes", Rect2(400, 50, 150, 80))
	var plain: LineEdit = _put(LineEdit.new(), "Plain", Rect2(400, 240, 150, 30))
	plain.text = "old"
	plain.selecting_enabled = false
	_put(Card.new(), "Hand", Rect2(600, 10, 50, 50))
	var table: Card = _put(Card.new(), "Table", Rect2(700, 10, 50, 50))
	table.dropped.connect(func(from: String) -> void: used.append("dropped " + from))


func _put(control: Control, title: String, rect: Rect2, parent: Node = self) -> Control:
	control.name = title
	parent.add_child(control)
	control.position = rect.position
	control.size = rect.size
	return control


func _button(text: String, at: Vector2, parent: Node = self) -> Button:
	var button: Button = _put(Button.new(), text, Rect2(at, Vector2(100, 30)), parent)
	button.text = text
	button.pressed.connect(used.append.bind(text))
	return button


func _add_buttons() -> void:
	_button("Covered", Vector2(10, 10))
	_button("Held", Vector2.ZERO, _put(Control.new(), "Holder", Rect2(600, 100, 0, 0)))
	_button("Hidden", Vector2(10, 50)).hide()
	_button("Disabled", Vector2(10, 90)).disabled = true
	_button("Twin 1", Vector2(10, 130))
	_button("Twin 2", Vector2(10, 170))
	create_tween().tween_property(_button("Sliding", Vector2(10, 210)), "position:y", 300, 1.0)
	(
		create_tween()
		. set_loops()
		. tween_property(_button("Restless", Vector2(10, 350)), "position:y", 400, 1.0)
		. from(350)
	)
	var bobbing := _button("Bobbing", Vector2(10, 500))
	create_tween().set_loops().tween_property(bobbing, "position:y", 508, 0.5).from(500)
	_put(Label.new(), "Story", Rect2(140, 500, 200, 30)).set("text", "Once upon a time")
	var scroller := _put(ScrollContainer.new(), "Scroller", Rect2(140, 10, 130, 100))
	var rows := _put(VBoxContainer.new(), "Rows", Rect2(), scroller)
	for index in 30:
		_button("Row %d" % index, Vector2.ZERO, rows)
	_put(Panel.new(), "Lid", Rect2(0, 0, 130, 45))


func _add_lists() -> void:
	var list: ItemList = _put(ItemList.new(), "List", Rect2(140, 120, 130, 100))
	var tree: Tree = _put(Tree.new(), "Tree", Rect2(140, 230, 200, 100))
	var root := tree.create_item()
	root.set_text(0, "Root")
	for index in 30:
		list.add_item("Item %d" % index)
		root.create_child().set_text(0, "Leaf %d" % index)
	list.item_selected.connect(func(index: int) -> void: used.append(list.get_item_text(index)))
	list.item_activated.connect(func(_index: int) -> void: used.append("activated"))
	tree.item_selected.connect(func() -> void: used.append(tree.get_selected().get_text(0)))
	var tabs := _put(TabContainer.new(), "Tabs", Rect2(140, 340, 200, 100))
	_button("Front", Vector2.ZERO, _put(Control.new(), "First", Rect2(), tabs))
	_button("Behind", Vector2.ZERO, _put(Control.new(), "Second", Rect2(), tabs))


func _add_popups() -> void:
	var file: MenuButton = _put(MenuButton.new(), "File", Rect2(400, 150, 80, 30))
	file.text = "File"
	var menu := file.get_popup()
	menu.add_item("New")
	menu.add_separator()
	menu.add_check_item("Autosave")
	for index in 60:
		menu.add_item("Recent %d" % index)
	menu.index_pressed.connect(func(index: int) -> void: used.append(menu.get_item_text(index)))
	var dialog := AcceptDialog.new()
	dialog.name = "Notice"
	dialog.confirmed.connect(used.append.bind("confirmed"))
	add_child(dialog)
	_button("Tell", Vector2(400, 190)).pressed.connect(dialog.popup_centered)


func _add_viewport() -> void:
	var frame: SubViewportContainer = _put(SubViewportContainer.new(), "Frame", Rect2(500, 400, 300, 160))
	frame.stretch = true
	frame.stretch_shrink = 2
	frame.add_child(SubViewport.new())
	_button("Inner", Vector2(40, 40), frame.get_child(0))
