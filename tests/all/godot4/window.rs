//! Games with a window, on a virtual display.

use std::process::Command;

use super::{EXAMPLE, PROBE, Tester, assert_failed, assert_passed};
use crate::support::{Output, assert_has, available};

pub(super) fn can_open() -> bool {
    available("Xvfb", Command::new("Xvfb").arg("-help").output().is_ok())
}

#[test]
fn menus_work_as_they_do_headless() {
    let Some(tester) = Tester::new("").filter(|_| can_open()) else { return };
    tester.passes(
        19,
        PROBE,
        &["tests/all/godot4/probe/tests/menus.test.js", "--window", "--engine-timeout", "60"],
    );
}

#[test]
fn pictures_are_compared_with_leeway_and_a_failure_has_its_own() {
    let script = |score: u32| {
        format!(
            "{}const scored = () => world.call('GiveApples', {{ count: {score} }}), score = ui.getByName('ScoreLabel');
             test('exact', async () => {{ await scored(); await world.sleep(0.5); await expect(ui).toMatchPicture(); }});
             test('lenient', async () => {{
               await scored();
               await expect(ui).toMatchPicture('masked', {{ mask: [score] }});
               await expect(ui).toMatchPicture('tolerant', {{ tolerance: 0.01 }});
               await expect(ui.getByText('Get Ready')).toMatchPicture('element');
             }});",
            super::IMPORTS
        )
    };
    let Some(tester) = Tester::new("").filter(|_| can_open()) else { return };
    let flags = ["--window", "--level", "orchard", "--engine-timeout", "60"];
    tester.project.write("game.test.js", script(1));
    tester.passes(2, EXAMPLE, &[&flags[..], &["--update"]].concat());
    tester.project.write("game.test.js", script(8));
    let all = tester.test(EXAMPLE, &flags);
    assert_passed(&all["lenient"]);
    assert_failed(&all["exact"], &["of 256000 pixels differ"]);

    let picture =
        image::open(tester.project.path(all["exact"]["picture"].as_str().unwrap())).unwrap().into_rgb8();
    let hedge = picture.get_pixel(320, 200).0;
    assert!(picture.dimensions() == (640, 400) && hedge[1] > 2 * hedge[0], "{hedge:?}");
    let recording = all["exact"]["recording"].as_str().unwrap();
    let opened = callboard_runner::recording::open(&tester.project.path(recording)).unwrap().0;
    assert_has(
        &String::from_utf8_lossy(&opened.viewer_data(&[]).unwrap().parts.concat()),
        r#""width":640,"height":400}"#,
    );
}

#[test]
fn without_a_display_it_says_what_to_install() {
    let Some(tester) = Tester::new("test('idle', () => {});") else { return };
    let output =
        Output::of(tester.command(&["test", "--godot", PROBE, "--window"]).env("PATH", "/nowhere")).exits(2);
    assert_has(&output.stderr, "apt-get install xvfb");
}
