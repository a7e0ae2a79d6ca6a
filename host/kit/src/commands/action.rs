//! Carries out a gesture on a menu, frame by frame.
//!
//! Invariant: it only sends input, as a player's devices would. One action at a time has the mouse and the keyboard,
//! and what it has pressed is let go however it ends.

use std::collections::VecDeque;

use callboard_api::{Error, MouseButton, Response, excerpt};
use glam::Vec2;

use super::target::{Found, Needs, Target, all_elements};
use super::task::Task;
use crate::elements::{Element, ElementId};
use crate::input::{Control, Input};
use crate::scene::Scene;

/// In pixels. A slider's search ends when its two ends are this close.
const SLIDER_STEP_MIN: f32 = 0.01;
/// As many characters as `Fill` takes.
const ERASED_MAX: usize = 10_000;

#[derive(Clone, Copy)]
pub(super) enum Pointer {
    Mouse(MouseButton),
    Finger,
}

pub(super) enum Destination {
    By(Vec2),
    To(Box<Target>),
}

pub(super) enum Gesture {
    /// So many times.
    Click(Pointer, u32),
    Fill(String),
    /// Over so many frames.
    Drag(Pointer, Destination, u32),
    /// The input of each. It is for the element, which has to get some of it.
    Frames(Vec<Vec<Input>>),
    /// The same, but any part of the game may take it, as it does a shortcut.
    Keys(Vec<Vec<Input>>),
}

/// What has to get to the element, for the action to have been done.
struct Expected {
    element: String,
    presses: u32,
}

/// Halves the way along a slider until that has the value.
struct SliderSearch {
    slider: ElementId,
    wanted: f64,
    /// The ends with the least and the greatest value.
    ends: [Vec2; 2],
}

/// What is left of a fill once its field has been told to select all.
struct Typing {
    /// The field, and how many characters it held.
    field: Option<(ElementId, usize)>,
    frames: Vec<Vec<Input>>,
}

pub(super) struct Action {
    /// Until it is ready.
    target: Option<Target>,
    gesture: Option<Gesture>,
    frames: VecDeque<Vec<Input>>,
    search: Option<SliderSearch>,
    typing: Option<Typing>,
    /// Where it has put the mouse, and where it wants that next.
    mouse: Option<Vec2>,
    aim: Option<Vec2>,
    has_devices: bool,
    held: Vec<Control>,
    expected: Option<Expected>,
    failure: Option<Error>,
}

fn hold(control: Control, value: f64) -> Input {
    Input::Hold { control, value, player: 0 }
}

/// The frame that presses such as `Control+A`, and the one that lets go.
pub(super) fn chord(keys: &str) -> [Vec<Input>; 2] {
    let (others, plus) = keys.strip_suffix('+').map_or((keys, None), |rest| (rest, Some("+")));
    let keys = others.split('+').map(str::trim).filter(|it| !it.is_empty()).chain(plus);
    let keys: Vec<_> = keys.map(|key| Control::Key(key.to_owned())).collect();
    [
        keys.iter().map(|key| hold(key.clone(), 1.0)).collect(),
        keys.into_iter().rev().map(|key| hold(key, 0.0)).collect(),
    ]
}

impl Pointer {
    fn at(self, point: Vec2) -> Input {
        if let Self::Finger = self { Input::FingerAt(0, point) } else { Input::MouseAt(point) }
    }

    fn hold(self, value: f64) -> Input {
        hold(
            if let Self::Mouse(button) = self { Control::MouseButton(button) } else { Control::Finger(0) },
            value,
        )
    }

    fn press(self, point: Vec2, count: u32) -> Vec<Input> {
        matches!(self, Self::Finger)
            .then(|| self.at(point))
            .into_iter()
            .chain([self.hold(count.into())])
            .collect()
    }
}

const LEFT: Pointer = Pointer::Mouse(MouseButton::Left);

impl Action {
    pub(super) fn new(scene: &Scene, target: Option<Target>, gesture: Gesture) -> Result<Self, Error> {
        if let Gesture::Frames(frames) | Gesture::Keys(frames) = &gesture {
            // At once, so that a misspelt key does not wait for the element.
            frames.iter().flatten().try_for_each(|input| scene.game.check_input(input.clone()).map(drop))?;
            if frames.iter().any(Vec::is_empty) {
                return Err(Error::invalid_argument("`keys` names no key"));
            }
        }
        let (frames, search, typing, mouse, aim, held, expected, failure) = Default::default();
        Ok(Self {
            target,
            gesture: Some(gesture),
            frames,
            search,
            typing,
            mouse,
            aim,
            has_devices: false,
            held,
            expected,
            failure,
        })
    }

    fn take_devices(&mut self, scene: &mut Scene) -> bool {
        self.has_devices = self.has_devices || !std::mem::replace(&mut scene.state.devices_are_taken, true);
        self.has_devices
    }

