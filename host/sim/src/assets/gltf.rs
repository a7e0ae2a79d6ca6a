//! glTF 2.0 files, as JSON or as GLB.
//!
//! Invariant: every index, offset and count in the file is checked here before it is used. The `gltf` crate
//! parses the document, but its own readers trust those.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine as _;
use callboard_api::{Error, ErrorCode, excerpt};
use glam::{DAffine3, DMat3, DMat4, DQuat, DVec3, Vec2};
use gltf::json::accessor::ComponentType;
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Index, Root};

use super::import::{METRES_MAX, decode_texture, from_file};
use super::source::text_of;
use super::{Node, Reader, Source};
use crate::actor::check_scale;
use crate::geometry::{Form, Mesh, MeshData, Part, rotation_and_scale};
use crate::material::{Material, Texture};
use crate::math::{Pose, tidy};

/// Extensions without which the geometry cannot be read.
const COMPRESSIONS: [&str; 3] =
    ["KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"];
/// Bounds the numbers that one accessor is unpacked into.
const ELEMENTS_MAX: u64 = 12_000_000;
/// Bounds what instancing can multiply a small file into.
const PLACED_PARTS_MAX: usize = 1_000_000;

struct Document<'a, 'r> {
    root: &'a Root,
    source: &'a Source,
    reader: &'a mut Reader<'r>,
    /// The binary chunk of a GLB file.
    chunk: Option<Arc<Vec<u8>>>,
    // Each by its index in the file.
    buffers: BTreeMap<usize, Arc<Vec<u8>>>,
    textures: BTreeMap<usize, Option<Arc<Texture>>>,
    meshes: BTreeMap<usize, Vec<Part>>,
}

pub(super) fn import(source: &Source, reader: &mut Reader) -> Result<Vec<Node>, Error> {
    let bytes = reader.read(source)?;
    let (text, chunk) = if bytes.starts_with(b"glTF") {
        // The library takes its header's 12 bytes off this length without looking.
        if matches!(bytes.get(8..12), Some([..12, 0, 0, 0])) {
            return Err(source.fault(None, "the GLB file is damaged: its length is less than its header's"));
        }
        let glb = gltf::Glb::from_slice(&bytes)
            .map_err(|cause| source.fault(None, format!("the GLB file is damaged: {cause}")))?;
        (text_of(&glb.json), glb.bin.map(|chunk| Arc::new(chunk.into_owned())))
    } else {
        (text_of(&bytes), None)
    };
    let root: Root = serde_json::from_str(text.trim_end_matches('\0')).map_err(|cause| {
        source.fault(Some(cause.line()), format!("this is not glTF 2.0: {}", excerpt(&cause.to_string())))
    })?;
    if let Some(name) = root.extensions_required.iter().find(|name| COMPRESSIONS.contains(&name.as_str())) {
        return Err(source.fault(None, format!("it needs {name}; export it without mesh compression")));
    }
    let (buffers, textures, meshes) = Default::default();
    Document { root: &root, source, reader, chunk, buffers, textures, meshes }.nodes()
}

