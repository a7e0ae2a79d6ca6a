//! However a runner ends, its game and all that the game started end too.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::{PROBE, Tester};
use crate::support::wait_until;

const SCRIPT: &str = "export default async () => {
  console.log(`started ${JSON.stringify((await probe.callMethod('start_helper')).value)}`);
  await probe.callMethod('hang');
}";

fn runs(id: u32) -> bool {
    fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|it| !it.contains(") Z "))
}

#[test]
fn nothing_of_a_game_outlives_its_runner() {
    let Some(tester) = Tester::new(SCRIPT) else { return };
    let temporary = tester.project.path("temporary");
    fs::create_dir(&temporary).unwrap();
    for signal in ["KILL", "HUP", "TERM"] {
        let mut command =
            tester.command(&["run", "game.test.js", "--godot", PROBE, "--engine-timeout", "60"]);
        let (output, input) = std::io::pipe().unwrap();
        command
            .env("TMPDIR", &temporary)
            .stdin(Stdio::null())
            .stdout(input.try_clone().unwrap())
            .stderr(input);
        let mut runner = command.spawn().unwrap();
        drop(command);
        let mut lines = BufReader::new(output).lines().map(Result::unwrap).inspect(|line| println!("{line}"));
        let started = lines.find_map(|line| Some(line.split_once("started ")?.1.to_owned())).unwrap();
        let (game, helper, view): (u32, u32, String) = serde_json::from_str(&started).unwrap();
        let remains = || {
            [runs(game), runs(helper), fs::exists(&view).unwrap(), temporary.read_dir().unwrap().count() > 0]
        };
        assert_eq!(remains(), [true; 4]);

        Command::new("sh").args(["-c", &format!("kill -{signal} {}", runner.id())]).status().unwrap();
        runner.wait().unwrap();
        wait_until(&format!("the clean-up after {signal}"), || remains() == [false; 4]);
    }
}
