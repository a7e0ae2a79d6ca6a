//! Turns a level file into a [`Level`].
//!
//! Invariant: every error names the file and the line.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use callboard_api::{ActorId, Error, excerpt};
use glam::DVec3;
use serde_json::{Map, Value};
use toml::Spanned;

use super::format::{Entry, JointEntry, LevelFile, MaterialEntry, NavigationEntry, Triple, VERSION};
use super::hints::misspelling_hint;
use super::{Level, PLAIN_CLASS, Region, SCATTERED_MAX, Scatter, add_environment, environment};
use crate::actor::properties::{self, Palette, add_tags, find_material, set_material, set_mobility};
use crate::actor::{Actor, Class, Script, Traits, check_name, check_scale};
use crate::asset_path::extension;
use crate::assets::{Node, ROBOT_FORMAT, Reader, Source, import_script, import_texture, text_of};
use crate::material::{Material, PLAIN, Texture, parse_color};
use crate::math::{Aabb, Pose, quaternion};
use crate::navigation::Agent;
use crate::scene::{Scene, Slot};

/// Bounds the memory of a level's shapes, all actors and classes together.
const PIECES_MAX: usize = 1_000_000;

pub(super) struct Builder<'a, 'r> {
    pub(super) source: &'a Source,
    pub(super) reader: &'a mut Reader<'r>,
    text: &'a str,
    level: Level,
    /// By path.
    pub(super) meshes: BTreeMap<String, Vec<Node>>,
    pub(super) robots: BTreeMap<String, Scene>,
    textures: BTreeMap<String, Arc<Texture>>,
    scripts: BTreeMap<String, Script>,
    pieces: usize,
}

/// Adds a file's contents to `level`, which has the classes and materials to start from.
pub(super) fn read(source: &Source, reader: &mut Reader, level: Level) -> Result<Level, Error> {
    let bytes = reader.read(source)?;
    let text = text_of(&bytes);
    // Unlike a mesh's, a level's text is data that scripts read, so none of it may change unnoticed.
    if let Some(line) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(source.fault(Some(line + 1), "this is not UTF-8; save the file as UTF-8"));
    }
    let (meshes, robots, textures, scripts) = Default::default();
    let mut builder =
        Builder { source, reader, text: &text, level, meshes, robots, textures, scripts, pieces: 0 };
    let file = builder.parse()?;
    builder.build(file)?;
    Ok(builder.level)
}

pub(super) fn pose(location: Option<Triple>, rotation: Option<Triple>) -> Pose {
    let numbers = |triple: Option<Triple>| triple.map_or([0.0; 3], |it| it.0);
    Pose::new(numbers(location).into(), quaternion(numbers(rotation).into()))
}

impl Builder<'_, '_> {
    pub(super) fn fault(&self, at: &Range<usize>, message: impl Display) -> Error {
        let before = &self.text.as_bytes()[..at.start.min(self.text.len())];
        self.source.fault(Some(1 + before.iter().filter(|byte| **byte == b'\n').count()), message)
    }

    pub(super) fn located(&self, at: &Range<usize>, error: Error) -> Error {
        self.fault(at, error.message)
    }

    fn parse(&self) -> Result<LevelFile, Error> {
        let refused = |error: toml::de::Error| {
            let at = error.span().unwrap_or_default();
            let message: String = error.message().trim().chars().take(600).collect();
            self.fault(&at, message + &misspelling_hint(self.text, &at))
        };
        let table = toml::de::DeTable::parse(self.text).map_err(refused)?;
        if let Some(version) = table.get_ref().get("version")
            && version.get_ref().as_integer().is_none_or(|it| it.as_str() != VERSION.to_string())
        {
            let found = excerpt(self.text.get(version.span()).unwrap_or_default());
            return Err(self.fault(
                &version.span(),
                format!("`version` is {found}, but this Callboard reads version {VERSION}"),
            ));
        }
        if table.get_ref().is_empty() {
            return Err(self.fault(&(0..0), "the file is empty; a level starts with `version = 1`"));
        }
        serde::Deserialize::deserialize(toml::de::Deserializer::from(table)).map_err(refused)
    }

