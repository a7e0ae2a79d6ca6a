//! PLY files, as scanners and MeshLab write them: with the colours of vertices or faces, or with textures.

mod format;

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::{Error, excerpt};
use format::{Body, Element, Header, Scalar};
use glam::Vec2;

use super::faces::{Corner, Look, Vertices, color_bytes};
use super::picture::{Cutout, bitmap_if_any};
use super::{Node, Reader, Source, text_of};
use crate::material::{Material, Texture};

/// Three for each triangle that a level may have.
const VERTICES_MAX: usize = 12_000_000;
/// Bounds what one list of a few bytes an item is unpacked into.
const FACE_CORNERS_MAX: usize = 1_000_000;

/// The numbers of each property of a vertex or a face.
type Row = [Vec<f64>];

/// Where a row has what is of use.
struct Columns {
    position: Option<[usize; 3]>,
    normal: Option<[usize; 3]>,
    uv: Option<[usize; 2]>,
    /// With the level that is brightest.
    color: Option<([usize; 3], f64)>,
    indices: Option<[usize; 1]>,
    corner_uvs: Option<[usize; 1]>,
    texture: Option<[usize; 1]>,
}

impl Columns {
    fn of(element: &Element) -> Self {
        fn find<const N: usize>(element: &Element, choices: &[[&str; N]]) -> Option<[usize; N]> {
            let column = |name: &&str| element.properties.iter().position(|it| it.name == *name);
            choices
                .iter()
                .find_map(|names| names.iter().map(column).collect::<Option<Vec<_>>>()?.try_into().ok())
        }
        let colors =
            [["red", "green", "blue"], ["r", "g", "b"], ["diffuse_red", "diffuse_green", "diffuse_blue"]];
        let brightest = |column: usize| match element.properties[column].scalar {
            Scalar::F32 | Scalar::F64 => 1.0,
            Scalar::U16 => 65535.0,
            _ => 255.0,
        };
        Self {
            position: find(element, &[["x", "y", "z"]]),
            normal: find(element, &[["nx", "ny", "nz"]]),
            uv: find(
                element,
                &[["s", "t"], ["u", "v"], ["texture_u", "texture_v"], ["texture_s", "texture_t"]],
            ),
            color: find(element, &colors).map(|columns| (columns, brightest(columns[0]))),
            indices: find(element, &[["vertex_indices"], ["vertex_index"]]),
            corner_uvs: find(element, &[["texcoord"]]),
            texture: find(element, &[["texnumber"]]),
        }
    }

    fn color(&self, row: &Row) -> Option<[u8; 3]> {
        let (columns, brightest) = self.color?;
        let levels = pick(row, columns);
        // Some exporters write bytes as floats.
        Some(color_bytes(
            levels,
            if levels.iter().any(|it| *it > brightest * 1.5) { 255.0 } else { brightest },
        ))
    }
}

fn pick<const N: usize>(row: &Row, columns: [usize; N]) -> [f64; N] {
    columns.map(|column| row[column].first().copied().unwrap_or(f64::NAN))
}

#[derive(Default)]
struct Contents {
    vertices: Vertices,
    /// One for each vertex.
    corners: Vec<Corner>,
    /// By the number of their texture.
    triangles: BTreeMap<usize, Vec<[Corner; 3]>>,
}

impl Contents {
    fn add_uv(&mut self, [u, v]: [f64; 2]) -> u32 {
        self.vertices.uvs.push(Vec2::new(u as f32, v as f32));
        self.vertices.uvs.len() as u32 - 1
    }

    fn add_vertex(&mut self, columns: &Columns, row: &Row) -> Result<(), String> {
        let position = self.corners.len() as u32;
        if self.corners.len() >= VERTICES_MAX {
            return Err(format!("a file may have {VERTICES_MAX} vertices"));
        }
        self.vertices.add_position(pick(row, columns.position.ok_or("it has no `x`, `y` and `z`")?));
        self.vertices.add_normal(columns.normal.map_or([0.0; 3], |it| pick(row, it)));
        let uv = columns.uv.map(|it| self.add_uv(pick(row, it)));
        self.corners.push(Corner { position, uv, normal: Some(position), color: columns.color(row) });
        Ok(())
    }

    fn corner(&self, index: f64) -> Result<Corner, String> {
        let corner = self.corners.get(index as usize).filter(|_| index >= 0.0 && index.fract() == 0.0);
        corner.copied().ok_or_else(|| {
            format!("it uses vertex {index}, but the {} so far count from 0", self.corners.len())
        })
    }

