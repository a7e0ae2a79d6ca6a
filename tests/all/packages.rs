//! Users' own packages, in scripts.

use serde_json::json;

use crate::support::guests::assert_report;
use crate::support::{Project, Server, assert_has, has_python};

#[test]
fn javascript_packages_are_found_in_both_formats_and_travel_with_a_recording() {
    let project = Project::new(&[
        ("tsconfig.json", r#"{"compilerOptions": {"paths": {"@game/*": ["./src/*"]}}}"#),
        ("src/speeds.ts", "export const walk: number = 3;"),
        (
            "node_modules/modern/package.json",
            r#"{"exports": {".": {"node": "./node.js", "import": "./any.mjs"}, "./extra": "./lib/extra.mjs"}}"#,
        ),
        ("node_modules/modern/any.mjs", "import old from 'old'; export const twice = (n) => old.times(n, 2);"),
        ("node_modules/modern/lib/extra.mjs", "export default 'extra';"),
        ("node_modules/old/package.json", r#"{"main": "lib/main", "version": "1.2.3", "browser": {"fs": false}}"#),
        (
            "node_modules/old/lib/main.js",
            "exports.version = require('../package.json').version; require('fs');
             try { require('optional'); } catch (error) { exports.code = error.code; }
             Object.assign(exports, require('./cycle'));",
        ),
        (
            "node_modules/old/lib/cycle.js",
            "const { version } = require('./main');\nmodule.exports = { seen: version, times: (a, b) => a * b,\nfail() { throw new Error('inside'); } };",
        ),
        ("node_modules/server/index.js", "\nmodule.exports = require('net');"),
        (
            "tests/s.js",
            "import { twice } from 'modern'; import extra from 'modern/extra'; import { code, seen } from 'old';
             import { walk } from '@game/speeds'; export default () => [twice(walk), extra, code, seen, '😀'.slice(0, 1)];",
        ),
        ("tests/fails.js", "import * as old from 'old';\nold.fail();"),
        ("tests/node.js", "import 'server';"),
        ("tests/hidden.js", "import 'modern/lib/extra.mjs';"),
    ]);
    let result = json!({"result": [6, "extra", "MODULE_NOT_FOUND", "1.2.3", "\u{fffd}"]});
    assert_report(&project.report("tests/s.js", &["--record", "s.cbr"]), &result);
    let inside = json!({"outcome": "failed", "location": "tests/fails.js:2", "stack": "node_modules/old/lib/cycle.js:3"});
    assert_report(&project.report("tests/fails.js", &[]), &inside);
    let node = "node_modules/server/index.js:2: cannot import \"net\": that is Node's module `net`";
    assert_report(&project.report("tests/node.js", &[]), &json!({"outcome": "failed", "message": node}));
    assert_has(&project.callboard(&["run", "tests/hidden.js"]).exits(2).stderr, "is not exported");
    assert_report(&project.report("tests/s.js", &["--connect", &Server::with(&[]).address]), &result);
    std::fs::remove_dir_all(project.path("node_modules")).unwrap();
    project.callboard(&["replay", "s.cbr"]).exits(0);
}

#[test]
fn python_packages_come_from_the_environment_unless_they_are_native() {
    if !has_python() {
        return;
    }
    let project = Project::new(&[
        ("game/s.py", "import doors\ndef main():\n    return doors.describe()"),
        ("n.py", "import fast"),
    ]);
    for (path, text) in [
        ("doors-1.2.dist-info/RECORD", "doors/__init__.py,,\ndoors/oak.py,,"),
        (
            "doors-1.2.dist-info/METADATA",
            "Requires-Dist: Hinge-Kit>=1\nRequires-Dist: fast; extra == 'quick'",
        ),
        (
            "doors/__init__.py",
            "import importlib.metadata, hinges\ndef describe():\n    oak = importlib.import_module('.o' + 'ak', __name__)\n    \
             return [oak.WIDTH, hinges.COUNT, importlib.metadata.version('doors')]",
        ),
        ("doors/oak.py", "WIDTH = 90"),
        ("hinge_kit-1.dist-info/RECORD", "hinges.py,,"),
        ("hinges.py", "COUNT = 3"),
        ("fast-1.dist-info/RECORD", "fast/__init__.py,,\nfast/_core.abi3.so,,"),
        ("fast/__init__.py", "from . import _core"),
    ] {
        project.write(&format!(".venv/lib/python3.12/site-packages/{path}"), text);
    }
    assert_report(&project.report("game/s.py", &["--record", "s.cbr"]), &json!({"result": [90, 3, "1.2"]}));
    let native = json!({"outcome": "failed", "message": "`fast._core` is native code", "location": "n.py:1"});
    assert_report(&project.report("n.py", &[]), &native);
    let server = Server::with(&[]);
    assert_report(
        &project.report("game/s.py", &["--connect", &server.address]),
        &json!({"result": [90, 3, "1.2"]}),
    );
    std::fs::remove_dir_all(project.path(".venv")).unwrap();
    project.callboard(&["replay", "s.cbr"]).exits(0);
}

#[test]
fn pytests_plugins_load_from_the_environment_and_take_its_options() {
    if !has_python() {
        return;
    }
    let tests = "import warnings\ndef test_lives(lives):\n    assert lives == 5\ndef test_warns():\n    warnings.warn('old')";
    let options = "[pytest]\naddopts = --cov=game --lives=5 -W error -m slow";
    let project = Project::new(&[("test_a.py", tests), ("pytest.ini", options)]);
    let lives = "import pytest\ndef pytest_addoption(parser):\n    parser.addoption('--lives', type=int, default=3)\n\
        def pytest_configure(config):\n    config.lives = config.getoption('lives')\n\
        @pytest.fixture\ndef lives(request):\n    return request.config.lives";
    let broken = "import ssl";
    for (name, text) in
        [("pytest_lives", lives), ("pytest_cov", broken), ("web", broken), ("pytest_web", broken)]
    {
        let site = ".venv/lib/python3.12/site-packages";
        project.write(&format!("{site}/{name}.py"), text);
        project.write(&format!("{site}/{name}-1.dist-info/RECORD"), format!("{name}.py,,"));
        project.write(
            &format!("{site}/{name}-1.dist-info/entry_points.txt"),
            format!("[pytest11]\n{name} = {name}"),
        );
    }
    assert_has(&project.callboard(&["test"]).exits(1).stdout, "put `-p no:pytest_web` in pytest's `addopts`");
    project.write("pytest.ini", format!("{options} -p no:pytest_web"));
    project.assert_tests(&[
        ("test_lives", "passed", json!({})),
        ("test_warns", "failed", json!({"outcome": "failed", "message": "UserWarning: old"})),
    ]);
}

#[cfg(unix)]
#[test]
fn a_module_is_loaded_once_and_as_its_tsconfig_says() {
    let script = "import { all } from './src/a'; import { all as linked } from './link/a';
        class Base { v = 1 } class Derived extends Base { v!: number } export default () => [all === linked, all, new Derived().v];";
    let project = Project::new(&[
        ("tsconfig.json", r#"{"compilerOptions": {"useDefineForClassFields": false}}"#),
        ("src/a.js", "export const all = ['js'];"),
        ("src/a.ts", "export const all = ['ts'];"),
        ("s.ts", script),
    ]);
    std::os::unix::fs::symlink("src", project.path("link")).unwrap();
    assert_report(&project.report("s.ts", &[]), &json!({"result": [true, ["js"], 1]}));
}

#[test]
fn a_python_test_is_not_told_that_what_it_cannot_see_is_missing() {
    if !has_python() {
        return;
    }
    let tests = "import os, pathlib, unittest, pytest\nfrom callboard import eventually, match_snapshot, world
HERE = pathlib.Path(__file__).resolve().parent
def test_glob():\n    assert [it.name for it in HERE.glob('cases/*')] == ['a.txt']
def test_exists():\n    assert not (HERE / 'cases/b.txt').exists()
def test_package():\n    name = 'doors'\n    pytest.importorskip(name)
@pytest.mark.timeout(1)\ndef test_slow():\n    world.sleep(2)
def test_iterator():\n    eventually(lambda: filter(None, [0]))
def check_subtests(subtests):\n    with subtests.test():\n        pytest.skip()
class TestCase(unittest.TestCase):\n    def test_check(self):\n        eventually(lambda: self.assertGreater(world.time, 0.1))";
    let project = Project::new(&[
        ("game/test_a.py", tests),
        ("game/cases/a.txt", ""),
        ("game/conftest.py", "collect_ignore_glob = ['*_old.py']"),
        ("game/test_old.py", "import gone"),
        (".pytest.ini", "[pytest]\npython_functions = test_ check_"),
        (".venv/lib/python3.12/site-packages/doors.py", ""),
        (".venv/lib/python3.12/site-packages/doors-1.dist-info/RECORD", "doors.py,,"),
    ]);
    let failed = |message| json!({"outcome": "failed", "message": message});
    project.assert_tests(&[
        ("test_glob", "failed", failed("grant its folder")),
        ("test_exists", "failed", failed("grant its folder")),
        ("test_package", "failed", failed("add `import doors`")),
        ("test_slow", "failed", failed("timed out after 1 s")),
        ("test_iterator", "failed", failed("gave an iterator")),
        ("check_subtests", "passed", json!({})),
        ("TestCase.test_check", "passed", json!({})),
        ("(the file)", "skipped", json!(null)),
    ]);
    project.callboard(&["test", "--dir", "game", "--grep", "glob|exists"]).exits(0);

    let snapshot = |last| {
        format!(
            "from callboard import match_snapshot\ndef test_a():\n    match_snapshot('s', [2**64 + {last}])"
        )
    };
    project.write("test_b.py", snapshot(1));
    project.callboard(&["test", "test_b.py", "--update"]).exits(0);
    project.write("test_b.py", snapshot(2));
    assert_has(&project.callboard(&["test", "test_b.py"]).exits(1).stdout, "does not match");
}
