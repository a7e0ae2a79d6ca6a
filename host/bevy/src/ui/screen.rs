//! Where a node is in the primary window.

use bevy::camera::{NormalizedRenderTarget, RenderTarget};
use bevy::prelude::*;
use bevy::ui::{CalculatedClip, ComputedUiTargetCamera, UiGlobalTransform};
use bevy::window::PrimaryWindow;

pub(super) fn primary_window(world: &World) -> Option<Entity> {
    world.try_query_filtered::<Entity, (With<Window>, With<PrimaryWindow>)>()?.iter(world).next()
}

/// A node as it was last laid out.
pub(super) struct Placed<'a> {
    node: &'a ComputedNode,
    transform: &'a UiGlobalTransform,
    /// In the viewport's physical pixels, as the two above are.
    clip: Rect,
    /// Its top left, in the window's physical pixels.
    viewport: Vec2,
    scale: f32,
}

impl<'a> Placed<'a> {
    /// None unless it is shown in this window.
    pub(super) fn of(world: &'a World, entity: Entity, window: Entity) -> Option<Self> {
        let camera = world.get_entity(world.get::<ComputedUiTargetCamera>(entity)?.get()?).ok()?;
        let target = camera.get::<RenderTarget>()?.normalize(Some(window))?;
        let viewport = camera.get::<Camera>().filter(|it| it.is_active)?.physical_viewport_rect()?.as_rect();
        let (node, whole) =
            (world.get::<ComputedNode>(entity)?, Rect::from_corners(Vec2::ZERO, viewport.size()));
        let is_shown = matches!(target, NormalizedRenderTarget::Window(it) if it.entity() == window)
            && world.get::<InheritedVisibility>(entity)?.get()
            && !node.is_empty();
        is_shown.then_some(Self {
            node,
            transform: world.get(entity)?,
            clip: world.get::<CalculatedClip>(entity).map_or(whole, |it| it.clip.intersect(whole)),
            viewport: viewport.min,
            scale: world.get::<Window>(window)?.scale_factor(),
        })
    }

    fn in_window(&self, rect: Rect) -> Rect {
        Rect { min: (rect.min + self.viewport) / self.scale, max: (rect.max + self.viewport) / self.scale }
    }

    pub(super) fn rect(&self) -> Rect {
        let half = self.transform.matrix2.abs() * self.node.size() / 2.0;
        self.in_window(Rect::from_center_half_size(self.transform.translation, half))
    }

    pub(super) fn clip(&self) -> Rect {
        self.in_window(self.clip)
    }

    pub(super) fn contains(&self, point: Vec2) -> bool {
        let point = point * self.scale - self.viewport;
        self.clip.contains(point) && self.node.contains_point(*self.transform, point)
    }
}
