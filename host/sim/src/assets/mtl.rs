//! The material libraries of OBJ files.
//!
//! Invariant: a library or a picture that is missing is a warning, never an error.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use callboard_api::{Error, excerpt};
use glam::{Affine2, DVec2, Vec2};

use super::faces::Look;
use super::picture::{Cutout, bitmap_if_any};
use super::source::text_of;
use super::statements::{before_comment, numbers, statements};
use super::{Reader, Source};
use crate::material::{Bitmap, Material, PLAIN, Rgb, Texture, Wrap};

/// Files may name the same library again and again.
pub(super) const LIBRARIES_MAX: usize = 100;

/// One `newmtl`, with the rest of its `map_Kd` and `map_d` statements.
#[derive(Default)]
struct Entry {
    name: String,
    color: Option<Rgb>,
    map: Option<String>,
    mask: Option<String>,
}

/// By the paths of the picture and the mask, and how it wraps.
type Textures = BTreeMap<(Option<String>, Option<String>, Wrap), Option<Arc<Texture>>>;

/// Materials by name. Exporters are not consistent about case and comments, so a name is looked for in each of these.
#[derive(Default)]
pub(super) struct Libraries {
    exact: BTreeMap<String, Look>,
    any_case: BTreeMap<String, Look>,
    uncommented: BTreeMap<String, Look>,
}

impl Libraries {
    pub(super) fn read(
        source: &Source,
        lines: &BTreeSet<String>,
        reader: &mut Reader,
    ) -> Result<Self, Error> {
        let (mut all, mut textures) = (Self::default(), Textures::new());
        for line in lines {
            for library in find_libraries(source, line, reader).iter().filter(|it| it.format() == "mtl") {
                for entry in entries(&text_of(&reader.read(library)?)) {
                    let look = entry.look(library, &mut textures, reader)?;
                    all.uncommented.insert(before_comment(&entry.name).to_lowercase(), look.clone());
                    all.any_case.insert(entry.name.to_lowercase(), look.clone());
                    all.exact.insert(entry.name, look);
                }
            }
        }
        Ok(all)
    }

    pub(super) fn find(&self, name: &str) -> Look {
        let Self { exact, any_case, uncommented } = self;
        // `Material #3` is not `Material #2` with another comment.
        let bare = before_comment(name).to_lowercase();
        let loose = || match name.contains(" # ") || !name.contains(" #") {
            true => uncommented.get(&bare),
            false => any_case.get(&bare),
        };
        exact
            .get(name)
            .or_else(|| any_case.get(&name.to_lowercase()))
            .or_else(loose)
            .cloned()
            .unwrap_or_default()
    }
}

/// The line is one name with spaces in it, or else several names.
fn find_libraries(source: &Source, line: &str, reader: &mut Reader) -> Vec<Source> {
    let mut follow = |name: &str| reader.follow(source, name.trim_matches('"')).ok();
    let libraries = match follow(line).or_else(|| follow(before_comment(line))) {
        Some(library) => vec![library],
        None => line.split_whitespace().take(LIBRARIES_MAX).filter_map(follow).collect(),
    };
    if libraries.is_empty() {
        let (file, library) = (source.name(), excerpt(line));
        tracing::warn!("{file}: the material library `{library}` is missing, so its faces are plain");
    }
    libraries
}

fn entries(text: &str) -> Vec<Entry> {
    let mut entries = Vec::<Entry>::new();
    for (_, keyword, rest) in statements(text) {
        match (keyword.as_str(), entries.last_mut()) {
            ("newmtl", _) => entries.push(Entry { name: rest, ..Entry::default() }),
            ("kd", Some(entry)) => {
                let color = numbers(&rest, 3).or_else(|_| numbers(&rest, 1).map(|[grey]| [grey; 3]));
                entry.color = color.ok().map(|color| color.map(|level| level.clamp(0.0, 1.0)));
            }
            ("map_kd", Some(entry)) => entry.map = Some(rest),
            ("map_d", Some(entry)) => entry.mask = Some(rest),
            _ => {}
        }
    }
    entries
}

