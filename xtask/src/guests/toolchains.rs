//! Installs the toolchains that guests are built and linted with, each once, into the user's cache.
//!
//! The tests look for them in the same folder (tests/all/support/guests.rs). Nothing else on the machine
//! changes, but that rustup gains its wasm target where there is no micromamba.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::run;

const ZIG: &str = "ziglang==0.17.1";
const RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
pub(crate) const RUST_TARGET: &str = "wasm32-unknown-unknown";
const GO: &str = "go-nocgo>=1.24";
const PYTHON_LINTERS: [&str; 2] = ["ruff==0.14.*", "mypy==1.18.*"];
/// Each reads one version of the language. They import `pkg_resources`, which later setuptools lack.
const GDSCRIPT_LINTERS: [&str; 2] = ["gdtoolkit==3.6.*", "setuptools<80"];
const GDSCRIPT_4_LINTERS: [&str; 2] = ["gdtoolkit==4.5.*", "setuptools<80"];
const SHELL_LINTERS: [&str; 2] = ["actionlint", "shellcheck"];
const NODE_PACKAGES: [&str; 4] =
    ["assemblyscript@0.28", "@assemblyscript/wasi-shim@0.1", "typescript@5", "oxlint@1"];

fn folder() -> Result<PathBuf> {
    let default = || Some(std::env::home_dir()?.join(".cache/callboard-tools"));
    std::env::var_os("CALLBOARD_TOOLS_DIR")
        .map(PathBuf::from)
        .or_else(default)
        .context("there is no home folder")
}

/// Runs `install` on the tool's own folder, unless `proof` is already in it. Gives the path of `proof`.
fn provide(name: &str, proof: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let prefix = folder()?.join(name);
    if !prefix.join(proof).exists() {
        eprintln!("installing {name} into {}", prefix.display());
        fs::create_dir_all(folder()?)?;
        install(&prefix).with_context(|| format!("installing {name}"))?;
    }
    Ok(prefix.join(proof))
}

fn conda(prefix: &Path, packages: &[&str]) -> Result<()> {
    run(Command::new("micromamba")
        .args(["create", "--yes", "--quiet", "-c", "conda-forge", "-p"])
        .arg(prefix)
        .args(packages))
}

fn succeeds(program: &str, arguments: &[&str]) -> bool {
    Command::new(program).args(arguments).output().is_ok_and(|output| output.status.success())
}

fn pip(prefix: &Path, packages: &[&str]) -> Result<()> {
    run(Command::new("python3")
        .args(["-m", "pip", "install", "--quiet", "--upgrade", "--target"])
        .arg(prefix)
        .args(packages))
}

pub(crate) fn zig() -> Result<PathBuf> {
    provide("zig", "ziglang/zig", |prefix| pip(prefix, &[ZIG]))
}

/// A `PATH` whose cargo builds for wasm.
pub(crate) fn path_with_rust() -> Result<OsString> {
    let usual = std::env::var_os("PATH").unwrap_or_default();
    Ok(std::env::join_paths(
        [folder()?.join("rust-wasm/bin")].into_iter().chain(std::env::split_paths(&usual)),
    )?)
}

pub(crate) fn install() -> Result<()> {
    zig()?;
    // conda-forge's first, since it is pinned and leaves the user's own Rust as it is.
    if succeeds("micromamba", &["--version"]) {
        provide("rust-wasm", "bin/cargo", |prefix| conda(prefix, &RUST))?;
        provide("shell", "bin/actionlint", |prefix| conda(prefix, &SHELL_LINTERS))?;
    } else {
        run(Command::new("rustup").args(["target", "add", RUST_TARGET]))?;
    }
    if !succeeds("go", &["version"]) {
        provide("go", "bin/go", |prefix| conda(prefix, &[GO]))?;
    }
    provide("node", "node_modules/.bin/asc", |prefix| {
        run(Command::new("npm")
            .args(["install", "--no-audit", "--no-fund", "--prefix"])
            .arg(prefix)
            .args(NODE_PACKAGES))
    })?;
    provide("python", "bin/ruff", |prefix| pip(prefix, &PYTHON_LINTERS))?;
    provide("gdscript", "bin/gdlint", |prefix| pip(prefix, &GDSCRIPT_LINTERS))?;
    provide("gdscript4", "bin/gdlint", |prefix| pip(prefix, &GDSCRIPT_4_LINTERS))?;
    Ok(())
}
