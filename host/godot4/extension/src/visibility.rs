//! Tells a headless game's `VisibleOnScreenNotifier`s what a renderer would.
//!
//! Invariant: a signal comes at the end of the frame in which the renderer would have given it.

use std::cell::RefCell;
use std::collections::BTreeSet;

use callboard_engine::kit::Rect;
use callboard_engine::kit::glam::{Affine2, Vec2, Vec3};
use parking_lot::Mutex;

use crate::api::{Placed, Variant, singleton};
use crate::world::bounds::{corners, placed};
use crate::world::tree::ancestry;

/// Godot draws nothing that is fainter.
const ALPHA_MIN: f64 = 0.007;
const PROCESS_MODE_DISABLED: i64 = 4;
/// By an enabler's `enable_mode`.
const PROCESS_MODES: [i64; 3] = [0, 3, 2];

/// The instance ids of the notifiers that have last been told that they are on the screen.
static ON_SCREEN: Mutex<BTreeSet<u64>> = Mutex::new(BTreeSet::new());

#[cfg(target_os = "linux")]
pub(crate) fn is_on_screen(notifier: u64) -> bool {
    ON_SCREEN.lock().contains(&notifier)
}

struct Notifier {
    id: u64,
    node: Variant,
    placed: Placed,
    viewport: Variant,
    is_on_screen: bool,
    /// Under physics interpolation in 2D, where it was as each of the last two ticks began.
    at_ticks: [Option<Affine2>; 2],
    /// A rigid body has moved by the time that scripts hear of a tick.
    is_on_rigid_body: bool,
}

impl Notifier {
    /// Where a renderer has it, which with physics interpolation is up to a tick behind.
    fn drawn_transform(&self) -> Affine2 {
        let now = self.node.call("get_global_transform", ()).transform2();
        let Some(before) = self.at_ticks[usize::from(!self.is_on_rigid_body)] else { return now };
        let share = singleton("Engine").call("get_physics_interpolation_fraction", ()).float();
        Variant::from(before).call("interpolate_with", (now, share)).transform2()
    }
}

#[derive(Default)]
pub(crate) struct Visibility(RefCell<Vec<Notifier>>);

impl Visibility {
    pub(crate) fn watch(&self, node: &Variant, class: &str) {
        if let Some(placed) = class.starts_with("VisibleOnScreen").then(|| Placed::new(node)).flatten() {
            let (id, mut notifiers) = (node.id().unwrap_or_default(), self.0.borrow_mut());
            notifiers.retain(|it| it.id != id);
            ON_SCREEN.lock().remove(&id);
            notifiers.push(Notifier {
                id,
                node: node.clone(),
                placed,
                viewport: node.call("get_viewport", ()),
                is_on_screen: false,
                at_ticks: [None; 2],
                is_on_rigid_body: ancestry(node).any(|it| it.is("RigidBody2D")),
            });
        }
    }

    pub(crate) fn start_tick(&self) {
        for notifier in self.0.borrow_mut().iter_mut().filter(|it| it.placed.is_flat()) {
            let is = |what| notifier.node.call(what, ()).is_true();
            let is_interpolated = is("is_inside_tree") && is("is_physics_interpolated_and_enabled");
            let now = is_interpolated.then(|| notifier.node.call("get_global_transform", ()).transform2());
            notifier.at_ticks = [notifier.at_ticks[1], now];
        }
    }

    pub(crate) fn end_frame(&self) {
        let (mut changed, mut view) = (Vec::new(), None::<(Option<u64>, View)>);
        self.0.borrow_mut().retain_mut(|notifier| {
            if !notifier.node.call("is_inside_tree", ()).is_true() {
                ON_SCREEN.lock().remove(&notifier.id);
                return false;
            }
            view.take_if(|(viewport, _)| *viewport != notifier.viewport.id());
            let (_, view) =
                view.get_or_insert_with(|| (notifier.viewport.id(), View::of(&notifier.viewport)));
            let is_on_screen = view.shows(notifier) && notifier.node.call("is_visible_in_tree", ()).is_true();
            if std::mem::replace(&mut notifier.is_on_screen, is_on_screen) != is_on_screen {
                changed.push((notifier.id, notifier.node.clone(), is_on_screen));
            }
            true
        });
        for (id, node, is_on_screen) in changed {
            let _it_has_changed =
                if is_on_screen { ON_SCREEN.lock().insert(id) } else { ON_SCREEN.lock().remove(&id) };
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

    fn shows(&self, notifier @ Notifier { node, placed: place, .. }: &Notifier) -> bool {
        if !place.is_flat() {
            let drawn = node.call("get_global_transform_interpolated", ()).transform3();
            let [min, max] = placed(corners(&node.get("aabb")), drawn);
            let is_inside = |(normal, distance): &(Vec3, f32)| {
                normal.dot(Vec3::select(normal.cmpgt(Vec3::ZERO), min, max)) < *distance
            };
            return !self.frustum.is_empty() && self.frustum.iter().all(is_inside);
        }
        // Godot adds the node's origin to its rectangle.
        let own = node.get("rect").rect();
        let own = Rect { min: own.min.min(Vec2::ZERO), max: own.max.max(Vec2::ZERO) };
        let overlap = own
            .transformed(node.call("get_canvas_transform", ()).transform2() * notifier.drawn_transform())
            .intersection(self.screen);
        overlap.size().cmpge(Vec2::ZERO).all() && node.get("modulate").get("a").float() >= ALPHA_MIN
    }
}