    /// Returns how many triangles it made, like the next.
    fn add_face(&mut self, columns: &Columns, row: &Row) -> Result<usize, String> {
        let indices = &row[columns.indices.ok_or("it has no `vertex_indices`")?[0]];
        if indices.len() > FACE_CORNERS_MAX {
            return Err(format!("a face may have {FACE_CORNERS_MAX} corners"));
        }
        let mut face = indices.iter().map(|index| self.corner(*index)).collect::<Result<Vec<_>, _>>()?;
        if face.len() < 3 {
            return Ok(0);
        }
        let uvs = columns.corner_uvs.map_or(&[][..], |[column]| row[column].as_chunks().0);
        for (at, corner) in face.iter_mut().enumerate() {
            corner.color = corner.color.or_else(|| columns.color(row));
            corner.uv = uvs.get(at).map(|uv| self.add_uv(*uv)).or(corner.uv);
        }
        let texture = columns.texture.map_or(0, |column| pick(row, column)[0] as usize);
        self.vertices.cut(&face, self.triangles.entry(texture).or_default())
    }

    /// Strips of triangles, with -1 between two.
    fn add_strips(&mut self, columns: &Columns, row: &Row, room: usize) -> Result<usize, String> {
        let mut count = 0;
        for strip in
            row[columns.indices.ok_or("it has no `vertex_indices`")?[0]].split(|index| *index == -1.0)
        {
            for (at, it) in strip.windows(3).enumerate().take((room + 1).saturating_sub(count)) {
                let face = [self.corner(it[at % 2])?, self.corner(it[1 - at % 2])?, self.corner(it[2])?];
                count += self.vertices.cut(&face, self.triangles.entry(0).or_default())?;
            }
        }
        Ok(count)
    }
}

pub(super) fn import(source: &Source, reader: &mut Reader) -> Result<Vec<Node>, Error> {
    let mut bytes = reader.read(source)?;
    if encoding_rs::Encoding::for_bom(&bytes).is_some_and(|(encoding, _)| encoding != encoding_rs::UTF_8) {
        bytes = Arc::new(text_of(&bytes).into_bytes());
    }
    let (header, rest) = format::split(&bytes)
        .filter(|(header, _)| header.trim_start().to_ascii_lowercase().starts_with("ply"))
        .ok_or_else(|| {
            source.fault(None, "this is not PLY, which has a header from `ply` to `end_header`")
        })?;
    let header = Header::parse(&header).map_err(|(line, cause)| source.fault(Some(line), cause))?;
    let text = header.is_big_endian.map_or_else(|| text_of(rest), |_| String::new());
    let mut body = match header.is_big_endian {
        Some(is_big_endian) => Body::Binary { bytes: rest, is_big_endian },
        None => Body::Text(text.lines(), "".split_ascii_whitespace()),
    };
    let has_faces = |it: &Element| matches!(&*it.name, "face" | "tristrips") && it.count > 0;
    let last = header.elements.iter().rposition(has_faces).ok_or_else(|| {
        source.fault(None, "it has no faces; make a mesh of its points first, as MeshLab and Open3D can")
    })?;
    let mut contents = Contents::default();
    for element in header.elements[..=last].iter().filter(|element| !element.properties.is_empty()) {
        let (columns, mut row) = (Columns::of(element), vec![Vec::new(); element.properties.len()]);
        for index in 0..element.count {
            let made = body.read_row(element, &mut row).and_then(|()| match &*element.name {
                "vertex" => contents.add_vertex(&columns, &row).map(|()| 0),
                "face" => contents.add_face(&columns, &row),
                "tristrips" => contents.add_strips(&columns, &row, reader.triangles_left()),
                _ => Ok(0),
            });
            let fault = |cause| source.fault(None, format!("{} {index}: {cause}", excerpt(&element.name)));
            reader.count_triangles(source, made.map_err(fault)?)?;
        }
    }
    let mut groups = Vec::new();
    for (number, triangles) in contents.triangles {
        let file = header.textures.get(number).filter(|_| !contents.vertices.uvs.is_empty());
        groups.push((file.map_or(Ok(Look::default()), |file| textured(source, file, reader))?, triangles));
    }
    Ok(vec![contents.vertices.node(None, &groups)])
}

fn textured(source: &Source, name: &str, reader: &mut Reader) -> Result<Look, Error> {
    let Ok(file) = reader.follow(source, name) else {
        tracing::warn!("{}: the texture `{}` is missing", source.name(), excerpt(name));
        return Ok(Look::default());
    };
    let material = bitmap_if_any(&file, Cutout::NONE, reader)?.map(|bitmap| {
        let texture = Some(Arc::new(Texture::new(file.path(), bitmap, Default::default())));
        Arc::new(Material { texture, ..Material::new(file.stem(), [1.0; 3]) })
    });
    Ok(Look { material, ..Look::default() })
}
