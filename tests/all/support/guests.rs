//! Running small scripts, and building guests with the toolchains of `cargo xtask toolchains`.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::program::Output;
use super::{Project, assert_has, available};

/// Checks the fields of `report` that `expected` has. Of a message or a stack it gives only a part.
#[track_caller]
pub(crate) fn assert_report(report: &Value, expected: &Value) {
    for (field, wanted) in expected.as_object().unwrap() {
        match (&**field, wanted.as_str()) {
            ("message" | "stack", Some(part)) => assert_has(report[field].as_str().unwrap_or_default(), part),
            _ => assert_eq!(&report[field], wanted, "`{field}` of {report:#}"),
        }
    }
    let outcome = expected["outcome"].as_str().unwrap_or("passed");
    assert_eq!(report["outcome"], outcome, "{report:#}");
}

impl Project {
    /// Runs a scenario and gives its report.
    #[track_caller]
    pub(crate) fn report(&self, file: &str, flags: &[&str]) -> Value {
        self.callboard(&[&["run", file, "--json"], flags].concat()).json()
    }

    /// Runs the project's tests, and checks each one's name, status and report, in order.
    #[track_caller]
    pub(crate) fn assert_tests(&self, expected: &[(&str, &str, Value)]) {
        let output = self.callboard(&["test", "--json", "--jobs", "1"]);
        let lines = output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let results: Vec<_> = lines.filter(|line| line["type"] == "test").collect();
        assert_eq!(results.len(), expected.len(), "{output:#?}");
        for (name, status, report) in expected {
            let result = results.iter().find(|result| result["name"] == *name);
            let result = result.unwrap_or_else(|| panic!("no test is named {name:?}: {output:#?}"));
            assert_eq!(result["status"], *status, "{result:#}");
            if !report.is_null() {
                assert_report(&result["report"], report);
            }
        }
    }

    /// Runs `callboard build` with the toolchains on its path.
    pub(crate) fn build(&self) -> Output {
        // Rust projects share their dependencies' builds, which take a minute.
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rust-guests");
        Output::of(with_tools(&mut self.command()).arg("build").env("CARGO_TARGET_DIR", target))
    }
}

/// Runs each source as `file`, after `prelude` on its first line, and checks its report.
#[track_caller]
pub(crate) fn check_scripts(file: &str, prelude: &str, flags: &[&str], cases: &[(&str, Value)]) {
    let project = Project::new(&[]);
    for (source, expected) in cases {
        project.write(file, format!("{prelude}{source}"));
        println!("running: {source}");
        assert_report(&project.report(file, flags), expected);
    }
}

pub(crate) fn tools_folder() -> PathBuf {
    let default = || std::env::home_dir().unwrap().join(".cache/callboard-tools");
    std::env::var_os("CALLBOARD_TOOLS_DIR").map_or_else(default, PathBuf::from)
}

pub(crate) fn with_tools(command: &mut Command) -> &mut Command {
    let tools = ["rust-wasm/bin", "zig/ziglang", "go/bin", "node/node_modules/.bin"]
        .map(|it| tools_folder().join(it));
    let usual = std::env::var_os("PATH").unwrap_or_default();
    command
        .env("PATH", std::env::join_paths(tools.into_iter().chain(std::env::split_paths(&usual))).unwrap());
    // What cargo sets for this test would steer the guest's build to the host's compiler.
    command.env_remove("RUSTC").env_remove("CARGO").env_remove("RUSTFLAGS")
}

/// Whether guests can be built in this language.
pub(crate) fn has_toolchain(language: &str) -> bool {
    let ask = |words: &[&str]| {
        let output = with_tools(&mut Command::new(words[0])).args(&words[1..]).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    let found = match language {
        "js" | "ts" => return true,
        "py" => return super::has_python(),
        "rust" => ask(&["rustc", "--print", "target-libdir", "--target", "wasm32-unknown-unknown"])
            .filter(|library| Path::new(library).is_dir()),
        "c" => ask(&["zig", "version"]),
        "go" => ask(&["go", "version"]),
        "assemblyscript" => ask(&["asc", "--version"]),
        tool => ask(&[tool, "--version"]),
    };
    available(&format!("the toolchain for {language}, from `cargo xtask toolchains`"), found.is_some())
}

/// What `callboard new` makes, ready for `callboard build`.
pub(crate) fn new_project(language: &str) -> Project {
    let project = Project::new(&[]);
    project.callboard(&["new", ".", "--lang", language]).exits(0);
    #[cfg(unix)]
    if language == "assemblyscript" {
        // It stands in for `npm install`.
        std::os::unix::fs::symlink(tools_folder().join("node/node_modules"), project.path("node_modules"))
            .unwrap();
    }
    project
}
