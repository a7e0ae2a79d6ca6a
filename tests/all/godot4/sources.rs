//! A project's folder, a pack and an exported game, none of which is written to.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Tester, assert_failed, assert_passed};
use crate::support::{Output, available};

const TESTS: &str = "
    test('plays', async () => {
      await ui.getByRole('button', { name: 'Start' }).click();
      await world.sendInput({ action: 'right' });
      await expect(ui.getByName('ScoreLabel')).toHaveText('1');
    });
    test('has levels', { level: 'cellar' }, () => world.actor('Hatch').callMethod('open'));
    test('logs an error', () => world.actor('Game').callMethod('get_child', { args: [99] }));";
const PRESET: &str = "[preset.0]\nname=\"Linux\"\nplatform=\"Linux\"\nexport_filter=\"all_resources\"\ninclude_filter=\"\"\n\
                      exclude_filter=\"\"\n\n[preset.0.options]\n";

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|it| if it.is_dir() { files_in(&it) } else { [(it.clone(), fs::read(it).unwrap())].into() })
        .collect()
}

#[test]
fn new_starts_tests_that_pass_and_running_them_changes_nothing() {
    let Some(tester) = Tester::new("") else { return };
    tester.copy_example("my \"game\" é");
    let folder = tester.project.path("my \"game\" é");
    Output::of(tester.command(&["new"]).current_dir(&folder)).exits(0);
    let before = files_in(&folder);
    Output::of(tester.command(&["test"]).current_dir(&folder)).exits(0);
    assert!(files_in(&folder) == before && !folder.join(".godot").exists());
}

#[test]
fn a_pack_and_both_kinds_of_export_are_tested_as_the_project_is() {
    let Some(tester) = Tester::new(TESTS) else { return };
    let templates =
        ["debug", "release"].map(|kind| tester.godot.with_file_name(format!("godot-template-{kind}")));
    if !available("Godot's export templates beside it", templates.iter().all(|it| it.exists())) {
        return;
    }
    tester.copy_example("game");
    tester.project.write("game/export_presets.cfg", PRESET);
    tester.project.write("out/.keep", "");
    let mut export = Command::new(&tester.godot);
    export
        .args(["--headless", "--export-pack", "Linux", "../out/debug.pck"])
        .current_dir(tester.project.path("game"));
    Output::of(export.envs(
        ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"].map(|it| (it, tester.project.path("home"))),
    ))
    .exits(0);
    fs::copy(tester.project.path("out/debug.pck"), tester.project.path("out/release.pck")).unwrap();
    for (template, name) in templates.iter().zip(["out/debug", "out/release"]) {
        assert!(Command::new("cp").arg(template).arg(tester.project.path(name)).status().unwrap().success());
    }
    let names =
        || Vec::from_iter(tester.project.path("out").read_dir().unwrap().map(|it| it.unwrap().file_name()));
    let before = names();
    for game in ["out/debug.pck", "out/debug", "out/release"] {
        // Debian's release template logs this for each control that is freed, without Callboard too.
        let known = ["--ignore-error", "Attempt to disconnect a nonexistent connection"];
        let all = tester.test(
            game,
            &[&["game.test.js"][..], if game == "out/release" { &known[..] } else { &[] }].concat(),
        );
        ["plays", "has levels"].iter().for_each(|name| assert_passed(&all[*name]));
        assert_failed(&all["logs an error"], &["out of bounds"]);
    }
    assert_eq!(names(), before);
}
