//! What a game does wrong fails its test, and nothing else.

use std::os::unix::fs::PermissionsExt;

use super::{PROBE, Tester, assert_failed, assert_passed, results_by_name};
use crate::support::{Output, assert_has};

#[test]
fn each_fault_of_the_game_costs_one_test() {
    let script = "
        test('throws', () => probe.callMethod('throw'));
        test('crashes', () => probe.callMethod('crash'));
        test('hangs', () => probe.callMethod('hang'));
        test('quits', async () => { await probe.callMethod('leave', { args: [0] }); await world.sleep(1); });
        test('quits badly', () => Promise.all([world.expectQuit(), probe.callMethod('leave', { args: [3] })]));
        test('stays', () => world.expectQuit({ seconds: 1 }));
        test('is pictured', () => ui.screenshot());
        test('throws quietly', () => probe.callMethod('throw_quietly'));
        test('loads a broken script', () => probe.callMethod('load_broken_script'));
        test('is well', () => world.sleep(1));";
    let Some(tester) = Tester::new(script) else { return };
    let all = tester.test(PROBE, &["--engine-timeout", "5"]);
    assert_failed(&all["throws"], &["call_deferred", "res://probe.gd:", "in throw"]);
    assert_failed(&all["crashes"], &["SIGKILL"]);
    assert_failed(&all["hangs"], &["hung for 5 s"]);
    assert_failed(&all["quits"], &["exit status: 0"]);
    assert_failed(&all["quits badly"], &["exit status: 3"]);
    assert_failed(&all["stays"], &["quit"]);
    assert_failed(&all["is pictured"], &["--window"]);
    assert_failed(&all["throws quietly"], &["in throw"]);
    assert_failed(&all["loads a broken script"], &["res://broken.gd:2, from res://probe.gd:"]);
    assert_passed(&all["is well"]);
    let overdue = tester.test(PROBE, &["--filter", "hangs", "--wall-timeout", "1", "--engine-timeout", "60"]);
    assert_failed(&overdue["hangs"], &["its 1 s of real time"]);
}

#[test]
fn neither_a_quit_nor_the_end_of_a_test_hides_a_fault() {
    let script = "
        const quit = async () => { const ended = world.expectQuit(); await ui.keyboard.press('F10'); await ended; };
        test('quits', quit);
        test('throws as it quits', async () => { await probe.set('throws_on_exit', true); await quit(); });
        test('is wrong before', () => { expect.soft(1).toBe(2); return quit(); });
        test('is wrong after', async () => { await quit(); expect(1).toBe(3); });
        test('looks after', async () => { await quit(); await expect(ui.getByText('Bye')).toBeVisible(); });
        test('defers an error', () => probe.callMethod('throw_later'));
        test('ends on a quit', () => probe.callMethod('leave', { args: [0] }));
        test('ends on a key', () => world.sendInput({ key: 'F10' }));";
    let Some(tester) = Tester::new(script) else { return };
    let all = tester.test(PROBE, &[]);
    assert_passed(&all["quits"]);
    assert_failed(&all["throws as it quits"], &["in _exit_tree"]);
    assert_failed(&all["is wrong before"], &["to be 2"]);
    assert_failed(&all["is wrong after"], &["to be 3"]);
    assert_failed(&all["looks after"], &["no command"]);
    assert_failed(&all["defers an error"], &["in throw"]);
    ["ends on a quit", "ends on a key"].iter().for_each(|name| assert_failed(&all[*name], &["expectQuit"]));
}

#[test]
fn an_error_in_an_autoload_fails_a_test_that_does_nothing() {
    let script = "test('idle', () => {}); test('forewarned', () => world.expectError('is broken'));";
    let Some(tester) = Tester::new(script) else { return };
    let all = results_by_name(&Output::of(tester.test_command(PROBE, &[]).env("PROBE_FAILS", "1")));
    assert_failed(&all["idle"], &["the autoload is broken", "res://probe.gd:"]);
    assert_passed(&all["forewarned"]);
}

#[test]
fn a_game_reaches_neither_the_users_saves_nor_a_browser() {
    let script =
        "test('save', async () => { await probe.callMethod('visit'); await probe.callMethod('browse'); });";
    let Some(tester) = Tester::new(script) else { return };
    let (home, opener) = (tester.project.path("home"), tester.project.path("bin/xdg-open"));
    tester.project.write("home/.keep", "");
    tester.project.write("bin/xdg-open", "#!/bin/sh\ntouch \"$HOME/opened\"\n");
    std::fs::set_permissions(&opener, PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", opener.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut command = tester.test_command(PROBE, &[]);
    command.env("HOME", &home).env("XDG_DATA_HOME", home.join("data")).env("PATH", path);
    assert_passed(&results_by_name(&Output::of(&mut command))["save"]);
    let names: Vec<_> = home.read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
    assert!(names.iter().all(|it| it == ".keep" || it == ".cache"), "{names:?}");
}

#[test]
fn what_cannot_be_started_is_named_with_what_to_do() {
    let Some(tester) = Tester::new("test('idle', () => {});") else { return };
    tester.project.write("old", "#!/bin/sh\necho 4.2.2.stable.official\n");
    std::fs::set_permissions(tester.project.path("old"), PermissionsExt::from_mode(0o755)).unwrap();
    tester.project.write("games/mine/project.godot", "config_version=5");
    tester.copy_example("overridden");
    tester.project.write("overridden/override.cfg", "[display]\nwindow/size/mode=(\n");
    for (godot, game, flags, expected) in [
        (None, "overridden", &[][..], "cannot read the `override.cfg`"),
        (Some("./absent"), PROBE, &[], "godotengine.org"),
        (Some("./old"), PROBE, &[], "is Godot 4.2.2.stable.official, which Callboard does not support"),
        (None, "host/godot/example", &[], "a project of Godot 3"),
        (None, "games", &[], "did you mean"),
        (None, "game.test.js", &[], "no .pck"),
        (None, PROBE, &["--level", "wigdets"], "`widgets`"),
    ] {
        let output = Output::of(
            tester.command(&[&["test", "--godot", game], flags].concat()).envs(godot.map(|it| ("GODOT", it))),
        );
        assert_ne!(output.status, 0);
        assert_has(&(output.stdout + &output.stderr), expected);
    }
}
