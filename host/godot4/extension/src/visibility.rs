//! Tells a headless game's `VisibleOnScreenNotifier`s what a renderer would.
//!
//! Invariant: a signal comes at the end of the frame in which the renderer would have given it.

use std::cell::RefCell;

use callboard_engine::kit::Rect;
use callboard_engine::kit::glam::{Vec2, Vec3};

use crate::api::{Placed, Variant};
use crate::world::bounds::{corners, placed};

/// Godot draws nothing that is fainter.
const ALPHA_MIN: f64 = 0.007;
const PROCESS_MODE_DISABLED: i64 = 4;
/// By an enabler's `enable_mode`.
const PROCESS_MODES: [i64; 3] = [0, 3, 2];

struct Notifier {
    node: Variant,
    placed: Placed,
    viewport: Variant,
    is_on_screen: bool,
}

#[derive(Default)]
pub(crate) struct Visibility(RefCell<Vec<Notifier>>);

impl Visibility {
    pub(crate) fn watch(&self, node: &Variant, class: &str) {
        if let Some(placed) = class.starts_with("VisibleOnScreen").then(|| Placed::new(node)).flatten() {
            let mut notifiers = self.0.borrow_mut();
            notifiers.retain(|it| it.node.id() != node.id());
            notifiers.push(Notifier {
                node: node.clone(),
                placed,
                viewport: node.call("get_viewport", ()),
                is_on_screen: false,
            });
        }
    }

    pub(crate) fn end_frame(&self) {
        let (mut changed, mut view) = (Vec::new(), None::<(Option<u64>, View)>);
        self.0.borrow_mut().retain_mut(|notifier| {
            if !notifier.node.call("is_inside_tree", ()).is_true() {
                return false;
            }
            view.take_if(|(viewport, _)| *viewport != notifier.viewport.id());
            let (_, view) =
                view.get_or_insert_with(|| (notifier.viewport.id(), View::of(&notifier.viewport)));
            let is_on_screen = view.shows(notifier) && notifier.node.call("is_visible_in_tree", ()).is_true();
            if std::mem::replace(&mut notifier.is_on_screen, is_on_screen) != is_on_screen {
                changed.push((notifier.node.clone(), is_on_screen));
            }
            true
        });
        for (node, is_on_screen) in changed {
            node.call("emit_signal", (if is_on_screen { "screen_entered" } else { "screen_exited" },));
            if let Some(mode) = node.get("enable_mode").as_int().and_then(|it| PROCESS_MODES.get(it as usize))
            {
                let mut enabled = node.call("get_node_or_null", (node.get("enable_node_path"),));
                enabled.set("process_mode", if is_on_screen { *mode } else { PROCESS_MODE_DISABLED });
            }
        }
    }
}

struct View {
    screen: Rect,
    /// The camera's planes, as outward normals and distances.
    frustum: Vec<(Vec3, f32)>,
}

impl View {
    fn of(viewport: &Variant) -> Self {
        let planes = viewport.call("get_camera_3d", ()).call("get_frustum", ()).items();
        let frustum =
            planes.map(|plane| (plane.get("normal").vec3(), plane.get("d").float() as f32)).collect();
        Self { screen: viewport.call("get_visible_rect", ()).rect(), frustum }
    }

    fn shows(&self, Notifier { node, placed: place, .. }: &Notifier) -> bool {
        if !place.is_flat() {
            let [min, max] = placed(corners(&node.get("aabb")), place.transform());
            let is_inside = |(normal, distance): &(Vec3, f32)| {
                normal.dot(Vec3::select(normal.cmpgt(Vec3::ZERO), min, max)) < *distance
            };
            return !self.frustum.is_empty() && self.frustum.iter().all(is_inside);
        }
        // Godot adds the node's origin to its rectangle.
        let own = node.get("rect").rect();
        let own = Rect { min: own.min.min(Vec2::ZERO), max: own.max.max(Vec2::ZERO) };
        let overlap = own
            .transformed(node.call("get_global_transform_with_canvas", ()).transform2())
            .intersection(self.screen);
        overlap.size().cmpge(Vec2::ZERO).all() && node.get("modulate").get("a").float() >= ALPHA_MIN
    }
}
