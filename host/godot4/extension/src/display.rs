//! The game's window, or the lack of one, and pictures of it.

use std::sync::atomic::{AtomicU64, Ordering};

use callboard_api::Error;
use callboard_engine::hosting_protocol::INSPECTED_VARIABLE;
use callboard_engine::kit::glam::Vec2;
use callboard_engine::kit::{Picture, Rect, Registry};

use crate::api::{Type, Variant, callable, singleton};
use crate::input::OWN_WINDOW_ID;
use crate::window_input;

const FORMAT_RGB8: i64 = 4;
const INTERPOLATE_NEAREST: i64 = 0;

static FRAMES_DRAWN: AtomicU64 = AtomicU64::new(0);

/// How many frames a headless game would have drawn.
#[cfg(target_os = "linux")]
pub(crate) fn frames_drawn() -> u64 {
    FRAMES_DRAWN.load(Ordering::Relaxed)
}

pub(crate) struct Display {
    pub(crate) is_headless: bool,
    root: Variant,
}

fn whole(kind: Type, value: impl Into<Variant>) -> Variant {
    Variant::construct(kind, &[value.into()]).unwrap_or_default()
}

impl Display {
    pub(crate) fn new(root: Variant) -> Self {
        let display =
            Self { is_headless: singleton("DisplayServer").call("get_name", ()).text() == "headless", root };
        display.imitate_window_size();
        display
    }

    /// Gives a headless game the window's size that it would have, in place of 64 by 64, so that it is laid out alike.
    pub(crate) fn imitate_window_size(&self) {
        let setting = |name: String| {
            singleton("ProjectSettings")
                .call("get_setting_with_override", (&*format!("display/window/size/{name}"),))
                .int()
        };
        let side = |side| {
            Some(setting(format!("window_{side}_override")))
                .filter(|it| *it > 0)
                .unwrap_or_else(|| setting(format!("viewport_{side}")))
        };
        if self.is_headless {
            self.root
                .clone()
                .set("size", whole(Type::VECTOR2I, Vec2::new(side("width") as f32, side("height") as f32)));
        }
    }

    /// Keeps the system's mouse from moving the game's while `is_exact` holds. Putting the system's where a script
    /// wants it is itself reported as a move, some frames later. Under the inspector a person plays, and is reported.
    pub(crate) fn filter_system_input(&self, registry: Registry, is_exact: impl Fn() -> bool + 'static) {
        if self.is_headless {
            return;
        }
        let (root, is_inspected) = (self.root.clone(), std::env::var_os(INSPECTED_VARIABLE).is_some());
        let dispatch = callable(move |arguments| {
            let [event] = arguments else { return };
            let is_systems = event.get("window_id").int() != OWN_WINDOW_ID;
            if is_systems && is_inspected {
                window_input::report(&registry, &root, event);
            }
            if is_inspected || !(is_systems && event.is("InputEventMouseMotion") && is_exact()) {
                root.call("emit_signal", ("window_input", *event));
                root.call("push_input", (*event,));
            }
        });
        singleton("DisplayServer").call("window_set_input_event_callback", (dispatch,));
        singleton("Input").call("warp_mouse", (Vec2::ZERO,));
    }

    /// Games await these to let a frame be drawn, and would wait for ever without a renderer.
    pub(crate) fn pretend_to_draw(&self, server: &Variant) {
        for signal in ["frame_pre_draw", "frame_post_draw"] {
            server.call("emit_signal", (signal,));
        }
        FRAMES_DRAWN.fetch_add(1, Ordering::Relaxed);
    }

    /// The last frame as the window shows it, bars included.
    pub(crate) fn screenshot(&self, clip: Option<Rect>) -> Result<Picture, Error> {
        if self.is_headless {
            return Err(Error::failed_precondition(
                "a headless game draws nothing; run it with --window to get pictures",
            ));
        }
        let picture = self.root.call("get_texture", ()).call("get_image", ()).object();
        let picture = picture.ok_or_else(|| Error::unavailable("the game has not drawn a frame"))?;
        let window = Rect::new(Vec2::ZERO, self.root.get("size").vec2());
        let drawn = self
            .root
            .call("get_visible_rect", ())
            .rect()
            .transformed(self.root.call("get_final_transform", ()).transform2());
        let wanted = clip.map_or(window, |clip| {
            Rect { min: clip.min.round(), max: clip.max.round() }.intersection(window)
        });
        if wanted.is_empty() {
            return Err(Error::invalid_argument("`clip` has no pixel of the window in it"));
        }
        let ([width, height], size) = (wanted.size().to_array().map(|it| it as i64), drawn.size().round());
        picture.call("convert", (FORMAT_RGB8,));
        picture.call("resize", (size.x as i64, size.y as i64, INTERPOLATE_NEAREST));
        let shot = picture.call("create_empty", (width, height, false, FORMAT_RGB8));
        let (all, corner) = (
            whole(Type::RECT2I, Rect::new(Vec2::ZERO, size)),
            whole(Type::VECTOR2I, drawn.min.round() - wanted.min),
        );
        shot.call("blit_rect", (picture, all, corner));
        Ok(Picture {
            width: width as u32,
            height: height as u32,
            png: shot.call("save_png_to_buffer", ()).bytes(),
        })
    }
}
