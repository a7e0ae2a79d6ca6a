//! Wavefront OBJ files, and their MTL material libraries.
//!
//! Invariant: broken geometry is an error with its line. Looks are optional: without its library or texture,
//! a mesh loads plain.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use callboard_api::{Error, ErrorCode, excerpt};
use glam::{DAffine3, DVec2, DVec3, Vec2, Vec3};

use super::import::{METRES_MAX, from_file};
use super::source::text_of;
use super::{Node, Reader, Source, import_texture};
use crate::geometry::{Form, Mesh, MeshData, Part};
use crate::material::{Material, PLAIN, Texture};
use crate::math::{Aabb, Pose, tidy};

/// Cutting up a face that is not convex takes up to the cube of its corners.
const CONCAVE_CORNERS_MAX: usize = 1000;
/// Files may name the same library again and again.
const LIBRARIES_MAX: usize = 100;

/// The indices of a position, texture coordinates and a normal.
type Corner = (usize, Option<usize>, Option<usize>);

/// Consecutive faces of one object, group and material.
#[derive(Clone, Default)]
struct Run {
    object: Option<String>,
    group: Option<String>,
    material: String,
    triangles: Vec<[Corner; 3]>,
}

#[derive(Default)]
struct Contents {
    /// Already in cm and Z-up, like the normals.
    positions: Vec<DVec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    runs: Vec<Run>,
    libraries: BTreeSet<String>,
}

