//! Users' own packages, in scripts.

use serde_json::json;

use crate::support::guests::assert_report;
use crate::support::{Project, assert_has};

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
