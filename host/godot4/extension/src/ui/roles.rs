//! What each of Godot's controls is in ARIA's terms, and what it says.

use callboard_engine::kit::Element;
use serde_json::Value;

use crate::api::Variant;

/// A class comes before those that it extends.
const ROLES: [(&str, &str); 23] = [
    ("CheckBox", "checkbox"),
    ("CheckButton", "switch"),
    ("OptionButton", "combobox"),
    ("LinkButton", "link"),
    ("BaseButton", "button"),
    ("Label", "paragraph"),
    ("RichTextLabel", "paragraph"),
    ("LineEdit", "textbox"),
    ("TextEdit", "textbox"),
    ("SpinBox", "spinbutton"),
    ("Slider", "slider"),
    ("ScrollBar", "scrollbar"),
    ("Range", "progressbar"),
    ("TabBar", "tablist"),
    ("ItemList", "listbox"),
    ("Tree", "tree"),
    ("MenuBar", "menubar"),
    ("PopupMenu", "menu"),
    ("Window", "dialog"),
    ("TextureRect", "img"),
    ("Separator", "separator"),
    ("FoldableContainer", "group"),
    ("GraphNode", "group"),
];

/// As the node shows it, in the game's language.
pub(super) fn translated(node: &Variant, text: &Variant) -> String {
    let text = text.text();
    if text.is_empty() { text } else { node.call("atr", (&*text,)).text() }
}

pub(super) fn describe(node: &Variant, element: &mut Element) {
    let shown = |property| translated(node, &node.get(property));
    let (class, role) = ROLES.into_iter().find(|(class, _)| node.is(class)).unwrap_or(("", "generic"));
    element.role = match class {
        "CheckBox" if node.get("button_group").id().is_some() => "radio",
        "PopupMenu" if node.call("get_parent", ()).is("OptionButton") => "listbox",
        _ => role,
    };
    element.text = match class {
        "RichTextLabel" => node.call("get_parsed_text", ()).text(),
        "LineEdit" | "TextEdit" => node.get("text").text(),
        "SpinBox" => node.call("get_line_edit", ()).get("text").text(),
        "Window" | "FoldableContainer" | "GraphNode" => shown("title"),
        // A script's own variable may have the same name.
        _ if node.is("Button") || class == "LinkButton" || class == "Label" => shown("text"),
        _ => String::new(),
    };
    element.value = match element.role {
        "textbox" | "combobox" => element.text.as_str().into(),
        _ if node.is("Range") => node.get("value").float().into(),
        _ if node.is("BaseButton") && node.get("toggle_mode").is_true() => {
            node.get("button_pressed").is_true().into()
        }
        _ => Value::Null,
    };
    let is_field = matches!(role, "textbox" | "spinbutton");
    let own_words = if is_field { shown("placeholder_text") } else { element.text.clone() };
    let labels = [shown("accessibility_name"), own_words, shown("tooltip_text")];
    element.label = labels.into_iter().find(|it| !it.is_empty()).unwrap_or_default();

    let is_disabled = node.is("BaseButton") && node.get("disabled").is_true();
    let is_read_only = (is_field || role == "slider") && !node.get("editable").is_true();
    // While the tree is paused, Godot gives no input to what is paused with it.
    element.enabled = !is_disabled && !is_read_only && node.call("can_process", ()).is_true();
    let focusable = if class == "SpinBox" { node.call("get_line_edit", ()) } else { node.clone() };
    element.focused = node.is("Control") && focusable.call("has_focus", ()).is_true();
}
