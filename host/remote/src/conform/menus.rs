//! The part of the contract on menus. It is checked on whatever the game shows after a reset.
//!
//! Invariant: it presses nothing of the game's, since any button may be the one that quits.

use callboard_api::{Response, UiElement, UiElements};
use serde_json::{Value, json};

use super::probe::{Probe, require};
use super::{Claim, Level};

/// No element has this name.
const NOTHING: &str = "CallboardConformNothing";

pub(super) const MENUS: Level = Level {
    name: "menus",
    claim: Claim::ByAnyOf(&["QueryUi", "Click"]),
    checks: &[
        ("QueryUi, and its filters", &["QueryUi"], query),
        ("Click waits for one element", &["QueryUi", "Click", "Step"], click),
        ("Hover takes frames", &["QueryUi", "Hover", "Step"], hover),
    ],
};

fn elements(probe: &mut Probe, filter: Value) -> Result<Vec<UiElement>, String> {
    let data = probe.call("QueryUi", filter)?;
    let found = UiElements::try_from(Response::Json(data));
    found
        .map(|it| it.elements)
        .map_err(|error| format!("QueryUi must give what the reference says: {}", error.message))
}

/// Once they have been laid out.
fn all_elements(probe: &mut Probe) -> Result<Vec<UiElement>, String> {
    probe.stop_clock()?;
    probe.pass_frames(2)?;
    elements(probe, json!({}))
}

fn query(probe: &mut Probe) -> Result<(), String> {
    let all = all_elements(probe)?;
    require(
        elements(probe, json!({ "name": NOTHING }))?.is_empty(),
        "a `name` that nothing has must find nothing",
    )?;
    for visible in [true, false] {
        let found = elements(probe, json!({ "visible": visible }))?;
        require(
            found.iter().all(|it| it.visible == visible),
            format!("`visible`: {visible} must find only those"),
        )?;
    }
    let Some(known) = all.iter().filter(|it| it.visible).max_by_key(|it| !it.text.trim().is_empty()) else {
        return Ok(());
    };
    let text: String = known.text.to_ascii_uppercase().chars().take(100).collect();
    for (field, wanted) in [("role", &known.role), ("name", &known.name), ("text", &text)] {
        if !wanted.trim().is_empty() {
            let found = elements(probe, json!({ field: wanted }))?;
            require(
                found.iter().any(|it| it.path == known.path),
                format!("`{field}` must find {}", known.path),
            )?;
            let are_right = field != "role" || found.iter().all(|it| it.role == known.role);
            require(are_right, "`role` must find only elements of that role")?;
        }
    }
    Ok(())
}

fn click(probe: &mut Probe) -> Result<(), String> {
    let all = all_elements(probe)?;
    probe.expect_error("Click", json!({}), "INVALID_ARGUMENT", "without an element or a point")?;
    let id = probe.start("Click", json!({ "element": { "name": NOTHING }, "within": 0.5 }))?;
    let quarter_second = (probe.frame_rate() / 4.0).ceil() as u32;
    probe.pass_frames(quarter_second)?;
    require(probe.take_unclaimed(&id).is_none(), "Click must wait for an element that is not there")?;
    probe.pass_frames(2 * quarter_second)?;
    require(
        probe.reply(&id)?["code"] == "DEADLINE_EXCEEDED",
        "Click must fail with DEADLINE_EXCEEDED after `within`",
    )?;
    if all.iter().filter(|it| it.visible).count() < 2 {
        return Ok(());
    }
    let several = json!({ "element": { "visible": true }, "within": 0 });
    probe.expect_error("Click", several, "INVALID_ARGUMENT", "if several elements fit")
}

fn hover(probe: &mut Probe) -> Result<(), String> {
    all_elements(probe)?;
    probe.drive("Hover", json!({ "point": [1, 1] })).map(drop)
}
