//! Runs the tests of tests/verdicts under Vitest or pytest and under Callboard, which have to agree.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Output, Project, available, root};

/// `passed`, `failed` or `skipped`, by file and name.
type Verdicts = BTreeMap<(String, String), String>;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap).filter(|it| it.file_name() != "__pycache__")
    {
        let to = to.join(entry.file_name());
        if entry.path().is_dir() { copy(&entry.path(), &to) } else { _ = fs::copy(entry.path(), to).unwrap() }
    }
}

fn corpus(language: &str) -> Project {
    let project = Project::new(&[("callboard.toml", "")]);
    copy(&root().join("tests/verdicts").join(language), &project.path(""));
    project
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// Checks that Callboard agrees with its peer, but for the file of tests that only Callboard fails.
fn compare(project: &Project, peer: Verdicts, at_least: usize) {
    let output = Output::of(project.command().args(["test", "--json"]).env_remove("CI")).exits(1);
    let lines = output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let results: BTreeMap<_, _> = lines
        .filter(|it| it["type"] == "test")
        .map(|it| ((text(&it["file"]), text(&it["name"])), it))
        .collect();
    let mut differences = Vec::new();
    for (test, theirs) in &peer {
        let is_stricter = test.0.contains("stricter");
        let wanted = if is_stricter { "failed" } else { theirs };
        let ours = results.get(test).unwrap_or(&Value::Null);
        if ours["status"] != wanted || (is_stricter && theirs != "passed") {
            differences
                .push(format!("{test:?}: {theirs} there, {} here: {}", ours["status"], ours["message"]));
        }
    }
    let strays = results.iter().filter(|(test, _)| !peer.contains_key(*test));
    differences.extend(strays.map(|(test, ours)| format!("{test:?} is only here: {}", ours["message"])));
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    let count = |verdict: &str| peer.values().filter(|it| *it == verdict).count();
    assert!(peer.len() >= at_least && count("passed").min(count("failed")) > at_least / 4, "{peer:?}");
}

#[cfg(unix)]
#[test]
fn javascript_tests_come_out_as_under_vitest() {
    let packages = root().join("guests/js/libraries/node_modules");
    if !available("the packages that `cargo xtask libraries --check` installs", packages.exists()) {
        return;
    }
    let project = corpus("js");
    std::os::unix::fs::symlink(&packages, project.path("node_modules")).unwrap();
    let mut vitest = Command::new("node");
    vitest.arg(packages.join("vitest/vitest.mjs")).current_dir(project.path(""));
    vitest.args(["run", "--allowOnly", "--no-cache", "--reporter=json", "--outputFile=vitest.json"]);
    Output::of(&mut vitest).exits(1);
    let report: Value = serde_json::from_slice(&fs::read(project.path("vitest.json")).unwrap()).unwrap();
    let mut verdicts = Verdicts::new();
    for file in report["testResults"].as_array().unwrap() {
        for test in file["assertionResults"].as_array().unwrap() {
            let names: Vec<_> =
                test["ancestorTitles"].as_array().unwrap().iter().chain([&test["title"]]).map(text).collect();
            let verdict = text(&test["status"]).replace("todo", "skipped");
            verdicts.insert(
                (text(&file["name"]).rsplit('/').next().unwrap().to_owned(), names.join(" > ")),
                verdict,
            );
        }
    }
    compare(&project, verdicts, 200);
}

#[cfg(unix)]
#[test]
fn python_tests_come_out_as_under_pytest() {
    let tools = Output::of(&mut Command::new(root().join("scripts/python-tools")));
    if !available("the packages that scripts/python-tools installs", tools.status == 0) {
        return;
    }
    let project = corpus("python");
    std::os::unix::fs::symlink(tools.stdout.trim(), project.path(".venv")).unwrap();
    let mut pytest = Command::new(project.path(".venv/bin/python"));
    pytest.arg(root().join("tests/verdicts/under_pytest.py")).current_dir(project.path(""));
    Output::of(&mut pytest).exits(1);
    let verdicts: Vec<((String, String), String)> =
        serde_json::from_slice(&fs::read(project.path("pytest.json")).unwrap()).unwrap();
    compare(&project, verdicts.into_iter().collect(), 120);
}
