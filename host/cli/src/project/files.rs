//! The templates and SDKs that the binary carries, and writing them out.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use callboard_bundle as bundle;
use callboard_runner::outputs::write_file;
use wit_bindgen_core::wit_parser::{Resolve, SourceMap, WorldKey};

use super::layout::{OUTPUT, SDK_FOLDER};

pub(super) type Files = Vec<(String, Vec<u8>)>;

const SETTINGS: &str = "\
# The level, seed, limits and grants of this project's runs and tests.
version = 1
# level = \"MyTestMap\"
";

fn bundled(folder: &str) -> Files {
    bundle::folder(folder).map(|(path, content)| (path.to_owned(), content.to_vec())).collect()
}

pub(super) fn template(language: &str) -> Files {
    let ignored = format!("/{SDK_FOLDER}/\n/{OUTPUT}\n/callboard-output/\n/node_modules/\n/target/\n");
    let mut files = bundled(&format!("templates/{language}"));
    files.extend([("callboard.toml".into(), SETTINGS.into()), (".gitignore".into(), ignored.into())]);
    files
}

pub(super) fn write_sdk(project: &Path, sdk: &str, bindings: Files) -> Result<()> {
    let mut files = bundled(&format!("sdks/{sdk}"));
    files.extend(bindings);
    write(&project.join(SDK_FOLDER).join("guests").join(sdk), files)
}

/// The WIT, where Rust's SDK looks for it.
pub(super) fn rust_bindings() -> Result<Files> {
    Ok(bundled("wit").into_iter().map(|(path, content)| (format!("../../wit/{path}"), content)).collect())
}

/// cb.h, cb.c and cb_component_type.o, with names such as `cb_actors_spawn_actor`.
pub(super) fn c_bindings() -> Result<Files> {
    let mut sources = SourceMap::new();
    for (path, text) in bundle::folder("wit") {
        sources.push(Path::new(path), str::from_utf8(text)?);
    }
    let mut resolve = Resolve::default();
    let package = resolve.push_group(sources.parse().map_err(|(_, error)| error)?)?;
    let world = resolve.select_world(&[package], Some("scenario"))?;
    let rename = (resolve.packages[package].interfaces.iter())
        .filter(|(_, id)| resolve.worlds[world].imports.contains_key(&WorldKey::Interface(**id)))
        .filter_map(|(name, id)| Some((resolve.id_of(*id)?, format!("cb_{}", name.replace('-', "_")))))
        .collect();
    let options = wit_bindgen_c::Opts { rename, rename_world: Some("cb".into()), ..Default::default() };
    let mut files = wit_bindgen_core::Files::default();
    options.build().generate(&mut resolve, world, &mut files)?;
    Ok(files.iter().map(|(name, content)| (name.to_owned(), content.to_vec())).collect())
}

/// Leaves files that are up to date untouched, so that nothing is rebuilt for them.
pub(super) fn write(folder: &Path, files: Files) -> Result<()> {
    for (path, content) in files {
        let path = folder.join(path);
        if fs::read(&path).is_ok_and(|old| old == content) {
            continue;
        }
        write_file(&path, &content).with_context(|| format!("{} cannot be written", path.display()))?;
    }
    Ok(())
}