    fn build(&mut self, file: LevelFile) -> Result<(), Error> {
        self.level.description = file.description;
        for (name, entry) in &file.materials {
            let material = self.define_material(name, entry)?;
            self.level.materials.insert(name.get_ref().to_lowercase(), Arc::new(material));
        }
        self.define_classes(&file.classes)?;
        for (name, entry) in &file.regions {
            let bounds = Aabb { min: entry.min.0.into(), max: entry.max.0.into() };
            if bounds.min.cmpgt(bounds.max).any() {
                return Err(
                    self.fault(&name.span(), "a region's `min` must not be above its `max` on any axis")
                );
            }
            self.level.regions.push(Region { name: name.get_ref().clone(), bounds });
        }
        if let Some(entry) = &file.navigation {
            self.level.agent = self.agent(entry.get_ref(), &entry.span())?;
        }
        let mut traits = environment();
        self.set_properties(&mut traits, file.environment.as_ref())?;
        traits.script = file.script.as_ref().map(|path| self.script(path)).transpose()?;
        add_environment(&mut self.level.scene, traits)?;

        let mut asleep = Vec::new();
        // Generated names give way to those that are written, wherever in the file.
        let reserved = self.written_names(&file.actors, &file.joints)?;
        for entry in &file.actors {
            asleep.extend(self.add_actor(entry.get_ref(), &entry.span(), &reserved)?);
        }
        let mut scene = std::mem::take(&mut self.level.scene);
        for entry in &file.joints {
            self.add_joint(&mut scene, entry.get_ref(), &entry.span(), &reserved)?;
        }
        scene.settle(&asleep);
        self.level.scene = scene;
        Ok(())
    }

    pub(super) fn number(
        &self,
        key: &str,
        given: Option<f64>,
        default: f64,
        range: RangeInclusive<f64>,
        at: &Range<usize>,
    ) -> Result<f64, Error> {
        match given.unwrap_or(default) {
            value if range.contains(&value) => Ok(value),
            value => Err(self.fault(
                at,
                format!("`{key}` must be from {} to {}, not {value}", range.start(), range.end()),
            )),
        }
    }

    fn agent(&self, entry: &NavigationEntry, at: &Range<usize>) -> Result<Agent, Error> {
        let (usual, [radius, height, step_height, slope]) = (Agent::default(), Agent::RANGES);
        Ok(Agent {
            radius: self.number("radius", entry.radius, usual.radius, radius, at)?,
            height: self.number("height", entry.height, usual.height, height, at)?,
            step_height: self.number("stepHeight", entry.step_height, usual.step_height, step_height, at)?,
            slope: self.number("slope", entry.slope, usual.slope, slope, at)?,
        })
    }

    fn define_material(&mut self, name: &Spanned<String>, entry: &MaterialEntry) -> Result<Material, Error> {
        let color = match &entry.color {
            Some(color) => parse_color(color.get_ref())
                .map_err(|cause| self.fault(&color.span(), format!("`color` {cause}")))?,
            None if entry.texture.is_some() => [1.0; 3],
            None => PLAIN,
        };
        Ok(Material {
            texture: entry
                .texture
                .as_ref()
                .map(|path| self.texture(path.get_ref(), &path.span()))
                .transpose()?,
            texture_size: self.number("textureSize", entry.texture_size, 100.0, 0.1..=1e6, &name.span())?,
            glows: entry.glows,
            ..Material::new(name.get_ref(), color)
        })
    }

    fn texture(&mut self, path: &str, at: &Range<usize>) -> Result<Arc<Texture>, Error> {
        if let Some(texture) = Texture::find_built_in(path).or_else(|| self.textures.get(path).cloned()) {
            return Ok(texture);
        }
        let read =
            self.reader.follow(self.source, path).and_then(|source| import_texture(&source, self.reader));
        let texture = Arc::new(read.map_err(|error| self.located(at, error))?);
        self.textures.insert(path.to_owned(), texture.clone());
        Ok(texture)
    }

    fn script(&mut self, path: &Spanned<String>) -> Result<Script, Error> {
        if let Some(script) = self.scripts.get(path.get_ref()) {
            return Ok(script.clone());
        }
        let script = import_script(self.source, path.get_ref(), self.reader);
        let script = script.map_err(|error| self.located(&path.span(), error))?;
        self.scripts.insert(path.get_ref().clone(), script.clone());
        Ok(script)
    }

    pub(super) fn material(&self, name: &Spanned<String>) -> Result<Arc<Material>, Error> {
        find_material(&self.level.materials, name.get_ref())
            .map_err(|error| self.located(&name.span(), error))
    }

