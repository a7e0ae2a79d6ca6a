//! Reads a URDF file, and the shapes of its links.
//!
//! Invariant: the file is Z-up, right-handed and in metres, so its (x, y, z) is our (100x, -100y, 100z).

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use callboard_api::{Error, excerpt};
use glam::{DAffine3, DMat3, DVec3};
use quick_xml::events::Event;
use urdf_rs::{Geometry, Link, Robot};

use super::import::METRES_MAX;
use super::{Reader, Source, import_mesh, import_texture, mesh_parts, text_of};
use crate::geometry::{Form, PARTS_MAX, Part};
use crate::material::Material;
use crate::math::{Pose, turn};

const BYTES_MAX: usize = 4 << 20;
/// The parser calls itself for each level.
const DEPTH_MAX: usize = 32;
const ENTRIES_TRIED: usize = 2000;
const XACRO: &str = "this is xacro, with a macro or a `$`; make a URDF file of it with `xacro` first";
/// Takes a direction of the file to ours.
pub(crate) const MIRROR: DVec3 = DVec3::new(1.0, -1.0, 1.0);

/// Where a file's parts are in its text.
#[derive(Default)]
struct Outline {
    /// The start tag of `robot`.
    root: Range<usize>,
    /// The elements in that.
    entries: Vec<Range<usize>>,
    /// Each `material` inside a `geometry`, which exporters write and the parser refuses.
    strays: Vec<Range<usize>>,
}

/// An error has its place in the text.
fn outline(text: &str) -> Result<Outline, (usize, String)> {
    let (mut xml, mut open, mut outline) =
        (quick_xml::Reader::from_str(text), Vec::new(), Outline::default());
    loop {
        let at = xml.buffer_position() as usize;
        let event = xml.read_event().map_err(|cause| (xml.error_position() as usize, cause.to_string()))?;
        let end = xml.buffer_position() as usize;
        if let Event::Start(tag) | Event::Empty(tag) = &event {
            if tag.name().as_ref().starts_with(b"xacro:") {
                return Err((at, XACRO.to_owned()));
            } else if open.len() == DEPTH_MAX {
                return Err((at, format!("elements may be {DEPTH_MAX} deep")));
            } else if open.is_empty() && outline.root.is_empty() && tag.name().as_ref() == b"robot" {
                outline.root = at..end;
            }
            open.push((tag.name().as_ref().to_owned(), at));
        }
        if event == Event::Eof {
            return Ok(outline);
        } else if let Some((name, start)) = open.pop_if(|_| matches!(event, Event::End(_) | Event::Empty(_)))
        {
            let is_stray = name == b"material" && open.last().is_some_and(|it| it.0 == b"geometry");
            outline.strays.extend(is_stray.then_some(start..end));
            outline.entries.extend((open.len() == 1).then_some(start..end));
        }
    }
}

pub(crate) fn parse(source: &Source, reader: &mut Reader) -> Result<Robot, Error> {
    let bytes = reader.read(source)?;
    if bytes.len() > BYTES_MAX {
        return Err(source.fault(None, format!("a URDF file may have {BYTES_MAX} bytes")));
    }
    let original = text_of(&bytes);
    let fault = |(at, cause): (usize, String)| {
        let line = 1 + original.bytes().take(at).filter(|byte| *byte == b'\n').count();
        source.fault(Some(line), cause.chars().take(300).collect::<String>())
    };
    let Outline { root, entries, strays } = outline(&original).map_err(fault)?;
    if root.is_empty() {
        return Err(source.fault(None, "it has no `<robot>`"));
    }
    let mut text = original.to_string();
    strays.into_iter().for_each(|stray| text.replace_range(stray.clone(), &" ".repeat(stray.len())));
    urdf_rs::read_from_string(&text[root.start..]).map_err(|cause| {
        // The parser gives no place, so it is given one element at a time.
        let tried = entries.into_iter().take(ENTRIES_TRIED).find_map(|entry| {
            let (at, entry) = (entry.start, &text[entry]);
            let is_read = ["<link", "<joint", "<material"].iter().any(|tag| entry.starts_with(tag));
            let alone = is_read.then(|| format!("<robot name=''>{entry}</robot>"))?;
            let cause = urdf_rs::read_from_string(&alone).err()?;
            Some((
                at,
                if entry.contains("$(") || entry.contains("${") {
                    XACRO.to_owned()
                } else {
                    cause.to_string()
                },
            ))
        });
        let (at, cause) = tried.unwrap_or((root.start, cause.to_string()));
        fault((at, cause.trim_start_matches("custom: ").to_owned()))
    })
}

pub(crate) fn pose(origin: &urdf_rs::Pose) -> Result<Pose, String> {
    let [roll, pitch, yaw] = origin.rpy.0;
    if !origin.xyz.iter().chain(&origin.rpy.0).all(|it| it.abs() < METRES_MAX) {
        return Err(format!("an `origin` must have numbers below {METRES_MAX}"));
    }
    let rotation = turn(DVec3::Z, -yaw) * turn(DVec3::Y, pitch) * turn(DVec3::X, -roll);
    Ok(Pose::new(DVec3::from(origin.xyz.0) * MIRROR * 100.0, rotation.normalize()))
}

/// Makes the parts of links.
pub(crate) struct Shapes<'a, 'r> {
    source: &'a Source,
    reader: &'a mut Reader<'r>,
    /// By name. A link may define one for later links.
    materials: BTreeMap<&'a str, &'a urdf_rs::Material>,
    /// By path.
    meshes: BTreeMap<String, Vec<Part>>,
}

