//! Compiled guests still run, scripts' sources still build, and the WIT package has only grown.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use wit_component::{ComponentEncoder, StringEncoding};
use wit_parser::{ManglingAndAbi, Resolve, TypeDefKind, WorldId, WorldItem};

use super::{Release, copy_folder};
use crate::support::guests::{assert_report, has_toolchain, new_project, with_tools};
use crate::support::{Output, Project, root};

pub(super) fn keep(release: &Release) {
    copy_folder(&root().join("wit"), &release.made("wit"));
    copy_folder(&root().join("guests/examples"), &release.made("sources"));

    let project = new_project("c");
    fs::copy(release.made("sources/errand.c"), project.path("scenario.c")).unwrap();
    project.build().exits(0);
    // Again, but small, and without the paths that debug information holds.
    let sdk = Path::new(".callboard/guests/c");
    let parts =
        fs::read_dir(project.path("").join(sdk)).unwrap().map(|entry| sdk.join(entry.unwrap().file_name()));
    let mut zig = Command::new("zig");
    zig.args(["cc", "--target=wasm32-wasi", "-mexec-model=reactor", "-Os", "-s", "scenario.c", "-I"])
        .arg(sdk);
    zig.args(parts.filter(|file| file.extension().is_some_and(|it| it == "c" || it == "o")));
    zig.arg("-o").arg(release.made("errand.wasm")).current_dir(project.path(""));
    assert!(with_tools(&mut zig).status().unwrap().success());
    release.write("errand.json", &project.report(release.made("errand.wasm").to_str().unwrap(), &[]));
}

#[test]
fn a_releases_compiled_guest_gives_the_same_report() {
    for release in Release::all() {
        let project = Project::new(&[]);
        let mut command = project.command();
        command.args(["run", "--json"]).arg(release.made("errand.wasm"));
        let report = Output::of(&mut command).exits(0).json();
        release.assert_simulated(&release.read("errand.json"), &report);
        assert_report(&report, &json!({ "result": { "reached": true } }));
    }
}

#[test]
fn a_releases_sources_build_with_todays_sdks() {
    for (language, kept, source, runnable) in [
        ("js", "errand.js", "scenario.js", "scenario.js"),
        ("ts", "errand.ts", "scenario.ts", "scenario.ts"),
        ("py", "errand.py", "scenario.py", "scenario.py"),
        ("rust", "errand.rs", "src/lib.rs", "scenario.test.wasm"),
        ("c", "errand.c", "scenario.c", "scenario.test.wasm"),
        ("go", "errand.go", "main.go", "scenario.test.wasm"),
        ("assemblyscript", "errand.as.ts", "scenario.ts", "scenario.test.wasm"),
    ] {
        for release in Release::all() {
            let code = fs::read(release.made("sources").join(kept)).unwrap();
            // `languages` builds today's, and builds take long.
            let is_todays = code == fs::read(root().join("guests/examples").join(kept)).unwrap();
            if has_toolchain(language) && !(is_todays && runnable != source) {
                let project = new_project(language);
                project.write(source, code);
                project.build().exits(0);
                release.assert_simulated(&release.read("errand.json"), &project.report(runnable, &[]));
            }
        }
    }
}

fn scenario_world(folder: &Path) -> (Resolve, WorldId) {
    let mut resolve = Resolve::default();
    let (package, _) = resolve.push_dir(folder).unwrap();
    let world = resolve.select_world(&[package], Some("scenario")).unwrap();
    (resolve, world)
}

/// The names that bindings are generated from. Fields and cases have their place, which C's bindings show.
fn names((resolve, world): &(Resolve, WorldId)) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for item in resolve.worlds[*world].imports.values() {
        let WorldItem::Interface { id, .. } = item else { continue };
        let (interface, prefix) = (&resolve.interfaces[*id], resolve.id_of(*id).unwrap());
        names.extend(interface.functions.keys().map(|name| format!("{prefix}#{name}()")));
        for (name, id) in &interface.types {
            let members: Vec<_> = match &resolve.types[*id].kind {
                TypeDefKind::Record(it) => it.fields.iter().map(|it| &it.name).collect(),
                TypeDefKind::Enum(it) => it.cases.iter().map(|it| &it.name).collect(),
                TypeDefKind::Variant(it) => it.cases.iter().map(|it| &it.name).collect(),
                _ => Vec::new(),
            };
            names.insert(format!("{prefix}#{name}"));
            names.extend(
                members.iter().enumerate().map(|(place, it)| format!("{prefix}#{name}.{it}, at {place}")),
            );
        }
    }
    names
}

#[test]
fn todays_wit_has_every_name_and_fits_every_import_of_a_releases() {
    let today = names(&scenario_world(&root().join("wit")));
    for release in Release::all() {
        let kept = scenario_world(&release.made("wit"));
        assert_eq!(
            names(&kept).difference(&today).collect::<Vec<_>>(),
            Vec::<&String>::new(),
            "these are gone"
        );

        // It imports every function, and traps as soon as it is run: so it traps only if all of them were linked.
        let (resolve, world) = kept;
        let mut module = wit_component::dummy_module(&resolve, world, ManglingAndAbi::Standard32);
        wit_component::embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8).unwrap();
        let project = Project::new(&[]);
        project.write("all.wasm", ComponentEncoder::default().module(&module).unwrap().encode().unwrap());
        assert_report(
            &project.report("all.wasm", &[]),
            &json!({ "outcome": "trapped", "message": "unreachable" }),
        );
    }
}