    /// Defines each class after the one that it starts from. A class may start from the built-in one of its
    /// own name.
    fn define_classes(&mut self, classes: &BTreeMap<Spanned<String>, Entry>) -> Result<(), Error> {
        let mut waiting = BTreeMap::new();
        for (name, entry) in classes {
            if waiting.insert(name.get_ref().to_lowercase(), (name, entry)).is_some() {
                return Err(self.fault(
                    &name.span(),
                    format!("another class differs from `{name}` only in letter case"),
                ));
            }
        }
        while let Some((_, first)) = waiting.pop_first() {
            let base = |entry: &Entry| Some(entry.class.as_ref()?.get_ref().to_lowercase());
            let chain: Vec<_> =
                std::iter::successors(Some(first), |(_, entry)| waiting.remove(&base(entry)?)).collect();
            if let [earlier @ .., (name, last)] = &chain[..]
                && earlier.iter().any(|(other, _)| Some(other.get_ref().to_lowercase()) == base(last))
            {
                return Err(self.fault(
                    &name.span(),
                    format!("the class `{name}` starts from itself, by way of others"),
                ));
            }
            for (name, entry) in chain.into_iter().rev() {
                let placed = [entry.location, entry.rotation, entry.scale].iter().any(Option::is_some);
                if placed || entry.name.is_some() || entry.region.is_some() || entry.count.is_some() {
                    let message =
                        "only an actor has `name`, `location`, `rotation`, `scale`, `region` and `count`";
                    return Err(self.fault(&name.span(), message));
                }
                let class = self.derive(entry, &name.span(), Some(name.get_ref()))?;
                self.level.classes.insert(name.get_ref().to_lowercase(), class);
            }
        }
        Ok(())
    }

    /// The class that an entry starts from, with the entry's changes.
    fn derive(&mut self, entry: &Entry, at: &Range<usize>, new_name: Option<&str>) -> Result<Class, Error> {
        let base = match &entry.class {
            Some(name) => {
                let unknown = || self.located(&name.span(), self.level.unknown_class(name.get_ref()));
                self.level.class(name.get_ref()).ok_or_else(unknown)?.clone()
            }
            None => Class::new(Traits::new(PLAIN_CLASS, crate::actor::Role::Prop)),
        };
        if !entry.positions.is_empty() || !entry.links.is_empty() {
            return Err(
                self.fault(at, "only an actor whose `class` is a URDF file has `positions` and `links`")
            );
        }
        self.change(base, entry, at, new_name)
    }

    pub(super) fn change(
        &mut self,
        base: Class,
        entry: &Entry,
        at: &Range<usize>,
        new_name: Option<&str>,
    ) -> Result<Class, Error> {
        let mut traits = (*base.traits).clone();
        let model = self.model(entry, at)?;
        if let Some(name) = new_name {
            traits.class = name.into();
        }
        if let Some(model) = &model {
            traits.model = model.clone();
            if !entry.parts.is_empty() || entry.mesh.is_some() {
                set_material(&mut traits, None);
            }
        }
        if let Some(name) = &entry.material {
            set_material(&mut traits, Some(self.material(name)?));
        }
        if let Some(color) = &entry.color {
            let read = parse_color(color.get_ref());
            traits.color = Some(read.map_err(|cause| self.fault(&color.span(), format!("`color` {cause}")))?);
        }
        if let Some(mobility) = entry.mobility {
            set_mobility(&mut traits, mobility)
                .map_err(|cause| self.fault(at, format!("`mobility` {cause}")))?;
        }
        if let Some(path) = &entry.script {
            traits.script = Some(self.script(path)?);
        }
        traits.collision = entry.collision.unwrap_or(traits.collision);
        traits.visible = entry.visible.unwrap_or(traits.visible);
        add_tags(&mut traits, entry.tags.clone()).map_err(|error| self.located(at, error))?;
        self.set_properties(&mut traits, entry.properties.as_ref())?;
        self.pieces += traits.model.parts.len();
        if self.pieces > PIECES_MAX {
            return Err(self.fault(at, format!("a level may have {PIECES_MAX} parts in all")));
        }
        let asleep = entry.asleep.unwrap_or(base.asleep);
        Ok(match model {
            Some(_) => Class { asleep, ..Class::new(traits) },
            None => Class { traits: Arc::new(traits), solid: base.solid, asleep },
        })
    }

