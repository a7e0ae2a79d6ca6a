//! Compares two pictures.
//!
//! Invariant: no leeway lets every picture pass.

use std::io::Cursor;

use callboard_api::Error;
use callboard_runtime::Leeway;
use image::{ImageFormat, ImageReader, Rgba, RgbaImage};

const SIDE_MAX: u32 = 4096;
const MASKS_MAX: usize = 100;
const DIFFERENT: Rgba<u8> = Rgba([255, 0, 64, 255]);
const MASKED: Rgba<u8> = Rgba([120, 170, 255, 255]);

pub(super) struct Comparison<'a> {
    actual: &'a RgbaImage,
    leeway: &'a Leeway,
    /// By pixel, in rows.
    is_masked: Vec<bool>,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(actual: &'a RgbaImage, leeway: &'a Leeway) -> Result<Self, Error> {
        if ![leeway.tolerance, leeway.threshold].iter().all(|it| (0.0..1.0).contains(it)) {
            return Err(Error::invalid_argument("`tolerance` and `threshold` are shares, from 0 to below 1"));
        }
        if leeway.mask.len() > MASKS_MAX {
            return Err(Error::invalid_argument(format!("a picture may have {MASKS_MAX} masks")));
        }
        let (width, height) = (actual.width() as usize, actual.height() as usize);
        let mut is_masked = vec![false; width * height];
        let span = |start: f64, length: f64, side: usize| {
            let end = ((start + length).ceil() as usize).min(side);
            (start as usize).min(end)..end
        };
        for rect in &leeway.mask {
            for row in span(rect.y, rect.height, height) {
                is_masked[row * width..][span(rect.x, rect.width, width)].fill(true);
            }
        }
        if !is_masked.contains(&false) {
            return Err(Error::invalid_argument("the masks leave nothing of the picture to compare"));
        }
        Ok(Self { actual, leeway, is_masked })
    }

    fn differ(&self, one: &Rgba<u8>, other: &Rgba<u8>) -> bool {
        let is_off = |(one, other): (&u8, u8)| f64::from(one.abs_diff(other)) > self.leeway.threshold * 255.0;
        one != other && one.0.iter().zip(other.0).any(is_off)
    }

    /// Nothing if they match.
    pub(super) fn problem(&self, stored: &RgbaImage) -> Option<String> {
        let ((width, height), (stored_width, stored_height)) =
            (self.actual.dimensions(), stored.dimensions());
        if (width, height) != (stored_width, stored_height) {
            return Some(format!("it is {width}×{height}, not {stored_width}×{stored_height}"));
        }
        if self.actual.as_raw() == stored.as_raw() {
            return None;
        }
        let pairs =
            self.actual.pixels().zip(stored.pixels()).zip(&self.is_masked).filter(|(_, masked)| !**masked);
        let (all, different) = pairs.fold((0_u32, 0_u32), |(all, different), ((one, other), _)| {
            (all + 1, different + u32::from(self.differ(one, other)))
        });
        (f64::from(different) > self.leeway.tolerance * f64::from(all))
            .then(|| format!("{different} of {all} pixels differ"))
    }

    /// A pale copy of the stored picture, with what differs and what is masked in colour.
    pub(super) fn marked(&self, stored: &RgbaImage) -> RgbaImage {
        let (width, height) =
            (stored.width().max(self.actual.width()), stored.height().max(self.actual.height()));
        RgbaImage::from_fn(width, height, |x, y| {
            match stored.get_pixel_checked(x, y).zip(self.actual.get_pixel_checked(x, y)) {
                Some(_) if self.is_masked[(y * self.actual.width() + x) as usize] => MASKED,
                Some((stored, actual)) if !self.differ(stored, actual) => faded(*stored),
                _ => DIFFERENT,
            }
        })
    }
}

pub(super) fn decode(bytes: &[u8]) -> image::ImageResult<RgbaImage> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(SIDE_MAX), Some(SIDE_MAX));
    reader.limits(limits);
    Ok(reader.decode()?.into_rgba8())
}

pub(super) fn encode(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("a decoded picture encodes into memory");
    bytes.into_inner()
}

fn faded(Rgba([red, green, blue, _]): Rgba<u8>) -> Rgba<u8> {
    let grey = 170 + ((u16::from(red) + u16::from(green) + u16::from(blue)) / 9) as u8;
    Rgba([grey, grey, grey, 255])
}

#[test]
fn each_kind_of_leeway_allows_only_what_it_says() {
    use serde_json::json;

    let stored = RgbaImage::from_pixel(10, 10, Rgba([100, 100, 100, 255]));
    let mut actual = stored.clone();
    actual.put_pixel(0, 0, Rgba([110, 100, 100, 255]));
    actual.put_pixel(9, 9, Rgba([0, 0, 0, 255]));
    let corner = json!([{"x": 8.5, "y": 8.5, "width": 100, "height": 100}]);
    for (leeway, expected) in [
        (json!({}), "2 of 100 pixels differ"),
        (json!({"tolerance": 0.019}), "2 of 100 pixels differ"),
        (json!({"tolerance": 0.02}), "matches"),
        (json!({"threshold": 0.03}), "2 of 100 pixels differ"),
        (json!({"threshold": 0.04}), "1 of 100 pixels differ"),
        (json!({"mask": corner}), "1 of 96 pixels differ"),
        (json!({"mask": corner, "threshold": 0.04}), "matches"),
        (json!({"tolerance": 1}), "`tolerance` and `threshold` are shares, from 0 to below 1"),
        (
            json!({"mask": [{"x": -5, "y": -5, "width": 20, "height": 20}]}),
            "the masks leave nothing of the picture to compare",
        ),
    ] {
        let parsed = serde_json::from_value(leeway.clone()).unwrap();
        let verdict =
            Comparison::new(&actual, &parsed).map_or_else(|it| Some(it.message), |it| it.problem(&stored));
        assert_eq!(verdict.as_deref().unwrap_or("matches"), expected, "{leeway}");
    }
}
