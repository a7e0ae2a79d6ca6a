//! How a surface looks: colours, textures and materials.

use std::fmt;
use std::sync::{Arc, OnceLock};

use callboard_api::mix;
use glam::DVec2;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::asset_path::bare_name;

/// Red, green and blue from 0 to 1, as a screen shows them (sRGB).
pub type Rgb = [f64; 3];

/// The colour of a surface that has no material.
pub const PLAIN: Rgb = [0.72, 0.72, 0.72];

/// Reads `"#rrggbb"`, `"#rgb"`, or three numbers from 0 to 1 (a fourth, the opacity, is ignored).
pub(crate) fn parse_color(value: &Value) -> Result<Rgb, String> {
    let from_hex = |text: &str| {
        let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
        let levels = match digits.collect::<Option<Vec<_>>>()?[..] {
            [r, g, b] => [r * 17, g * 17, b * 17],
            [r1, r0, g1, g0, b1, b0] => [r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0],
            _ => return None,
        };
        Some(levels.map(|level| f64::from(level) / 255.0))
    };
    let level = |value: &Value| value.as_f64().filter(|level| (0.0..=1.0).contains(level));
    let color = match value {
        Value::String(text) => from_hex(text),
        Value::Array(items) if matches!(items.len(), 3 | 4) => {
            level(&items[0]).zip(level(&items[1])).zip(level(&items[2])).map(|((r, g), b)| [r, g, b])
        }
        _ => None,
    };
    color.ok_or_else(|| "must be a colour: \"#rrggbb\", or [red, green, blue] from 0 to 1".to_owned())
}

#[derive(Clone, Debug, Serialize)]
pub struct Material {
    #[serde(skip)]
    pub path: String,
    pub color: Rgb,
    /// Multiplies the colour.
    pub texture: Option<Arc<Texture>>,
    /// How many cm one repeat of the texture covers, on a shape without texture coordinates.
    pub(crate) texture_size: f64,
    /// Whether it has its full colour whatever the light.
    pub(crate) glows: bool,
}

impl Material {
    pub fn new(name: &str, color: Rgb) -> Self {
        Self {
            path: format!("/Game/Materials/{name}"),
            color,
            texture: None,
            texture_size: 100.0,
            glows: false,
        }
    }
}

/// One size of a texture, top row first.
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub texels: Vec<[u8; 3]>,
    /// Whether each texel is cut out. Empty if none is.
    pub(crate) holes: Vec<bool>,
}

/// What a texture shows beyond its edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wrap {
    #[default]
    Repeat,
    Clamp,
    Mirror,
}

impl Wrap {
    /// Which of `count` texels is at a coordinate.
    pub(crate) fn texel(self, coordinate: f64, count: usize) -> usize {
        let fraction = match self {
            Self::Repeat => coordinate - coordinate.floor(),
            Self::Clamp => coordinate,
            Self::Mirror => 1.0 - (coordinate - 2.0 * (coordinate / 2.0).floor() - 1.0).abs(),
        };
        ((fraction * count as f64) as usize).min(count - 1)
    }
}

impl Bitmap {
    /// The index of the texel at some texture coordinates.
    pub(crate) fn index_at(&self, uv: DVec2, wrap: [Wrap; 2]) -> usize {
        wrap[1].texel(uv.y, self.height) * self.width + wrap[0].texel(uv.x, self.width)
    }

    /// What is cut out gives no colour to the mean, since it is often black.
    fn halved(&self) -> Self {
        let (width, height) = (self.width.div_ceil(2), self.height.div_ceil(2));
        let at = |x: usize, y: usize| y.min(self.height - 1) * self.width + x.min(self.width - 1);
        let mut half = Self { width, height, texels: Vec::with_capacity(width * height), holes: Vec::new() };
        for index in 0..width * height {
            let (x, y) = (index % width * 2, index / width * 2);
            let (mut sum, mut count) = ([0; 3], 0);
            for index in [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)] {
                if self.holes.get(index) != Some(&true) {
                    sum = [0, 1, 2].map(|channel| sum[channel] + u32::from(self.texels[index][channel]));
                    count += 1;
                }
            }
            half.texels.push(sum.map(|sum| ((sum + count / 2) / count.max(1)) as u8));
            half.holes.extend((!self.holes.is_empty()).then_some(count == 0));
        }
        half
    }

    /// Itself and each half size, down to one texel.
    fn with_halves(self) -> Vec<Self> {
        std::iter::successors(Some(self), |last| (last.texels.len() > 1).then(|| last.halved())).collect()
    }
}

