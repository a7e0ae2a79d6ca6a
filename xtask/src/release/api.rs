//! Lists the public Rust items, a line each, and checks that every release's lines are still there.
//!
//! Invariant: whatever can break a user's source changes or removes a line. A new item only adds one.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use public_api::PublicItem;
use public_api::tokens::Token;
use serde_json::Value;

use crate::guests::{run, toolchains};
use crate::root;

/// The last two are here for the items that `callboard_engine` passes on.
const HOST_CRATES: [&str; 5] =
    ["callboard_api", "callboard_bevy", "callboard_engine", "callboard_engine_api", "callboard_kit"];
/// Traits that follow from a type's private fields without anybody relying on them, and traits that it lacks.
const INCIDENTAL: [&str; 5] =
    ["Freeze for", "UnsafeUnpin for", "UnwindSafe for", "StructuralPartialEq for", " !"];
const RELEASES: &str = "tests/releases";
const LIST: &str = "made/rust-api.txt";

pub(crate) fn keep() -> Result<()> {
    let file = root().join(RELEASES).join(env!("CARGO_PKG_VERSION")).join(LIST);
    ensure!(!file.exists(), "{} is kept already, and a release's files never change", file.display());
    Ok(fs::write(file, todays_lines()?.into_iter().map(|line| line + "\n").collect::<String>())?)
}

pub(crate) fn check() -> Result<()> {
    let today = todays_lines()?;
    for release in fs::read_dir(root().join(RELEASES))? {
        let file = release?.path().join(LIST);
        let promised = fs::read_to_string(&file).with_context(|| file.display().to_string())?;
        // Users name these items through `callboard_engine`, whichever crate defines them.
        let promised = promised.replace("callboard_runtime", "callboard_engine_api");
        let lost: Vec<_> = promised.lines().filter(|line| !today.contains(*line)).collect();
        ensure!(
            lost.is_empty(),
            "these items of {} are gone or changed:\n{}",
            file.display(),
            lost.join("\n")
        );
    }
    Ok(())
}

fn todays_lines() -> Result<BTreeSet<String>> {
    // The same targets and folders as the linters have, so that their builds of the dependencies are used.
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), Into::into);
    run(document(root()).args(["--workspace", "--lib", "--examples"]))?;
    let guests = root().join("target/tmp/rust-guests");
    run(document(&root().join("guests/rust"))
        .args(["--release", "--target", toolchains::RUST_TARGET, "--target-dir"])
        .arg(&guests)
        .env("PATH", toolchains::path_with_rust()?))?;

    let sdk = guests.join(toolchains::RUST_TARGET).join("doc/callboard.json");
    let mut lines = BTreeSet::new();
    for file in HOST_CRATES.iter().map(|name| target.join(format!("doc/{name}.json"))).chain([sdk]) {
        let context = || format!("reading {}; `public-api` has to fit this Rust's rustdoc", file.display());
        lines.extend(lines_of(&file).with_context(context)?);
    }
    Ok(lines)
}

fn document(folder: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["doc", "--quiet", "--locked", "--no-deps"]).current_dir(folder);
    cargo.env("RUSTDOC", root().join("scripts/rustdoc-json"));
    cargo
}

fn lines_of(file: &Path) -> Result<Vec<String>> {
    let api = public_api::Builder::from_rustdoc_json(file).omit_blanket_impls(true).build()?;
    let docs: Value = serde_json::from_slice(&fs::read(file)?)?;
    let library = file.file_stem().unwrap_or_default().display();
    let entry = |id: u32| &docs["index"][id.to_string()];
    // A function or constant of a trait's `impl` follows from that line.
    let is_implied = |item: &PublicItem| {
        let is_of_trait =
            item.parent_id().is_some_and(|id| entry(id.0)["inner"]["impl"]["trait"].is_object());
        is_of_trait && entry(item.id().0)["inner"]["assoc_type"].is_null()
    };
    let line = |item: &PublicItem| {
        let text = without_modules(&item.tokens().map(Token::text).collect::<String>());
        match fixed_members(&docs["index"], entry(item.id().0)).filter(|_| !text.contains("Sealed")) {
            Some(names) => format!("{library}: {text} {{ {} }}", names.join(", ")),
            None => format!("{library}: {text}"),
        }
    };
    let is_promised = |line: &String| !INCIDENTAL.iter().any(|part| line.contains(part));
    Ok(api.items().filter(|item| !is_implied(item)).map(line).filter(is_promised).collect())
}

/// The members to which adding one breaks a user: a closed struct's fields, a closed enum's variants, or what a
/// trait requires.
fn fixed_members<'a>(index: &'a Value, item: &Value) -> Option<Vec<&'a str>> {
    let (inner, is_open) = (&item["inner"], item["attrs"].as_array()?.contains(&"non_exhaustive".into()));
    let fields = &inner["struct"]["kind"]["plain"];
    let ids = match () {
        () if inner["trait"].is_object() => &inner["trait"]["items"],
        () if is_open => return None,
        () if fields["has_stripped_fields"] == false => &fields["fields"],
        () => &inner["enum"]["variants"],
    };
    let members = ids.as_array()?.iter().map(|id| &index[id.to_string()]);
    Some(
        members
            .filter(|it| it["inner"]["function"]["has_body"] != true)
            .filter_map(|it| it["name"].as_str())
            .collect(),
    )
}

/// Rustdoc names a type by the module that defines it, which may be private and may change.
fn without_modules(line: &str) -> String {
    let is_word = |it: char| it.is_alphanumeric() || it == '_';
    let mut parts: Vec<_> = line.split("::").collect();
    let last = parts.pop().unwrap_or_default();
    let mut text = String::new();
    for part in parts {
        let (before, word) = part.split_at(part.trim_end_matches(is_word).len());
        match word.starts_with(char::is_lowercase) {
            true => text += before,
            false => text += &format!("{part}::"),
        }
    }
    text + last
}

#[test]
fn a_line_keeps_types_and_members_but_no_modules() {
    let line = "pub fn a::b::Job<E>::new(&c::Hold, Self::Item) -> core::option::Option<<T as x::Y>::Z>";
    assert_eq!(without_modules(line), "pub fn Job<E>::new(&Hold, Self::Item) -> Option<<T as Y>::Z>");
}
