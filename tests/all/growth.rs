//! Commands can grow while guests compiled before that still run.
//!
//! "Before" is today's WIT with things taken out, and the guest is the C example, built against it.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use wit_bindgen_core::wit_parser::{Resolve, SourceMap};

use crate::support::guests::{assert_report, has_toolchain, new_project, with_tools};
use crate::support::{Project, assert_has, root};

/// Builds the project against a WIT whose lines have gone through `edit`, into `old.wasm`.
fn build_against(project: &Project, edit: impl Fn(&str) -> &str) {
    let mut sources = SourceMap::new();
    for file in fs::read_dir(root().join("wit")).unwrap().map(|file| file.unwrap().path()) {
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.lines().map(str::trim).filter(|line| !line.starts_with("///"));
        let text = lines.map(&edit).collect::<Vec<_>>().join("\n");
        // WIT has no empty records.
        sources.push(&file, text.replace("-request {\n\n}", "-request { arena: option<arena-id> }"));
    }
    let mut resolve = Resolve::default();
    let package = resolve.push_group(sources.parse().map_err(|(_, error)| error).unwrap()).unwrap();
    let world = resolve.select_world(&[package], Some("scenario")).unwrap();
    let interfaces = &resolve.packages[package].interfaces;
    let rename = interfaces
        .iter()
        .map(|(name, id)| (resolve.id_of(*id).unwrap(), format!("cb_{}", name.replace('-', "_"))));
    let options = wit_bindgen_c::Opts {
        rename: rename.collect(),
        rename_world: Some("cb".into()),
        ..Default::default()
    };
    let mut files = wit_bindgen_core::Files::default();
    options.build().generate(&mut resolve, world, &mut files).unwrap();

    let sdk = Path::new(".callboard/guests/c");
    files.iter().for_each(|(name, content)| project.write(sdk.join(name).to_str().unwrap(), content));
    let mut zig = Command::new("zig");
    zig.args([
        "cc",
        "--target=wasm32-wasi",
        "-mexec-model=reactor",
        "-O2",
        "-g",
        "-o",
        "old.wasm",
        "scenario.c",
        "-I",
    ]);
    zig.arg(sdk).args(["callboard.c", "cb.c", "cb_component_type.o"].map(|file| sdk.join(file)));
    assert!(with_tools(&mut zig).current_dir(project.path("")).status().unwrap().success());
}

#[test]
fn a_guest_built_before_fields_and_cases_were_added_does_the_same() {
    if !has_toolchain("c") {
        return;
    }
    let project = new_project("c");
    project.write("scenario.c", fs::read(root().join("guests/examples/errand.c")).unwrap());
    project.build().exits(0);
    let today = project.report("scenario.test.wasm", &[]);
    assert_report(&today, &json!({"result": {"reached": true}}));

    // Parameters, result fields, and an error code that comes before the one that the guest branches on.
    let added = [
        "arena: option<arena-id>,",
        "tolerance: option<f64>,",
        "actor-name: string,",
        "point: vec3,",
        "invalid-argument,",
    ];
    let wit: String = fs::read_dir(root().join("wit"))
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    added.iter().for_each(|line| assert_has(&wit, line));
    build_against(&project, |line| if added.contains(&line) { "" } else { line });
    assert_eq!(project.report("old.wasm", &[]), today);

    // A code that it has never heard of reaches it as the fallback.
    project.write(
        "scenario.c",
        r#"#include "callboard.h"
        CB_MAIN {
            cb_actors_destroy_actor_request_t ghost = {.actor = cb_actor_by_name("Ghost")};
            CB_ASSERT(!cb_actors_destroy_actor(&ghost, &cb_error) && cb_error.code == CB_TYPES_ERROR_CODE_INTERNAL);
        }"#,
    );
    build_against(&project, |line| if line == "not-found," { "" } else { line });
    assert_report(&project.report("old.wasm", &[]), &json!({}));

    // What is not growth is refused.
    for (changed, fault) in [
        ("arena: option<string>,", "field `arena`: it has another type"),
        ("planet: option<u32>,", "there is no field `planet` here"),
    ] {
        build_against(&project, |line| if line == added[0] { changed } else { line });
        let stderr = project.callboard(&["run", "old.wasm"]).exits(2).stderr;
        assert_has(&stderr, "`callboard:api/actors@1.0.0#destroy-actor` does not fit");
        assert_has(&stderr, fault);
    }
}
