//! A picture of a world as a failed test left it.

use std::path::Path;

use anyhow::{Context, Result};
use callboard_api::{
    ActorList, ActorState, CaptureSnapshotRequest, CreateCameraRequest, CreatedCamera, QueryStateRequest,
    Snapshot, make,
};
use callboard_runtime::LocalClient;

const WIDTH: u32 = 960;
const HEIGHT: u32 = 720;
const FIELD_OF_VIEW_DEGREES: f64 = 50.0;
/// Steep enough to see into rooms.
const PITCH_DEGREES: f64 = -65.0;
/// Anything wider is a floor or a sky, and framing it would shrink all else to dots.
const SUBJECT_WIDTH_MAX_CM: f64 = 5000.0;
const RADIUS_MIN_CM: f64 = 300.0;

pub(crate) fn save(client: &mut LocalClient, world: &str, file: &Path) -> Result<()> {
    let actors = client.call::<ActorList>(world, QueryStateRequest::default())?.actors;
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
    let camera = client.call::<CreatedCamera>(world, camera)?.camera.into();
    let snapshot: Snapshot = client.call(world, make!(CaptureSnapshotRequest { camera }))?;
    crate::files::write_file(file, &snapshot.color.context("the capture has no colour")?.0)?;
    Ok(())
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
