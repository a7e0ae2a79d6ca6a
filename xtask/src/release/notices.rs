//! Checks the licences of what we depend on, and gathers the notices for what the program and the wheel hold.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use spdx::{Expression, Licensee, ParseMode};

use crate::guests::{interpreter, toolchains};
use crate::{bundles, cargo, root};

const OUTPUT: &str = "host/cli/generated/NOTICES.txt";
/// Those of .github/workflows/release.yml.
const TARGETS: [&str; 4] = [
    "--target=x86_64-unknown-linux-gnu",
    "--target=aarch64-unknown-linux-gnu",
    "--target=aarch64-apple-darwin",
    "--target=x86_64-pc-windows-msvc",
];
/// Licences that ask no more of users than a notice. Where a package offers a choice, the first is taken.
const ACCEPTED: [&str; 11] = [
    "MIT",
    "Apache-2.0",
    "Apache-2.0 WITH LLVM-exception",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT-0",
    "Unicode-3.0",
    "Zlib",
];
/// What componentize-py's wheel holds without its notice, as found from the interpreter's symbols. SQLite and libc++
/// ask for none, and wasi-libc is listed already. Look again when that package is upgraded.
const IN_PYTHON: [(&str, &str); 23] = [
    ("CPython, Copyright (c) 2001 Python Software Foundation", "Python-2.0"),
    ("Expat, Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper", "MIT"),
    ("Expat, Copyright (c) 2001-2025 Expat maintainers", "MIT"),
    ("HACL*, Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation", "MIT"),
    ("HACL*, Copyright (c) 2022-2023 HACL* Contributors", "MIT"),
    ("SipHash, Copyright (c) 2013 Marek Majkowski", "MIT"),
    ("asyncio's parts of uvloop, Copyright (c) 2015-2021 MagicStack Inc.", "MIT"),
    ("tarfile, Copyright (c) 2002 Lars Gustaebel", "MIT"),
    ("tomllib, Copyright (c) 2021 Taneli Hukkinen", "MIT"),
    ("optparse, Copyright (c) 2001-2006 Gregory P. Ward", "BSD-3-Clause"),
    ("http.cookies, Copyright (c) 2000 Timothy O'Malley", "HPND"),
    ("logging, Copyright (c) 2001-2023 Vinay Sajip", "HPND"),
    ("platform, Copyright (c) 1999-2000 Marc-Andre Lemburg, and 2000-2010 eGenix.com Software GmbH", "HPND"),
    ("_pyrepl, Copyright (c) 2000-2010 Michael Hudson-Doyle and others", "HPND"),
    ("trace, Copyright (c) 1991-2001 CWI, Automatrix, Bioreason, Mojam Media and others", "HPND"),
    ("xml.etree and xmlrpc, Copyright (c) 1999-2009 Secret Labs AB and Fredrik Lundh", "HPND"),
    ("libmpdec, Copyright (c) 2008-2020 Stefan Krah", "BSD-2-Clause"),
    ("the Mersenne Twister, Copyright (c) 1997-2002 Makoto Matsumoto and Takuji Nishimura", "BSD-3-Clause"),
    ("cfuhash, Copyright (c) 2005 Don Owens", "BSD-3-Clause"),
    ("dtoa", "dtoa"),
    ("zlib, Copyright (c) 1995-2024 Jean-loup Gailly and Mark Adler", "Zlib"),
    ("the Unicode Character Database, Copyright (c) 1991-2024 Unicode, Inc.", "Unicode-3.0"),
    ("PyO3, anyhow, num-bigint, once_cell, wasip2 and wit-dylib-ffi", "Apache-2.0"),
];
const PREFACE: &str = "\
Callboard is under the MIT licence or the Apache licence 2.0, at your option. Its program and its Python package also
hold the work below, not all of it on every platform. Each text follows the list of what it covers.
";

pub(crate) fn write() -> Result<()> {
    Ok(fs::write(root().join(OUTPUT), gather()?)?)
}

pub(crate) fn check() -> Result<()> {
    let is_fresh = gather()? == fs::read_to_string(root().join(OUTPUT))?;
    ensure!(is_fresh, "{OUTPUT} lags behind the dependencies; run `cargo xtask notices`");
    Ok(())
}

/// Texts by their words alone, each with its first form and the works that it covers.
#[derive(Default)]
struct Notices(BTreeMap<String, (String, BTreeSet<String>)>);

impl Notices {
    fn add(&mut self, work: &str, text: &str) {
        let lines: Vec<_> = text.trim_matches(['\r', '\n']).lines().map(str::trim_end).collect();
        let entry = self.0.entry(text.split_whitespace().collect());
        entry.or_insert_with(|| (lines.join("\n"), BTreeSet::new())).1.insert(work.to_owned());
    }

    fn add_file(&mut self, work: &str, file: &Path) -> Result<()> {
        let bytes =
            fs::read(file).with_context(|| format!("reading the licence of {work}, {}", file.display()))?;
        self.add(work, &String::from_utf8_lossy(&bytes));
        Ok(())
    }

