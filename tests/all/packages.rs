//! Users' own packages, in scripts.

use serde_json::json;

use crate::support::guests::assert_report;
use crate::support::{Project, assert_has, has_python};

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
    std::fs::remove_dir_all(project.path(".venv")).unwrap();
    project.callboard(&["replay", "s.cbr"]).exits(0);
}
