//! What the mesh and picture formats have in common.
//!
//! Invariant: files are Y-up, right-handed and in metres. What leaves here is Z-up, left-handed and in cm.

use std::io::Cursor;

use callboard_api::Error;
use glam::{DAffine3, DVec3};

use super::{Reader, Source};
use crate::geometry::Part;
use crate::material::{Bitmap, Texture};
use crate::math::Pose;

/// No coordinate in a file is further out than this.
pub(super) const METRES_MAX: f64 = 1e7;
/// The longest side of a texture, in texels.
const TEXTURE_SIDE_MAX: u32 = 8192;

/// A named thing in a mesh file. In a level it becomes an actor.
#[derive(Clone)]
pub struct Node {
    pub name: Option<String>,
    pub pose: Pose,
    pub scale: DVec3,
    pub parts: Vec<Part>,
}

/// A point or a direction of a file, along our axes.
pub(super) fn from_file(vector: DVec3) -> DVec3 {
    DVec3::new(vector.x, vector.z, vector.y)
}

/// The parts of several nodes as one model.
pub(crate) fn mesh_parts<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> impl Iterator<Item = Part> {
    nodes.into_iter().flat_map(|node| {
        let placed = node.pose.affine() * DAffine3::from_scale(node.scale);
        node.parts.iter().map(move |part| Part { transform: placed * part.transform, ..part.clone() })
    })
}

pub fn import_texture(source: &Source, reader: &mut Reader) -> Result<Texture, Error> {
    let bytes = reader.read(source)?;
    decode_texture(source, source.path(), &bytes, reader)
}

/// Decodes a PNG or JPEG picture that is in `source`.
pub(super) fn decode_texture(
    source: &Source,
    path: String,
    bytes: &[u8],
    reader: &mut Reader,
) -> Result<Texture, Error> {
    let bitmap = decode_picture(bytes).map_err(|cause| {
        source.fault(
            None,
            format!("a texture is a PNG or JPEG picture of up to {TEXTURE_SIDE_MAX} pixels a side: {cause}"),
        )
    })?;
    reader.count_texels(source, bitmap.texels.len())?;
    Ok(Texture::new(path, bitmap))
}

pub(crate) fn decode_picture(bytes: &[u8]) -> image::ImageResult<Bitmap> {
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(TEXTURE_SIDE_MAX), Some(TEXTURE_SIDE_MAX));
    let mut reader = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    let picture = reader.decode()?;
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    Ok(Bitmap { width, height, texels: picture.into_rgb8().as_chunks().0.to_vec() })
}