    fn leave_devices(&mut self, scene: &mut Scene) {
        scene.state.devices_are_taken &= !std::mem::take(&mut self.has_devices);
        (self.mouse, self.aim) = (None, None);
    }

    /// Where to act, once all is ready. The inner `None` is for a gesture without a target.
    fn get_ready(&mut self, scene: &mut Scene) -> Result<Option<Option<Found>>, Error> {
        let Some(target) = &mut self.target else { return Ok(self.take_devices(scene).then_some(None)) };
        let (needs, Some(found)) = (target.needs, target.look(scene)?) else {
            self.leave_devices(scene);
            return Ok(None);
        };
        // Its first sight takes a frame, in which the mouse goes there.
        let (is_new, is_there) = (target.is_new(), self.mouse == Some(found.point));
        let lacks = match &found.element {
            _ if needs == Needs::Focus => None,
            _ if !found.is_still && !is_new => Some("not still".to_owned()),
            Some(element) if is_there && found.is_still => {
                // A header or a footer may lie over the end of what scrolls.
                let why = scene.game.obstruction(element.id, found.point);
                why.inspect(|_| scene.game.scroll_into_view(element.id))
            }
            _ => None,
        };
        if let Some(lacks) = lacks {
            target.lacking(&lacks)?;
            self.leave_devices(scene);
            // Another action may need them to bring this one's element about.
            return Ok(None);
        }
        if !self.take_devices(scene) {
            return Ok(None);
        }
        if needs == Needs::Focus {
            found.element.iter().try_for_each(|element| scene.game.focus(element.id))?;
        } else if !is_there || !found.is_still {
            self.aim = Some(found.point);
            return Ok(None);
        }
        Ok(Some(Some(found)))
    }

    /// Turns the gesture into its frames. Tells whether it could, which a drag cannot until it sees where to.
    fn plan(&mut self, scene: &mut Scene, found: Option<Found>) -> Result<bool, Error> {
        let (point, element) = found.map_or((Vec2::ZERO, None), |it| (it.point, it.element));
        let end = match &mut self.gesture {
            Some(Gesture::Drag(_, Destination::By(by), _)) => point + *by,
            Some(Gesture::Drag(_, Destination::To(target), _)) => match target.look(scene)? {
                Some(found) => found.point,
                None => return Ok(false),
            },
            _ => point,
        };
        let watched = element.as_ref().map(|it| it.id).zip(self.target.take());
        let presses = match &self.gesture {
            Some(Gesture::Keys(_)) => 0,
            Some(Gesture::Frames(frames)) => u32::from(!frames.is_empty()),
            // The click, the two keys that select all, and the text or a backspace.
            Some(Gesture::Fill(text)) if element.as_ref().is_some_and(|it| it.role != "slider") => {
                3 + text.chars().count().max(1) as u32
            }
            _ => 1,
        };
        if let Some((id, target)) = watched.filter(|_| presses > 0) {
            scene.game.watch_delivery(id, target.needs == Needs::Focus);
            self.expected = Some(Expected { element: target.name(), presses });
        }
        match self.gesture.take() {
            Some(Gesture::Click(pointer, count)) => {
                self.frames.extend(
                    (1..=count).flat_map(|count| [pointer.press(point, count), vec![pointer.hold(0.0)]]),
                );
            }
            Some(Gesture::Drag(pointer, _, frames)) => {
                let way =
                    (1..=frames).map(|frame| vec![pointer.at(point.lerp(end, frame as f32 / frames as f32))]);
                self.frames.extend(
                    [pointer.press(point, 1)].into_iter().chain(way).chain([vec![pointer.hold(0.0)]]),
                );
            }
            Some(Gesture::Fill(text)) => self.plan_fill(text, point, element)?,
            Some(Gesture::Frames(frames) | Gesture::Keys(frames)) => self.frames.extend(frames),
            None => {}
        }
        Ok(true)
    }

    fn plan_fill(&mut self, text: String, point: Vec2, element: Option<Element>) -> Result<(), Error> {
        let role = element.as_ref().map_or("textbox", |it| it.role);
        let number = || {
            let number = text.trim().parse().ok().filter(|it: &f64| it.is_finite());
            number.ok_or_else(|| {
                Error::invalid_argument(format!("a {role} takes a number, not `{}`", excerpt(&text)))
            })
        };
        match (role, element) {
            ("slider", Some(Element { id, rect, .. })) => {
                let way =
                    if rect.size().x >= rect.size().y { Vec2::X } else { Vec2::NEG_Y } * rect.size() / 2.0;
                self.search = Some(SliderSearch {
                    slider: id,
                    wanted: number()?,
                    ends: [rect.center() - way, rect.center() + way],
                });
                self.frames.push_back(vec![LEFT.at(rect.center()), LEFT.hold(1.0)]);
            }
            ("textbox" | "spinbutton", field) => {
                let has_to_commit = role == "spinbutton" && number().map(|_| true)?;
                self.frames.extend([LEFT.press(point, 1), vec![LEFT.hold(0.0)]]);
                self.frames.extend(chord(if cfg!(target_os = "macos") { "Meta+A" } else { "Control+A" }));
                let mut frames =
                    if text.is_empty() { chord("Backspace").into() } else { vec![vec![Input::Text(text)]] };
                frames.extend(has_to_commit.then(|| chord("Enter")).into_iter().flatten());
                self.typing =
                    Some(Typing { field: field.map(|it| (it.id, it.text.chars().count())), frames });
            }
            _ => {
                return Err(Error::failed_precondition(format!(
                    "only a textbox, a spinbutton or a slider can be filled, not a {role}"
                )));
            }
        }
        Ok(())
    }

