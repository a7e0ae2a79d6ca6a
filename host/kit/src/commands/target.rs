//! Waits until an element can be acted on.
//!
//! Invariant: the element is found anew on each frame, so one that the game replaces meanwhile is still met.

use callboard_api::{Error, UiFilter};
use glam::Vec2;

use crate::elements::{Element, ElementId};
use crate::locator::{Locator, listed};
use crate::scene::Scene;

/// Each search looks at all of them.
const ELEMENTS_MAX: usize = 20_000;
/// In pixels. Less movement than this in a frame is none.
const STILL_MAX: f32 = 0.05;
/// An element that has held one point for so many seconds only pulses or bobs, and counts as still.
const IN_PLACE_SECONDS: f64 = 2.0;

/// What an action asks of its element, beside being visible.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Needs {
    /// In view, with nothing drawn over it.
    Sight,
    /// And still, and reached by the mouse.
    Hover,
    /// And enabled.
    Press,
    /// Enabled and uncovered, wherever it is and however it moves.
    Focus,
}

pub(super) struct Target {
    locator: Option<Locator>,
    point: Option<Vec2>,
    pub(super) needs: Needs,
    seconds_left: f64,
    within: f64,
    /// What it was when it was last looked at, and where.
    seen: Option<(ElementId, Vec2)>,
    /// The same, before the last frame.
    seen_before: Option<(ElementId, Vec2)>,
    /// A point that it has held ever since `seconds_left` was that.
    anchor: Option<(ElementId, Vec2, f64)>,
    /// What it still lacks. It completes "... is".
    lacks: String,
}

pub(super) struct Found {
    pub(super) point: Vec2,
    /// None for a bare point.
    pub(super) element: Option<Element>,
    pub(super) is_still: bool,
}

pub(super) fn all_elements(scene: &mut Scene) -> Result<Vec<Element>, Error> {
    Some(scene.game.elements(ELEMENTS_MAX))
        .filter(|elements| elements.len() <= ELEMENTS_MAX)
        .ok_or_else(|| Error::resource_exhausted(format!("a game's menus may have {ELEMENTS_MAX} elements")))
}

impl Target {
    pub(super) fn new(
        element: Option<UiFilter>,
        inside: Vec<UiFilter>,
        point: Option<Vec2>,
        within: f64,
        needs: Needs,
    ) -> Result<Self, Error> {
        if element.is_none() && point.is_none() {
            return Err(Error::invalid_argument(
                "give an `element`, such as {\"role\": \"button\", \"text\": \"Start\"}, or a `point`",
            ));
        }
        let locator = element.map(|element| Locator::new(inside.into_iter().chain([element]))).transpose()?;
        Ok(Self {
            locator,
            point,
            needs,
            seconds_left: within,
            within,
            seen: None,
            seen_before: None,
            anchor: None,
            lacks: "not there".into(),
        })
    }

    pub(super) fn count_frame(&mut self, seconds: f64) {
        (self.seconds_left, self.seen_before) = (self.seconds_left - seconds, self.seen);
    }

    /// Where to point, once the element is there, visible, enabled and in view.
    pub(super) fn look(&mut self, scene: &mut Scene) -> Result<Option<Found>, Error> {
        let Some(locator) = &self.locator else {
            return Ok(self.point.map(|point| Found { point, element: None, is_still: true }));
        };
        let elements = all_elements(scene)?;
        self.seen = None;
        let anchor = self.anchor.take();
        let element = match locator.find(&elements)[..] {
            [index] => elements[index].clone(),
            [] => {
                let is_hidden = !locator.find_hidden(&elements).is_empty();
                // Ranking them is for the last look alone.
                let nearest = if self.seconds_left > 1e-9 {
                    String::new()
                } else {
                    listed(&elements, &locator.nearest(&elements))
                };
                let nearest =
                    if nearest.is_empty() { nearest } else { format!(". The nearest are:{nearest}") };
                return self
                    .lacking(&format!("not {}{nearest}", if is_hidden { "visible" } else { "there" }))
                    .map(|()| None);
            }
            ref several => {
                let (count, list) = (several.len(), listed(&elements, several));
                return Err(Error::invalid_argument(format!(
                    "{locator} fits {count} elements; narrow it down, or pick one by `nth`:{list}"
                )));
            }
        };
        let shown = element.rect.intersection(element.clip);
        let wanted = self.point.map_or(element.rect.center(), |offset| element.rect.min + offset);
        let lacks = match self.needs {
            _ if !(element.visible || (element.is_faded && self.needs == Needs::Hover)) => {
                Some("not visible".to_owned())
            }
            Needs::Press | Needs::Focus if !element.enabled => Some("not enabled".to_owned()),
            Needs::Focus => scene.game.cover(&element, &elements, true),
            _ if !element.clip.contains(wanted) => {
                scene.game.scroll_into_view(element.id);
                (shown.is_empty() || self.point.is_some()).then(|| "not in view".to_owned())
            }
            Needs::Sight => scene.game.cover(&element, &elements, false),
            _ => None,
        };
        if let Some(lacks) = lacks {
            return self.lacking(&lacks).map(|()| None);
        }
        let point = if element.clip.contains(wanted) { wanted } else { shown.center() };
        let held = anchor.filter(|(id, point, _)| *id == element.id && shown.contains(*point));
        let (_, held, since) = *self.anchor.insert(held.unwrap_or((element.id, point, self.seconds_left)));
        let point =
            if self.point.is_none() && since - self.seconds_left >= IN_PLACE_SECONDS { held } else { point };
        self.seen = Some((element.id, point));
        let is_still = self
            .seen_before
            .is_some_and(|(id, before)| id == element.id && before.distance(point) <= STILL_MAX);
        Ok(Some(Found { point, element: Some(element), is_still }))
    }

    /// Notes what is missing. Fails with that once the time is up.
    pub(super) fn lacking(&mut self, what: &str) -> Result<(), Error> {
        what.clone_into(&mut self.lacks);
        match &self.locator {
            Some(locator) if self.seconds_left <= 1e-9 => {
                Err(Error::deadline_exceeded(format!("after {} s, {locator} is {what}", self.within)))
            }
            _ => Ok(()),
        }
    }

    /// What it is called in a message.
    pub(super) fn name(&self) -> String {
        self.locator.as_ref().map(Locator::to_string).unwrap_or_default()
    }

    /// Whether it was not in sight before the last frame, so that it could not have been found still.
    pub(super) fn is_new(&self) -> bool {
        self.seen_before.is_none()
    }

    /// Completes "waiting for ...".
    pub(super) fn waiting_for(&self) -> String {
        self.locator
            .as_ref()
            .map_or_else(|| "the mouse".to_owned(), |locator| format!("{locator}, which is {}", self.lacks))
    }
}
