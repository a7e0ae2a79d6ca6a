//! `callboard new` in a Godot project.
//!
//! Invariant: it changes none of the game's files, and what it adds, Godot neither imports nor exports.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use callboard_bundle as bundle;
use callboard_sandbox::read_text;

use super::files::{self, Files};
use super::languages::Language;

pub(super) const TESTS_FOLDER: &str = "callboard-tests";
const PROJECT_FILE: &str = "project.godot";
/// Of the project files that Godot 4 writes.
const CONFIG_VERSION: u32 = 5;

pub(super) fn is_project(folder: &Path) -> bool {
    folder.join(PROJECT_FILE).is_file()
}

pub(super) fn start_tests(folder: &Path, language: &Language) -> Result<()> {
    let text = read_text(&folder.join(PROJECT_FILE))?;
    let version =
        text.lines().find_map(|line| line.strip_prefix("config_version=")?.trim().parse::<u32>().ok());
    ensure!(
        version.is_none_or(|version| version >= CONFIG_VERSION),
        "{} is a Godot 3 project, which needs the add-on and --launch; `callboard new` in another folder starts its tests",
        folder.display()
    );
    let (test, name, for_editor) = match language.name {
        "js" => ("game.test.js", "game.test.js", "jsconfig.json"),
        "ts" => ("game.test.js", "game.test.ts", "tsconfig.json"),
        "py" => ("test_game.py", "test_game.py", "pyproject.toml"),
        other => bail!(
            "in a Godot project, --lang is js, ts or py; start a project in {other} in a folder of its own"
        ),
    };
    let bundled = |path: &str| bundle::file(&format!("templates/{path}")).to_vec();
    let in_tests = |name: &str| format!("{TESTS_FOLDER}/{name}");
    let new_files: Files = vec![
        ("callboard.toml".into(), bundled("godot/callboard.toml")),
        (in_tests(name), bundled(&format!("godot/{test}"))),
        (in_tests(for_editor), bundled(&format!("{}/{for_editor}", language.name))),
        (in_tests(".gitignore"), format!("/{}/\n", super::layout::SDK_FOLDER).into()),
        (in_tests(".gdignore"), Vec::new()),
    ];
    for (path, _) in &new_files {
        ensure!(!folder.join(path).exists(), "{} already exists", folder.join(path).display());
    }
    files::write(folder, new_files)?;
    // Failures leave their screenshots there.
    files::write(folder, vec![("callboard-output/.gdignore".into(), Vec::new())])?;
    language.write_sdk(&folder.join(TESTS_FOLDER))
}
