//! Writes or compares every file that follows from `wit/` and the `.proto` files.

mod grpc;
mod guests;
mod reference;
mod rust;
mod rust_operations;
mod rust_types;
mod schema;

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::model::Model;
use crate::root;

/// Each generated file, from the top of the checkout, with its content.
fn generate() -> Result<Vec<(&'static str, String)>> {
    let model = Model::read(&root().join("wit"))?;
    let mut files = vec![
        ("host/api/src/generated/types.rs", rust::format(&rust_types::generate(&model)?)?),
        ("host/api/src/generated/operations.rs", rust::format(&rust_operations::generate(&model))?),
        ("host/api/src/generated/schemas.json", schema::generate(&model)),
        ("host/tongsim/src/generated/tongsim_lite.rs", grpc::generate()?),
        ("docs/commands.md", reference::generate(&model)),
    ];
    files.extend(guests::generate(&model)?);
    Ok(files)
}

fn stale_files() -> Result<Vec<(&'static str, String)>> {
    let mut files = generate()?;
    files.retain(|(path, fresh)| fs::read_to_string(root().join(path)).ok().as_ref() != Some(fresh));
    Ok(files)
}

/// Leaves fresh files untouched, so that nothing is rebuilt for them.
pub(crate) fn write() -> Result<()> {
    for (path, content) in stale_files()? {
        let file = root().join(path);
        fs::create_dir_all(file.parent().context("a generated file has a folder")?)?;
        fs::write(file, content).with_context(|| format!("writing {path}"))?;
        eprintln!("wrote {path}");
    }
    Ok(())
}

pub(crate) fn check() -> Result<()> {
    let stale: Vec<_> = stale_files()?.into_iter().map(|(path, _)| path).collect();
    ensure!(stale.is_empty(), "{} lags behind wit/; run `cargo xtask codegen`", stale.join(", "));
    Ok(())
}

#[test]
fn generated_files_are_fresh() {
    check().unwrap();
}
