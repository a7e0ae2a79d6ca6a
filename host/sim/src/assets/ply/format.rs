//! The header of a PLY file, and the rows that it describes. Knows nothing of meshes.
//!
//! Invariant: no count in the file is trusted. Each row takes at least a byte, so the file's length bounds the work.

use std::str::{Lines, SplitAsciiWhitespace};

use callboard_api::excerpt;

use crate::assets::text_of;

/// Enough for one list of strips with all the triangles that a level may have.
const LIST_ITEMS_MAX: f64 = 16e6;
const ENDED: &str = "the file is cut short";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    F32,
    F64,
}

pub(super) struct Property {
    /// In lower case, like an element's.
    pub(super) name: String,
    pub(super) scalar: Scalar,
    /// For a list, the type of its length.
    length: Option<Scalar>,
}

pub(super) struct Element {
    pub(super) name: String,
    pub(super) count: usize,
    pub(super) properties: Vec<Property>,
}

#[derive(Default)]
pub(super) struct Header {
    pub(super) elements: Vec<Element>,
    /// The files of `comment TextureFile`.
    pub(super) textures: Vec<String>,
    /// None for text.
    pub(super) is_big_endian: Option<bool>,
}

pub(super) enum Body<'a> {
    /// The lines to come, and what is left of this one. A row is one line, which may have more than the header says.
    Text(Lines<'a>, SplitAsciiWhitespace<'a>),
    Binary {
        bytes: &'a [u8],
        is_big_endian: bool,
    },
}

impl Scalar {
    fn named(name: &str) -> Result<Self, String> {
        Ok(match name {
            "char" | "int8" => Self::I8,
            "uchar" | "uint8" => Self::U8,
            "short" | "int16" => Self::I16,
            "ushort" | "uint16" => Self::U16,
            "int" | "int32" => Self::I32,
            "uint" | "uint32" => Self::U32,
            "float" | "float32" => Self::F32,
            "double" | "float64" => Self::F64,
            _ => return Err(format!("`{}` is not a type of PLY", excerpt(name))),
        })
    }
}

/// The header's text, and all that follows it.
pub(super) fn split(bytes: &[u8]) -> Option<(String, &[u8])> {
    const END: &[u8] = b"end_header";
    let ends_here = |it: &[u8]| matches!(it[0], b'\n' | b'\r') && it[1..].eq_ignore_ascii_case(END);
    let at = bytes.windows(1 + END.len()).position(ends_here)?;
    let (header, rest) = (&bytes[..=at], &bytes[at + 1 + END.len()..]);
    let rest = &rest[rest.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()..];
    // After a lone carriage return, a byte that looks like a line feed is data.
    let ending = if rest.starts_with(b"\r\n") && bytes[at] == b'\n' { 2 } else { 1 };
    Some((text_of(header), rest.get(ending..).unwrap_or_default()))
}

impl Header {
    /// An error comes with its line.
    pub(super) fn parse(text: &str) -> Result<Self, (usize, String)> {
        let mut header = Self::default();
        for (line, number) in text.lines().zip(1..) {
            header.read(line.trim()).map_err(|cause| (number, cause))?;
        }
        Ok(header)
    }

    fn read(&mut self, line: &str) -> Result<(), String> {
        let lower = line.to_ascii_lowercase();
        let (length, scalar, name) = match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["format", format, ..] => {
                self.is_big_endian = match format {
                    "ascii" => None,
                    "binary_little_endian" => Some(false),
                    "binary_big_endian" => Some(true),
                    _ => return Err(format!("`{}` is not a format of PLY", excerpt(format))),
                };
                return Ok(());
            }
            ["comment", word @ "texturefile", _, ..] => {
                let start = lower.find(word).unwrap_or_default() + word.len();
                self.textures.push(line[start..].trim().to_owned());
                return Ok(());
            }
            ["element", name, count, ..] => {
                let count = count.parse().map_err(|_| format!("`{}` is not a count", excerpt(count)))?;
                self.elements.push(Element { name: name.to_owned(), count, properties: Vec::new() });
                return Ok(());
            }
            ["property", "list", length, scalar, name, ..] => (Some(Scalar::named(length)?), scalar, name),
            ["property", scalar, name, ..] => (None, scalar, name),
            ["element" | "property", ..] => return Err(format!("`{}` is not complete", excerpt(line))),
            // Some exporters write their remarks without `comment`.
            _ => return Ok(()),
        };
        let element = self.elements.last_mut().ok_or("a property comes before any element")?;
        element.properties.push(Property { name: name.to_owned(), scalar: Scalar::named(scalar)?, length });
        Ok(())
    }
}

impl Body<'_> {
    /// Reads the numbers of each property of one row.
    pub(super) fn read_row(&mut self, element: &Element, row: &mut [Vec<f64>]) -> Result<(), String> {
        if let Self::Text(lines, words) = self {
            *words = lines.find(|line| !line.trim().is_empty()).ok_or(ENDED)?.split_ascii_whitespace();
        }
        for (property, numbers) in element.properties.iter().zip(row) {
            numbers.clear();
            let length = property.length.map_or(Ok(1.0), |scalar| self.number(scalar))?;
            if !(0.0..=LIST_ITEMS_MAX).contains(&length) || length.fract() != 0.0 {
                return Err(format!("a list may have up to {LIST_ITEMS_MAX} items, not {length}"));
            }
            for _ in 0..length as u64 {
                numbers.push(self.number(property.scalar)?);
            }
        }
        Ok(())
    }

    fn number(&mut self, scalar: Scalar) -> Result<f64, String> {
        let (bytes, is_big_endian) = match self {
            Self::Binary { bytes, is_big_endian } => (bytes, *is_big_endian),
            Self::Text(_, words) => {
                let word = words.next().ok_or("its line has too few numbers")?;
                // Some exporters write a decimal comma.
                let number = word.parse().or_else(|_| word.replacen(',', ".", 1).parse());
                return number.map_err(|_| format!("`{}` is not a number", excerpt(word)));
            }
        };
        macro_rules! take {
            ($kind:ty) => {{
                let (first, rest) = bytes.split_first_chunk().ok_or(ENDED)?;
                *bytes = rest;
                f64::from(if is_big_endian {
                    <$kind>::from_be_bytes(*first)
                } else {
                    <$kind>::from_le_bytes(*first)
                })
            }};
        }
        Ok(match scalar {
            Scalar::I8 => take!(i8),
            Scalar::U8 => take!(u8),
            Scalar::I16 => take!(i16),
            Scalar::U16 => take!(u16),
            Scalar::I32 => take!(i32),
            Scalar::U32 => take!(u32),
            Scalar::F32 => take!(f32),
            Scalar::F64 => take!(f64),
        })
    }
}
