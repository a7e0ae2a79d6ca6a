//! Whether the mouse reaches an element, and bringing one into view or into focus.
//!
//! Invariant: what is under the mouse is Godot's own finding, so it is what a click will meet.

use callboard_api::Error;
use callboard_engine::kit::glam::Vec2;
use callboard_engine::kit::{Element, ElementId, Rect};

use crate::api::Variant;
use crate::world::tree::ancestry;

const MOUSE_MODE_CAPTURED: i64 = 2;
const MOUSE_FILTER_STOP: i64 = 0;
const MOUSE_FILTER_IGNORE: i64 = 2;
/// The focus modes "click" and "all".
const FOCUSABLE: [i64; 2] = [1, 2];
/// Controls that are there to be used, as opposed to those that only show or hold something.
const INTERACTIVE: [&str; 9] =
    ["BaseButton", "LineEdit", "TextEdit", "Slider", "SpinBox", "ItemList", "Tree", "TabBar", "MenuBar"];

/// Controls that draw all of their rectangle.
const BACKDROPS: [&str; 5] = ["Panel", "PanelContainer", "ColorRect", "TextureRect", "NinePatchRect"];

pub(super) fn is_interactive(control: &Variant) -> bool {
    INTERACTIVE.iter().any(|it| control.is(it))
}

fn mouse_filter(control: &Variant) -> i64 {
    control.call("get_mouse_filter_with_override", ()).int()
}

/// Whether it is a container that a player can scroll: by the wheel, by a bar, or by moving the focus.
pub(super) fn can_be_scrolled(node: &Variant) -> bool {
    let takes_mouse = |it: &Variant| it.get("visible").is_true() && mouse_filter(it) != MOUSE_FILTER_IGNORE;
    node.is("ScrollContainer")
        && (takes_mouse(node)
            || node.get("follow_focus").is_true()
            || ["get_h_scroll_bar", "get_v_scroll_bar"].iter().any(|bar| takes_mouse(&node.call(bar, ()))))
}

pub(crate) fn scroll_into_view(ElementId(owner, item): ElementId) {
    let (node, index) = (Variant::from_id(owner.0), item.cast_signed() - 1);
    match item {
        0 => {}
        _ if node.is("Tree") => drop(node.call("scroll_to_item", (Variant::from_id(item),))),
        _ if node.is("PopupMenu") => drop(node.call("scroll_to_item", (index,))),
        _ if node.is("TabBar") => drop(node.call("ensure_tab_visible", (index,))),
        _ => {
            let centre = node.call("get_item_rect", (index,)).rect().center() - node.get("size").vec2() / 2.0;
            node.call("get_h_scroll_bar", ()).set("value", f64::from(centre.x));
            node.call("get_v_scroll_bar", ()).set("value", f64::from(centre.y));
        }
    }
    let within_viewport = ancestry(&node).take_while(|it| !it.is("Viewport"));
    let mut containers = within_viewport.skip(1).filter(can_be_scrolled);
    // An item has scrolled within its control, which may be larger than the container.
    if let Some(mut nearest) = (item == 0).then(|| containers.next()).flatten() {
        let middle = |it: &Variant| {
            it.call("get_global_transform", ()).transform2().transform_point2(it.get("size").vec2() / 2.0)
        };
        let into_nearest = nearest.call("get_global_transform", ()).transform2().inverse();
        let way = into_nearest.transform_vector2(middle(&node) - middle(&nearest));
        for (property, by) in [("scroll_horizontal", way.x), ("scroll_vertical", way.y)] {
            let to = nearest.get(property).int() + by as i64;
            nearest.set(property, to);
        }
        containers.for_each(|it| _ = it.call("ensure_control_visible", (&nearest,)));
    } else {
        containers.for_each(|it| _ = it.call("ensure_control_visible", (&node,)));
    }
}

fn field(ElementId(owner, _): ElementId) -> Variant {
    let node = Variant::from_id(owner.0);
    if node.is("SpinBox") { node.call("get_line_edit", ()) } else { node }
}

pub(crate) fn has_selected_all(element: ElementId) -> bool {
    let field = field(element);
    field.call("get_selected_text", ()).text() == field.get("text").text()
}

pub(crate) fn focus(element: ElementId) -> Result<(), Error> {
    let node = field(element);
    if !FOCUSABLE.contains(&node.call("get_focus_mode_with_override", ()).int()) {
        return Err(Error::failed_precondition("the element cannot take the focus, by its `focus_mode`"));
    }
    let window = node.call("get_window", ());
    if window.call("is_embedded", ()).is_true() {
        window.call("grab_focus", ());
    }
    node.call("grab_focus", ());
    // After Enter, it keeps the focus and takes no keys.
    if node.is("LineEdit") && !node.call("is_editing", ()).is_true() {
        node.call("edit", ());
    }
    Ok(())
}

