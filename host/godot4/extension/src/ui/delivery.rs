//! Counts the input that gets to a control, since a game's `_input` can take any of it first.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use callboard_engine::kit::{Delivered, ElementId};

use super::pointing::is_interactive;
use crate::api::{Variant, callable};
use crate::world::tree::ancestry;

const SIGNAL: &str = "gui_input";
const HANDLERS: [&str; 2] = ["_gui_input", "_get_drag_data"];
const ACTION_MODE_RELEASE: i64 = 1;

#[derive(Default)]
pub(crate) struct Delivery(RefCell<Option<Watch>>);

struct Watch {
    control: Variant,
    listener: Variant,
    presses: Rc<Cell<u32>>,
    is_held: Rc<Cell<bool>>,
}

/// Whether the game's own code gets its input.
fn has_handler(control: &Variant) -> bool {
    control.call("has_connections", (SIGNAL,)).is_true()
        || control
            .call("get_script", ())
            .call("get_script_method_list", ())
            .items()
            .any(|it| HANDLERS.contains(&&*it.field("name").text()))
}

impl Delivery {
    /// Watches the control that has the focus or the mouse. One that only shows something is not watched: a game may
    /// well take a click on "Click to start" in `_input`.
    pub(crate) fn watch(&self, ElementId(owner, _): ElementId, by_keyboard: bool) {
        let viewport = Variant::from_id(owner.0).call("get_viewport", ());
        let control =
            viewport.call(if by_keyboard { "gui_get_focus_owner" } else { "gui_get_hovered_control" }, ());
        // A menu takes its input as a window, before any script.
        if viewport.is("PopupMenu")
            || !ancestry(&control)
                .take_while(|it| it.is("Control"))
                .any(|it| is_interactive(&it) || has_handler(&it))
        {
            return;
        }
        let (presses, is_held) = (Rc::new(Cell::new(0)), Rc::new(Cell::new(false)));
        let (count, holds) = (presses.clone(), is_held.clone());
        // A plain button acts only on some of the mouse's buttons, and not on a finger.
        let is_plain_button = !by_keyboard && control.is("BaseButton") && !has_handler(&control);
        let mask = is_plain_button.then(|| control.get("button_mask").int());
        let listener = callable(move |events| {
            let counts = |event: &&&Variant| match event.get("button_index").as_int() {
                Some(button @ 1..=3) => mask.is_none_or(|mask| mask & (1 << (button - 1)) != 0),
                other => other.is_some() || mask.is_none(),
            };
            for event in events.iter().filter(counts) {
                let is_pressed = event.call("is_pressed", ()).is_true();
                count.update(|count| count + u32::from(is_pressed));
                if event.is("InputEventMouseButton") {
                    holds.set(is_pressed);
                }
            }
        });
        control.call("connect", (SIGNAL, &listener));
        self.0.replace(Some(Watch { control, listener, presses, is_held }));
    }

    pub(crate) fn take(&self) -> Option<Delivered> {
        let Watch { control, listener, presses, is_held } = self.0.take()?;
        control.call("disconnect", (SIGNAL, listener));
        // A button that its press has hidden, disabled or covered gets no release, and needs none.
        let is = |what| control.call(what, ()).is_true();
        let awaits_release = control.is("BaseButton")
            && control.get("action_mode").int() == ACTION_MODE_RELEASE
            && ["is_visible_in_tree", "can_process", "is_hovered"].into_iter().all(is)
            && !is("is_disabled");
        Some(Delivered::new(presses.get(), is_held.get() && awaits_release))
    }
}
