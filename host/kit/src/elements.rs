//! The elements of a game's menus, as an engine describes them.

use callboard_api::{ScreenRect, make};
use glam::{Affine2, Vec2};
use serde_json::Value;

use crate::values::Handle;

/// A rectangle along the axes, in pixels. It is empty if a side is not positive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// Its top left.
    pub min: Vec2,
    /// Its bottom right.
    pub max: Vec2,
}

impl Rect {
    /// From its top left.
    pub fn new(position: Vec2, size: Vec2) -> Self {
        Self { min: position, max: position + size }
    }

    /// Its width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Its middle.
    pub fn center(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// Whether it holds no point.
    pub fn is_empty(self) -> bool {
        !self.size().cmpgt(Vec2::ZERO).all()
    }

    /// Whether it holds a point.
    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmplt(self.max).all()
    }

    /// What both hold.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// The rectangle that holds it after a transform.
    #[must_use]
    pub fn transformed(self, by: Affine2) -> Self {
        let (centre, half) = (by.transform_point2(self.center()), by.matrix2.abs() * self.size() / 2.0);
        Self { min: centre - half, max: centre + half }
    }

    pub(crate) fn report(self) -> ScreenRect {
        let [x, y, width, height] = [self.min.x, self.min.y, self.size().x, self.size().y]
            .map(|it| crate::space::rounded(it.into(), 100.0));
        make!(ScreenRect { x, y, width, height })
    }
}

/// A control, and which of its items is meant. The number is the engine's own, and 0 for the control itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ElementId(pub Handle, pub u64);

/// A control or an item. The fields that it shares with `QueryUi`'s elements mean what they do there.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the reference has them")]
pub struct Element {
    pub id: ElementId,
    /// The index of the element that it is within, which comes before it.
    pub parent: Option<usize>,
    pub role: &'static str,
    pub name: String,
    pub path: String,
    pub text: String,
    pub label: String,
    pub value: Value,
    pub visible: bool,
    pub enabled: bool,
    pub focused: bool,
    /// Whether it is hidden only by being clear, so that the mouse still finds it.
    pub is_faded: bool,
    pub rect: Rect,
    /// The part of the window that it can be seen in. What is outside has to be scrolled to.
    pub clip: Rect,
}

impl Element {
    /// One that is `generic`, hidden and empty.
    pub fn new(id: ElementId, parent: Option<usize>) -> Self {
        let ([name, path, text, label], [rect, clip]) = Default::default();
        let (role, value) = ("generic", Value::Null);
        Self {
            id,
            parent,
            role,
            name,
            path,
            text,
            label,
            value,
            visible: false,
            enabled: true,
            focused: false,
            is_faded: false,
            rect,
            clip,
        }
    }
}

/// What got to an element of the input that an action sent.
#[derive(Clone, Copy, Debug)]
pub struct Delivered {
    pub(crate) presses: u32,
    pub(crate) lacks_release: bool,
}

impl Delivered {
    /// `presses` counts buttons, fingers, notches of the wheel and keys. `lacks_release` is for a button that would
    /// act once it is let go, and has not heard of that.
    pub fn new(presses: u32, lacks_release: bool) -> Self {
        Self { presses, lacks_release }
    }
}

/// What the player sees.
#[derive(Clone, Debug)]
pub struct Picture {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// The file's bytes.
    pub png: Vec<u8>,
}
