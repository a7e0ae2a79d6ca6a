//! Builds the JavaScript interpreter that the binary embeds.
//!
//! Invariant: the output depends only on pinned inputs (zig, QuickJS from crates.io, and our C), so
//! anybody can check that the committed file is what they build.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{run, toolchains};
use crate::{cargo, root};

const SOURCES: &str = "guests/js/interpreter";
const OUTPUT: &str = "guests/js/interpreter/generated/quickjs.wasm";
const QUICKJS_FILES: [&str; 4] = ["quickjs.c", "libregexp.c", "libunicode.c", "dtoa.c"];

pub(crate) fn write() -> Result<()> {
    let output = root().join(OUTPUT);
    fs::create_dir_all(output.with_file_name(""))?;
    Ok(fs::write(output, build()?)?)
}

pub(crate) fn check() -> Result<()> {
    let fresh = build()? == fs::read(root().join(OUTPUT))?;
    ensure!(fresh, "{OUTPUT} is not what its sources build; run `cargo xtask interpreter`");
    Ok(())
}

fn build() -> Result<Vec<u8>> {
    let folder = root().join(SOURCES);
    let quickjs = quickjs_sources()?;
    let core = root().join("target/quickjs.core.wasm");
    fs::create_dir_all(core.with_file_name(""))?;
    run(Command::new(toolchains::zig()?)
        .args([
            "cc",
            "--target=wasm32-wasi",
            "-mexec-model=reactor",
            "-O2",
            "-s",
            "-D_GNU_SOURCE",
            "-DNDEBUG",
        ])
        .args(["-Wl,-z,stack-size=4194304", "-Wl,--import-memory", "-Wl,--export-memory"])
        .arg(format!("-I{}", quickjs.display()))
        .args(["interpreter.c", "small_json.c"].map(|file| folder.join(file)))
        .args(QUICKJS_FILES.map(|file| quickjs.join(file)))
        .arg("-o")
        .arg(&core))?;
    Ok(fs::read(core)?)
}

/// The manifest beside our C file exists to make cargo download them, and check them against its lock file.
pub(crate) fn quickjs_sources() -> Result<PathBuf> {
    let packages = cargo::packages(&root().join(SOURCES))?;
    let package =
        packages.iter().find(|it| it["name"] == "rquickjs-sys").context("cargo lists no rquickjs-sys")?;
    Ok(cargo::folder_of(package)?.join("quickjs"))
}
