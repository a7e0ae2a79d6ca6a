//! Subcommands, flags, and the names of the JavaScript SDK are all still there. Python's are checked by
//! tests/python/test_releases.py, and Rust's by `cargo xtask api`.

use std::collections::BTreeSet;
use std::fs;

use super::Release;
use crate::support::{Project, callboard, root};

const LIST_SDK: &str = r#"
    import * as sdk from "callboard";
    function members(value) {
      const isPlain = [null, Object.prototype, Function.prototype, Error.prototype].includes(value);
      return isPlain ? [] : [...Object.getOwnPropertyNames(value), ...members(Object.getPrototypeOf(value))];
    }
    const { world, vec, files, test, describe, expect, Actor, ui, vi } = sdk;
    const owners = {
      sdk, world, vec, files, test, describe, ui, vi, actor: Actor.prototype,
      locator: Object.getPrototypeOf(ui.getByName("any")), "expect()": Object.getPrototypeOf(expect(0)),
    };
    const builtIn = (it) => (typeof it === "function" ? ["length", "name", "prototype"] : ["constructor"]);
    const own = (it) => members(it).filter((name) => !builtIn(it).includes(name));
    export default () =>
      Object.entries(owners).flatMap(([owner, it]) => own(it).map((name) => `${owner}.${name}`));"#;

fn todays() -> BTreeSet<String> {
    let sdk = Project::new(&[("list.js", LIST_SDK)]).callboard(&["run", "list.js"]).exits(0).json();
    let mut names: BTreeSet<String> = serde_json::from_value(sdk).unwrap();
    let help = callboard(&["--help"]).exits(0).stdout;
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    for command in listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        if !["", "help"].contains(&command) {
            let help = callboard(&[command, "--help"]).exits(0).stdout;
            let options = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
            let words = options.flat_map(|line| line.split([' ', ',']).filter(|it| !it.is_empty()).take(2));
            let flags = words.filter(|word| word.starts_with('-') && word.ends_with(char::is_alphanumeric));
            names.extend(flags.map(|flag| format!("callboard {command} {flag}")));
        }
    }
    names
}

/// A member of the SDK that its types do not declare is no promise.
fn is_public(name: &str) -> bool {
    let Some((owner, member)) = name.split_once('.') else { return true };
    let files: &[_] = match owner {
        "ui" | "locator" => &["ui"],
        _ => &["index", "testing", "ui", "generated/commands"],
    };
    files.iter().any(|file| {
        let types = fs::read_to_string(root().join(format!("guests/js/{file}.d.ts"))).unwrap();
        let code = types.lines().filter(|line| !line.trim().starts_with(['/', '*']));
        let mut heads = code.filter_map(|line| line.split(['(', ':', '<']).next());
        heads.any(|head| head.split(|it: char| !it.is_alphanumeric()).any(|word| word == member))
    })
}

pub(super) fn keep(release: &Release) {
    let names: Vec<_> = todays().into_iter().filter(|name| is_public(name)).collect();
    fs::write(release.made("names.txt"), names.join("\n") + "\n").unwrap();
}

#[test]
fn a_releases_flags_and_javascript_names_are_all_there() {
    let today = todays();
    for release in Release::all() {
        let kept = fs::read_to_string(release.made("names.txt")).unwrap();
        assert_eq!(
            kept.lines().filter(|name| !today.contains(*name)).collect::<Vec<_>>(),
            Vec::<&str>::new()
        );
    }
}
