//! Which of our levels and classes stand in for the paths that TongSIM's clients name.

use std::collections::BTreeMap;

use callboard_api::Error;
use serde::Deserialize;
use serde_json::{Map, Value};

const VERSION: u32 = 1;
/// A spawned stand-in carries its path in a tag, so the adapter has nothing to remember of it.
const TAG_PREFIX: &str = "tongsim:";

/// The levels and classes that stand in for TongSIM's. By default, those of its examples.
pub struct StandIns {
    /// Both by [`key`], each with the path as it was written.
    levels: BTreeMap<String, (String, String)>,
    classes: BTreeMap<String, (String, Class)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<u32>,
    #[serde(default)]
    levels: BTreeMap<String, String>,
    #[serde(default)]
    classes: BTreeMap<String, Class>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Class {
    pub(crate) class: String,
    /// A client's scale multiplies it.
    #[serde(default = "unscaled")]
    pub(crate) scale: [f64; 3],
    #[serde(default)]
    pub(crate) tags: Vec<String>,
    #[serde(default)]
    pub(crate) properties: Map<String, Value>,
}

fn unscaled() -> [f64; 3] {
    [1.0; 3]
}

/// `/Game/Path/Name` for any of Unreal's spellings: with `.Name` or `.Name_C`, or inside `Blueprint'...'`.
fn package(path: &str) -> &str {
    let path = path.trim().split('\'').nth(1).unwrap_or(path.trim());
    let is_object = |(package, object): &(&str, &str)| {
        package
            .rsplit('/')
            .next()
            .is_some_and(|name| [name, &format!("{name}_C")].iter().any(|it| it.eq_ignore_ascii_case(object)))
    };
    path.rsplit_once('.').filter(is_object).map_or(path, |(package, _)| package)
}

fn key(path: &str) -> String {
    package(path).to_lowercase()
}

/// A bare name fits a path that ends in it, and the reverse.
fn find<'a, T>(all: &'a BTreeMap<String, (String, T)>, path: &str) -> Option<&'a (String, T)> {
    let key = key(path);
    let ends_alike =
        || all.iter().find(|(known, _)| known.ends_with(&format!("/{key}"))).map(|(_, found)| found);
    all.get(&key).or_else(|| all.get(key.rsplit('/').next()?)).or_else(ends_alike)
}

impl Default for StandIns {
    fn default() -> Self {
        let mut all = Self { levels: BTreeMap::new(), classes: BTreeMap::new() };
        all.extend(include_str!("../levels/stand-ins.toml"), |name| Ok(name.to_owned()))
            .expect("ours is valid");
        all
    }
}

impl StandIns {
    /// The names and texts of the levels that the default ones need the worlds to have.
    pub const LEVELS: [(&str, &str); 3] = [
        ("TongSimFlat", include_str!("../levels/flat.toml")),
        ("TongSimField", include_str!("../levels/field.toml")),
        ("TongSimYard", include_str!("../levels/yard.toml")),
    ];

    /// Adds or replaces those of a TOML text. `resolve` gives the path to load for a name or file in it.
    pub fn extend(
        &mut self,
        text: &str,
        resolve: impl Fn(&str) -> Result<String, Error>,
    ) -> Result<(), Error> {
        let file: File =
            toml::from_str(text).map_err(|error| Error::invalid_argument(error.to_string().trim()))?;
        if let Some(version) = file.version.filter(|version| *version != VERSION) {
            return Err(Error::invalid_argument(format!(
                "`version` is {version}, but this Callboard reads {VERSION}"
            )));
        }
        for (path, level) in file.levels {
            self.levels.insert(key(&path), (package(&path).to_owned(), resolve(&level)?));
        }
        for (path, class) in file.classes {
            if !class.scale.iter().all(|factor| (1e-3..=1e5).contains(factor)) {
                return Err(Error::invalid_argument(format!(
                    "the `scale` of {path} must be from 0.001 to 100000"
                )));
            }
            let class = Class { class: resolve(&class.class)?, ..class };
            self.classes.insert(key(&path), (package(&path).to_owned(), class));
        }
        Ok(())
    }

    /// What to load for a client's path. One without a stand-in is taken as ours.
    pub fn level<'a>(&'a self, path: &'a str) -> &'a str {
        find(&self.levels, path).map_or(path, |(_, level)| level)
    }

    /// A class's stand-in, and the tag that marks its actors.
    pub(crate) fn class(&self, path: &str) -> Option<(&Class, String)> {
        find(&self.classes, path).map(|(path, class)| (class, format!("{TAG_PREFIX}{path}")))
    }

    /// The class path that an actor was spawned by, and its stand-in.
    pub(crate) fn behind(&self, tags: &[String]) -> Option<(String, &Class)> {
        let (path, class) =
            find(&self.classes, tags.iter().rev().find_map(|tag| tag.strip_prefix(TAG_PREFIX))?)?;
        Some((format!("{path}.{}_C", path.rsplit('/').next()?), class))
    }
}

pub(crate) fn first_tag(tags: &[String]) -> &str {
    tags.iter().find(|tag| !tag.starts_with(TAG_PREFIX)).map_or("", String::as_str)
}
