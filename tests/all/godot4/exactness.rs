//! The same seed and input give the same game.

use serde_json::{Value, json};

use super::{EXAMPLE, PROBE, Tester};
use crate::secrets::{assert_no_trace, grants, repeat};
use crate::support::{Output, assert_failed, assert_has, results_by_name};

const PLAY: &str = "export default async function () {
  await ui.getByRole('button', { name: 'Start' }).click();
  await world.sendInput({ key: 'D' });
  await world.sleep(4);
  const wasps = await world.find({ tag: 'wasp' });
  return Promise.all(wasps.map((wasp) => wasp.location()));
}";

fn outcome(tester: &Tester, game: &str, flags: &[&str]) -> Value {
    let report = tester
        .callboard(&[&["run", "game.test.js", "--json", "--godot", game], flags].concat())
        .exits(0)
        .json();
    assert!(
        report["stateHash"].is_string() && report["result"].as_array().is_some_and(|it| !it.is_empty()),
        "{report}"
    );
    json!([report["stateHash"], report["result"]])
}

#[test]
fn a_seed_decides_a_game_that_randomizes_with_a_window_or_without() {
    let Some(tester) = Tester::new(PLAY) else { return };
    let first = outcome(&tester, EXAMPLE, &["--seed", "7"]);
    assert_eq!(outcome(&tester, EXAMPLE, &["--seed", "7"]), first);
    let other = outcome(&tester, EXAMPLE, &["--seed", "8"]);
    assert!(other[0] != first[0] && other[1] != first[1]);
    if super::window::can_open() {
        assert_eq!(outcome(&tester, EXAMPLE, &["--seed", "7", "--window"]), first);
    }
}

#[test]
fn under_physics_interpolation_things_leave_the_screen_as_with_a_window() {
    let script = "export default async () => (await probe.callMethod('frames_on_screen')).value";
    let Some(tester) = Tester::new(script).filter(|_| super::window::can_open()) else { return };
    let flags = ["--level", "Empty"];
    assert_eq!(
        outcome(&tester, PROBE, &flags),
        outcome(&tester, PROBE, &[&flags[..], &["--window"]].concat())
    );
}

#[test]
fn a_headless_game_gets_the_answers_of_one_with_a_window() {
    let script = "export default async () => (await probe.callMethod('surroundings')).value";
    let Some(tester) = Tester::new(script) else { return };
    let headless = outcome(&tester, PROBE, &[]);
    assert_eq!(headless[1], json!([false, 1, 0, true, 7, 2]));
    if super::window::can_open() {
        assert_eq!(outcome(&tester, PROBE, &["--window"]), headless);
    }
}

#[test]
fn a_games_own_generators_and_clocks_repeat() {
    let script = "export default async () => { await world.sleep(1); return (await probe.callMethod('chance')).value; }";
    let Some(tester) = Tester::new(script) else { return };
    assert_eq!(outcome(&tester, PROBE, &[]), outcome(&tester, PROBE, &[]));
}

#[test]
fn a_granted_variable_and_file_reach_the_game_but_no_output() {
    let Some(tester) = Tester::new("") else { return };
    let tests = "import { env, expect, files, test, world } from 'callboard';
        test('tells', async () => {
          const probe = world.actor('Probe');
          await probe.set('swallowed', env('KEY'));
          await world.waitFrames({ frames: (await files.readText('in/note.txt')).length });
          const value = await probe.get('swallowed');
          expect(value).toBe(value === env('KEY') ? 'it arrived' : 'it did not');
        });";
    tester.project.write("all/a.test.js", tests);
    tester.project.write("in/note.txt", "a granted text");
    let output =
        Output::of(tester.test_command(PROBE, &["all", "--html", "all/html"]).args(grants())).exits(1);
    assert_no_trace(&tester.project, "all", &output);
    let failure = &results_by_name(&output)["tells"];
    assert_failed(failure, &["[masked KEY]", "it arrived"]);
    let replayed = repeat(&tester.project, &failure["replay"], &[("GODOT", tester.godot.to_str().unwrap())]);
    assert_has(&replayed.exits(0).stdout, "the replay matches");
}

#[test]
fn a_replay_runs_the_game_again_and_names_the_first_difference() {
    let Some(tester) = Tester::new(PLAY) else { return };
    tester.copy_example("game");
    outcome(&tester, "game", &["--record", "run.cbr"]);
    assert_has(&tester.callboard(&["replay", "run.cbr"]).exits(0).stdout, "the replay matches the recording");

    let script = std::fs::read_to_string(tester.project.path("game/orchard.gd")).unwrap();
    // As an archive or a quick editor does: the file keeps its size and its time.
    let file = std::fs::File::open(tester.project.path("game/orchard.gd")).unwrap();
    let time = file.metadata().unwrap().modified().unwrap();
    tester.project.write("game/orchard.gd", script.replace("SPEED := 200.0", "SPEED := 210.0"));
    file.set_modified(time).unwrap();
    let changed = tester.callboard(&["replay", "run.cbr"]).exits(1);
    assert_has(&changed.stdout, "Player");
}
