//! The templates and SDKs that the binary carries, and writing them out.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use wit_bindgen_core::wit_parser::{Resolve, SourceMap, WorldKey};

use super::generated::wit::WIT;
use super::{Language, OUTPUT, SDK_FOLDER};

type Files = Vec<(String, Vec<u8>)>;

/// Files from a folder of guests/, by their paths from there. A template's manifests end in `.in`, so that no
/// tool takes it for a project.
macro_rules! embed {
    ($folder:literal: $($path:literal),*) => {
        vec![$((
            $path.trim_end_matches(".in").to_owned(),
            include_bytes!(concat!("../../../../guests/", $folder, "/", $path)).to_vec(),
        )),*]
    };
}

const SETTINGS: &str = "\
# The level, seed, limits and grants of this project's runs and tests.
level = \"/Game/Maps/Empty\"
";

pub(super) fn template(language: Language) -> Files {
    let script_files =
        || [embed!("templates/js": "scenario.test.js"), embed!("templates/ts": "tsconfig.json")];
    let mut files = match language {
        Language::Js => {
            let [test, mut settings] = script_files();
            settings[0].0 = "jsconfig.json".into();
            [embed!("templates/js": "scenario.js"), test, settings].concat()
        }
        Language::Ts => {
            let [mut test, settings] = script_files();
            test[0].0 = "scenario.test.ts".into();
            [embed!("templates/ts": "scenario.ts"), test, settings].concat()
        }
        Language::Py => embed!("templates/py": "scenario.py", "test_scenario.py", "pyproject.toml.in"),
        Language::Rust => embed!("templates/rust": "Cargo.toml.in", "src/lib.rs"),
        Language::C => embed!("templates/c": "scenario.c", "compile_flags.txt"),
        Language::Go => embed!("templates/go": "go.mod.in", "main.go"),
        Language::AssemblyScript => {
            embed!("templates/assemblyscript": "scenario.ts", "asconfig.json", "package.json.in")
        }
    };
    files.push(("callboard.toml".into(), SETTINGS.into()));
    files
        .push((".gitignore".into(), format!("/{SDK_FOLDER}/\n/{OUTPUT}\n/node_modules/\n/target/\n").into()));
    files
}

/// The SDK keeps its place beside wit/, where the Rust one looks for it.
pub(super) fn write_sdk(project: &Path, language: Language) -> Result<()> {
    let root = project.join(SDK_FOLDER);
    let (folder, files) = match language {
        Language::Js | Language::Ts => {
            ("js", embed!("js": "index.d.ts", "globals.d.ts", "generated/commands.d.ts"))
        }
        Language::Py => {
            let modules = callboard_sandbox::PYTHON_SDK.iter();
            ("python", modules.map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect())
        }
        Language::Rust => {
            write(
                &root,
                WIT.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect(),
            )?;
            let files = embed!("rust":
                "Cargo.toml", "src/lib.rs", "src/call.rs", "src/convert.rs", "src/error.rs", "src/executor.rs",
                "src/scenario.rs", "src/testing.rs", "src/vector.rs", "src/world.rs",
                "src/generated/mod.rs", "src/generated/commands.rs", "src/generated/types.rs"
            );
            ("rust", files)
        }
        Language::C => ("c", [embed!("c": "callboard.h", "callboard.c"), c_bindings()?].concat()),
        Language::Go => ("go", embed!("go": "go.mod", "callboard.go", "scenario.go")),
        Language::AssemblyScript => ("assemblyscript", embed!("assemblyscript": "callboard.ts")),
    };
    write(&root.join("guests").join(folder), files)
}

/// cb.h, cb.c and cb_component_type.o, with names such as `cb_actors_spawn_actor`.
fn c_bindings() -> Result<Files> {
    let mut sources = SourceMap::new();
    for (path, text) in WIT {
        sources.push(Path::new(path), *text);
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
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(&path, content))
            .with_context(|| format!("{} cannot be written", path.display()))?;
    }
    Ok(())
}
