//! Python in the sandbox: the standard library on world time, both styles, modules, asserts and commands.

use serde_json::{Value, json};

use crate::support::guests::{assert_report, check_scripts};
use crate::support::{Project, Server, assert_error, assert_has, has_python};

const PRELUDE: &str = "import asyncio, time; from callboard import CommandError, world\n";

#[track_caller]
fn check(cases: &[(&str, Value)]) {
    if has_python() {
        check_scripts("s.py", PRELUDE, &[], cases);
    }
}

#[test]
fn the_standard_library_is_there_and_on_world_time() {
    check(&[
        (
            "import collections.abc, csv, dataclasses, datetime, decimal, hashlib, heapq, statistics, struct, tomllib, zlib
import xml.etree.ElementTree as tree
from unittest import mock
@dataclasses.dataclass
class Point:
    x: int
def main(params):
    time.sleep(1.5)
    print('no newline, ñ', end='')
    day = datetime.datetime.strptime('2024-02-29', '%Y-%m-%d').day
    return [datetime.datetime.now().isoformat(), day, Point(1), tree.fromstring('<a/>').tag, 'é'.encode('cp1252')]",
            json!({"result": ["2000-01-01T00:00:01.500000", 29, {"x": 1}, "a", "6Q=="], "frames": 90, "logs": ["no newline, ñ"]}),
        ),
        ("if __name__ == '__main__':\n    print('bare')", json!({"logs": ["bare"]})),
        ("def main():\n    print('once')\nif __name__ == '__main__':\n    main()", json!({"logs": ["once"]})),
        (
            "import os, socket
def main():
    refused = 0
    for attempt in [lambda: open('/etc/passwd'), lambda: os.listdir('/'), socket.socket]:
        try:
            attempt()
        except OSError:
            refused += 1
    return [refused, dict(os.environ)]",
            json!({"result": [3, {}]}),
        ),
    ]);
}

#[test]
fn random_numbers_follow_the_seed_and_granted_files_open() {
    if !has_python() {
        return;
    }
    let source = "import os, random\ndef main():\n    return [random.random(), open('data/a.txt').read(), os.environ['MOOD']]";
    let project = Project::new(&[("s.py", source), ("data/a.txt", "text")]);
    let run = |seed| {
        project.report("s.py", &["--seed", seed, "--dir", "data", "--env", "MOOD=calm"])["result"].take()
    };
    assert_eq!(run("1"), run("1"));
    assert_ne!(run("1")[0], run("2")[0]);
    assert_eq!((&run("1")[1], &run("1")[2]), (&json!("text"), &json!("calm")));
}

#[test]
fn blocking_and_async_styles_both_run_things_side_by_side() {
    check(&[
        (
            "def main():
    first, second = world.start('WaitFrames', {'frames': 30}), world.start('WaitFrames', {'frames': 60})
    second.wait()
    return first.done",
            json!({"result": true, "frames": 60}),
        ),
        (
            "async def main():
    await asyncio.gather(asyncio.sleep(1), world.aio.wait_frames(frames=30), asyncio.sleep(0.25))
    hero = world.spawn('Character', [0, 0, 88])
    try:
        await asyncio.wait_for(hero.aio.move_towards([900, 0, 88]), 0.5)
    except TimeoutError:
        await asyncio.sleep(1)
    return round(hero.location[0])",
            json!({"result": 150, "frames": 150}),
        ),
        ("async def nap():\n    await asyncio.sleep(0.5)\nasyncio.run(nap())", json!({"frames": 30})),
    ]);
}

#[test]
fn failures_point_at_their_line_and_limits_have_their_outcomes() {
    let failed = |message: &str| json!({"outcome": "failed", "message": message, "location": "s.py:3"});
    check(&[
        ("def main():\n    {}['key']", failed("KeyError: 'key'")),
        ("def main():\n    world.destroy_actor('Nobody')", failed("NOT_FOUND: ")),
        ("def main():\n    world.wait_frames(frames=60, timeout=0.1)", failed("DEADLINE_EXCEEDED")),
        ("def main():\n    world.start('Teleport')", failed("nothing waited for failed: UNIMPLEMENTED")),
        ("async def main():\n    world.aio.call('Teleport')", failed("nothing waited for")),
        (
            "async def bad():\n    1 / 0\nasync def main():\n    task = asyncio.create_task(bad())\n    await asyncio.sleep(1)",
            failed("ZeroDivisionError"),
        ),
        ("async def main():\n    await world.ping()", failed("`.aio`")),
        ("import sys\nsys.exit(3)", failed("SystemExit: 3")),
        (
            "async def main():\n    await asyncio.Event().wait()",
            json!({"outcome": "failed", "message": "stuck"}),
        ),
        ("def main():\n    return object()", json!({"outcome": "failed", "message": "JSON"})),
        ("def main():\n    main()", json!({"outcome": "trapped", "limit": "stack"})),
        ("hoard = []\nwhile True: hoard.append(bytes(10**7))", json!({"outcome": "out-of-memory"})),
        ("while True: pass", json!({"outcome": "out-of-fuel"})),
    ]);
}

