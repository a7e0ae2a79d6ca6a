//! What of Vitest the host has a part in: mocks, its configuration file, and writing inline snapshots. What works as
//! it does there is in tests/verdicts.

use std::fs;

use serde_json::json;

use crate::support::{Project, assert_has};

const IMPORTS: &str = "import { expect, test, vi } from 'vitest';";

#[test]
fn a_mock_that_cannot_work_says_why() {
    for (source, message) in [
        ("test('a', () => { vi.mock('./dice.js'); });", "at the top level"),
        ("const path = './dice.js'; vi.mock(path); test('a', () => {});", "its path written out"),
        ("test('a', () => vi.doMock('./dice.js'));", "vi.doMock is not supported"),
        ("vi.mock('callboard');", "cannot be mocked"),
        ("import './dice.js'; vi.mock('./dice.js', () => 4);", "must give an object"),
        ("import './dice.js'; vi.mock('./dice.js', () => ({ get sides() {} }));", "cannot be a getter"),
        ("import './gone.js'; vi.mock('./gone.js');", "cannot import \"./gone.js\""),
        ("import './loop.js'; vi.mock('./loop.js');", "imports itself"),
        (
            "import { roll } from './dice.js'; vi.mock('./dice.js', () => ({})); test('a', () => roll());",
            "no export `roll`",
        ),
        (
            "import {\nroll } from './dice.js'; vi.mock('./dice.js');\ntest('a', () => expect(roll()).toBe(4));",
            "a.test.js:3",
        ),
    ] {
        let project = Project::new(&[
            ("dice.js", "export const roll = () => 4;"),
            ("loop.js", "import './back.js'; export {};"),
            ("back.js", "import './loop.js'; export {};"),
            ("a.test.js", &format!("{IMPORTS} {source}")),
        ]);
        assert_has(&project.callboard(&["test"]).exits(1).stdout, message);
    }
}

#[test]
fn a_setting_is_applied_or_refused_and_travels_with_a_recording() {
    let tests = "import { world } from 'callboard'; import { roll } from './dice.js';
        test('slow', () => world.sleep(2).then(() => expect(1).toBe(1))); test('idle', () => {});
        test('mocked', () => expect(roll()).toBe(1));";
    let project = Project::new(&[
        ("package.json", "{}"),
        ("tests/a.test.js", tests),
        ("tests/dice.js", "export const roll = () => 4;"),
        ("setup.ts", "vi.mock('./tests/dice.js', () => ({ roll: (): number => 1 }));"),
        (
            "vite.config.ts",
            "const usual = { globals: true, testTimeout: 1000 };
             export default defineConfig(() => ({ test: { ...usual, setupFiles: 'setup.ts', expect: { requireAssertions: true } } }));",
        ),
    ]);
    project.assert_tests(&[
        ("slow", "failed", json!({"outcome": "failed", "message": "timed out in 1000ms"})),
        ("idle", "failed", json!({"outcome": "failed", "message": "but got none"})),
        ("mocked", "passed", json!({})),
    ]);
    for (config, message) in [
        ("{ test: { environment: 'jsdom' } }", "does not support the setting `environment`"),
        ("{ test: { globalSetup: 'a.js' } }", "`globalSetup`"),
        ("{ test: { retry: process.env.CI ? 2 : 0 } }", "`retry` has to be written out"),
        ("{ test: { ...shared } }", "`test` has to be written out"),
        ("mergeConfig(a, b)", "its default export has to be written out"),
        ("{ plugins: [vue()] }", "`plugins` cannot run"),
        ("{ test: { setupFiles: ['gone.js'] } }", "no setup file \"gone.js\""),
    ] {
        project.write("vitest.config.js", format!("export default {config};"));
        assert_has(&project.callboard(&["test"]).exits(1).stdout, message);
    }
    let recordings = fs::read_dir(project.path("callboard-output")).unwrap().map(|it| it.unwrap().path());
    let recording = recordings.into_iter().find(|it| it.extension().is_some_and(|it| it == "cbr")).unwrap();
    project.callboard(&["replay", recording.to_str().unwrap()]).exits(0);
    project.write("tests/callboard.toml", "");
    assert_has(&project.callboard(&["test"]).exits(1).stdout, "test is not defined");
}

#[test]
fn inline_snapshots_are_written_under_update() {
    let source = |texts: [&str; 5]| {
        format!(
            "{IMPORTS}\r\ntest('é', async () => {{\r\n  expect({{ a: 1 }} as object)\r\n    .toMatchInlineSnapshot({});\r\n  \
             expect('`${{a}}\\\\').toMatchInlineSnapshot({});\r\n  await expect(Promise.resolve(2)).resolves.toMatchInlineSnapshot({});\r\n}});\r\n\
             test('b', () => expect({{}}).toMatchInlineSnapshot({{}}{}));\r\ntest('c', () => expect(3).toMatchInlineSnapshot({}));",
            texts[0], texts[1], texts[2], texts[3], texts[4]
        )
    };
    let project = Project::new(&[("a.test.ts", &source(["", "`old`", "", "", "'3'"]))]);
    assert_has(&project.callboard(&["test"]).exits(1).stdout, "run with --update");
    project.callboard(&["test", "--update"]).exits(0);
    let object = "`\r\n      {\r\n        \"a\": 1,\r\n      }\r\n    `";
    let written = source([object, r#"`"\`\${a}\\"`"#, "`2`", ", `{}`", "'3'"]);
    assert_eq!(fs::read_to_string(project.path("a.test.ts")).unwrap(), written);
    project.callboard(&["test"]).exits(0);

    let rows = format!("{IMPORTS} test.each([1, 2])('%d', (n) => expect(n).toMatchInlineSnapshot());");
    project.write("a.test.ts", rows);
    assert_has(&project.callboard(&["test", "--update"]).exits(1).stdout, "different values");
}
