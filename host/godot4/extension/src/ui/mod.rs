//! The game's controls, as the elements of menus.
//!
//! Invariant: rectangles are in the window's pixels, whatever the stretch mode, sub-viewport or popup.

mod delivery;
mod items;
mod pointing;
mod roles;

use std::cell::RefCell;
use std::collections::HashSet;

use callboard_engine::kit::glam::{Affine2, Vec2};
use callboard_engine::kit::{Element, ElementId, Handle, Rect};
pub(crate) use delivery::Delivery;
pub(crate) use pointing::{cover, focus, has_selected_all, obstruction, scroll_into_view};

use crate::api::Variant;
use crate::world::tree::ancestry;

/// Fainter than this, a player sees nothing.
const ALPHA_MIN: f64 = 0.01;

/// The instance ids of the nodes that are controls or windows, or have any below them. Others need no visit.
#[derive(Default)]
pub(crate) struct Controls(RefCell<HashSet<u64>>);

/// What a node's descendants inherit.
#[derive(Clone)]
struct Surroundings {
    parent: Option<usize>,
    /// From their viewport to the window.
    to_window: Affine2,
    clip: Rect,
    is_visible: bool,
    alpha: f64,
    can_scroll: bool,
    /// Whether they are drawn into a texture. Only the game knows where that goes, so its own pixels stand in.
    is_in_texture: bool,
}

impl Controls {
    pub(crate) fn add(&self, node: &Variant) {
        if node.is("Control") || node.is("Window") {
            let mut known = self.0.borrow_mut();
            let _stops_at_a_known_one = ancestry(node).filter_map(|it| it.id()).all(|id| known.insert(id));
        }
    }

    pub(crate) fn remove(&self, node: &Variant) {
        node.id().map(|id| self.0.borrow_mut().remove(&id));
    }

    /// In the order of the tree. It stops soon after `limit`.
    pub(crate) fn elements(&self, root: &Variant, limit: usize) -> Vec<Element> {
        let (to_window, clip) = (
            root.call("get_final_transform", ()).transform2(),
            Rect::new(Vec2::ZERO, root.get("size").vec2()),
        );
        let top = Surroundings {
            parent: None,
            to_window,
            clip,
            is_visible: true,
            alpha: 1.0,
            can_scroll: false,
            is_in_texture: false,
        };
        let (mut elements, mut pending) = (Vec::new(), vec![(root.clone(), top)]);
        let mut shown = HashSet::new();
        while let Some((node, mut around)) = pending.pop().filter(|_| elements.len() <= limit) {
            // The parts of these are no elements of their own.
            let has_inner_elements = !node.is("SpinBox") && !node.is("PopupMenu");
            if node.id() != root.id() {
                visit(&node, &mut around, &mut elements, &mut shown);
            }
            let children = node.call("get_children", (has_inner_elements,)).items();
            let children: Vec<_> =
                children.filter(|it| it.id().is_some_and(|id| self.0.borrow().contains(&id))).collect();
            pending.extend(children.into_iter().rev().map(|child| (child, around.clone())));
        }
        // A control that only holds others often has no size. A player sees it when they see what it holds.
        for index in (0..elements.len()).rev() {
            if let Some(parent) =
                elements[index].parent.filter(|it| elements[index].visible && shown.contains(it))
            {
                elements[parent].visible = true;
            }
        }
        elements
    }
}

/// Adds a node's elements, and changes `around` to what its children inherit. `shown` gets its index unless the game has
/// hidden it.
fn visit(node: &Variant, around: &mut Surroundings, elements: &mut Vec<Element>, shown: &mut HashSet<usize>) {
    let is_item = node.is("CanvasItem");
    if !is_item || node.get("top_level").is_true() {
        around.alpha = 1.0;
    }
    if node.is("Viewport") {
        enter_viewport(node, around);
    }
    let (is_control, is_window) = (is_item && node.is("Control"), node.is("Window"));
    around.alpha *= if is_item { node.get("modulate").get("a").float() } else { 1.0 };
    if !is_control && !is_window {
        return;
    }
    let own = if is_window {
        Affine2::IDENTITY
    } else {
        node.call("get_global_transform_with_canvas", ()).transform2()
    };
    let local = if is_window {
        node.call("get_visible_rect", ()).rect()
    } else {
        Rect::new(Vec2::ZERO, node.get("size").vec2())
    };
    let (to_window, is_shown) =
        (around.to_window * own, is_window || node.call("is_visible_in_tree", ()).is_true());

    let mut element = Element::new(ElementId(Handle(node.id().unwrap_or_default()), 0), around.parent);
    (element.name, element.path) = (node.get("name").text(), node.call("get_path", ()).text());
    (element.rect, element.clip) = (local.transformed(to_window), around.clip);
    roles::describe(node, &mut element);
    // A button may be clear, over a picture of one. Text that is clear is not there.
    let own_alpha = match element.role {
        "paragraph"
            if node.get("visible_characters").as_int() == Some(0)
                || node.get("visible_ratio").as_float() == Some(0.0) =>
        {
            0.0
        }
        "paragraph" => node.get("self_modulate").get("a").float(),
        _ => 1.0,
    };
    let is_in_reach = around.can_scroll || !element.rect.intersection(around.clip).is_empty();
    element.is_faded = around.is_visible && is_shown && is_in_reach && around.alpha * own_alpha < ALPHA_MIN;
    let is_shown = around.is_visible && is_shown && around.alpha * own_alpha >= ALPHA_MIN;
    element.visible = is_shown && is_in_reach && !element.rect.is_empty();
    shown.extend(is_shown.then_some(elements.len()));

    around.parent = Some(elements.len());
    around.can_scroll |= pointing::can_be_scrolled(node);
    if node.get("clip_contents").is_true() {
        around.clip = around.clip.intersection(element.rect);
    }
    elements.push(element);
    items::add(node, to_window, elements);
}

fn enter_viewport(viewport: &Variant, around: &mut Surroundings) {
    let container = viewport.call("get_parent", ());
    if viewport.is("Window") {
        around.is_visible = viewport.get("visible").is_true();
        around.can_scroll = false;
    } else if container.is("SubViewportContainer") {
        around.is_visible &= container.call("is_visible_in_tree", ()).is_true();
    } else {
        around.is_in_texture = true;
    }
    if around.is_in_texture {
        (around.to_window, around.clip) = (Affine2::IDENTITY, viewport.call("get_visible_rect", ()).rect());
        return;
    }
    around.to_window = viewport.call("get_screen_transform", ()).transform2();
    let own = viewport.call("get_visible_rect", ()).rect().transformed(around.to_window);
    around.clip = if viewport.is("Window") { own } else { around.clip.intersection(own) };
}