impl<'a> Document<'a, '_> {
    fn fault(&self, message: impl std::fmt::Display) -> Error {
        self.source.fault(None, message)
    }

    fn item<T>(&self, list: &'a [T], index: Index<T>, name: &str) -> Result<&'a T, Error> {
        let index = index.value();
        list.get(index)
            .ok_or_else(|| self.fault(format!("it refers to {name}[{index}], but has only {}", list.len())))
    }

    /// The nodes of the default scene that have a mesh, parents before their children.
    fn nodes(&mut self) -> Result<Vec<Node>, Error> {
        let root = self.root;
        let tops = match root.scene.or((!root.scenes.is_empty()).then(|| Index::new(0))) {
            Some(scene) => self.item(&root.scenes, scene, "scenes")?.nodes.clone(),
            None => {
                let children = root.nodes.iter().flat_map(|node| node.children.iter().flatten());
                let children: std::collections::BTreeSet<_> = children.map(Index::value).collect();
                (0..root.nodes.len())
                    .filter(|it| !children.contains(it))
                    .map(|it| Index::new(it as u32))
                    .collect()
            }
        };
        let mut waiting: Vec<_> =
            tops.into_iter().rev().map(|index| (index, DAffine3::IDENTITY, None)).collect();
        let (mut seen, mut nodes, mut placed) = (vec![false; root.nodes.len()], Vec::new(), 0);
        while let Some((index, parent, parent_name)) = waiting.pop() {
            let node = self.item(&root.nodes, index, "nodes")?;
            if std::mem::replace(&mut seen[index.value()], true) {
                return Err(
                    self.fault(format!("nodes[{index}] is in the scene twice, or is its own ancestor"))
                );
            }
            let transform = parent * local_transform(node);
            if !transform.to_cols_array().iter().all(|number| number.abs() <= METRES_MAX) {
                return Err(
                    self.fault(format!("the transform of nodes[{index}] is not within {METRES_MAX} m"))
                );
            }
            let name = node.name.as_ref().filter(|name| !name.is_empty());
            waiting.extend(
                node.children.iter().flatten().rev().map(|child| (*child, transform, name.or(parent_name))),
            );
            // A scale of zero is how some tools hide a node.
            if let Some(mesh) = node.mesh.filter(|_| transform.matrix3.determinant().abs() > 1e-30) {
                let parts = self.mesh(mesh)?;
                placed += parts.len();
                if placed > PLACED_PARTS_MAX {
                    return Err(self.fault(format!("its nodes may place {PLACED_PARTS_MAX} primitives")));
                }
                let name = name.or(root.meshes[mesh.value()].name.as_ref()).or(parent_name);
                nodes.push(place(name.cloned(), &transform, parts));
            }
        }
        Ok(nodes)
    }

    fn mesh(&mut self, index: Index<json::Mesh>) -> Result<Vec<Part>, Error> {
        if !self.meshes.contains_key(&index.value()) {
            let mut parts = Vec::new();
            for primitive in &self.item(&self.root.meshes, index, "meshes")?.primitives {
                parts.extend(self.primitive(primitive, index.value())?);
            }
            self.meshes.insert(index.value(), parts);
        }
        Ok(self.meshes[&index.value()].clone())
    }

    /// None for points and lines.
    fn primitive(&mut self, primitive: &Primitive, mesh: usize) -> Result<Option<Part>, Error> {
        let attribute = |semantic| primitive.attributes.get(&Valid(semantic)).copied();
        let (Valid(mode @ (Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)), Some(positions)) =
            (primitive.mode, attribute(Semantic::Positions))
        else {
            return Ok(None);
        };
        let positions = self.accessor::<3>(positions)?;
        if !positions.as_flattened().iter().all(|number| number.abs() <= METRES_MAX) {
            return Err(self
                .fault(format!("meshes[{mesh}] has a position that is not a number within {METRES_MAX} m")));
        }
        let indices: Vec<u32> = match primitive.indices {
            Some(indices) => self.accessor::<1>(indices)?.iter().map(|[index]| *index as u32).collect(),
            None => (0..positions.len() as u32).collect(),
        };
        if let Some(index) = indices.iter().find(|index| **index as usize >= positions.len()) {
            return Err(
                self.fault(format!("meshes[{mesh}] uses vertex {index}, but has only {}", positions.len()))
            );
        }
        // Swapping two axes mirrors, so the corners go round the other way.
        let triangles: Vec<_> = match mode {
            Mode::Triangles => indices.as_chunks().0.iter().map(|&[a, b, c]| [a, c, b]).collect(),
            Mode::TriangleFan => {
                indices.windows(2).skip(1).map(|pair| [indices[0], pair[1], pair[0]]).collect()
            }
            _ => indices
                .windows(3)
                .enumerate()
                .map(|(at, it)| [it[0], it[2 - at % 2], it[1 + at % 2]])
                .collect(),
        };
        self.reader.count_triangles(self.source, triangles.len().max(positions.len() / 3))?;

        let (material, uv_set) = self.material(primitive.material)?;
        let mut data = MeshData { triangles, ..MeshData::default() };
        data.positions = positions.iter().map(|it| (from_file((*it).into()) * 100.0).as_vec3()).collect();
        if let Some(normals) = attribute(Semantic::Normals) {
            let normals = self
                .accessor::<3>(normals)?
                .into_iter()
                .map(|it| from_file(it.into()).as_vec3().try_normalize());
            data.normals = normals
                .collect::<Option<Vec<_>>>()
                .filter(|it| it.len() == positions.len())
                .unwrap_or_default();
        }
        if let Some(uvs) = attribute(Semantic::TexCoords(uv_set)) {
            let uvs = self.accessor::<2>(uvs)?.into_iter().map(|[u, v]| Vec2::new(u as f32, v as f32));
            data.uvs =
                Some(uvs.collect::<Vec<_>>()).filter(|it| it.len() == positions.len()).unwrap_or_default();
        }
        Ok(Mesh::new(data)
            .map(|mesh| Part { material, ..Part::new(Form::Mesh(Arc::new(mesh)), DAffine3::IDENTITY) }))
    }

    /// The material, and which texture coordinates it uses.
    fn material(
        &mut self,
        index: Option<Index<json::Material>>,
    ) -> Result<(Option<Arc<Material>>, u32), Error> {
        let Some(index) = index else { return Ok((None, 0)) };
        let given = self.item(&self.root.materials, index, "materials")?;
        let base = &given.pbr_metallic_roughness;
        let [red, green, blue, _] =
            base.base_color_factor.0.map(|linear| match f64::from(linear).clamp(0.0, 1.0) {
                dark if dark <= 0.003_130_8 => dark * 12.92,
                linear => crate::math::tidy_number(1.055 * libm::pow(linear, 1.0 / 2.4) - 0.055),
            });
        let mut material = Material::new(given.name.as_deref().unwrap_or("Unnamed"), [red, green, blue]);
        if let Some(info) = &base.base_color_texture {
            material.texture =
                self.texture(self.item(&self.root.textures, info.index, "textures")?.source)?;
        }
        Ok((Some(Arc::new(material)), base.base_color_texture.as_ref().map_or(0, |info| info.tex_coord)))
    }

    /// None if the picture is missing or in another format: the mesh is still of use.
    fn texture(&mut self, index: Index<json::Image>) -> Result<Option<Arc<Texture>>, Error> {
        let Some(image) = self.root.images.get(index.value()) else { return Ok(None) };
        if let Some(known) = self.textures.get(&index.value()) {
            return Ok(known.clone());
        }
        let bytes = match (image.buffer_view, &image.uri) {
            (Some(view), _) => self.view(view).map(|(buffer, range, _)| Arc::new(buffer[range].to_vec())),
            (None, uri) => self.fetch(uri.as_deref().unwrap_or_default()),
        };
        let path = format!("{}#{index}", self.source.path());
        let texture = match bytes.and_then(|bytes| decode_texture(self.source, path, &bytes, self.reader)) {
            Ok(texture) => Some(Arc::new(texture)),
            Err(error) if error.code == ErrorCode::ResourceExhausted => return Err(error),
            Err(error) => {
                tracing::warn!("{}: images[{index}] is left out: {}", self.source.name(), error.message);
                None
            }
        };
        Ok(self.textures.entry(index.value()).or_insert(texture).clone())
    }

    /// The bytes of a `data:` URI, or of a file beside this one.
    fn fetch(&mut self, uri: &str) -> Result<Arc<Vec<u8>>, Error> {
        if let Some(data) = uri.strip_prefix("data:") {
            let text = data.split_once(',').map_or(data, |(_, text)| text).trim_end_matches('=');
            let decoded = base64::engine::general_purpose::STANDARD_NO_PAD.decode(text);
            return decoded
                .map(Arc::new)
                .map_err(|cause| self.fault(format!("a `data:` URI is not base64: {cause}")));
        }
        let file = self
            .reader
            .follow(self.source, &percent_decoded(uri))
            .or_else(|_| self.reader.follow(self.source, uri));
        let file =
            file.map_err(|error| Error::not_found(format!("{}: {}", self.source.name(), error.message)))?;
        self.reader.read(&file)
    }

    /// A view's buffer, its range in that, and its stride.
    #[expect(clippy::type_complexity)]
    fn view(
        &mut self,
        index: Index<json::buffer::View>,
    ) -> Result<(Arc<Vec<u8>>, std::ops::Range<usize>, Option<usize>), Error> {
        let view = self.item(&self.root.buffer_views, index, "bufferViews")?;
        if !self.buffers.contains_key(&view.buffer.value()) {
            let bytes = match &self.item(&self.root.buffers, view.buffer, "buffers")?.uri {
                Some(uri) => self.fetch(uri)?,
                None => self
                    .chunk
                    .clone()
                    .ok_or_else(|| self.fault(format!("buffers[{}] has no `uri`", view.buffer)))?,
            };
            self.buffers.insert(view.buffer.value(), bytes);
        }
        let (buffer, start) =
            (self.buffers[&view.buffer.value()].clone(), view.byte_offset.map_or(0, |it| it.0));
        let (end, length) = (start.saturating_add(view.byte_length.0), buffer.len());
        if end > length as u64 {
            return Err(
                self.fault(format!("bufferViews[{index}] ends at byte {end}, but its buffer has {length}"))
            );
        }
        Ok((
            buffer,
            start as usize..end as usize,
            view.byte_stride.map(|stride| stride.0).filter(|stride| *stride > 0),
        ))
    }

    fn accessor<const N: usize>(&mut self, index: Index<json::Accessor>) -> Result<Vec<[f64; N]>, Error> {
        let accessor = self.item(&self.root.accessors, index, "accessors")?;
        let (kind, count) = match (accessor.component_type, accessor.type_, accessor.count.0) {
            (Valid(kind), Valid(shape), count @ ..=ELEMENTS_MAX) if shape.multiplicity() == N => {
                (kind.0, count as usize)
            }
            _ => {
                return Err(self.fault(format!(
                    "accessors[{index}] must have up to {ELEMENTS_MAX} elements of {N} numbers"
                )));
            }
        };
        let offset = accessor.byte_offset.map_or(0, |offset| offset.0);
        let mut elements = match accessor.buffer_view {
            Some(view) => self.elements(view, offset, count, kind, accessor.normalized)?,
            None => vec![[0.0; N]; count],
        };
        if let Some(json::accessor::sparse::Sparse { count: changes, indices, values, .. }) = &accessor.sparse
        {
            let Valid(index_kind) = indices.component_type else {
                return Err(self.fault(format!("accessors[{index}] has sparse indices of an unknown type")));
            };
            let changes = changes.0.min(count as u64) as usize;
            let places =
                self.elements::<1>(indices.buffer_view, indices.byte_offset.0, changes, index_kind.0, false)?;
            let values =
                self.elements(values.buffer_view, values.byte_offset.0, changes, kind, accessor.normalized)?;
            for ([place], value) in places.into_iter().zip(values) {
                let outside = || self.fault(format!("accessors[{index}] has a sparse index past its end"));
                *elements.get_mut(place as usize).ok_or_else(outside)? = value;
            }
        }
        Ok(elements)
    }

    fn elements<const N: usize>(
        &mut self,
        view: Index<json::buffer::View>,
        offset: u64,
        count: usize,
        kind: ComponentType,
        normalized: bool,
    ) -> Result<Vec<[f64; N]>, Error> {
        let (buffer, range, stride) = self.view(view)?;
        let (bytes, size) = (&buffer[range], kind.size());
        let element = |index: usize| {
            let start =
                index.checked_mul(stride.unwrap_or(size * N))?.checked_add(usize::try_from(offset).ok()?)?;
            let bytes = bytes.get(start..)?.get(..size * N)?;
            Some(std::array::from_fn(|at| component(&bytes[at * size..], kind, normalized)))
        };
        let elements: Option<_> = (0..count).map(element).collect();
        elements.ok_or_else(|| self.fault(format!("an accessor reads past the end of bufferViews[{view}]")))
    }
}

