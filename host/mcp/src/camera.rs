//! The tool that shows a picture.

use std::fmt::Write;

use anyhow::{Result, ensure};
use callboard_api::{Error, ErrorCode};
use rmcp::model::Tool;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::arguments::{Access, Arguments};
use crate::explore::{rounded, vector};
use crate::link::Route;
use crate::reply::Reply;

const SIZE: [u32; 2] = [768, 512];
const NAMED_MAX: usize = 100;
/// An overview stays within this many cm, or a vast floor would hide everything on it.
const OVERVIEW_RADIUS_MAX: f64 = 2000.0;

#[derive(Deserialize)]
pub(crate) struct Look {
    camera: Option<Value>,
    location: Option<[f64; 3]>,
    rotation: Option<[f64; 3]>,
    at: Option<Value>,
    fov: Option<f64>,
    arena: Option<u64>,
}

pub(crate) fn tool() -> Tool {
    let point = json!({"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3});
    let at = json!({
        "anyOf": [{"type": "string"}, {"type": "integer"}, point],
        "description": "An actor or a point to look at, in place of `rotation`.",
    });
    Arguments::default()
        .of("CreateCamera", &["location", "rotation", "fov"])
        .meaning("location", "Where to look from.").meaning("rotation", "Which way to look, as [pitch, yaw, roll].").with("at", at).world()
        .of("CaptureSnapshot", &["camera", "arena"])
        .tool(
            "look",
            Access::Reads,
            "Shows a picture, and names the actors in it. With no arguments it is what the player of a game sees, or an overview of the level. Give `at` to \
             see one actor, `location` to choose where to stand, or `camera` to look through a camera of the world.",
        )
}

pub(crate) async fn look(link: &Route<'_>, look: Look) -> Result<Reply> {
    let has_viewpoint =
        look.camera.is_some() || look.location.is_some() || look.rotation.is_some() || look.at.is_some();
    if !has_viewpoint && look.arena.is_none() {
        match link.call("Screenshot", json!({})).await {
            Ok(mut shot) => {
                let text = format!("{}x{}: what the player sees.", shot["width"], shot["height"]);
                let png = serde_json::from_value(shot["color"].take())?;
                return Ok(Reply { text, picture: Some((png, "image/png")), failed: false });
            }
            // The game could, with a window.
            Err(error)
                if error
                    .downcast_ref::<Error>()
                    .is_some_and(|it| it.code == ErrorCode::FailedPrecondition) =>
            {
                return Err(error);
            }
            Err(_) => {}
        }
    }
    let capture = |camera: &Value| json!({"camera": camera, "arena": look.arena, "encoding": "jpeg", "segmentation": true});
    let mut snapshot = if let Some(camera) = &look.camera {
        ensure!(
            look.location.is_none() && look.rotation.is_none() && look.at.is_none() && look.fov.is_none(),
            "a `camera` has its own view; give either it, or `location`, `rotation`, `at` and `fov`"
        );
        link.call("CaptureSnapshot", capture(camera)).await?
    } else {
        let (location, rotation) = viewpoint(link, &look).await?;
        let camera = json!({
            "location": location, "rotation": rotation, "fov": look.fov, "arena": look.arena,
            "width": SIZE[0], "height": SIZE[1],
        });
        let camera = link.call("CreateCamera", camera).await?["camera"].take();
        let snapshot = link.call("CaptureSnapshot", capture(&camera)).await;
        link.call("DestroyActor", json!({ "actor": camera })).await?;
        snapshot?
    };
    let text = caption(link, &snapshot, look.arena).await?;
    let jpeg = serde_json::from_value(snapshot["color"].take())?;
    Ok(Reply { text, picture: Some((jpeg, "image/jpeg")), failed: false })
}

async fn viewpoint(link: &Route<'_>, look: &Look) -> Result<([f64; 3], [f64; 3])> {
    if let Some(rotation) = look.rotation {
        ensure!(look.at.is_none(), "give `rotation` or `at`, not both");
        ensure!(look.location.is_some(), "`rotation` needs a `location` to look from");
        return Ok((look.location.unwrap_or_default(), rotation));
    }
    let (bounds, distance_in_radii) = match &look.at {
        Some(point @ Value::Array(_)) => {
            let point: [f64; 3] = serde_json::from_value(point.clone())?;
            (json!({"min": point, "max": point}), 3.0)
        }
        Some(actor) => (
            link.call("GetActorState", json!({"actor": actor, "arena": look.arena})).await?["bounds"].take(),
            3.0,
        ),
        None => (link.call("GetLevelInfo", json!({"arena": look.arena})).await?["bounds"].take(), 1.4),
    };
    let (low, high) = (vector(&bounds["min"]), vector(&bounds["max"]));
    let centre: [f64; 3] = std::array::from_fn(|axis| f64::midpoint(low[axis], high[axis]));
    let radius = (high[0] - low[0]).hypot(high[1] - low[1]).hypot(high[2] - low[2]) / 2.0;
    let distance = distance_in_radii * radius.clamp(60.0, OVERVIEW_RADIUS_MAX);
    // Steeply from above, to see over walls.
    let above = std::array::from_fn(|axis| centre[axis] + [-0.15, 0.45, 0.88][axis] * distance);
    let location = look.location.unwrap_or(above);
    let [x, y, z] = std::array::from_fn(|axis| centre[axis] - location[axis]);
    Ok((location, [z.atan2(x.hypot(y)).to_degrees(), y.atan2(x).to_degrees(), 0.0]))
}

async fn caption(link: &Route<'_>, snapshot: &Value, arena: Option<u64>) -> Result<String> {
    let mut text = format!(
        "{}x{} on frame {}, from {} with rotation {}. Actors in view, largest first, with their boxes in pixels (x, y, width, height):",
        snapshot["width"],
        snapshot["height"],
        snapshot["frame"],
        rounded(vector(&snapshot["location"])),
        rounded(vector(&snapshot["rotation"])),
    );
    let mut boxes: Vec<_> = snapshot["boxes"].as_array().into_iter().flatten().collect();
    boxes.sort_by_key(|it| std::cmp::Reverse(it["pixels"].as_u64()));
    for it in boxes.iter().take(NAMED_MAX) {
        // Under a running clock, it may be gone by now.
        if let Ok(state) = link.call("GetActorState", json!({"actor": it["actor"], "arena": arena})).await {
            write!(
                text,
                "\n{} ({}, {}, {}, {})",
                state["name"], it["x"], it["y"], it["width"], it["height"]
            )?;
        }
    }
    if boxes.len() > NAMED_MAX {
        write!(text, "\nand {} smaller ones", boxes.len() - NAMED_MAX)?;
    }
    Ok(text)
}
