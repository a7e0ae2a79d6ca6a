//! A picture of a world as a failed test left it.

use std::path::Path;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard_api::{
    ActorList, ActorState, CaptureSnapshotRequest, CreateCameraRequest, CreatedCamera, Error,
    QueryStateRequest, Request, Response, Snapshot, make,
};
use callboard_remote::Profile;
use serde_json::json;

const WIDTH: u32 = 960;
const HEIGHT: u32 = 720;
const FIELD_OF_VIEW_DEGREES: f64 = 50.0;
/// Steep enough to see into rooms.
const PITCH_DEGREES: f64 = -65.0;
/// Anything wider is a floor or a sky, and framing it would shrink all else to dots.
const SUBJECT_WIDTH_MAX_CM: f64 = 5000.0;
const RADIUS_MIN_CM: f64 = 300.0;

type Call<'a> = &'a mut dyn FnMut(Request) -> Result<Response, Error>;

/// Tells whether there now is a picture. `game` is none for the built-in world.
pub(super) fn save(game: Option<&Profile>, has_window: bool, call: Call, file: &Path) -> bool {
    let picture = match game {
        Some(game) if has_window && game.has("Screenshot") => screenshot(call),
        Some(game) if !game.has("CreateCamera") => return false,
        _ => overview(call),
    };
    let saved = picture.and_then(|png| Ok(crate::outputs::write_file(file, &png)?));
    saved.inspect_err(|error| tracing::warn!("no picture of the scene: {error:#}")).is_ok()
}

fn screenshot(call: Call) -> Result<Vec<u8>> {
    let shot = call(Request::from_json("Screenshot", json!({}), &mut Vec::new())?)?.into_json();
    Ok(STANDARD.decode(shot["color"].as_str().context("the screenshot has no colour")?)?)
}

fn overview(call: Call) -> Result<Vec<u8>> {
    let actors = ActorList::try_from(call(QueryStateRequest::default().into())?)?.actors;
    let (centre, radius) = bounding_sphere(&actors);
    let half_height = (FIELD_OF_VIEW_DEGREES / 2.0).to_radians().tan() * f64::from(HEIGHT) / f64::from(WIDTH);
    let distance = radius / half_height;
    let (sin, cos) = PITCH_DEGREES.to_radians().sin_cos();
    let camera = make!(CreateCameraRequest {
        location: [centre[0] - distance * cos, centre[1], centre[2] - distance * sin].into(),
        rotation: [PITCH_DEGREES, 0.0, 0.0].into(),
        width: WIDTH,
        height: HEIGHT,
        fov: FIELD_OF_VIEW_DEGREES
    });
    let camera = CreatedCamera::try_from(call(camera.into())?)?.camera.into();
    let snapshot = Snapshot::try_from(call(make!(CaptureSnapshotRequest { camera }).into())?)?;
    Ok(snapshot.color.context("the capture has no colour")?.0)
}

fn bounding_sphere(actors: &[ActorState]) -> ([f64; 3], f64) {
    let boxes =
        actors.iter().map(|actor| (<[f64; 3]>::from(actor.bounds.min), <[f64; 3]>::from(actor.bounds.max)));
    let subjects =
        boxes.filter(|(min, max)| (0..3).all(|axis| max[axis] - min[axis] <= SUBJECT_WIDTH_MAX_CM));
    let (min, max) = subjects
        .reduce(|(low, high), (min, max)| {
            (
                std::array::from_fn(|axis| low[axis].min(min[axis])),
                std::array::from_fn(|axis| high[axis].max(max[axis])),
            )
        })
        .unwrap_or_default();
    let radius = (0..3).map(|axis| ((max[axis] - min[axis]) / 2.0).powi(2)).sum::<f64>().sqrt();
    (std::array::from_fn(|axis| f64::midpoint(min[axis], max[axis])), radius.max(RADIUS_MIN_CM))
}
