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