    pub(super) fn set_properties(
        &mut self,
        traits: &mut Traits,
        all: Option<&Spanned<Map<String, Value>>>,
    ) -> Result<(), Error> {
        let Some((all, at)) = all.map(|all| (all.get_ref(), all.span())) else { return Ok(()) };
        let texture = properties::texture_among(all).map(|path| self.texture(path, &at)).transpose()?;
        let palette = Palette { materials: &self.level.materials, texture };
        properties::set_all(traits, all, &palette).map_err(|error| self.located(&at, error))
    }

    fn written_names(
        &self,
        entries: &[Spanned<Entry>],
        joints: &[Spanned<JointEntry>],
    ) -> Result<BTreeSet<String>, Error> {
        let mut all = BTreeSet::from(["Environment".to_owned()]);
        let mut scattered = 0;
        for entry in entries {
            scattered +=
                entry.get_ref().region.as_ref().map_or(0, |_| entry.get_ref().count.unwrap_or(1) as usize);
            if scattered > SCATTERED_MAX
                || (entry.get_ref().count.is_some() && entry.get_ref().region.is_none())
            {
                let message = format!(
                    "`count` needs a `region`, and a level may place {SCATTERED_MAX} actors that way"
                );
                return Err(self.fault(&entry.span(), message));
            }
            let Some(written) = &entry.get_ref().name else { continue };
            for name in names(entry.get_ref()).into_iter().flatten() {
                check_name(&name).map_err(|error| self.located(&written.span(), error))?;
                if !all.insert(name.clone()) {
                    return Err(self.fault(&written.span(), format!("the name `{name}` is taken")));
                }
            }
        }
        for entry in joints {
            if let Some(name) = entry.get_ref().name.as_ref().filter(|name| !all.insert((*name).clone())) {
                return Err(self.fault(&entry.span(), format!("the name `{}` is taken", excerpt(name))));
            }
        }
        Ok(all)
    }

    /// Returns the actor's slot if it starts asleep.
    fn add_actor(
        &mut self,
        entry: &Entry,
        at: &Range<usize>,
        reserved: &BTreeSet<String>,
    ) -> Result<Option<Slot>, Error> {
        if let Some(file) = entry.class.as_ref().filter(|it| extension(it.get_ref()) == ROBOT_FORMAT) {
            let mut scene = std::mem::take(&mut self.level.scene);
            self.add_robot(&mut scene, (entry, file.get_ref()), at, reserved)?;
            self.level.scene = scene;
            return Ok(None);
        }
        let class = self.derive(entry, at, None)?;
        if entry.class.is_none() && class.traits.model.parts.is_empty() {
            return Err(self.fault(at, "an actor needs a `class`, a `shape`, a `mesh` or `parts`"));
        }
        let scale = check_scale(entry.scale.map_or(DVec3::ONE, |scale| scale.0.into()))
            .map_err(|error| self.located(at, error))?;
        let actor = Actor::new(&class, pose(entry.location, entry.rotation), scale);
        if let Some(region) = &entry.region {
            if entry.location.is_some() {
                return Err(self.fault(at, "an actor has a `location` or a `region`, not both"));
            }
            let region =
                self.level.region(region.get_ref()).map_err(|error| self.located(&region.span(), error))?;
            self.level.scatters.push(Scatter { actor, names: names(entry), region });
            return Ok(None);
        }
        let written = entry.name.as_ref().map(|name| name.get_ref().as_str().into());
        let name = written.unwrap_or_else(|| {
            self.level.scene.make_name(&class.traits.class, |name| reserved.contains(name))
        });
        let slot = self
            .level
            .scene
            .insert(actor, Some(&name), |_| ActorId(0))
            .map_err(|error| self.located(at, error))?;
        if entry.name.is_none() {
            self.level.scene.forget_naming(slot);
        }
        Ok(class.asleep.then_some(slot))
    }
}

/// The name of each actor that an entry makes. Several are numbered from 1.
fn names(entry: &Entry) -> Vec<Option<String>> {
    let name = entry.name.as_ref().map(Spanned::get_ref);
    match entry.count {
        None => vec![name.cloned()],
        Some(count) => (1..=count).map(|number| name.map(|name| format!("{name}_{number}"))).collect(),
    }
}
