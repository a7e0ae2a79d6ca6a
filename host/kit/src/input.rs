//! Holds input until the frame that it belongs to.
//!
//! Invariant: input arrives at the start of a frame, in the order that it was sent, and a press lasts a frame at least.

use std::collections::VecDeque;
use std::sync::Arc;

use callboard_api::{Error, MouseButton};
use glam::Vec2;
use parking_lot::Mutex;

/// Inputs that wait for a frame. A byte of text or a notch of the wheel counts as one.
const WAITING_MAX: usize = 65_536;

/// Something that can be held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// One of the game's actions.
    Action(String),
    /// A key.
    Key(String),
    /// A mouse's button. Its value is 2 on the second press of a double click.
    MouseButton(MouseButton),
    /// A finger on the screen.
    Finger(u32),
    /// A gamepad's button.
    GamepadButton(String),
    /// A gamepad's stick or trigger.
    GamepadAxis(String),
}

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A control is pressed so far, or let go if that is 0.
    Hold {
        /// What is pressed.
        control: Control,
        /// How far.
        value: f64,
        /// By whom.
        player: u32,
    },
    /// The pointer moves during this frame at a speed, right and down, of which 1 is a brisk one.
    Motion([f64; 2]),
    /// Text is typed.
    Text(String),
    /// The mouse goes to a point of the window.
    MouseAt(Vec2),
    /// A finger does, whether it is on the screen or about to be.
    FingerAt(u32, Vec2),
    /// The wheel turns by so many notches: right, and down.
    Wheel([i32; 2]),
}

impl Input {
    fn weight(&self) -> usize {
        match self {
            Self::Text(text) => 1 + text.len(),
            Self::Wheel(notches) => 1 + notches.iter().map(|it| it.unsigned_abs() as usize).sum::<usize>(),
            _ => 1,
        }
    }
}

/// The input that has been sent, and that the game has not had yet. Clones share it.
#[derive(Clone, Default)]
pub struct InputQueue(Arc<Mutex<Pending>>);

impl InputQueue {
    pub(crate) fn push(&self, input: Input) -> Result<(), Error> {
        self.0.lock().push(input)
    }

    pub(crate) fn clear(&self) {
        *self.0.lock() = Pending::default();
    }

    /// The input of the frame that is about to run.
    pub fn next_frame(&mut self) -> Vec<Input> {
        self.0.lock().next_frame()
    }
}

#[derive(Default)]
struct Pending {
    waiting: VecDeque<Input>,
    weight: usize,
    /// What the game has as pressed, and for which player.
    held: Vec<(Control, u32)>,
    motion: [f64; 2],
}

impl Pending {
    fn push(&mut self, input: Input) -> Result<(), Error> {
        if let Input::Motion(speed) = input {
            self.motion = speed;
        } else if self.weight + input.weight() > WAITING_MAX {
            return Err(Error::resource_exhausted(format!(
                "{WAITING_MAX} inputs may wait for a frame; run one"
            )));
        } else {
            self.weight += input.weight();
            self.waiting.push_back(input);
        }
        Ok(())
    }

    fn next_frame(&mut self) -> Vec<Input> {
        let (mut due, mut pressed, mut postponed) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..self.waiting.len() {
            let Some(input) = self.waiting.pop_front() else { break };
            // A pointer does not leave where it is still to be lifted.
            let is_pointer = |(control, _): &(Control, u32)| {
                matches!(control, Control::MouseButton(_) | Control::Finger(_))
            };
            if matches!(input, Input::MouseAt(_) | Input::FingerAt(..)) && postponed.iter().any(is_pointer) {
                self.waiting.push_back(input);
                continue;
            }
            let mut is_news = true;
            if let Input::Hold { control, value, player } = &input {
                let (key, is_release) = ((control.clone(), *player), *value == 0.0);
                if postponed.contains(&key) || (is_release && pressed.contains(&key)) {
                    postponed.extend((!postponed.contains(&key)).then_some(key));
                    self.waiting.push_back(input);
                    continue;
                }
                match self.held.iter().position(|it| *it == key) {
                    Some(index) if is_release => drop(self.held.remove(index)),
                    None if is_release => is_news = false,
                    None => {
                        self.held.push(key.clone());
                        pressed.push(key);
                    }
                    // A finger that is down already is being dragged.
                    Some(_) => is_news = !matches!(control, Control::Finger(_)),
                }
            }
            self.weight -= input.weight();
            due.extend(is_news.then_some(input));
        }
        due.extend((self.motion != [0.0; 2]).then_some(Input::Motion(self.motion)));
        due
    }
}

#[test]
fn each_tap_lasts_a_frame_and_holds_up_no_other_control() {
    let key = |name: &str, value| Input::Hold { control: Control::Key(name.into()), value, player: 0 };
    let mut queue = Pending::default();
    for input in [key("X", 0.0), key("A", 1.0), key("A", 0.0), key("A", 1.0), key("A", 0.0), key("B", 1.0)] {
        queue.push(input).unwrap();
    }
    assert_eq!(queue.next_frame(), [key("A", 1.0), key("B", 1.0)]);
    assert_eq!(queue.next_frame(), [key("A", 0.0), key("A", 1.0)]);
    assert_eq!(queue.next_frame(), [key("A", 0.0)]);
    assert_eq!((queue.next_frame(), queue.weight), (Vec::new(), 0));
}
