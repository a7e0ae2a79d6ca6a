//! Makes up for what a headless game does differently, and says so where that cannot be done.

use std::cell::RefCell;
use std::collections::HashSet;

use callboard_engine::LogLevel;
use callboard_engine::kit::Registry;

use crate::api::{Variant, random_integer};

/// What a script can ask that has another answer without a window, and what it gets.
const TELLING: [(&[&str], &str); 2] = [
    (
        &["DisplayServer.window_", "DisplayServer.screen_", "DisplayServer.get_name"],
        "`DisplayServer`, which has no window or screen",
    ),
    (&["get_texture().get_image("], "a viewport's picture, which is empty"),
];

#[derive(Default)]
pub(crate) struct Differences {
    /// The instance ids of the scripts and particles that have been seen.
    seen: RefCell<HashSet<u64>>,
    said: RefCell<HashSet<String>>,
}

impl Differences {
    fn say(&self, registry: &Registry, what: String) {
        if self.said.borrow_mut().insert(what.clone()) {
            registry.log(LogLevel::Warn, &format!("this game may go differently with --window: {what}"));
        }
    }

    /// A node has entered the tree of a headless game.
    pub(crate) fn watch(&self, registry: &Registry, node: &Variant, class: &str, is_starting: bool) {
        let is_new = |object: &Variant| object.id().is_some_and(|id| self.seen.borrow_mut().insert(id));
        // A renderer takes a number from the global stream when such a node is made, of which there is no signal.
        if class.starts_with("GPUParticles") && class.len() == "GPUParticles2D".len() && is_new(node) {
            random_integer();
            if !is_starting {
                let what = "a scene with GPU particles was added. Random numbers that are drawn between its `instantiate()` \
                            and its `add_child()` are other ones";
                self.say(registry, what.to_owned());
            }
        }
        let attributes = node.get(if class == "Camera3D" { "attributes" } else { "camera_attributes" });
        if ["dof_blur_far_enabled", "dof_blur_near_enabled"].iter().any(|it| attributes.get(it).is_true()) {
            self.say(
                registry,
                "drawing its depth of field takes numbers from the global random stream".to_owned(),
            );
        }
        let scripts = std::iter::successors(node.call("get_script", ()).object(), |it| {
            it.call("get_base_script", ()).object()
        });
        for script in scripts.take_while(is_new) {
            let source = script.call("get_source_code", ()).text();
            let code = || source.lines().enumerate().filter(|(_, line)| !line.trim_start().starts_with('#'));
            for (signs, what) in TELLING {
                if let Some((index, _)) =
                    code().find(|(_, line)| signs.iter().any(|sign| line.contains(sign)))
                {
                    self.say(
                        registry,
                        format!(
                            "{}:{} uses {what} when headless",
                            script.get("resource_path").text(),
                            index + 1
                        ),
                    );
                }
            }
        }
    }
}