#[test]
fn a_plain_assert_shows_its_values_and_evaluates_them_once() {
    let shows = |message: &str| json!({"outcome": "failed", "message": message});
    check(&[
        (
            "items = [1, 2]\nassert len(items) == 3",
            json!({"outcome": "failed", "message": "where items = [1, 2]", "expected": "3", "actual": "2"}),
        ),
        (
            "a, b = 1, None\nassert a > 5 and b.never, 'too few'",
            shows("too few: assert a > 5 and b.never\n  where a = 1"),
        ),
        ("numbers = iter([1, 2])\nassert next(numbers) in (2, 3)", shows("which is 1 in (2, 3)")),
        (
            "class A:\n    assert all(n for n in [1])\nassert not [n for n in vars(A) if '@' in n], 1 / 0",
            json!({}),
        ),
    ]);
}

#[test]
fn neighbouring_modules_and_packages_are_imported() {
    if !has_python() {
        return;
    }
    let project = Project::new(&[
        (
            "game/s.py",
            "\u{feff}import statistics\r\nfrom rules import (\r\n  doors,  # why not\r\n)\r\ndoors.check(statistics.OURS)",
        ),
        ("game/statistics.py", "OURS = 4"),
        ("game/rules/__init__.py", ""),
        ("game/rules/doors.py", "from .keys import COUNT\ndef check(count):\n    assert count == COUNT"),
        ("game/rules/keys.py", "COUNT = 5"),
        ("game/bad.py", "x = 1\ndef f(:\n"),
    ]);
    let expected = json!({"outcome": "failed", "message": "4 == 5", "location": "game/rules/doors.py:3"});
    assert_report(&project.report("game/s.py", &[]), &expected);
    assert_has(&project.callboard(&["run", "game/bad.py"]).exits(2).stderr, "game/bad.py:2:7: SyntaxError");
}

#[test]
fn tests_have_hooks_classes_cases_skips_and_assertions_that_wait() {
    if !has_python() {
        return;
    }
    let source = "from callboard import *
@before_each
def spawn():
    world.spawn('Character', [0, 0, 88], name='Hero')
def test_never_gets_there():
    eventually(lambda: near('Hero', [500, 0, 88]), within=1)
def test_an_invariant_breaks():
    always(lambda: near('Hero', [0, 0, 88], 100))
    world.move_towards('Hero', [500, 0, 88])
def test_waits():
    zone = world.spawn('Trigger', [300, 0, 88])
    never(lambda: inside('Hero', zone), during=0.5)
    world.start('MoveTowards', {'actor': 'Hero', 'target': [300, 0, 88]})
    eventually(lambda: inside('Hero', zone))
    with raises('NOT_FOUND'):
        world.destroy_actor('Nobody')
@level('MyTestMap')
class TestDoors:
    @cases((1, 2), (2, 5))
    async def test_doubles(self, n, double):
        assert 2 * n == double
    def test_the_level(self):
        assert len(world.find()) > 10
@skip('not built yet')
def test_later():
    pass
@after_each
def tidy():
    print('tidied')";
    let failed = |line: u32, message: &str, frames: u32| json!({"outcome": "failed", "location": format!("test_a.py:{line}"), "message": message, "frames": frames});
    Project::new(&[("test_a.py", source)]).assert_tests(&[
        ("test_never_gets_there", "failed", failed(6, "`near('Hero', [500, 0, 88])` gave False", 60)),
        ("test_an_invariant_breaks", "failed", failed(8, "stopped being so", 21)),
        ("test_waits", "passed", json!({"logs": ["tidied"]})),
        ("TestDoors.test_doubles[1, 2]", "passed", json!({})),
        (
            "TestDoors.test_doubles[2, 5]",
            "failed",
            json!({"outcome": "failed", "actual": "4", "logs": ["tidied"]}),
        ),
        ("TestDoors.test_the_level", "passed", json!({})),
        ("test_later", "skipped", Value::Null),
    ]);
}

