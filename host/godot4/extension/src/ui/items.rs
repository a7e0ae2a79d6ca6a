//! The items of lists, trees, tab bars and menus, which are no nodes.

use callboard_engine::kit::glam::{Affine2, Vec2};
use callboard_engine::kit::{Element, ElementId, Rect};
use serde_json::Value;

use super::roles::translated;
use crate::api::Variant;

const CELL_MODE_CHECK: i64 = 1;
/// Of one control. With more, the menu as a whole is refused as too large.
const ITEMS_MAX: usize = 20_000;

struct Item {
    /// Its index plus 1, or a tree item's instance id.
    number: u64,
    role: &'static str,
    text: String,
    value: Value,
    is_enabled: bool,
    /// In its owner's coordinates. None if it is hidden.
    rect: Option<Rect>,
}

/// Adds the items of a node, whose own element is the last.
pub(super) fn add(node: &Variant, to_window: Affine2, elements: &mut Vec<Element>) {
    let index = elements.len() - 1;
    let owner = elements[index].clone();
    let items = match owner.role {
        "listbox" | "menu" if node.is("PopupMenu") => menu_items(node, owner.role),
        "listbox" => list_items(node),
        "tablist" => tabs(node),
        "tree" => tree_items(node, owner.visible),
        "menubar" => menus(node),
        _ => return,
    };
    let area = items_area(node).map_or(owner.rect, |area| area.transformed(to_window));
    elements.extend(items.into_iter().map(|item| {
        let mut element = Element::new(ElementId(owner.id.0, item.number), Some(index));
        element.path = format!("{}:{}", owner.path, item.text);
        (element.role, element.label, element.text, element.value) =
            (item.role, item.text.clone(), item.text, item.value);
        (element.visible, element.enabled) =
            (owner.visible && item.rect.is_some(), owner.enabled && item.is_enabled);
        (element.rect, element.clip) =
            (item.rect.unwrap_or_default().transformed(to_window), owner.clip.intersection(area));
        element
    }));
}

/// Where items show, if that is less than the whole control.
fn items_area(node: &Variant) -> Option<Rect> {
    if node.is("PopupMenu") {
        return Some(menu_content(node)?.call("get_parent", ()).call("get_global_rect", ()).rect());
    }
    let has_titles = node.is("Tree") && node.get("column_titles_visible").is_true();
    let title_height = || {
        text_height(node, "title_button_font")
            + node.call("get_theme_stylebox", ("title_button_normal",)).call("get_minimum_size", ()).vec2().y
    };
    has_titles.then(|| Rect { min: Vec2::new(0.0, title_height()), max: node.get("size").vec2() })
}

fn indices(count: Variant) -> impl Iterator<Item = i64> {
    (0..count.int()).take(ITEMS_MAX)
}

fn text_height(node: &Variant, font: &str) -> f32 {
    let size = node.call("get_theme_font_size", (&*format!("{font}_size"),));
    node.call("get_theme_font", (font,)).call("get_height", (size,)).float() as f32
}

fn list_items(list: &Variant) -> Vec<Item> {
    let scrolled =
        ["get_h_scroll_bar", "get_v_scroll_bar"].map(|bar| list.call(bar, ()).get("value").float() as f32);
    let item = |index: i64| Item {
        number: index as u64 + 1,
        role: "option",
        text: translated(list, &list.call("get_item_text", (index,))),
        value: list.call("is_selected", (index,)).is_true().into(),
        is_enabled: !list.call("is_item_disabled", (index,)).is_true(),
        rect: Some(
            list.call("get_item_rect", (index,))
                .rect()
                .transformed(Affine2::from_translation(-Vec2::from(scrolled))),
        ),
    };
    indices(list.get("item_count")).map(item).collect()
}

fn tabs(bar: &Variant) -> Vec<Item> {
    let first_shown = bar.call("get_tab_offset", ()).int();
    let tab = |index: i64| {
        let rect = bar.call("get_tab_rect", (index,)).rect();
        // Godot places only those that it draws. The others count as scrolled out, to the left.
        let is_drawn =
            index >= first_shown && bar.call("get_tab_idx_at_point", (rect.center(),)).int() == index;
        let rect = if is_drawn { rect } else { Rect::new(-rect.size() * Vec2::X, rect.size()) };
        Item {
            number: index as u64 + 1,
            role: "tab",
            text: translated(bar, &bar.call("get_tab_title", (index,))),
            value: (bar.get("current_tab").int() == index).into(),
            is_enabled: !bar.call("is_tab_disabled", (index,)).is_true(),
            rect: (!bar.call("is_tab_hidden", (index,)).is_true()).then_some(rect),
        }
    };
    indices(bar.get("tab_count")).map(tab).collect()
}

