//! `callboard new` and `callboard build`: scenario projects.
//!
//! Invariant: a project's SDK lives in its `.callboard` folder and is written from this binary on each
//! build, so it always matches the Callboard that runs it and nothing has to be downloaded.

mod files;
mod godot;
mod languages;
mod layout;
mod toolchains;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::languages::{BuildKind, Language};
use self::layout::{OUTPUT, SDK_FOLDER, sources};
use crate::exit::Verdict;
use crate::terminal;

/// The sources of the project in a folder, if it is one that has to be built.
fn sources_to_build(folder: &Path) -> Option<Vec<PathBuf>> {
    let BuildKind::Compiled { extensions, .. } = Language::of_project(folder).ok()?.build_kind else {
        return None;
    };
    sources(folder, extensions).ok().filter(|_| folder.join(SDK_FOLDER).is_dir())
}

pub(crate) fn needs_building(folder: &Path) -> bool {
    sources_to_build(folder).is_some()
}

/// The sources of the compiled project that a file is in, with their paths in the same form as the file's.
fn sources_beside(file: &Path) -> impl Iterator<Item = PathBuf> {
    let sources = sources_to_build(&Path::new(".").join(file).with_file_name(""));
    sources.into_iter().flatten().map(|source| file.with_file_name(source))
}

pub(crate) fn warn_if_only_a_source(file: &Path) {
    if sources_beside(file).any(|source| source == file) {
        terminal::note(&format!(
            "warning: {} has to be built; run `callboard build`, then {OUTPUT}",
            file.display()
        ));
    }
}

pub(crate) fn warn_if_outdated(file: &Path) {
    let changed = |file: &Path| fs::metadata(file).and_then(|it| it.modified()).ok();
    if file.ends_with(OUTPUT)
        && let Some(built) = changed(file)
        && let Some(newer) = sources_beside(file).find(|source| changed(source) > Some(built))
    {
        terminal::note(&format!(
            "warning: {} is older than {}; run `callboard build`",
            file.display(),
            newer.display()
        ));
    }
}

/// Starts a scenario project that passes its first test
#[derive(clap::Args)]
pub(crate) struct New {
    /// The folder to make it in, or a Godot 4 project to test [default: this folder, if it is such a project]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,

    /// Its language
    #[arg(long = "lang", value_name = "LANG", value_enum, ignore_case = true, default_value = "js")]
    language: Language,
}

impl New {
    pub(crate) fn execute(self) -> Result<Verdict> {
        let Self { folder, language } = self;
        let folder = folder.or_else(|| godot::is_project(".".as_ref()).then(|| ".".into()));
        let folder = folder.context("give the folder to make it in, as in `callboard new my-tests`")?;
        if godot::is_project(&folder) {
            godot::start_tests(&folder, &language)?;
            let (tests, folder) = (godot::TESTS_FOLDER, folder.display());
            terminal::note(&format!(
                "Made callboard.toml and {tests} in `{folder}`. Next, there:\n  callboard test"
            ));
            return Ok(Verdict::Passed);
        }
        let template = files::template(language.name);
        for (path, _) in &template {
            let path = folder.join(path);
            ensure!(!path.exists(), "{} already exists; give a new or empty folder", path.display());
        }
        files::write(&folder, template)?;
        language.write_sdk(&folder)?;
        let (set_up, scenario) = match language.build_kind {
            BuildKind::RunsAsItIs(script) => (&[][..], script),
            BuildKind::Compiled { steps, .. } => (steps, OUTPUT),
        };
        let set_up: String = set_up.iter().map(|step| format!("\n  {step}")).collect();
        terminal::note(&format!(
            "Made {0}. Next:\n  cd {0}{set_up}\n  callboard test\n  callboard run {scenario}",
            folder.display()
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
        language.write_sdk(&folder)?;
        let BuildKind::Compiled { compile, .. } = language.build_kind else {
            terminal::note("This project runs as it is. Its types for the editor are up to date.");
            return Ok(Verdict::Passed);
        };
        let built = compile(&folder)?;
        if built {
            terminal::result(&folder.join(OUTPUT).display().to_string());
        }
        Ok(Verdict::passed_if(built))
    }
}
