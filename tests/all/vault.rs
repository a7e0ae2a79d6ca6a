//! The example game's suite passes, and catches bugs that are planted in its level.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::support::{Project, assert_has, callboard, has_python, root};

#[test]
fn the_suite_passes_in_both_languages_whatever_the_seed() {
    if has_python() {
        let output = callboard(&["test", "scenarios/vault", "--seeds", "5"]).exits(0);
        assert_has(&output.stdout, "50 passed, 0 failed");
        assert!(!output.stderr.contains("WARN"), "a script of the level failed: {}", output.stderr);
    }
}

#[test]
fn the_suite_catches_bugs_planted_in_the_level() {
    for (right, wrong, caught_by) in [
        ("door.locked = true", "door.locked = false", &["the door stays shut without the key"][..]),
        (
            "location = [1200, 235, 120]",
            "location = [1200, 260, 120]",
            &["the door is the only way into the vault"],
        ),
        (
            "location = [600, 0, 50]",
            "location = [600, 30, 50]",
            &["the trap catches a player who crosses the spikes at y = -140"],
        ),
        ("location = [300, -300, 92]", "location = [1400, -300, 92]", &["the game can be won"]),
        ("user.sight = 150", "user.sight = 15", &["the guard catches a player who waits beside its route"]),
    ] {
        let project = Project::new(&[]);
        for name in ["callboard.toml", "vault.toml", "rules.js", "guard.js", "vault.test.js"] {
            project.write(
                name,
                fs::read_to_string(root().join("scenarios/vault").join(name)).unwrap().replace(right, wrong),
            );
        }
        let stdout = project.callboard(&["test", "--json"]).exits(1).stdout;
        let results = stdout.lines().map(|line| line.parse::<Value>().unwrap());
        let failed = results
            .filter(|it| it["status"] == "failed")
            .map(|it| it["name"].as_str().unwrap().replace(" > ", " "));
        assert_eq!(
            failed.collect::<BTreeSet<_>>(),
            caught_by.iter().map(|name| name.to_string()).collect(),
            "{wrong}"
        );
    }
}
