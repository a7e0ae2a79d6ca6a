//! The commands for menus. Each action is a gesture, at a target that it waits for.

use callboard_api::{
    Bytes, ClickRequest, DragRequest, Error, FillRequest, FocusRequest, HoverRequest, MouseButton,
    PressKeysRequest, QueryUiRequest, ScreenPicture, ScreenshotRequest, ScrollRequest, TypeTextRequest,
    UiElement, UiElements, UiFilter, make,
};
use callboard_engine_api::Context;
use glam::Vec2;

use super::action::{Action, Destination, Gesture, Pointer, chord};
use super::input::pixels;
use super::target::{Needs, Target, all_elements};
use super::task::{Outcome, done, running};
use crate::elements::{Picture, Rect};
use crate::input::Input;
use crate::locator::Locator;
use crate::scene::{MICROSECOND, Scene};

/// The target of a request that takes an element or a point.
macro_rules! target {
    ($request:ident, $needs:expr) => {
        Target::new($request.element, $request.inside, $request.point.map(pixels), $request.within, $needs)?
    };
}

pub(super) fn query_ui(scene: &mut Scene, request: QueryUiRequest, context: &mut Context) -> Outcome {
    let QueryUiRequest { text, role, name, visible, element, inside, .. } = request;
    let (elements, plain) =
        (all_elements(scene)?, Locator::new([make!(UiFilter { text, role, name, visible })])?);
    context.charge(MICROSECOND * (5 + 5 * elements.len() as u64));
    let has_steps = element.is_some() || !inside.is_empty();
    let locator = Locator::new(inside.into_iter().chain([element.unwrap_or_default()]))?;
    let (mut found, allowed) = (locator.find(&elements), plain.find(&elements));
    found.retain(|index| allowed.binary_search(index).is_ok());
    let nearest = if found.is_empty() {
        if has_steps { locator } else { plain }.nearest(&elements)
    } else {
        Vec::new()
    };
    let report = |index: usize| {
        let it = elements[index].clone();
        make!(UiElement {
            role: it.role.to_owned(),
            name: it.name,
            path: it.path,
            text: it.text,
            label: it.label,
            value: it.value,
            visible: it.visible,
            enabled: it.enabled,
            focused: it.focused,
            rect: it.rect.report(),
            actor: scene.state.registry.id(it.id.0).filter(|_| it.id.1 == 0),
        })
    };
    done(make!(UiElements {
        elements: found.into_iter().map(report).collect(),
        nearest: nearest.into_iter().map(report).collect()
    }))
}

fn pointer(button: MouseButton, touch: bool) -> Pointer {
    if touch { Pointer::Finger } else { Pointer::Mouse(button) }
}

fn act(scene: &Scene, target: Option<Target>, gesture: Gesture, context: &mut Context) -> Outcome {
    context.charge(100 * MICROSECOND);
    running(Action::new(scene, target, gesture)?)
}

pub(super) fn click(scene: &mut Scene, request: ClickRequest, context: &mut Context) -> Outcome {
    let gesture = Gesture::Click(pointer(request.button, request.touch), request.count);
    act(scene, Some(target!(request, Needs::Press)), gesture, context)
}

pub(super) fn hover(scene: &mut Scene, request: HoverRequest, context: &mut Context) -> Outcome {
    act(scene, Some(target!(request, Needs::Hover)), Gesture::Frames(Vec::new()), context)
}

pub(super) fn fill(scene: &mut Scene, request: FillRequest, context: &mut Context) -> Outcome {
    act(scene, Some(target!(request, Needs::Press)), Gesture::Fill(request.text), context)
}

pub(super) fn drag(scene: &mut Scene, request: DragRequest, context: &mut Context) -> Outcome {
    let destination = match (request.to_element, request.to_point.map(pixels), request.by.map(pixels)) {
        (None, None, Some(by)) => Destination::By(by),
        (element, point, None) if element.is_some() || point.is_some() => Destination::To(Box::new(
            Target::new(element, request.to_inside, point, request.within, Needs::Sight)?,
        )),
        _ => return Err(Error::invalid_argument("give one of `toElement`, `toPoint` and `by`")),
    };
    let gesture = Gesture::Drag(pointer(request.button, request.touch), destination, request.frames);
    act(scene, Some(target!(request, Needs::Press)), gesture, context)
}

pub(super) fn scroll(scene: &mut Scene, request: ScrollRequest, context: &mut Context) -> Outcome {
    if (request.right, request.down) == (0, 0) {
        return Err(Error::invalid_argument("give `down` or `right`, in notches of the wheel"));
    }
    let gesture = Gesture::Frames(vec![vec![Input::Wheel([request.right, request.down])]]);
    act(scene, Some(target!(request, Needs::Hover)), gesture, context)
}

fn focused(element: Option<UiFilter>, inside: Vec<UiFilter>, within: f64) -> Result<Option<Target>, Error> {
    element.is_some().then(|| Target::new(element, inside, None, within, Needs::Focus)).transpose()
}

pub(super) fn focus(scene: &mut Scene, request: FocusRequest, context: &mut Context) -> Outcome {
    let target = focused(request.element, request.inside, request.within)?
        .ok_or_else(|| Error::invalid_argument("give an `element`"))?;
    act(scene, Some(target), Gesture::Frames(Vec::new()), context)
}

pub(super) fn press_keys(scene: &mut Scene, request: PressKeysRequest, context: &mut Context) -> Outcome {
    let target = focused(request.element, request.inside, request.within)?;
    act(scene, target, Gesture::Keys(chord(&request.keys).into()), context)
}

pub(super) fn type_text(scene: &mut Scene, request: TypeTextRequest, context: &mut Context) -> Outcome {
    let frames = request.text.chars().map(|letter| vec![Input::Text(letter.into())]).collect();
    act(scene, focused(request.element, request.inside, request.within)?, Gesture::Frames(frames), context)
}

pub(super) fn screenshot(scene: &mut Scene, request: ScreenshotRequest, context: &mut Context) -> Outcome {
    let clip = request.clip.map(|it| {
        Rect::new(Vec2::new(it.x as f32, it.y as f32), Vec2::new(it.width as f32, it.height as f32))
    });
    let Picture { width, height, png } = scene.game.screenshot(clip)?;
    context.charge(u64::from(width) * u64::from(height) * 100);
    done(make!(ScreenPicture { width, height, color: Bytes(png) }))
}
