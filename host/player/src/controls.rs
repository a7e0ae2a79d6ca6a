//! The controls of a game's menus, as commands that use them.

use callboard_api::UiElement;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::episode::Command;

const CLICKED: [&str; 12] = [
    "button",
    "checkbox",
    "combobox",
    "link",
    "menuitem",
    "menuitemcheckbox",
    "menuitemradio",
    "option",
    "radio",
    "switch",
    "tab",
    "treeitem",
];
/// What people type, and what forms often mishandle.
const TEXTS: [&str; 8] = ["Ada", "", "7", "0", "-1", "99999999999", "é 二 %s {0} [b]", " "];
const NUMBERS: [&str; 5] = ["0", "1", "-1", "7", "100000"];
/// As a filter's texts are limited.
const LABEL_BYTES_MAX: usize = 200;

pub fn is_usable(element: &UiElement) -> bool {
    element.enabled
        && (CLICKED.contains(&&*element.role)
            || matches!(&*element.role, "textbox" | "spinbutton" | "slider"))
}

pub(crate) fn name_of(element: &UiElement) -> String {
    let words = [&element.label, &element.name].into_iter().find(|it| !it.is_empty() && !it.starts_with('@'));
    let words = words.map_or("", |it| &it[..it.floor_char_boundary(60)]);
    format!("{} {words} at {}", element.role, element.path).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a player would call it by, if that tells it from the other visible ones.
pub fn filter_for(element: &UiElement, all: &[UiElement]) -> Value {
    let same_words = |one: &str, other: &str| one.split_whitespace().eq(other.split_whitespace());
    let has_label = !element.label.trim().is_empty() && element.label.len() <= LABEL_BYTES_MAX;
    let is_alike =
        |it: &&UiElement| it.role == element.role && (!has_label || same_words(&it.label, &element.label));
    let mut filter = json!({ "role": element.role, "visible": true });
    if has_label {
        (filter["label"], filter["compare"]) = (element.label.clone().into(), "exact".into());
    }
    match all.iter().filter(is_alike).count() {
        1 if has_label => {}
        _ if !element.name.is_empty() && !element.path.contains('@') => {
            return json!({ "path": element.path });
        }
        1 => {}
        _ => filter["nth"] = all.iter().filter(is_alike).position(|it| std::ptr::eq(it, element)).into(),
    }
    filter
}

pub(crate) fn using(element: &UiElement, all: &[UiElement], random: &mut Rng) -> Command {
    let mut parameters = json!({ "element": filter_for(element, all) });
    let command = match &*element.role {
        role @ ("textbox" | "spinbutton") => {
            let texts = if role == "textbox" { &TEXTS[..] } else { &NUMBERS };
            parameters["text"] = texts[random.usize(..texts.len())].into();
            "Fill"
        }
        "slider" => {
            let (share, rect) = ([0.02, 0.5, 0.98][random.usize(..3)], &element.rect);
            let shares = if rect.width >= rect.height { [share, 0.5] } else { [0.5, share] };
            parameters["point"] =
                json!([(rect.width * shares[0]).floor(), (rect.height * shares[1]).floor()]);
            "Click"
        }
        _ => "Click",
    };
    Command { name: name_of(element), command: command.into(), parameters, may_fail: false }
}
