//! The explorer inside a Godot game.

use serde_json::json;

use super::Tester;
use crate::support::assert_has;

#[test]
fn it_gets_through_the_menus_and_writes_a_test_with_locators() {
    let Some(tester) = Tester::new("") else { return };
    tester.copy_example("game");
    let script = std::fs::read_to_string(tester.project.path("game/orchard.gd")).unwrap();
    tester.project.write("game/orchard.gd", script.replace("str(score)", "str(score / (1 - score))"));
    let report = tester
        .callboard(&["explore", "--godot", "game", "--frames", "40000", "--fail-fast", "--json"])
        .exits(1)
        .json();
    let finding = &report["findings"][0];
    assert_eq!((&finding["kind"], &finding["repeats"]), (&json!("error"), &json!(true)), "{report}");
    let test = finding["test"].as_str().unwrap();
    assert_has(
        &std::fs::read_to_string(tester.project.path(test)).unwrap(),
        r#"{ name: "Start", exact: true }).click()"#,
    );
    assert!(finding["actions"].as_u64() <= Some(4), "{finding}");

    let again =
        tester.callboard(&["shrink", finding["recording"].as_str().unwrap(), "--json"]).exits(1).json();
    assert_eq!(again["findings"][0]["message"], finding["message"]);
    tester.project.write("game/orchard.gd", script);
    tester.passes(1, "game", &[test]);
}

#[test]
fn it_steers_by_a_camera_that_trails_the_player() {
    let Some(tester) = Tester::new("") else { return };
    for seed in ["0", "1", "2"] {
        let game = ["explore", "--godot", "tests/all/godot4/trailing", "--seed", seed];
        let flags = ["--frames", "5000", "--fail-fast", "--no-shrink"];
        assert_has(&tester.callboard(&[&game[..], &flags].concat()).exits(1).stdout, "the coin is cursed");
    }
}

#[test]
fn a_crash_on_the_first_click_does_not_end_the_search() {
    let Some(tester) = Tester::new("") else { return };
    tester.copy_example("game");
    let script = std::fs::read_to_string(tester.project.path("game/menu.gd")).unwrap();
    let crashes = "\tfor button in [%Start, $Buttons/Cellar, $Buttons/Manual, $Buttons/Quit]:\n\
                   \t\tbutton.button_down.connect(OS.crash.bind(\"boom\"))";
    tester.project.write("game/menu.gd", script.replace("\t%Start.grab_focus()", crashes));
    for seed in ["0", "1", "2"] {
        let flags = ["explore", "--godot", "game", "--frames", "60", "--seed", seed, "--no-shrink", "--json"];
        let report = tester.callboard(&flags).exits(1).json();
        assert!(report["frames"].as_u64() > Some(10), "{report}");
    }
}

#[test]
fn a_pit_is_no_finding_if_the_game_helps_or_answers_and_its_test_passes_with_steps() {
    let Some(tester) = Tester::new("") else { return };
    let explore = |level: &str| {
        let game = ["explore", "--godot", "tests/all/godot4/pit", "--level", level];
        tester.callboard(&[&game[..], &["--frames", "30000", "--seed", "3", "--json"]].concat())
    };
    for level in ["helps", "answers"] {
        explore(level).exits(0);
    }
    let finding = explore("trap").exits(1).json()["findings"][0].take();
    assert_eq!(finding["kind"], "stuck");
    tester.passes(1, "tests/all/godot4/pit", &[finding["test"].as_str().unwrap(), "--level", "steps"]);
}
