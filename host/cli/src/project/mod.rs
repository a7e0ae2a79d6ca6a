//! `callboard new` and `callboard build`: scenario projects.
//!
//! Invariant: a project's SDK lives in its `.callboard` folder and is written from this binary on each
//! build, so it always matches the Callboard that runs it and nothing has to be downloaded.

mod files;
mod generated;
mod toolchains;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::exit::Verdict;
use crate::terminal;

const SDK_FOLDER: &str = ".callboard";
/// `callboard run` takes any name, and `callboard test` looks for this ending.
const OUTPUT: &str = "scenario.test.wasm";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    #[value(alias = "javascript")]
    Js,
    #[value(alias = "typescript")]
    Ts,
    #[value(alias = "python")]
    Py,
    #[value(alias = "rs")]
    Rust,
    C,
    Go,
    #[value(name = "assemblyscript", alias = "as")]
    AssemblyScript,
}

impl Language {
    fn of_project(folder: &Path) -> Result<Self> {
        let manifests =
            [("Cargo.toml", Self::Rust), ("go.mod", Self::Go), ("asconfig.json", Self::AssemblyScript)];
        if let Some((_, language)) = manifests.iter().find(|(manifest, _)| folder.join(manifest).is_file()) {
            return Ok(*language);
        }
        for (extensions, language) in [
            (toolchains::C_EXTENSIONS, Self::C),
            (&["ts"], Self::Ts),
            (&["js", "mjs"], Self::Js),
            (&["py"], Self::Py),
        ] {
            if !sources(folder, extensions)?.is_empty() {
                return Ok(language);
            }
        }
        bail!(
            "{} is no scenario project: it has no Cargo.toml, go.mod or asconfig.json, and no C, JavaScript, \
             TypeScript or Python files. `callboard new` starts one",
            folder.display()
        )
    }

    /// The file that runs without being built, if the language has one.
    fn script(self) -> Option<&'static str> {
        match self {
            Self::Js => Some("scenario.js"),
            Self::Ts => Some("scenario.ts"),
            Self::Py => Some("scenario.py"),
            _ => None,
        }
    }
}

/// The files with these extensions in a project and its `src` folder, by their sorted paths from the project.
fn sources(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for within in ["", "src"].map(Path::new).into_iter().filter(|within| folder.join(within).is_dir()) {
        for file in fs::read_dir(folder.join(within))? {
            paths.push(within.join(file?.file_name()));
        }
    }
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extensions.iter().any(|it| extension == *it))
    });
    paths.sort();
    Ok(paths)
}

/// Starts a scenario project that passes its first test
#[derive(clap::Args)]
pub(crate) struct New {
    /// The folder to make it in
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Its language
    #[arg(long = "lang", value_name = "LANG", value_enum, ignore_case = true, default_value_t = Language::Js)]
    language: Language,
}

impl New {
    pub(crate) fn execute(self) -> Result<Verdict> {
        let Self { folder, language } = self;
        let template = files::template(language);
        for (path, _) in &template {
            let path = folder.join(path);
            ensure!(!path.exists(), "{} already exists; give a new or empty folder", path.display());
        }
        files::write(&folder, template)?;
        files::write_sdk(&folder, language)?;
        let set_up = match language {
            Language::AssemblyScript => "\n  npm install\n  callboard build",
            _ if language.script().is_none() => "\n  callboard build",
            _ => "",
        };
        terminal::note(&format!(
            "Made {0}. Next:\n  cd {0}{set_up}\n  callboard test\n  callboard run {1}",
            folder.display(),
            language.script().unwrap_or(OUTPUT)
        ));
        Ok(Verdict::Passed)
    }
}

/// Builds a scenario project into scenario.test.wasm, and renews its SDK
#[derive(clap::Args)]
#[command(
    after_help = "JavaScript, TypeScript and Python run as they are; for them it only renews the editor's types."
)]
pub(crate) struct Build {
    /// The project's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

impl Build {
    pub(crate) fn execute(self) -> Result<Verdict> {
        let folder = self.folder;
        fs::read_dir(&folder).with_context(|| format!("{} cannot be read", folder.display()))?;
        let language = Language::of_project(&folder)?;
        files::write_sdk(&folder, language)?;
        let built = match language {
            Language::Rust => toolchains::rust(&folder)?,
            Language::C => toolchains::c(&folder)?,
            Language::Go => toolchains::go(&folder)?,
            Language::AssemblyScript => toolchains::assemblyscript(&folder)?,
            Language::Js | Language::Ts | Language::Py => {
                terminal::note("This project runs as it is. Its types for the editor are up to date.");
                return Ok(Verdict::Passed);
            }
        };
        if built {
            terminal::result(&folder.join(OUTPUT).display().to_string());
        }
        Ok(Verdict::passed_if(built))
    }
}