fn component(bytes: &[u8], kind: ComponentType, normalized: bool) -> f64 {
    let (value, most) = match kind {
        ComponentType::I8 => (f64::from(bytes[0] as i8), 127.0),
        ComponentType::U8 => (f64::from(bytes[0]), 255.0),
        ComponentType::I16 => (f64::from(i16::from_le_bytes([bytes[0], bytes[1]])), 32767.0),
        ComponentType::U16 => (f64::from(u16::from_le_bytes([bytes[0], bytes[1]])), 65535.0),
        ComponentType::U32 => return f64::from(u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])),
        ComponentType::F32 => return f64::from(f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])),
    };
    if normalized { (value / most).max(-1.0) } else { value }
}

fn percent_decoded(uri: &str) -> String {
    let mut pieces = uri.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        match piece
            .split_at_checked(2)
            .and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest)))
        {
            Some((byte, rest)) => bytes.extend([byte].iter().chain(rest.as_bytes())),
            None => bytes.extend(b"%".iter().chain(piece.as_bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// In the file's own axes and metres.
fn local_transform(node: &json::Node) -> DAffine3 {
    // By way of the shortest decimal, so that a file's 0.1 stays 0.1.
    let exact = |number: f32| number.to_string().parse().unwrap_or(f64::NAN);
    if let Some(matrix) = node.matrix {
        return DAffine3::from_mat4(DMat4::from_cols_array(&matrix.map(exact)));
    }
    let rotation =
        node.rotation.map(|it| DQuat::from_array(it.0.map(exact))).filter(|it| it.length_squared() > 0.0);
    DAffine3::from_scale_rotation_translation(
        node.scale.map_or(DVec3::ONE, |scale| scale.map(exact).into()),
        rotation.map_or(DQuat::IDENTITY, DQuat::normalize),
        node.translation.map_or(DVec3::ZERO, |translation| translation.map(exact).into()),
    )
}

/// A node with the file's transform. What an actor's own cannot express goes into its parts.
fn place(name: Option<String>, transform: &DAffine3, mut parts: Vec<Part>) -> Node {
    let DMat3 { x_axis, y_axis, z_axis } = transform.matrix3;
    let matrix = DMat3::from_cols(from_file(x_axis), from_file(z_axis), from_file(y_axis));
    let plain = rotation_and_scale(&matrix).filter(|(_, scale)| check_scale(*scale).is_ok());
    if plain.is_none() {
        parts.iter_mut().for_each(|part| part.transform = DAffine3::from_mat3(matrix));
    }
    let (rotation, scale) = plain.unwrap_or((DQuat::IDENTITY, DVec3::ONE));
    let scale = tidy(scale * 1e3) / 1e3;
    Node { name, pose: Pose::new(tidy(from_file(transform.translation) * 100.0), rotation), scale, parts }
}