    fn add_package(&mut self, package: &Value) -> Result<()> {
        let (name, licences) = (text(package, "name"), chosen_licences(package)?);
        let folder = cargo::folder_of(package)?;
        let mut files = licence_files(&folder)?;
        // Some hold only the path of a file that was outside the package.
        files.retain(|file| file.metadata().is_ok_and(|it| it.len() > 100));
        let is_named = |file: &Path, part| file.file_name().is_some_and(|it| upper(it).contains(part));
        // It is never among the accepted, so it is one that we did not choose.
        files.retain(|file| !is_named(file, "GPL"));
        if licences.iter().all(|it| it.name == "MIT") && files.iter().any(|it| is_named(it, "MIT")) {
            files.retain(|file| !is_named(file, "APACHE") && !is_named(file, "UNLICENSE"));
        }
        if files.is_empty() {
            let home = package["repository"].as_str().map(|it| format!(" ({it})")).unwrap_or_default();
            licences.iter().for_each(|licence| self.add(&format!("{name}{home}"), licence.text()));
        }
        files.iter().try_for_each(|file| self.add_file(name, file))
    }
}

fn gather() -> Result<String> {
    let mut notices = Notices::default();
    // The libraries' users ship their dependencies, so those are checked too.
    for package in others(root(), &[&["--workspace", "--exclude=xtask"], &TARGETS[..]].concat())? {
        chosen_licences(&package)?;
    }
    let program = others(root(), &[&["--package=callboard"], &TARGETS[..]].concat())?;
    let environments = others(&root().join("guests/environments"), &["--target", toolchains::RUST_TARGET])?;
    program.iter().chain(&environments).try_for_each(|package| notices.add_package(package))?;

    let zig = toolchains::zig()?.with_file_name("");
    for (work, file) in [
        ("QuickJS", interpreter::quickjs_sources()?.join("LICENSE")),
        ("Zig's runtime, in the JavaScript interpreter", zig.join("LICENSE")),
        ("wasi-libc", zig.join("lib/libc/wasi/LICENSE")),
        ("wasi-libc", zig.join("lib/libc/wasi/LICENSE-MIT")),
        ("musl, in wasi-libc", zig.join("lib/libc/musl/COPYRIGHT")),
        ("cloudlibc, in wasi-libc", zig.join("lib/libc/wasi/libc-bottom-half/cloudlibc/LICENSE")),
    ] {
        notices.add_file(work, &file)?;
    }
    for folder in bundles::packages()? {
        let manifest: Value = serde_json::from_slice(&fs::read(folder.join("package.json"))?)?;
        let files = licence_files(&folder)?;
        chosen_licences(&manifest)?;
        ensure!(!files.is_empty(), "{} has no licence file", folder.display());
        files.iter().try_for_each(|file| notices.add_file(text(&manifest, "name"), file))?;
    }
    let standard = |licence| spdx::license_id(licence).map(|it| it.text()).context("SPDX knows it");
    notices.add("Rust's standard library", standard("Apache-2.0")?);
    for (work, licence) in IN_PYTHON {
        notices.add(&format!("{work}, in the Python interpreter"), standard(licence)?);
    }

    let mut sections: Vec<_> =
        notices.0.into_values().map(|(text, works)| (Vec::from_iter(works), text)).collect();
    sections.sort();
    let rule = "=".repeat(80);
    let section =
        |(works, text): (Vec<String>, String)| format!("\n{rule}\n{}\n{rule}\n\n{text}\n", works.join("\n"));
    Ok(PREFACE.to_owned() + &sections.into_iter().map(section).collect::<String>())
}

/// The linked packages that are not ours.
fn others(workspace: &Path, selection: &[&str]) -> Result<Vec<Value>> {
    let (linked, mut packages) = (cargo::linked(workspace, selection)?, cargo::packages(workspace)?);
    packages.retain(|it| {
        !it["source"].is_null() && linked.contains(&(text(it, "name").into(), text(it, "version").into()))
    });
    Ok(packages)
}

fn chosen_licences(package: &Value) -> Result<Vec<spdx::LicenseId>> {
    let (name, licence) = (text(package, "name"), text(package, "license"));
    let accepted = ACCEPTED.iter().map(|it| Licensee::parse(it)).collect::<Result<Vec<_>, _>>()?;
    let chosen = Expression::parse_mode(licence, ParseMode::LAX)
        .ok()
        .and_then(|it| it.minimized_requirements(&accepted).ok());
    let chosen = chosen.with_context(|| format!("{name} is under `{licence}`, which we do not accept"))?;
    Ok(chosen.iter().filter_map(|it| it.license.id()).collect())
}

/// Those of the C code that a package brings along are further down.
fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = upper(&entry.file_name());
        let is_licence = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];
        if entry.path().is_dir() && !["TESTS", "EXAMPLES", "BENCHES"].contains(&&*name) {
            found.extend(licence_files(&entry.path())?);
        } else if is_licence.iter().any(|start| name.starts_with(start)) && !name.ends_with(".RS") {
            found.push(entry.path());
        }
    }
    found.sort();
    Ok(found)
}

fn upper(name: &std::ffi::OsStr) -> String {
    name.to_string_lossy().to_uppercase()
}

fn text<'a>(package: &'a Value, field: &str) -> &'a str {
    package[field].as_str().unwrap_or_default()
}

#[test]
fn a_licence_that_asks_more_than_a_notice_is_refused() {
    let chosen =
        |licence: &str| chosen_licences(&serde_json::json!({ "name": "x", "license": licence })).ok();
    assert_eq!(chosen("GPL-3.0-only OR Zlib/MIT").unwrap()[0].name, "MIT");
    for refused in ["GPL-3.0-only", "MIT AND MPL-2.0", ""] {
        assert!(chosen(refused).is_none(), "{refused}");
    }
}
