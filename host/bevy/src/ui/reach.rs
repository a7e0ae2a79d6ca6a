//! Whether input reaches a node, and bringing one within reach.

use std::iter;

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::{FocusPolicy, OverflowAxis, UiGlobalTransform, UiStack};
use callboard_api::Error;

use super::screen::{Placed, primary_window};

/// It, and then its ancestors. Bounded, since Bevy allows a circle of parents.
fn lineage(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    iter::successors(Some(entity), |it| world.get::<ChildOf>(*it).map(ChildOf::parent)).take(1000)
}

/// The topmost node that keeps the mouse at `point` from `target`.
pub(crate) fn cover(world: &World, target: Entity, point: Vec2) -> Option<Entity> {
    let window = primary_window(world)?;
    // `Interaction` goes through a node by default, and picking does not.
    let takes_interaction = lineage(world, target).any(|it| world.get::<Interaction>(it).is_some());
    let blocks = |node: EntityRef| {
        let is_drawn = node.contains::<ImageNode>()
            || node.get::<BackgroundColor>().is_some_and(|it| !it.0.is_fully_transparent());
        node.get() == Some(&FocusPolicy::Block)
            || (node.get::<Pickable>().is_none_or(|it| it.should_block_lower)
                && (is_drawn || !takes_interaction))
    };
    let stack = world.get_resource::<UiStack>()?.uinodes.iter().rev().copied();
    stack
        .filter(|it| Placed::of(world, *it, window).is_some_and(|placed| placed.contains(point)))
        .take_while(|it| !lineage(world, *it).any(|it| it == target))
        .find(|it| blocks(world.entity(*it)))
}

/// Centres it in the nearest node that scrolls, and that in the next.
pub(crate) fn scroll_into_view(world: &mut World, target: Entity) {
    let centre = |world: &World, entity| world.get::<UiGlobalTransform>(entity).map(|it| it.translation);
    let mut inner = target;
    for outer in Vec::from_iter(lineage(world, target).skip(1)) {
        let (Some(Node { overflow, .. }), Some(node)) = (world.get(outer), world.get::<ComputedNode>(outer))
        else {
            return;
        };
        let scrolls = BVec2::new(overflow.x == OverflowAxis::Scroll, overflow.y == OverflowAxis::Scroll);
        let Some((from, to)) = centre(world, outer).zip(centre(world, inner)).filter(|_| scrolls.any())
        else {
            continue;
        };
        let room = (node.content_size() - node.size() + node.scrollbar_size).max(Vec2::ZERO);
        let wanted =
            (node.scroll_position + to - from).min(room).max(Vec2::ZERO) * node.inverse_scale_factor();
        if let Some(mut position) = world.get_mut::<ScrollPosition>(outer) {
            position.0 = Vec2::select(scrolls, wanted, position.0);
        }
        inner = outer;
    }
}

pub(crate) fn focus(world: &mut World, target: Entity) -> Result<(), Error> {
    let lacking = || Error::failed_precondition("the game has no focus; it needs Bevy's `InputFocusPlugin`");
    world.get_resource_mut::<InputFocus>().ok_or_else(lacking)?.set(target, FocusCause::Navigated);
    Ok(())
}
