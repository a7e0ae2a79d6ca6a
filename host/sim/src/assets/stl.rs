//! STL files, as text or binary.
//!
//! Invariant: the length tells the two apart, since many binary files begin with `solid` too.

use std::collections::HashMap;

use callboard_api::Error;

use super::faces::{Corner, Look, Vertices, color_bytes};
use super::source::text_of;
use super::statements::{numbers, statements};
use super::{Node, Reader, Source};
use crate::material::PLAIN;

const HEADER_BYTES: usize = 84;
const FACET_BYTES: usize = 50;

#[derive(Default)]
struct Contents {
    vertices: Vertices,
    /// Each facet repeats its corners.
    known: HashMap<[u64; 3], u32>,
    solids: Vec<(String, Vec<[Corner; 3]>)>,
}

impl Contents {
    fn add_facet(&mut self, points: &[[f64; 3]], color: Option<[u8; 3]>) -> Result<usize, String> {
        let corner = |point: &[f64; 3]| {
            let position = *self.known.entry(point.map(f64::to_bits)).or_insert_with(|| {
                self.vertices.add_position(*point);
                self.vertices.positions.len() as u32 - 1
            });
            Corner { position, color, ..Corner::default() }
        };
        let face: Vec<_> = points.iter().map(corner).collect();
        let (_, triangles) = self.solids.last_mut().ok_or("a facet comes before `solid`")?;
        self.vertices.cut(&face, triangles)
    }
}

pub(super) fn import(source: &Source, reader: &mut Reader) -> Result<Vec<Node>, Error> {
    let (bytes, mut contents) = (reader.read(source)?, Contents::default());
    let stated =
        bytes.get(80..).and_then(<[u8]>::first_chunk).map(|count| u32::from_le_bytes(*count) as usize);
    let fits = stated
        .is_some_and(|count| bytes.len() as u64 == HEADER_BYTES as u64 + count as u64 * FACET_BYTES as u64);
    let start = text_of(&bytes[..bytes.len().min(1000)]);
    let begins_as_text =
        statements(&start).next().is_some_and(|(_, keyword, _)| keyword.starts_with("solid"));
    if !fits && begins_as_text && !start.trim_end_matches('\0').contains('\0') {
        read_text(source, &text_of(&bytes), &mut contents, reader)?;
    } else {
        let stated =
            stated.ok_or_else(|| source.fault(None, "this is not STL: it does not begin with `solid`"))?;
        read_binary(source, &bytes, stated, &mut contents, reader)?;
    }
    // The name of a file's only solid is mostly its exporter's.
    let are_several = contents.solids.len() > 1;
    let node = |(name, triangles): (String, _)| {
        contents
            .vertices
            .node(Some(name).filter(|it| are_several && !it.is_empty()), &[(Look::default(), triangles)])
    };
    Ok(contents.solids.into_iter().map(node).collect())
}

fn read_text(source: &Source, text: &str, contents: &mut Contents, reader: &mut Reader) -> Result<(), Error> {
    let (mut points, mut is_ended) = (Vec::new(), false);
    for (line, keyword, rest) in statements(text) {
        let fault = |cause: String| source.fault(Some(line), cause);
        match keyword.as_str() {
            "vertex" => points.push(numbers(&rest, 3).map_err(fault)?),
            "endloop" | "endfacet" | "end" if !points.is_empty() => {
                let count = contents.add_facet(&std::mem::take(&mut points), None).map_err(fault)?;
                reader.count_triangles(source, count)?;
            }
            _ if keyword.starts_with("solid") => contents.solids.push((rest, Vec::new())),
            _ => {}
        }
        is_ended = keyword.starts_with("endsolid") || keyword == "end" || (is_ended && keyword != "facet");
    }
    if is_ended { Ok(()) } else { Err(source.fault(None, "it is cut short: `endsolid` is missing")) }
}

fn read_binary(
    source: &Source,
    bytes: &[u8],
    stated: usize,
    contents: &mut Contents,
    reader: &mut Reader,
) -> Result<(), Error> {
    let (header, facets) = (&bytes[..80], bytes[HEADER_BYTES..].as_chunks::<FACET_BYTES>().0);
    // Exporters that write as they go leave the count at zero.
    let facets = facets.get(..if stated == 0 { facets.len() } else { stated }).ok_or_else(|| {
        let found = facets.len();
        source
            .fault(None, format!("it is cut short, or is not STL: it has {found} of its {stated} triangles"))
    })?;
    reader.count_triangles(source, facets.len())?;
    let attribute = |facet: &[u8; FACET_BYTES]| u16::from_le_bytes([facet[48], facet[49]]);
    let own = header.windows(9).find_map(|bytes| <[u8; 3]>::try_from(bytes.strip_prefix(b"COLOR=")?).ok());
    // Many exporters write a colour in the header and leave every facet's at zero, without meaning black.
    let has_colors =
        facets.iter().any(|it| attribute(it) != 0 && (attribute(it) >> 15 == 0) == own.is_some());
    contents.solids.push(Default::default());
    for facet in facets {
        let numbers = facet[12..48].as_chunks().0;
        let points =
            [0, 3, 6].map(|first| [0, 1, 2].map(|axis| f32::from_le_bytes(numbers[first + axis]).into()));
        let color = if has_colors { Some(facet_color(attribute(facet), own)) } else { own };
        contents.add_facet(&points, color).map_err(|cause| source.fault(None, cause))?;
    }
    Ok(())
}

/// Five bits a level. With a colour in the header (Magics), red is lowest and the top bit means that colour. Without
/// (VisCAM, SolidView), blue is lowest and the top bit means that the facet has one.
fn facet_color(attribute: u16, of_file: Option<[u8; 3]>) -> [u8; 3] {
    let levels = |shifts: [u16; 3]| color_bytes(shifts.map(|shift| f64::from(attribute >> shift & 31)), 31.0);
    match (of_file, attribute >> 15 == 1) {
        (Some(color), true) => color,
        (Some(_), false) => levels([0, 5, 10]),
        (None, true) => levels([10, 5, 0]),
        (None, false) => color_bytes(PLAIN, 1.0),
    }
}