    /// Plans the next frame on a slider, from the value that the last one gave it.
    fn search_slider(&mut self, scene: &mut Scene, mut search: SliderSearch) -> Result<(), Error> {
        let slider = all_elements(scene)?.into_iter().find(|it| it.id == search.slider);
        let value = slider
            .and_then(|it| it.value.as_f64())
            .ok_or_else(|| Error::aborted("the slider went away while it was dragged"))?;
        let [low, high] = search.ends;
        if (value - search.wanted).abs() <= 1e-6 * search.wanted.abs().max(1.0) {
            self.frames.push_back(vec![LEFT.hold(0.0)]);
        } else if low.distance(high) < SLIDER_STEP_MIN {
            return Err(Error::failed_precondition(format!(
                "the slider cannot be dragged to {}; it came to {value}",
                search.wanted
            )));
        } else {
            search.ends[usize::from(value > search.wanted)] = low.midpoint(high);
            self.frames.push_back(vec![LEFT.at(search.ends[0].midpoint(search.ends[1]))]);
            self.search = Some(search);
        }
        Ok(())
    }

    /// Once all of the input has been played.
    fn check_delivery(&mut self, scene: &mut Scene) -> Result<(), Error> {
        let Some(Expected { element, presses }) = self.expected.take() else { return Ok(()) };
        let share = match scene.game.take_delivered() {
            Some(got) if got.presses == 0 => "none",
            Some(got) if got.presses < presses || got.lacks_release => "only a part",
            _ => return Ok(()),
        };
        Err(Error::failed_precondition(format!(
            "{element} got {share} of the input: another part of the game took it first, or it does not answer to that. \
             If that is meant, send it to a point, or without an element"
        )))
    }

    fn send(&mut self, scene: &mut Scene, input: Input) -> Result<(), Error> {
        let input = scene.game.check_input(input)?;
        if let Input::Hold { control, value, .. } = &input {
            self.held.retain(|it| it != control);
            self.held.extend((*value != 0.0).then(|| control.clone()));
        }
        scene.state.input.push(input)
    }
}

impl Task for Action {
    fn advance(&mut self, scene: &mut Scene, seconds: f64) {
        self.target.iter_mut().for_each(|target| target.count_frame(seconds));
        if let Some(Gesture::Drag(_, Destination::To(target), _)) = &mut self.gesture {
            target.count_frame(seconds);
        }
        self.mouse = self.aim.or(self.mouse);
        let mut inputs = self
            .aim
            .take()
            .map(Input::MouseAt)
            .into_iter()
            .chain(self.frames.pop_front().into_iter().flatten());
        self.failure = inputs.try_for_each(|input| self.send(scene, input)).err();
    }

    fn poll(&mut self, scene: &mut Scene) -> Result<Option<Response>, Error> {
        self.failure.take().map_or(Ok(()), Err)?;
        if self.gesture.is_some() {
            let Some(found) = self.get_ready(scene)? else { return Ok(None) };
            if !self.plan(scene, found)? {
                return Ok(None);
            }
        }
        if let Some(Typing { field, frames }) = self.typing.take_if(|_| self.frames.is_empty()) {
            // A game may turn selecting off.
            let kept =
                field.filter(|it| !scene.game.has_selected_all(it.0)).map_or(0, |it| it.1.min(ERASED_MAX));
            self.frames.extend((0..kept).flat_map(|_| ["Backspace", "Delete"]).flat_map(chord).chain(frames));
        }
        if let Some(search) = self.search.take_if(|_| self.frames.is_empty()) {
            self.search_slider(scene, search)?;
        }
        if !self.frames.is_empty() {
            return Ok(None);
        }
        self.check_delivery(scene).map(|()| Some(().into()))
    }

    fn end(&mut self, scene: &mut Scene) {
        self.expected.take().and_then(|_| scene.game.take_delivered());
        for control in std::mem::take(&mut self.held) {
            let _a_full_queue_has_failed_it_already = scene.state.input.push(hold(control, 0.0));
        }
        self.leave_devices(scene);
    }

    fn has_acted(&self) -> bool {
        self.gesture.is_none()
    }

    fn waiting_for(&self) -> String {
        self.target.as_ref().map_or_else(|| "its input to be played".to_owned(), Target::waiting_for)
    }
}