impl Entry {
    fn look(&self, library: &Source, textures: &mut Textures, reader: &mut Reader) -> Result<Look, Error> {
        let [map, mask] = [&self.map, &self.mask].map(|rest| find_picture(library, rest.as_ref()?, reader));
        let options = self.map.as_ref().or(self.mask.as_ref()).map_or("", |rest| rest);
        let option = |name: &str| {
            options.split_whitespace().skip_while(|word| *word != name).skip(1).collect::<Vec<_>>()
        };
        let pair = |name: &str, default: f32| {
            let given: Vec<f32> = option(name).iter().map_while(|word| word.parse().ok()).collect();
            Vec2::from([0, 1].map(|at| given.get(at).copied().unwrap_or(default)))
        };
        let wrap = if option("-clamp").first() == Some(&"on") { Wrap::Clamp } else { Wrap::Repeat };
        let key = (map.as_ref().map(Source::path), mask.as_ref().map(Source::path), wrap);
        if !textures.contains_key(&key) {
            textures.insert(key.clone(), texture(map.as_ref(), mask.as_ref(), wrap, reader)?.map(Arc::new));
        }
        let texture = textures[&key].clone();
        let color = if texture.is_some() && map.is_some() { [1.0; 3] } else { self.color.unwrap_or(PLAIN) };
        let name = self.name.split(" # ").next().unwrap_or_default();
        Ok(Look {
            material: Some(Arc::new(Material { texture, ..Material::new(name, color) })),
            uv_transform: Affine2::from_translation(pair("-o", 0.0)) * Affine2::from_scale(pair("-s", 1.0)),
        })
    }
}

/// The file of a `map_` statement, whose name comes after any options and may have spaces.
fn find_picture(library: &Source, rest: &str, reader: &mut Reader) -> Option<Source> {
    let file = [rest, before_comment(rest)].into_iter().find_map(|rest| {
        let starts = std::iter::once(0).chain(rest.match_indices(' ').map(|(at, _)| at + 1));
        starts.take(32).find_map(|start| reader.follow(library, rest[start..].trim_matches('"')).ok())
    });
    if file.is_none() {
        tracing::warn!("{}: the texture `{}` is missing", library.name(), excerpt(rest));
    }
    file
}

fn texture(
    map: Option<&Source>,
    mask: Option<&Source>,
    wrap: Wrap,
    reader: &mut Reader,
) -> Result<Option<Texture>, Error> {
    let Some(path) = map.or(mask).map(Source::path) else { return Ok(None) };
    let is_own_mask = mask.is_some_and(|mask| map.is_some_and(|map| map.path() == mask.path()));
    let mut read =
        |file: Option<&Source>, cutout| file.map_or(Ok(None), |it| bitmap_if_any(it, cutout, reader));
    let colors = read(map, if is_own_mask { Cutout::HALF } else { Cutout::NONE })?;
    let bitmap = match read(mask.filter(|_| !is_own_mask), Cutout::HALF)? {
        Some(mask) => Some(masked(colors, &mask)),
        None => colors,
    };
    Ok(bitmap.map(|bitmap| Texture::new(path, bitmap, [wrap; 2])))
}

/// Cuts a picture, or plain white, out where a mask is transparent. A mask that is nowhere so cuts where it is dark.
fn masked(colors: Option<Bitmap>, mask: &Bitmap) -> Bitmap {
    let white = || Bitmap { texels: vec![[u8::MAX; 3]; mask.texels.len()], holes: Vec::new(), ..*mask };
    let Bitmap { width, height, texels, .. } = colors.unwrap_or_else(white);
    let is_hole = |index: usize| {
        let centre = DVec2::new((index % width) as f64, (index / width) as f64) + 0.5;
        let at = mask.index_at(centre / DVec2::new(width as f64, height as f64), [Wrap::Clamp; 2]);
        mask.holes.get(at).copied().unwrap_or(mask.texels[at][1] < 128)
    };
    let holes = Some((0..texels.len()).map(is_hole).collect::<Vec<_>>()).filter(|it| it.contains(&true));
    Bitmap { width, height, texels, holes: holes.unwrap_or_default() }
}
