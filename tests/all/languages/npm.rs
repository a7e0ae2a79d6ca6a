//! The npm package of types, as its user gets it.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::support::guests::{assert_report, has_toolchain, new_project, with_tools};
use crate::support::{Output, Project, assert_has, code_blocks, root};

#[test]
fn the_packed_types_check_a_new_project() {
    if !has_toolchain("npm") || !has_toolchain("tsc") {
        return;
    }
    let (home, project) = (Project::new(&[]), new_project("ts"));
    let run = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        Output::of(
            with_tools(&mut command).args(arguments).current_dir(project.path("")).env("HOME", home.path("")),
        )
    };
    // Nothing but the package can supply the types now.
    fs::remove_dir_all(project.path(".callboard")).unwrap();
    let settings = code_blocks("docs/typescript.md", "json");
    assert_eq!(settings, code_blocks("guests/js/README.md", "json"));
    project.write("tsconfig.json", &settings[0]);
    project.write("package.json", "{}");
    project.write("readme.ts", &code_blocks("guests/js/README.md", "ts")[0]);

    let source = root().join("guests/js");
    let packed =
        run("npm", &["pack", "--offline", "--json", source.to_str().unwrap()]).exits(0).json()[0].take();
    assert_eq!(
        packed["version"],
        env!("CARGO_PKG_VERSION"),
        "guests/js/package.json has the workspace's version"
    );
    let mut files: Vec<_> =
        packed["files"].as_array().unwrap().iter().map(|it| it["path"].as_str().unwrap()).collect();
    files.sort_unstable();
    assert_eq!(
        files.join(" "),
        "LICENSE-APACHE LICENSE-MIT README.md generated/commands.d.ts globals.d.ts index.d.ts package.json testing.d.ts ui.d.ts"
    );

    let tarball = format!("./{}", packed["filename"].as_str().unwrap());
    run("npm", &["install", "--offline", "--no-audit", "--no-fund", "--save-dev", &tarball]).exits(0);
    // They are copies, since npm packs no links.
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        let installed = fs::read(project.path("node_modules/callboard").join(licence)).unwrap();
        assert!(installed == fs::read(root().join(licence)).unwrap(), "guests/js/{licence} is out of date");
    }
    run("tsc", &[]).exits(0);
    assert_report(&project.report("readme.ts", &[]), &json!({}));
    assert_has(&project.callboard(&["test"]).exits(0).stdout, "1 passed");

    project.write("wrong.ts", "import { world } from 'callboard';\nworld.waitFrames({ framez: 2 });");
    let complaints = run("tsc", &[]).stdout;
    assert!(
        complaints.starts_with("wrong.ts(2,") && complaints.matches("error TS").count() == 1,
        "{complaints}"
    );
    assert_has(&complaints, "'framez' does not exist");
}
