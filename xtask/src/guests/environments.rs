//! Builds the learning environments' script, which is committed so that a wheel needs no wasm toolchain.
//!
//! The check is against a digest of its own sources, not its bytes: those change with every new command in the SDK,
//! and a script that was built before them works as well.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use super::{run, toolchains};
use crate::root;

const SOURCES: &str = "guests/environments";
const OUTPUT: &str = "guests/python/callboard/envs/generated/tasks.wasm";
/// The name of the custom section that ends the module, and holds the digest.
const SECTION: &str = "callboard-sources";

fn digest_section() -> Result<Vec<u8>> {
    let folder = root().join(SOURCES);
    let mut files =
        fs::read_dir(folder.join("src"))?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    // FNV-1a: this guards against forgetting, not against anybody.
    let mut digest = 0xcbf2_9ce4_8422_2325_u64;
    for file in files.into_iter().chain([folder.join("Cargo.toml")]) {
        for byte in fs::read(file)?.into_iter().filter(|byte| *byte != b'\r') {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    let header = [0, (1 + SECTION.len() + size_of::<u64>()) as u8, SECTION.len() as u8];
    Ok([&header, SECTION.as_bytes(), &digest.to_le_bytes()].concat())
}

pub(crate) fn check() -> Result<()> {
    let is_fresh = fs::read(root().join(OUTPUT))?.ends_with(&digest_section()?);
    ensure!(is_fresh, "{OUTPUT} lags behind {SOURCES}; rebuild it with `cargo xtask environments`");
    Ok(())
}

pub(crate) fn write() -> Result<()> {
    let target = root().join("target/tmp/environments");
    // Panic messages would otherwise hold this machine's paths.
    let home = std::env::home_dir().unwrap_or_default();
    let cargo_home = std::env::var_os("CARGO_HOME").map_or(home.join(".cargo"), Into::into);
    let registries = fs::read_dir(cargo_home.join("registry/src"))?.map(|entry| Ok(entry?.path()));
    let prefixes = [Ok(root().to_owned())].into_iter().chain(registries).collect::<Result<Vec<_>>>()?;
    let flags: Vec<_> = prefixes.iter().map(|it| format!("--remap-path-prefix={}=.", it.display())).collect();
    run(Command::new("cargo")
        .args(["build", "--quiet", "--release", "--target", toolchains::RUST_TARGET, "--target-dir"])
        .arg(&target)
        .current_dir(root().join(SOURCES))
        .env("PATH", toolchains::path_with_rust()?)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env_remove("RUSTC"))?;
    let module = fs::read(target.join(toolchains::RUST_TARGET).join("release/callboard_environments.wasm"))?;
    Ok(fs::write(root().join(OUTPUT), [module, digest_section()?].concat())?)
}