fn tree_items(tree: &Variant, is_visible: bool) -> Vec<Item> {
    let (root, hides_root, mut items) =
        (tree.call("get_root", ()), tree.get("hide_root").is_true(), Vec::new());
    let mut pending = Vec::from_iter(root.clone().object().map(|root| (root, is_visible)));
    while let Some((item, is_open)) = pending.pop().filter(|_| items.len() < ITEMS_MAX) {
        let is_shown = is_open && item.get("visible").is_true();
        let children: Vec<_> = item.call("get_children", ()).items().collect();
        pending.extend(
            children.into_iter().rev().map(|child| (child, is_shown && !item.get("collapsed").is_true())),
        );
        if hides_root && item.id() == root.id() {
            continue;
        }
        let cells =
            indices(tree.get("columns")).map(|column| translated(tree, &item.call("get_text", (column,))));
        let state = if item.call("get_cell_mode", (0,)).int() == CELL_MODE_CHECK {
            "is_checked"
        } else {
            "is_selected"
        };
        items.push(Item {
            number: item.id().unwrap_or_default(),
            role: "treeitem",
            text: cells.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" "),
            value: item.call(state, (0,)).is_true().into(),
            is_enabled: item.call("is_selectable", (0,)).is_true(),
            rect: is_shown.then(|| tree.call("get_item_area_rect", (&item, 0)).rect()),
        });
    }
    items
}

/// The control that a popup menu draws its items on.
fn menu_content(menu: &Variant) -> Option<Variant> {
    let inner = |node: &Variant, class: &str| {
        node.call("get_children", (true,)).items().find(|it| it.call("get_class", ()).text() == class)
    };
    inner(&inner(&inner(menu, "PanelContainer")?, "ScrollContainer")?, "Control")
}

/// Godot does not tell where a menu's items are, so they are laid out as it does.
fn menu_items(menu: &Variant, role: &str) -> Vec<Item> {
    let content = menu_content(menu).unwrap_or_default().call("get_global_rect", ()).rect();
    let (line, gap) =
        (text_height(menu, "font"), menu.call("get_theme_constant", ("v_separation",)).float() as f32);
    let height_of = |icon: Variant| icon.call("get_size", ()).vec2().y;
    let mark = height_of(menu.call("get_theme_icon", ("checked",)))
        .max(height_of(menu.call("get_theme_icon", ("radio_checked",))));
    let (mut top, mut items) = (content.min.y, Vec::new());
    for index in indices(menu.get("item_count")) {
        let (is, text) = (
            |what| menu.call(what, (index,)).is_true(),
            translated(menu, &menu.call("get_item_text", (index,))),
        );
        let (is_separator, is_checkable) = (is("is_item_separator"), is("is_item_checkable"));
        let icon = menu.call("get_item_icon", (index,)).call("get_size", ()).vec2();
        let limits = [
            menu.call("get_theme_constant", ("icon_max_width",)),
            menu.call("get_item_icon_max_width", (index,)),
        ];
        let width = limits.iter().map(|it| it.float() as f32).filter(|it| *it > 0.0).fold(icon.x, f32::min);
        let body = match is_separator && text.is_empty() {
            true => menu.call("get_theme_stylebox", ("separator",)).call("get_minimum_size", ()).vec2().y,
            false => line * text.lines().count().max(1) as f32,
        };
        let height =
            gap + body.max(icon.y * width / icon.x.max(1.0)).max(if is_checkable { mark } else { 0.0 });
        items.push(Item {
            number: index as u64 + 1,
            role: match role {
                _ if is_separator => "separator",
                "listbox" => "option",
                _ if is("is_item_radio_checkable") => "menuitemradio",
                _ if is_checkable => "menuitemcheckbox",
                _ => "menuitem",
            },
            text,
            value: is_checkable.then(|| is("is_item_checked")).into(),
            is_enabled: !is("is_item_disabled"),
            rect: Some(Rect::new(Vec2::new(content.min.x, top), Vec2::new(content.size().x, height))),
        });
        top += height;
    }
    items
}

/// Likewise the titles in a menu bar.
fn menus(bar: &Variant) -> Vec<Item> {
    let (font, size) =
        (bar.call("get_theme_font", ("font",)), bar.call("get_theme_font_size", ("font_size",)));
    let margins = bar.call("get_theme_stylebox", ("normal",)).call("get_minimum_size", ()).vec2();
    let (gap, mut left) = (bar.call("get_theme_constant", ("h_separation",)).float() as f32, 0.0);
    let menu = |index: i64| {
        let text = translated(bar, &bar.call("get_menu_title", (index,)));
        let rect = (!bar.call("is_menu_hidden", (index,)).is_true()).then(|| {
            let extent = font.call("get_string_size", (&*text, 0, -1, &size)).vec2() + margins;
            left += extent.x + gap;
            Rect::new(Vec2::new(left - extent.x - gap, 0.0), extent)
        });
        let is_enabled = !bar.call("is_menu_disabled", (index,)).is_true();
        Item { number: index as u64 + 1, role: "menuitem", text, value: Value::Null, is_enabled, rect }
    };
    indices(bar.call("get_menu_count", ())).map(menu).collect()
}
