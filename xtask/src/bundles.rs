//! Bundles npm projects into scripts that the binary embeds, so that building Callboard needs no npm.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::root;

pub(crate) struct Bundle {
    task: &'static str,
    folder: &'static str,
    arguments: &'static [&'static str],
    output: &'static str,
}

pub(crate) const PAGES: [Bundle; 3] = [
    page(&["viewer"], "host/reports/src/generated/viewer.js"),
    page(&["report"], "host/reports/src/generated/report.js"),
    page(&["inspector"], "host/inspector/src/generated/inspector.js"),
];
/// Other people's JavaScript that the sandbox holds.
pub(crate) const LIBRARIES: [Bundle; 2] = [
    library(&["vitest"], "guests/js/runtime/generated/vitest.js"),
    library(&["url"], "guests/js/runtime/generated/url.js"),
];

const fn page(arguments: &'static [&'static str], output: &'static str) -> Bundle {
    Bundle { task: "viewer", folder: "viewer", arguments, output }
}

const fn library(arguments: &'static [&'static str], output: &'static str) -> Bundle {
    Bundle { task: "libraries", folder: "guests/js/libraries", arguments, output }
}

impl Bundle {
    pub(crate) fn write(&self) -> Result<()> {
        Ok(fs::write(root().join(self.output), self.bundle(&[])?)?)
    }

    pub(crate) fn check(&self) -> Result<()> {
        let is_fresh = self.bundle(&[])? == fs::read(root().join(self.output))?;
        ensure!(is_fresh, "{} is not what its sources build; run `cargo xtask {}`", self.output, self.task);
        Ok(())
    }

    fn bundle(&self, flags: &[&str]) -> Result<Vec<u8>> {
        let npm = |arguments: &[&str]| {
            let output = Command::new("npm").args(arguments).current_dir(root().join(self.folder)).output();
            let output = output.context("starting `npm`")?;
            ensure!(output.status.success(), "npm failed:\n{}", String::from_utf8_lossy(&output.stderr));
            Ok(output.stdout)
        };
        npm(&["ci", "--no-audit", "--no-fund"])?;
        npm(&[&["run", "--silent", "bundle", "--"], self.arguments, flags].concat())
    }
}

/// The folder of each package that has code in a bundle.
pub(crate) fn packages() -> Result<Vec<PathBuf>> {
    let mut folders = Vec::new();
    for bundle in LIBRARIES.iter().chain(&PAGES) {
        let listed = String::from_utf8(bundle.bundle(&["--packages"])?)?;
        folders.extend(listed.lines().map(|package| root().join(bundle.folder).join(package)));
    }
    Ok(folders)
}
