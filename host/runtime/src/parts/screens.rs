//! Shows a game's menus to its recording, now and then.
//!
//! Invariant: a look costs no script any fuel, and the more elements there are, the rarer it is.

use callboard_api::{Operation, QueryUiRequest, UiElement, UiElements, make};
use callboard_recording::notes::Note;

use super::engine::HostedEngine;

/// Frames between two looks, or as many as there are elements if that is more.
const INTERVAL: u64 = 30;
const ELEMENTS_MAX: usize = 300;

pub(crate) struct Screens {
    last: Vec<UiElement>,
    /// None if the engine has no menus, or tells of them only later.
    due_frame: Option<u64>,
}

impl Screens {
    pub(crate) fn of(engine: &HostedEngine) -> Self {
        let has_menus = Operation::find("QueryUi").is_some_and(|it| engine.inner.supports(it));
        Self { last: Vec::new(), due_frame: has_menus.then_some(0) }
    }

    pub(crate) fn look_soon(&mut self) {
        self.due_frame = self.due_frame.map(|_| 0);
    }

    /// Nothing if it is not time, or nothing has changed.
    #[inline]
    pub(crate) fn look(&mut self, engine: &mut HostedEngine) -> Option<Note> {
        self.due_frame.take_if(|due| *due <= engine.frame())?;
        let fuel = engine.context.fuel_charged;
        let found = engine.query::<UiElements>(make!(QueryUiRequest { visible: Some(true) }));
        engine.context.fuel_charged = fuel;
        let mut elements = found.ok()?.elements;
        self.due_frame = Some(engine.frame() + INTERVAL.max(elements.len() as u64));
        let corners = elements.iter().map(|it| [it.rect.x + it.rect.width, it.rect.y + it.rect.height]);
        let size = corners.fold([0.0; 2], |size: [f64; 2], it| [size[0].max(it[0]), size[1].max(it[1])]);
        elements.retain(|it| it.role != "generic");
        elements.truncate(ELEMENTS_MAX);
        (elements != self.last).then(|| {
            self.last.clone_from(&elements);
            Note::Screen(size, elements)
        })
    }
}