/// What is drawn over an element. One that the game has focused gets keys all the same, if its window does.
pub(crate) fn cover(
    root: &Variant,
    element: &Element,
    elements: &[Element],
    by_keyboard: bool,
) -> Option<String> {
    let (node, point) = (Variant::from_id(element.id.0.0), element.rect.center());
    let keeps_keyboard = |window: &Variant| {
        by_keyboard && node.call("get_window", ()).id() == root.id() && window.call("has_focus", ()).is_true()
    };
    let window = window_in_the_way(root, &node, point)
        .or_else(|| root.call("get_embedded_subwindows", ()).items().find(keeps_keyboard));
    let hides_it = |other: &Variant| {
        BACKDROPS.iter().any(|it| other.is(it))
            && mouse_filter(other) == MOUSE_FILTER_STOP
            && other.call("get_viewport", ()).id() == node.call("get_viewport", ()).id()
            && !holds(&node, other)
            && is_above(other, &node)
    };
    let over = elements.iter().filter(|it| {
        !(by_keyboard && element.focused) && it.visible && it.rect.intersection(it.clip).contains(point)
    });
    covered_by(&window.or_else(|| over.map(|it| Variant::from_id(it.id.0.0)).find(hides_it))?)
}

fn is_above(node: &Variant, other: &Variant) -> bool {
    let layer = |node: &Variant| node.call("get_canvas_layer_node", ()).get("layer").int();
    (layer(node), node.call("is_greater_than", (other,)).is_true()) > (layer(other), false)
}

fn holds(ancestor: &Variant, node: &Variant) -> bool {
    ancestor.id() == node.id() || ancestor.call("is_ancestor_of", (node,)).is_true()
}

fn covered_by(node: &Variant) -> Option<String> {
    Some(format!("covered: {} is in the way", node.call("get_path", ()).text()))
}

/// Why the mouse, which is at `point`, does not reach an element.
pub(crate) fn obstruction(root: &Variant, ElementId(owner, _): ElementId, point: Vec2) -> Option<String> {
    if crate::api::singleton("Input").get("mouse_mode").int() == MOUSE_MODE_CAPTURED {
        return Some("out of reach: the game has captured the mouse".into());
    }
    let node = Variant::from_id(owner.0);
    if let Some(window) = window_in_the_way(root, &node, point) {
        return covered_by(&window);
    }
    // Each sub-viewport on the way up has to be reached too.
    let mut target = node;
    while !target.is("Window") {
        let viewport = target.call("get_viewport", ());
        let container = viewport.call("get_parent", ());
        if !viewport.is("Window") && !container.is("SubViewportContainer") {
            return Some(
                "drawn into a texture, and only the game knows where that is; give a `point`".into(),
            );
        }
        if let Some(reason) = obstruction_within(&viewport, &target) {
            return Some(reason);
        }
        target = if viewport.is("Window") { viewport } else { container };
    }
    None
}

fn window_in_the_way(root: &Variant, node: &Variant, point: Vec2) -> Option<Variant> {
    let own = ancestry(node).find(|it| it.is("Window"))?;
    let windows: Vec<_> = root.call("get_embedded_subwindows", ()).items().collect();
    // From the top down to the node's own. A tooltip takes no input.
    let mut above = windows
        .into_iter()
        .rev()
        .take_while(|it| it.id() != own.id())
        .filter(|it| !it.get("mouse_passthrough").is_true());
    above.find(|window| {
        let area = Rect::new(Vec2::ZERO, window.call("get_visible_rect", ()).rect().size());
        // A click beside a popup only closes it, unless it is on what opened it.
        let takes_all = window.get("exclusive").is_true()
            || (window.get("popup_window").is_true() && !holds(node, window));
        takes_all || area.transformed(window.call("get_screen_transform", ()).transform2()).contains(point)
    })
}

fn obstruction_within(viewport: &Variant, target: &Variant) -> Option<String> {
    match viewport.call("gui_get_hovered_control", ()).object() {
        Some(hovered) if holds(target, &hovered) => {
            let mut between = ancestry(&hovered).take_while(|it| it.id() != target.id());
            between
                .find(|it| {
                    target.is("BaseButton") && it.get("mouse_filter").as_int() == Some(MOUSE_FILTER_STOP)
                })
                .and_then(|it| covered_by(&it))
        }
        Some(hovered) if is_above(&hovered, target) => covered_by(&hovered),
        _ => is_interactive(target).then(|| {
            "out of reach: it does not take the mouse there, as with a `mouse_filter` or a click mask"
                .to_owned()
        }),
    }
}