/// Each statement's line number, keyword in lower case, and the rest. A backslash continues a line.
fn statements(text: &str) -> impl Iterator<Item = (usize, String, String)> {
    let mut lines = text
        .lines()
        .map(|line| line.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\u{1a}\0".contains(it)))
        .zip(1..);
    std::iter::from_fn(move || {
        let (first, number) = lines.find(|(line, _)| !line.is_empty() && !line.starts_with('#'))?;
        let mut line = first.to_owned();
        while line.ends_with('\\') {
            line.pop();
            line.extend([" ", lines.next().map_or("", |(next, _)| next)]);
        }
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let rest = rest.split(" #").next().unwrap_or_default().trim();
        Some((number, keyword.to_ascii_lowercase(), rest.to_owned()))
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split('#').next().unwrap_or_default().split_whitespace()
}

/// The first `N` numbers, of which `needed` have to be there. Some exporters write a decimal comma.
fn numbers<const N: usize>(text: &str, needed: usize) -> Result<[f64; N], String> {
    let (mut all, mut count) = ([0.0; N], 0);
    for (number, word) in all.iter_mut().zip(words(text)) {
        *number = (word.parse().or_else(|_| word.replacen(',', ".", 1).parse()).ok())
            .filter(|number: &f64| number.abs() <= METRES_MAX)
            .ok_or_else(|| {
                format!("`{}` is not a number from -{METRES_MAX} to {METRES_MAX}", excerpt(word))
            })?;
        count += 1;
    }
    if count < needed { Err(format!("expected {needed} numbers, but found {count}")) } else { Ok(all) }
}

impl Contents {
    /// The run that faces go into, or a new one if something about it is to change.
    fn run(&mut self, changing: bool) -> &mut Run {
        match self.runs.last() {
            Some(last) if changing && !last.triangles.is_empty() => {
                let (object, group, material) =
                    (last.object.clone(), last.group.clone(), last.material.clone());
                self.runs.push(Run { object, group, material, triangles: Vec::new() });
            }
            Some(_) => {}
            None => self.runs.push(Run::default()),
        }
        self.runs.last_mut().expect("there is a run")
    }

    /// Returns how many triangles the statement made.
    fn read(&mut self, keyword: &str, rest: &str) -> Result<usize, String> {
        let name = || (!rest.is_empty()).then(|| rest.to_owned());
        match keyword {
            "v" => self.positions.push(tidy(from_file(numbers(rest, 3)?.into()) * 100.0)),
            // Exporters write `nan` for the normals of faces without area.
            "vn" => self
                .normals
                .push(from_file(numbers(rest, 3).unwrap_or_default().into()).as_vec3().normalize_or_zero()),
            "vt" => self
                .uvs
                .push(numbers(rest, 1).map_or(Vec2::ZERO, |[u, v]| Vec2::new(u as f32, 1.0 - v as f32))),
            "o" => self.run(true).object = name(),
            "g" => self.run(true).group = name(),
            "usemtl" => self.run(true).material = rest.to_lowercase(),
            "mtllib" if self.libraries.len() < LIBRARIES_MAX => _ = self.libraries.insert(rest.to_owned()),
            "f" => {
                let corners = words(rest).map(|word| self.corner(word)).collect::<Result<Vec<_>, _>>()?;
                let triangles =
                    triangulate(&corners.iter().map(|it| self.positions[it.0]).collect::<Vec<_>>())?;
                // Swapping two axes mirrors, so the corners go round the other way.
                self.run(false)
                    .triangles
                    .extend(triangles.iter().map(|&[a, b, c]| [corners[a], corners[c], corners[b]]));
                return Ok(triangles.len());
            }
            _ => {}
        }
        Ok(0)
    }

    fn corner(&self, word: &str) -> Result<Corner, String> {
        let mut fields = word.split('/');
        let mut index = |count: usize| {
            let Some(field) = fields.next().filter(|field| !field.is_empty()) else { return Ok(None) };
            let number: i64 =
                field.parse().map_err(|_| format!("`{}` is not a face's corner", excerpt(word)))?;
            let index = if number < 0 { count as i64 + number } else { number - 1 };
            Ok::<_, String>(usize::try_from(index).ok().filter(|index| *index < count))
        };
        let position = index(self.positions.len())?.ok_or_else(|| {
            format!(
                "the face uses vertex `{}`, but the {} so far count from 1",
                excerpt(word),
                self.positions.len()
            )
        })?;
        Ok((position, index(self.uvs.len())?, index(self.normals.len())?))
    }

    fn mesh(&self, triangles: &[[Corner; 3]], origin: DVec3) -> Option<Mesh> {
        let corners = triangles.as_flattened();
        let has_uvs = corners.iter().any(|corner| corner.1.is_some());
        let has_normals =
            corners.iter().all(|corner| corner.2.is_some_and(|index| self.normals[index] != Vec3::ZERO));
        let (mut data, mut known) = (MeshData::default(), HashMap::new());
        for triangle in triangles {
            let indices = triangle.map(|corner| {
                *known.entry(corner).or_insert_with(|| {
                    data.positions.push((self.positions[corner.0] - origin).as_vec3());
                    data.uvs.extend(has_uvs.then(|| corner.1.map_or(Vec2::ZERO, |index| self.uvs[index])));
                    data.normals.extend(corner.2.filter(|_| has_normals).map(|index| self.normals[index]));
                    data.positions.len() as u32 - 1
                })
            });
            data.triangles.push(indices);
        }
        Mesh::new(data)
    }
}

/// Cuts a face into triangles that go round as it does: a fan if it is convex, otherwise ear by ear.
fn triangulate(points: &[DVec3]) -> Result<Vec<[usize; 3]>, String> {
    let count = points.len();
    if count < 3 {
        return Err(format!("a face needs 3 corners, but this has {count}"));
    }
    let normal: DVec3 =
        (1..count - 1).map(|at| (points[at] - points[0]).cross(points[at + 1] - points[0])).sum();
    let across = normal.normalize_or(DVec3::Z).any_orthonormal_vector();
    let up = normal.normalize_or(DVec3::Z).cross(across);
    let flat: Vec<_> = points
        .iter()
        .map(|point| DVec2::new((*point - points[0]).dot(across), (*point - points[0]).dot(up)))
        .collect();
    let turn = |a: usize, b: usize, c: usize| (flat[b] - flat[a]).perp_dot(flat[c] - flat[b]);
    let (mut left, mut triangles): (Vec<_>, _) = ((0..count).collect(), Vec::new());
    if (0..count).any(|at| turn(at, (at + 1) % count, (at + 2) % count) < -1e-9) {
        if count > CONCAVE_CORNERS_MAX {
            return Err(format!("a face that is not convex may have {CONCAVE_CORNERS_MAX} corners"));
        }
        let (mut at, mut misses) = (0, 0);
        while left.len() > 3 && misses < left.len() {
            let [a, b, c] = [0, 1, 2].map(|offset| left[(at + offset) % left.len()]);
            let holds = |other: &usize| {
                [a, b, c].iter().all(|corner| flat[*corner] != flat[*other])
                    && [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| turn(from, to, *other) >= -1e-9)
            };
            if turn(a, b, c) > 1e-9 && !left.iter().any(holds) {
                triangles.push([a, b, c]);
                left.retain(|corner| *corner != b);
                misses = 0;
            } else {
                (at, misses) = (at + 1, misses + 1);
            }
        }
    }
    triangles.extend(left[1..].windows(2).map(|pair| [left[0], pair[0], pair[1]]));
    Ok(triangles)
}

pub(super) fn import(source: &Source, reader: &mut Reader) -> Result<Vec<Node>, Error> {
    let (bytes, mut contents) = (reader.read(source)?, Contents::default());
    for (line, keyword, rest) in statements(&text_of(&bytes)) {
        let triangles = contents.read(&keyword, &rest).map_err(|cause| source.fault(Some(line), cause))?;
        reader.count_triangles(source, triangles)?;
    }
    let materials = read_libraries(source, &contents.libraries, reader)?;
    let runs = std::mem::take(&mut contents.runs);
    let runs = runs.into_iter().filter(|run| !run.triangles.is_empty()).collect::<Vec<_>>();

    // Some exporters tell things apart by `o`, and others by `g`.
    let distinct = |name: fn(&Run) -> &Option<String>| runs.iter().map(name).collect::<BTreeSet<_>>().len();
    let by_group =
        distinct(|run| &run.object) == 1 && (distinct(|run| &run.group) > 1 || runs[0].object.is_none());
    let (mut objects, mut known) = (Vec::new(), HashMap::new());
    for run in runs {
        let name = if by_group { run.group } else { run.object };
        let index = *known.entry(name.clone()).or_insert_with(|| {
            objects.push((name, BTreeMap::<_, Vec<_>>::new()));
            objects.len() - 1
        });
        objects[index].1.entry(run.material).or_default().extend(run.triangles);
    }
    let node = |(name, by_material): (Option<String>, BTreeMap<String, Vec<[Corner; 3]>>)| {
        let corners = by_material.values().flatten().flatten();
        let origin = tidy(Aabb::of_points(corners.map(|corner| contents.positions[corner.0])).centre());
        let part = |(material, triangles): (&String, &Vec<_>)| {
            let form = Form::Mesh(Arc::new(contents.mesh(triangles, origin)?));
            Some(Part { material: materials.get(material).cloned(), ..Part::new(form, DAffine3::IDENTITY) })
        };
        Node {
            name,
            pose: Pose::IDENTITY.at(origin),
            scale: DVec3::ONE,
            parts: by_material.iter().filter_map(part).collect(),
        }
    };
    Ok(objects.into_iter().map(node).collect())
}

/// Materials by their names in lower case.
fn read_libraries(
    source: &Source,
    names: &BTreeSet<String>,
    reader: &mut Reader,
) -> Result<BTreeMap<String, Arc<Material>>, Error> {
    let (mut materials, mut textures) = (Vec::<(String, Material)>::new(), BTreeMap::new());
    for line in names {
        // The line is one name with spaces in it, or else several names.
        let libraries = match reader.follow(source, line.trim_matches('"')) {
            Ok(library) => vec![library],
            Err(_) => line
                .split_whitespace()
                .take(LIBRARIES_MAX)
                .filter_map(|name| reader.follow(source, name).ok())
                .collect(),
        };
        if libraries.is_empty() {
            tracing::warn!(
                "{}: the material library `{}` is missing, so its faces are plain",
                source.name(),
                excerpt(line)
            );
        }
        for library in libraries.iter().filter(|library| library.format() == "mtl") {
            for (_, keyword, rest) in statements(&text_of(&reader.read(library)?)) {
                match (keyword.as_str(), materials.last_mut()) {
                    ("newmtl", _) => materials.push((rest.to_lowercase(), Material::new(&rest, PLAIN))),
                    ("kd", Some((_, material))) if material.texture.is_none() => {
                        let color = numbers(&rest, 3).or_else(|_| numbers(&rest, 1).map(|[grey]| [grey; 3]));
                        material.color = color.unwrap_or(PLAIN).map(|level| level.clamp(0.0, 1.0));
                    }
                    ("map_kd", Some((_, material))) => {
                        if let Some(texture) = read_map(library, &rest, &mut textures, reader)? {
                            (material.color, material.texture) = ([1.0; 3], Some(texture));
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(materials.into_iter().map(|(name, material)| (name, Arc::new(material))).collect())
}

/// The texture of a `map_Kd` statement, whose file name comes after any options and may have spaces.
fn read_map(
    library: &Source,
    rest: &str,
    known: &mut BTreeMap<String, Arc<Texture>>,
    reader: &mut Reader,
) -> Result<Option<Arc<Texture>>, Error> {
    let starts = std::iter::once(0).chain(rest.match_indices(' ').map(|(at, _)| at + 1));
    let file = starts.take(32).find_map(|start| reader.follow(library, rest[start..].trim_matches('"')).ok());
    if let Some(texture) = file.as_ref().and_then(|file| known.get(&file.path())) {
        return Ok(Some(texture.clone()));
    }
    match file.map(|file| import_texture(&file, reader)) {
        Some(Ok(texture)) => Ok(Some(known.entry(texture.path.clone()).or_insert(Arc::new(texture)).clone())),
        Some(Err(error)) if error.code == ErrorCode::ResourceExhausted => Err(error),
        _ => {
            tracing::warn!(
                "{}: the texture `{}` is missing or is not PNG or JPEG",
                library.name(),
                excerpt(rest)
            );
            Ok(None)
        }
    }
}
