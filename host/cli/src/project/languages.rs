//! The languages of projects. Each is one row here, a folder of `guests/templates`, and an SDK in the bundle.

use std::path::Path;

use anyhow::{Result, bail};
use clap::builder::PossibleValue;

use super::files::{self, Files, c_bindings, rust_bindings};
use super::layout::sources;
use super::toolchains;

#[derive(Clone)]
pub(super) struct Language {
    /// For `--lang`, and the folder of its template.
    pub(super) name: &'static str,
    aliases: &'static [&'static str],
    /// The folder of its SDK.
    pub(super) sdk: &'static str,
    /// The part of its SDK that is generated from the WIT.
    pub(super) bindings: fn() -> Result<Files>,
    marker: Marker,
    pub(super) build_kind: BuildKind,
}

/// What shows that a project is in a language.
#[derive(Clone, Copy)]
enum Marker {
    Manifest(&'static str),
    Extensions(&'static [&'static str]),
}

#[derive(Clone, Copy)]
pub(super) enum BuildKind {
    /// With the name of the template's scenario.
    RunsAsItIs(&'static str),
    /// `steps` are what its user types. `extensions` are its sources'. `compile` tells whether the code compiled.
    Compiled {
        steps: &'static [&'static str],
        extensions: &'static [&'static str],
        compile: fn(&Path) -> Result<bool>,
    },
}

const fn language(
    name: &'static str,
    aliases: &'static [&'static str],
    marker: Marker,
    build_kind: BuildKind,
) -> Language {
    Language { name, aliases, sdk: name, bindings: || Ok(Vec::new()), marker, build_kind }
}

const fn compiled(extensions: &'static [&'static str], compile: fn(&Path) -> Result<bool>) -> BuildKind {
    BuildKind::Compiled { steps: &["callboard build"], extensions, compile }
}

/// A project is in the first whose marker it has.
static LANGUAGES: &[Language] = &[
    Language {
        bindings: rust_bindings,
        ..language("rust", &["rs"], Marker::Manifest("Cargo.toml"), compiled(&["rs"], toolchains::rust))
    },
    language("go", &[], Marker::Manifest("go.mod"), compiled(&["go"], toolchains::go)),
    language(
        "assemblyscript",
        &["as"],
        Marker::Manifest("asconfig.json"),
        BuildKind::Compiled {
            steps: &["npm install", "callboard build"],
            extensions: &["ts"],
            compile: toolchains::assemblyscript,
        },
    ),
    Language {
        bindings: c_bindings,
        ..language(
            "c",
            &[],
            Marker::Extensions(toolchains::C_EXTENSIONS),
            compiled(toolchains::C_EXTENSIONS, toolchains::c),
        )
    },
    Language {
        sdk: "js",
        ..language("ts", &["typescript"], Marker::Extensions(&["ts"]), BuildKind::RunsAsItIs("scenario.ts"))
    },
    language("js", &["javascript"], Marker::Extensions(&["js", "mjs"]), BuildKind::RunsAsItIs("scenario.js")),
    Language {
        sdk: "python",
        ..language("py", &["python"], Marker::Extensions(&["py"]), BuildKind::RunsAsItIs("scenario.py"))
    },
];

impl Language {
    pub(super) fn write_sdk(&self, project: &Path) -> Result<()> {
        files::write_sdk(project, self.sdk, (self.bindings)()?)
    }

    pub(super) fn of_project(folder: &Path) -> Result<&'static Self> {
        let mut sought = Vec::new();
        for language in LANGUAGES {
            match language.marker {
                Marker::Manifest(name) if folder.join(name).is_file() => return Ok(language),
                Marker::Extensions(all) if !sources(folder, all)?.is_empty() => return Ok(language),
                Marker::Manifest(name) => sought.push(name.to_owned()),
                Marker::Extensions(all) => sought.push(format!("*.{}", all[0])),
            }
        }
        bail!(
            "{} is no scenario project: it has none of {}. `callboard new` starts one",
            folder.display(),
            sought.join(", ")
        )
    }
}

impl clap::ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        LANGUAGES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).aliases(self.aliases))
    }
}
