//! The libraries that decode meshopt and Draco.

use callboard_api::excerpt;
use draco_core::{DecodeLimits, DecoderBuffer, MeshDecoder};
use meshoptimizer_rs::{Workspace, codec};

use super::schema::Meshopt;

/// Bounds what one primitive's attributes are decoded into.
const DRACO_BYTES_MAX: u64 = 512 << 20;

pub(super) fn decode_meshopt(view: &Meshopt, bytes: &[u8]) -> Result<Vec<u8>, String> {
    let (count, stride, workspace) = (view.count, view.byte_stride, &mut Workspace::default());
    let decoded = match &*view.mode {
        "ATTRIBUTES" => codec::decode_vertex_buffer(count, stride, bytes, workspace),
        "TRIANGLES" => codec::decode_index_buffer(count, stride, bytes, workspace),
        "INDICES" => codec::decode_index_sequence(count, stride, bytes, workspace),
        other => return Err(format!("`{}` is no mode", excerpt(other))),
    };
    let mut decoded = decoded.map_err(|cause| cause.to_string())?;
    let filtered = match view.filter.as_deref().unwrap_or("NONE") {
        "NONE" => Ok(()),
        "OCTAHEDRAL" => codec::decode_filter_oct(&mut decoded, count, stride, workspace),
        "QUATERNION" => codec::decode_filter_quat(&mut decoded, count, stride, workspace),
        "EXPONENTIAL" => codec::decode_filter_exp(&mut decoded, count, stride, workspace),
        "COLOR" => codec::decode_filter_color(&mut decoded, count, stride, workspace),
        other => return Err(format!("`{}` is no filter", excerpt(other))),
    };
    filtered.map(|()| decoded).map_err(|cause| cause.to_string())
}

pub(super) fn decode_draco(bytes: &[u8], triangles_max: usize) -> Result<draco_core::Mesh, String> {
    let limits = DecodeLimits::default()
        .with_max_faces(triangles_max as u64)
        .with_max_points(3 * triangles_max as u64)
        .with_max_decoded_bytes(DRACO_BYTES_MAX);
    let mut mesh = draco_core::Mesh::new();
    let decoded = MeshDecoder::new().decode(&mut DecoderBuffer::new(bytes).with_limits(limits), &mut mesh);
    decoded.map(|()| mesh).map_err(|cause| cause.to_string())
}
