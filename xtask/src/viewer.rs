//! Bundles `viewer/` into the one script that the binary embeds, so that building Callboard needs no npm.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::root;

const OUTPUT: &str = "host/reports/src/page/generated/viewer.js";

pub(crate) fn write() -> Result<()> {
    Ok(fs::write(root().join(OUTPUT), bundle()?)?)
}

pub(crate) fn check() -> Result<()> {
    let is_fresh = bundle()? == fs::read(root().join(OUTPUT))?;
    ensure!(is_fresh, "{OUTPUT} is not what its sources build; run `cargo xtask viewer`");
    Ok(())
}

fn bundle() -> Result<Vec<u8>> {
    let npm = |arguments: &[&str]| {
        let output = Command::new("npm").args(arguments).current_dir(root().join("viewer")).output();
        let output = output.context("starting `npm`")?;
        ensure!(output.status.success(), "npm failed:\n{}", String::from_utf8_lossy(&output.stderr));
        Ok(output.stdout)
    };
    npm(&["ci", "--no-audit", "--no-fund"])?;
    npm(&["run", "--silent", "bundle"])
}
