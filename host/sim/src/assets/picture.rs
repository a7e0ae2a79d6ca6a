//! PNG, JPEG and WebP pictures, as textures.

use std::io::Cursor;

use callboard_api::{Error, ErrorCode};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ExtendedColorType, ImageEncoder, ImageResult};

use super::{Reader, Source};
use crate::material::{Bitmap, Texture};

pub const PICTURE_FORMATS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];

/// The longest side of a texture, in texels.
const TEXTURE_SIDE_MAX: u32 = 8192;

/// Which texels are cut out: those whose opacity is below this.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cutout(pub(super) u8);

impl Cutout {
    pub(super) const NONE: Self = Self(0);
    pub(crate) const HALF: Self = Self(128);
}

pub fn import_texture(source: &Source, reader: &mut Reader) -> Result<Texture, Error> {
    let bytes = reader.read(source)?;
    Ok(Texture::new(source.path(), read_bitmap(source, &bytes, Cutout::NONE, reader)?, Default::default()))
}

/// Decodes a picture that is in `source`, and counts it against the limit.
pub(super) fn read_bitmap(
    source: &Source,
    bytes: &[u8],
    cutout: Cutout,
    reader: &mut Reader,
) -> Result<Bitmap, Error> {
    let bitmap = decode_picture(bytes, cutout).map_err(|cause| {
        source.fault(
            None,
            format!(
                "a texture is a PNG, JPEG or WebP picture of up to {TEXTURE_SIDE_MAX} pixels a side: {cause}"
            ),
        )
    })?;
    reader.count_texels(source, bitmap.texels.len()).map(|()| bitmap)
}

/// None, with a warning, if it is no picture.
pub(super) fn bitmap_if_any(
    file: &Source,
    cutout: Cutout,
    reader: &mut Reader,
) -> Result<Option<Bitmap>, Error> {
    match reader.read(file).and_then(|bytes| read_bitmap(file, &bytes, cutout, reader)) {
        Err(error) if error.code != ErrorCode::ResourceExhausted => {
            tracing::warn!("{}", error.message);
            Ok(None)
        }
        read => read.map(Some),
    }
}

fn decode(bytes: &[u8]) -> ImageResult<DynamicImage> {
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(TEXTURE_SIDE_MAX), Some(TEXTURE_SIDE_MAX));
    let mut reader = image::ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    reader.decode()
}

pub(crate) fn decode_picture(bytes: &[u8], cutout: Cutout) -> ImageResult<Bitmap> {
    let picture = decode(bytes)?;
    let (width, height, mut holes) = (picture.width() as usize, picture.height() as usize, Vec::new());
    if cutout != Cutout::NONE && picture.has_alpha() {
        holes = picture.to_rgba8().pixels().map(|texel| texel[3] < cutout.0).collect();
    }
    if !holes.contains(&true) {
        holes = Vec::new();
    }
    Ok(Bitmap { width, height, texels: picture.into_rgb8().as_chunks().0.to_vec(), holes })
}

/// What [`decode_picture`] reads as this bitmap.
pub(crate) fn png_of(bitmap: &Bitmap) -> Vec<u8> {
    let with_opacity =
        |(&[red, green, blue], is_hole): (&[u8; 3], &bool)| [red, green, blue, 255 * u8::from(!is_hole)];
    let rgba: Vec<_> = bitmap.texels.iter().zip(&bitmap.holes).map(with_opacity).collect();
    let (texels, kind) = match rgba.is_empty() {
        true => (bitmap.texels.as_flattened(), ExtendedColorType::Rgb8),
        false => (rgba.as_flattened(), ExtendedColorType::Rgba8),
    };
    let mut png = Vec::new();
    PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Adaptive)
        .write_image(texels, bitmap.width as u32, bitmap.height as u32, kind)
        .expect("a bitmap has as many texels as its size says");
    png
}
