//! Describes the game's nodes as elements.
//!
//! Invariant: a text belongs to one element. That within a button or the like is the button's, not its own node's.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{Checkable, Checked, InteractionDisabled, Selectable, Selected};
use callboard_engine::kit::{self, Element, ElementId};
use serde_json::{Value, json};

use super::screen::{Placed, primary_window};
use crate::events::handle;

/// The roles that take the texts within them.
const LABELLED_ROLES: [&str; 8] =
    ["button", "checkbox", "link", "menuitem", "option", "radio", "switch", "tab"];

pub(crate) fn all(world: &mut World, limit: usize) -> Vec<Element> {
    let mut nodes = world.query_filtered::<(Entity, Option<&ChildOf>), With<Node>>();
    let is_root = |parent: Option<&ChildOf>| parent.is_none_or(|it| world.get::<Node>(it.parent()).is_none());
    let mut roots: Vec<_> = nodes.iter(world).filter(|(_, parent)| is_root(*parent)).map(|it| it.0).collect();
    roots.sort_by_key(|root| root.index());
    let (window, focus) =
        (primary_window(world), world.get_resource::<InputFocus>().and_then(InputFocus::get));

    let mut elements: Vec<Element> = Vec::new();
    // Each with its place among its siblings, its parent, and the element that takes its text.
    let mut left: Vec<_> = roots.into_iter().enumerate().rev().map(|root| (root, None, None)).collect();
    while let Some(((place, entity), parent, owner)) = left.pop().filter(|_| elements.len() <= limit) {
        let (node, index) = (world.entity(entity), elements.len());
        let mut element = describe(world, node, parent);
        let step = if element.name.is_empty() { &format!("Node{place}") } else { &element.name };
        element.path = format!("{}/{step}", parent.map_or("", |it: usize| &elements[it].path));
        element.focused = focus == Some(entity);
        if let Some(placed) = window.and_then(|window| Placed::of(world, entity, window)) {
            (element.visible, element.rect, element.clip) = (true, rect(placed.rect()), rect(placed.clip()));
        }
        if let Some(owner) = owner.map(|it: usize| &mut elements[it]).filter(|_| element.role == "paragraph")
        {
            if element.visible || !owner.visible {
                owner.text = format!("{} {}", owner.text, element.text).trim().to_owned();
            }
            (element.role, element.text) = ("generic", String::new());
        }
        let owner = LABELLED_ROLES.contains(&element.role).then_some(index).or(owner);
        let children = children(world, entity).filter(|child| world.get::<Node>(*child).is_some());
        left.extend(
            Vec::from_iter(children.enumerate()).into_iter().rev().map(|it| (it, Some(index), owner)),
        );
        elements.push(element);
    }
    for element in elements.iter_mut().filter(|it| it.label.is_empty() && it.role != "textbox") {
        element.label.clone_from(&element.text);
    }
    elements
}

fn describe(world: &World, node: EntityRef, parent: Option<usize>) -> Element {
    let mut element = Element::new(ElementId(handle(node.id()), 0), parent);
    let accessible = node.get::<AccessibilityNode>();
    element.role = match accessible.and_then(|it| aria_role(it.role())) {
        Some(role) => role,
        None if node.contains::<EditableText>() => "textbox",
        None if node.contains::<Button>() => "button",
        None if node.contains::<Text>() => "paragraph",
        None if node.contains::<ImageNode>() => "img",
        None => "generic",
    };
    element.name = node.get::<Name>().map(Name::to_string).unwrap_or_default();
    element.label = node.get::<AccessibleLabel>().map(|it| it.0.clone()).unwrap_or_default();
    element.enabled = !node.contains::<InteractionDisabled>();
    let field = node.get::<EditableText>().map(|it| it.value().to_string());
    element.text = field.clone().unwrap_or_else(|| text(world, node));
    element.value = match field {
        Some(text) => text.into(),
        None if node.contains::<Checkable>() => node.contains::<Checked>().into(),
        None if node.contains::<Selectable>() => node.contains::<Selected>().into(),
        None => accessible.and_then(|it| it.numeric_value()).map_or(Value::Null, |number| json!(number)),
    };
    element
}

fn aria_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Button => "button",
        Role::CheckBox => "checkbox",
        Role::ComboBox => "combobox",
        Role::Dialog | Role::AlertDialog => "dialog",
        Role::Group | Role::RadioGroup => "group",
        Role::Link => "link",
        Role::ListBox => "listbox",
        Role::ListBoxOption | Role::ListItem => "option",
        Role::Menu | Role::MenuListPopup => "menu",
        Role::MenuItem => "menuitem",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::ScrollBar => "scrollbar",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::Switch => "switch",
        Role::Tab => "tab",
        Role::TabList => "tablist",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::Tree => "tree",
        Role::TreeItem => "treeitem",
        _ => return None,
    })
}

/// With its spans.
fn text(world: &World, node: EntityRef) -> String {
    let Some(Text(start)) = node.get() else { return String::new() };
    let (mut text, mut left) = (start.clone(), Vec::from_iter(children(world, node.id()).rev()));
    while let Some(entity) = left.pop() {
        if let Some(TextSpan(span)) = world.get(entity) {
            text += span;
            left.extend(children(world, entity).rev());
        }
    }
    text
}

fn children(world: &World, entity: Entity) -> impl DoubleEndedIterator<Item = Entity> {
    world.get::<Children>(entity).map_or(&[][..], |it| it).iter().copied()
}

fn rect(rect: Rect) -> kit::Rect {
    kit::Rect { min: rect.min.to_array().into(), max: rect.max.to_array().into() }
}