pub struct Texture {
    pub path: String,
    /// Tells textures apart by their content.
    identity: String,
    sizes: OnceLock<Vec<Bitmap>>,
    /// Across, and down.
    pub(crate) wrap: [Wrap; 2],
    /// A built-in texture's brightness at a texel. It is drawn when a camera first sees it.
    pattern: Option<Pattern>,
}

type Pattern = fn(usize, usize) -> f64;

const PATTERN_SIZE: usize = 256;

/// The built-in textures. They are grey, so that a material's colour tints them.
const PATTERNS: [(&str, Pattern); 7] = [
    ("Checker", |x, y| if (x / 128 + y / 128) % 2 == 0 { 1.0 } else { 0.55 }),
    ("Grid", |x, y| if x < 3 || y < 3 { 0.78 } else { 1.0 }),
    ("Stripes", |x, _| if x / 32 % 2 == 0 { 1.0 } else { 0.7 }),
    ("Tiles", |x, y| if x % 128 < 3 || y % 128 < 3 { 0.72 } else { 0.95 + 0.05 * noise(x / 128, y / 128) }),
    ("Fabric", |x, y| 0.88 + 0.06 * noise(x / 2, y / 8) + 0.06 * noise(x / 8, y / 2 + 999)),
    ("Bricks", |x, y| {
        let (row, along) = (y / 32, (x + y / 32 % 2 * 32) % PATTERN_SIZE);
        if y % 32 < 4 || along % 64 < 4 {
            1.0
        } else {
            0.62 + 0.16 * noise(along / 64, row) + 0.05 * noise(x, y)
        }
    }),
    ("Planks", |x, y| {
        let (row, along) = (y / 32, (x + y / 32 * 88) % PATTERN_SIZE);
        if y % 32 == 0 || along == 0 {
            0.62
        } else {
            0.82 + 0.12 * noise(row, 7) + 0.06 * noise(along / 64, y)
        }
    }),
];

fn noise(x: usize, y: usize) -> f64 {
    (mix((x as u64) << 32 | y as u64) & 0xffff) as f64 / 65535.0
}

impl Texture {
    pub(crate) fn new(path: String, bitmap: Bitmap, wrap: [Wrap; 2]) -> Self {
        let mut hasher = blake3::Hasher::new();
        hasher.update(bitmap.texels.as_flattened()).update(bytemuck::cast_slice(&bitmap.holes));
        if wrap != [Wrap::Repeat; 2] {
            hasher.update(&wrap.map(|wrap| wrap as u8));
        }
        let identity = hasher.finalize().to_string();
        Self { path, identity, sizes: OnceLock::from(bitmap.with_halves()), wrap, pattern: None }
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.picture().is_some_and(|bitmap| !bitmap.holes.is_empty())
    }

    /// Whether it is cut out at some texture coordinates. That is the same from any distance.
    pub(crate) fn is_hole(&self, uv: DVec2) -> bool {
        self.picture().is_some_and(|it| it.holes.get(it.index_at(uv, self.wrap)) == Some(&true))
    }

    pub(crate) fn built_in() -> &'static [Arc<Self>] {
        static ALL: OnceLock<[Arc<Texture>; PATTERNS.len()]> = OnceLock::new();
        ALL.get_or_init(|| {
            PATTERNS.map(|(name, pattern)| {
                let path = format!("/Game/Textures/{name}");
                Arc::new(Self {
                    path,
                    identity: name.to_owned(),
                    sizes: OnceLock::new(),
                    wrap: Default::default(),
                    pattern: Some(pattern),
                })
            })
        })
    }

    /// A built-in texture, by its path or bare name.
    pub fn find_built_in(path: &str) -> Option<Arc<Self>> {
        let name = bare_name(path, "/Game/Textures/");
        Self::built_in().iter().find(|texture| texture.identity.eq_ignore_ascii_case(name)).cloned()
    }

    /// The picture that it was read from, unless it is built in.
    pub fn picture(&self) -> Option<&Bitmap> {
        self.pattern.is_none().then(|| &self.sizes()[0])
    }

    /// Its bitmaps, each half the size of the one before.
    pub fn sizes(&self) -> &[Bitmap] {
        self.sizes.get_or_init(|| {
            let pattern = self.pattern.expect("a texture without bitmaps has a pattern");
            let texel = |index| [(pattern(index % PATTERN_SIZE, index / PATTERN_SIZE) * 255.0) as u8; 3];
            let texels = (0..PATTERN_SIZE * PATTERN_SIZE).map(texel).collect();
            Bitmap { width: PATTERN_SIZE, height: PATTERN_SIZE, texels, holes: Vec::new() }.with_halves()
        })
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.path)
    }
}

impl Serialize for Texture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.identity)
    }
}