#[test]
fn helpers_are_strict_and_mix_with_fixtures_and_async() {
    if !has_python() {
        return;
    }
    let source = "import asyncio, pytest
from callboard import *
import shared
@pytest.fixture
async def box():
    await asyncio.sleep(0.5)
    yield world.spawn('Cube', [0, 0, 50], name='Box')
    await asyncio.sleep(1)
@cases('é', ('a', 2))
async def test_rows(text, count=1, *, box):
    assert world.actor('Box').id == box.id and shared.ran and count == 1
def test_never_returns_nothing(box):
    def check():
        box.location[2] > 0
    never(check, during=1)
def test_never_finds_nothing():
    never(lambda: {}.get('ghost'), during=0.1)
def test_each_check_stands_alone():
    def holds():
        assert world.frames >= 0
    always(holds)
    eventually(lambda: world.sleep(0.1) and None, within=0.2)
def test_ghost():
    eventually(lambda: world.actor('Ghost'), within=0.1)
def test_misspelt():
    world.call('QueryState', {'tga': 'coin'})
def test_half_a_character():
    world.emit('Cut', data={'text': '\\ud83d'})
class TestWithInit:
    def __init__(self):
        self.count = 1
    def test_runs(self):
        assert self.count == 2
def test_generator():
    yield";
    let shared = "from callboard import before_each\nran = []\nbefore_each(lambda: ran.append(1))";
    let failed = |message: &str| json!({"outcome": "failed", "message": message});
    Project::new(&[("test_a.py", source), ("shared.py", shared), ("none_test.py", "")]).assert_tests(&[
        ("test_rows['é']", "passed", json!({"frames": 90})),
        (
            "test_rows['a', 2]",
            "failed",
            json!({"outcome": "failed", "frames": 30, "location": "test_a.py:11"}),
        ),
        ("test_never_returns_nothing", "failed", failed("returns nothing")),
        ("test_never_finds_nothing", "passed", json!({})),
        ("test_each_check_stands_alone", "failed", failed("gave None")),
        ("test_ghost", "failed", failed("no actor named `Ghost`")),
        ("test_misspelt", "failed", failed("did you mean `tag`")),
        ("test_half_a_character", "passed", json!({})),
        ("TestWithInit.test_runs", "failed", failed("assert 1 == 2")),
        ("test_generator", "error", Value::Null),
        ("(the file)", "error", Value::Null),
    ]);
}

#[test]
fn values_and_pictures_compare_with_their_snapshots() {
    if !has_python() {
        return;
    }
    let source = |value: u32, x: u32| {
        format!(
            "from callboard import *
def test_value():
    match_snapshot('count', {{'n': {value}}})
def test_picture():
    world.spawn('Cube', [{x}, 0, 50])
    match_picture('view', world.capture_snapshot(world.create_camera([0, 0, 90], 64, 48)['camera']))"
        )
    };
    let project = Project::new(&[("test_a.py", &source(1, 300))]);
    project.callboard(&["test", "--update"]).exits(0);
    project.callboard(&["test"]).exits(0);
    project.write("test_a.py", source(2, 150));
    let failed = |line: u32| json!({"outcome": "failed", "location": format!("test_a.py:{line}")});
    project.assert_tests(&[("test_value", "failed", failed(3)), ("test_picture", "failed", failed(6))]);
}

#[test]
fn installed_commands_answer_side_by_side_and_fail_alone() {
    if !has_python() {
        return;
    }
    let source = "import asyncio
from callboard import command, world
@command('Nap')
async def nap(parameters):
    await asyncio.sleep(parameters['seconds'])
    return {'frames': world.frames}
command('Divide', lambda parameters: {'n': 6 // parameters['n']})";
    let server = Server::with(&["--clock", "manual"]);
    let mut client = server.client();
    client.call("UploadScenario", json!({"name": "naps", "source": source, "language": "py"}));
    assert_eq!(client.call("InstallScenario", json!({"name": "naps"}))["commands"], json!(["Nap", "Divide"]));
    let naps = [2, 1].map(|seconds| client.start("Nap", json!({"seconds": seconds})));
    assert_error(&client.attempt("Divide", json!({"n": 0})), "SCENARIO_FAILED", "ZeroDivisionError");
    assert_eq!(client.call("Divide", json!({"n": 2})), json!({"n": 3}));
    client.call("Step", json!({"frames": 120}));
    assert_eq!(naps.map(|nap| client.reply(nap)["data"]["frames"].take()), [120, 60]);
}

#[test]
fn a_missing_python_is_named_with_the_way_out() {
    let project = Project::new(&[("s.py", "print(1)")]);
    let mut command = project.command();
    command
        .args(["run", "s.py"])
        .env("CALLBOARD_CACHE_DIR", project.path("cache"))
        .env("CALLBOARD_PYTHON", "no-such-python");
    let stderr = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert_has(&stderr, "need a one-time set-up");
    assert_has(&stderr, ".wasm is beside the program or in $CALLBOARD_INTERPRETER_DIR");
    assert_has(&stderr, "`no-such-python` cannot be run");
}