impl<'a, 'r> Shapes<'a, 'r> {
    pub(crate) fn new(robot: &'a Robot, source: &'a Source, reader: &'a mut Reader<'r>) -> Self {
        let of_links = robot.links.iter().flat_map(|it| &it.visual).filter_map(|it| it.material.as_ref());
        let defined =
            of_links.rev().chain(&robot.materials).filter(|it| it.color.is_some() || it.texture.is_some());
        Self {
            source,
            reader,
            materials: defined.map(|it| (&*it.name, it)).collect(),
            meshes: BTreeMap::new(),
        }
    }

    /// Its visuals, which only cameras notice, and its collisions, which they see only if it has no other looks.
    pub(crate) fn of(&mut self, link: &Link) -> Result<Vec<Part>, String> {
        let mut parts = Vec::new();
        for visual in &link.visual {
            let material = visual.material.as_ref().and_then(|it| self.material(it));
            match self.parts(&visual.origin, &visual.geometry) {
                Ok(own) => parts.extend(own.into_iter().map(|part| {
                    let material = part.material.clone().or(material.clone());
                    Part { tangible: false, material, ..part }
                })),
                Err(cause) => tracing::warn!(
                    "{}: `{}` lacks a visual: {cause}",
                    self.source.name(),
                    excerpt(&link.name)
                ),
            }
            parts.truncate(PARTS_MAX + 1);
        }
        let visible = parts.is_empty();
        for collision in &link.collision {
            let own = self.parts(&collision.origin, &collision.geometry)?;
            parts.extend(own.into_iter().map(|part| Part { visible, ..part }));
            parts.truncate(PARTS_MAX + 1);
        }
        Ok(parts)
    }

    fn material(&mut self, named: &urdf_rs::Material) -> Option<Arc<Material>> {
        let is_defined = named.color.is_some() || named.texture.is_some();
        let entry = if is_defined { named } else { self.materials.get(&*named.name)? };
        let texture = entry.texture.as_ref().filter(|it| !it.filename.is_empty()).and_then(|it| {
            let read = self.find(&it.filename).and_then(|file| import_texture(&file, self.reader));
            read.inspect_err(|error| tracing::warn!("{}: {}", self.source.name(), error.message)).ok()
        });
        let color = entry.color.as_ref().filter(|it| it.rgba.iter().all(|share| share.is_finite()));
        let share = |index: usize| color.map_or(1.0, |it| it.rgba[index].clamp(0.0, 1.0));
        Some(Arc::new(Material {
            texture: texture.map(Arc::new),
            ..Material::new(&entry.name, [0, 1, 2].map(share))
        }))
    }

    fn find(&mut self, reference: &str) -> Result<Source, Error> {
        match ["package://", "model://"].iter().find_map(|scheme| reference.trim().strip_prefix(scheme)) {
            Some(path) => self.reader.follow_into_package(self.source, path),
            None => self.reader.follow(self.source, reference.trim().trim_start_matches("file://")),
        }
    }

    fn parts(&mut self, origin: &urdf_rs::Pose, geometry: &Geometry) -> Result<Vec<Part>, String> {
        let (form, size) = match *geometry {
            Geometry::Box { size } => (Form::Box, size.0),
            Geometry::Cylinder { radius, length } => (Form::Cylinder, [2.0 * radius, 2.0 * radius, length]),
            Geometry::Capsule { radius, length } => {
                (Form::Capsule, [2.0 * radius, 2.0 * radius, length + 2.0 * radius])
            }
            Geometry::Sphere { radius } => (Form::Sphere, [2.0 * radius; 3]),
            Geometry::Mesh { ref filename, scale } => {
                let scale = scale.map_or([1.0; 3], |it| it.0);
                if !scale.iter().all(|it| (1e-6..=1e6).contains(&it.abs())) {
                    return Err("a mesh's `scale` must be from 1e-6 to 1e6".to_owned());
                }
                let place = pose(origin)?.affine() * DAffine3::from_scale(scale.into());
                let parts = self.mesh(filename).map_err(|error| error.message)?.iter();
                return Ok(parts.map(|it| Part { transform: place * it.transform, ..it.clone() }).collect());
            }
        };
        if !size.iter().all(|side| (0.0..1e5).contains(side)) {
            return Err("a shape's size must be from 0 to 100,000 m".to_owned());
        }
        let half = DAffine3::from_scale((DVec3::from(size) * 50.0).max(DVec3::splat(0.005)));
        // Files give a link without a shape one of no size.
        Ok(Vec::from_iter((size != [0.0; 3]).then_some(Part::new(form, pose(origin)?.affine() * half))))
    }

    fn mesh(&mut self, reference: &str) -> Result<&[Part], Error> {
        let file = self.find(reference)?;
        if !self.meshes.contains_key(&file.path()) {
            // Each was read as Y-up, which only glTF is.
            let axes = match &*file.format() {
                "gltf" | "glb" => DAffine3::IDENTITY,
                _ => DAffine3::from_mat3(DMat3::from_cols(DVec3::X, DVec3::Z, DVec3::NEG_Y)),
            };
            let nodes = import_mesh(&file, self.reader)?;
            let parts = mesh_parts(&nodes)
                .take(PARTS_MAX + 1)
                .map(|it| Part { transform: axes * it.transform, ..it });
            self.meshes.insert(file.path(), parts.collect());
        }
        Ok(&self.meshes[&file.path()])
    }
}
