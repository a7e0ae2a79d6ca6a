//! Stores a colour picture as a command asks.

use callboard_api::{Error, ImageEncoding};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

pub fn encode(
    rgba: Vec<u8>,
    [width, height]: [u32; 2],
    encoding: ImageEncoding,
    quality: u8,
) -> Result<Vec<u8>, Error> {
    if encoding == ImageEncoding::Raw {
        return Ok(rgba);
    }
    let rgb: Vec<_> = rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let (pixels, kind, mut file) = (rgb.as_flattened(), ExtendedColorType::Rgb8, Vec::new());
    let written = match encoding {
        ImageEncoding::Jpeg => {
            JpegEncoder::new_with_quality(&mut file, quality).write_image(pixels, width, height, kind)
        }
        _ => PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::Up)
            .write_image(pixels, width, height, kind),
    };
    written.map(|()| file).map_err(|cause| Error::internal(format!("the picture cannot be encoded: {cause}")))
}
