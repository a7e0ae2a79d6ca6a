//! Tests that must not pass, where their failures point, and which tests are found and picked.

use serde_json::{Value, json};

use crate::support::{Output, Project, assert_has};

const IMPORTS: &str = "import { afterEach, always, beforeAll, describe, eventually, expect, near, never, test, ui, vi, world } from 'callboard';";

fn failed(message: &str) -> Value {
    json!({"outcome": "failed", "message": message})
}

/// Runs each body as a test, with `box` at [0, 0, 50]. No message means that it passes.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let tests = cases.iter().map(|(body, _)| {
        format!("test({}, async () => {{ const box = await world.spawn('Cube', [0, 0, 50], {{ name: 'Box' }});\n{body} }});\n", json!(body))
    });
    let expected = cases.iter().map(|&(body, message)| match message {
        "" => (body, "passed", json!({})),
        _ => (body, "failed", failed(message)),
    });
    Project::new(&[("a.test.js", &format!("{IMPORTS}\n{}", tests.collect::<String>()))])
        .assert_tests(&expected.collect::<Vec<_>>());
}

#[test]
fn a_forgotten_await_never_passes() {
    check(&[
        (
            "await eventually(() => near(box, [900, 0, 0]) && near(box, [0, 0, 50]))",
            "`near()` gave a promise",
        ),
        ("expect(box.location()).not.toEqual([0, 0, 50])", "was given a promise"),
        ("expect([0, 0, 50]).not.toEqual(box.location())", "`location()` gave a promise"),
        ("await never(() => box.location()[2] > 0, { during: 0.1 })", "`location()` gave a promise"),
        ("expect(world.find({ tag: 'coin' }).length).toBeFalsy()", "`find()` gave a promise"),
        ("if (!world.lineTrace({ rays: [] })) throw 1", "`LineTrace` gave a promise"),
        (
            "(async () => { await box.location(); await world.sleep(1); expect(1).toBe(2); })(); await box.state(); await box.state(); await box.state()",
            "as WaitFrames began",
        ),
        (
            "const { frame } = world.sleep(0.1); await world.sleep(1); expect(frame).toBeUndefined()",
            "`frame` was read",
        ),
        (
            "(async () => { for (;;) await world.waitFrames(); })(); await world.sleep(0.1); world.sleep(1).cancel()",
            "",
        ),
        ("await eventually(() => new Set(), { within: 0 })", "gave Set"),
        ("let n = 0; await eventually(() => { expect.soft(++n).toBe(2); })", ""),
        ("expect(box).toBeNear([900, 0, 0])", "`await` it"),
        ("test.step('walk', () => world.sleep(1))", "`await` it"),
        (
            "await expect(box.location()).resolves.toEqual([0, 0, 50]); await Promise.all([box.state(), near(box, box)])",
            "",
        ),
        ("await expect(world.actor('Nobody').location()).rejects.toThrow('NOT_FOUND')", ""),
        ("await expect(world.actor('Nobody').location()).rejects.toThrow({ code: 'ABORTED' })", "to match"),
    ]);
}

#[test]
fn a_helper_that_asserts_has_to_end_before_its_test() {
    let helpers = "async function late() { await world.sleep(1); expect(1).toBe(1); }
        const outer = async () => { await world.sleep(0.05); await late(); };
        const page = { async check() { await late(); }, async walk() { await world.sleep(1); } };
        const watch = async () => { for (;;) { await world.waitFrames(); expect(1).toBe(1); } };";
    let cases = [
        ("late();", "not all of its assertions ran"),
        ("outer();", "not all of its assertions ran"),
        ("page.check();", "not all of its assertions ran"),
        ("[1].forEach(late);", "not all of its assertions ran"),
        ("[1].forEach(async (it) => { await world.sleep(1); expect(it).toBe(1); });", "not all of its"),
        ("(async () => { await world.sleep(1); expect(1).toBe(2); })();", "not all of its assertions ran"),
        ("(async () => { await world.sleep(0.05); expect(1).toBe(2); })();", "expected 1 to be 2"),
        ("late(); await world.sleep(2);", ""),
        ("void late(); page.walk(); watch(); await Promise.race([late(), world.sleep(0.1)]);", ""),
        ("await (() => late())();", ""),
    ];
    let bodies = cases.map(|(call, _)| format!("{helpers}\n{call} await world.sleep(0.11);"));
    check(&Vec::from_iter(bodies.iter().zip(cases).map(|(body, (_, message))| (&**body, message))));
}

#[test]
fn what_is_named_and_not_called_never_passes() {
    check(&[
        ("expect(false).toBeTruthy", "no matcher that is called"),
        ("await expect(Promise.resolve(1)).resolves.toBeFalsy", "no matcher that is called"),
        ("expect.soft(1).not", "no matcher that is called"),
        ("expect.poll(() => false).toBeTruthy", "no matcher that is called"),
        ("await always(() => { expect(1).toBe(1); expect(0).toBeTruthy; }, { during: 0 })", "no matcher"),
        ("await never(() => box.location[2] > 0, { during: 0.1 })", "`location` is a method"),
        ("expect(ui.getByText('Won').isVisible).toBeTruthy()", "`isVisible` is a method"),
        ("await ui.getByText('Start').click", "`click` is a method"),
        ("await eventually(() => near)", "gave a function"),
        (
            "const later = expect(1); await world.sleep(0.1); later.to.be.a('number'); expect(true).to.be.true",
            "",
        ),
        (
            "always(async () => expect(1).toBe(await world.sleep(1).then(() => 1))); await world.sleep(0.1)",
            "",
        ),
        (
            "vi.spyOn(box, 'location').mockResolvedValue([1, 2, 3]); expect(await box.location()).toEqual([1, 2, 3])",
            "",
        ),
    ]);
}

#[test]
fn each_check_stands_alone() {
    let beside = "always(async () => { await box.location(); expect(1).toBe(1); await box.location(); expect(1).toBe(1); });";
    check(&[
        (
            &format!(
                "{beside} await eventually(async () => (await world.find({{ tag: 'a' }}))[0], {{ within: 0.1 }})"
            ),
            "gave undefined",
        ),
        (
            &format!(
                "{beside} await eventually(async () => {{ await world.sleep(0.1); }}, {{ within: 0.2 }})"
            ),
            "gave undefined",
        ),
        (
            "const late = eventually(async () => void (await box.state()), { within: 0 }); expect(1).toBe(1); await late",
            "gave undefined",
        ),
        (
            &format!(
                "{beside} await never(async () => (await world.find({{ tag: 'a' }}))[0], {{ during: 0.1 }})"
            ),
            "",
        ),
        (
            &format!(
                "{beside} await always(async () => {{ await box.state(); await world.sleep(0.1); expect(1).toBe(1); }}, {{ during: 0.3 }})"
            ),
            "",
        ),
        (
            "let last = -1; await always(async () => { await box.state(); expect(world.frames).toBe(++last); }, { during: 0.1 })",
            "",
        ),
        (
            "const seen = {}; setTimeout(() => (seen.n = 2), 100); await eventually(() => expect(seen.n).toBeGreaterThan(1))",
            "",
        ),
        ("await never(() => expect(undefined).toBeGreaterThan(1), { during: 0.1 })", "takes numbers"),
        ("await never(async () => { (await box.location())[2] > 0; }, { during: 0.1 })", "returns nothing"),
        ("await eventually(() => world.find({ tag: 'ghost' }), { within: 0.1 })", "gave []"),
        ("expect(world.actor('Ghost')).toBeDefined()", "no actor named `Ghost`"),
        ("await eventually(function* () {})", "cannot be a generator"),
        ("await eventually(() => world.actor('Ghost'), { within: 0.1 })", "no actor named `Ghost`"),
    ]);
}

#[test]
fn what_would_be_ignored_is_an_error() {
    check(&[
        ("await world.find({ tga: 'coin' })", "did you mean `tag`"),
        ("await world.ping({}, { timout: 1 })", "did you mean `timeout`"),
        (
            "await world.batch({ requests: [{ command: 'QueryState', parameters: { tga: 1 } }] })",
            "did you mean `tag`",
        ),
        ("await box.setVelocity(5)", "as an object"),
        ("await always(() => true, { within: 1 })", "no option `within`; it has during"),
        ("await eventually(() => true, { within: '1' })", "number of seconds"),
        ("expect([9, 0, 0]).toBeNear([0, 0, 0], 1)", "{ tolerance, within }"),
        ("expect([9, 0]).not.toBeNear([0, 0, 0])", "[x, y, z]"),
        ("await near(box, box, { tolerance: 1 })", "number of centimetres"),
        ("expect(world.actor('Box').id).toBe(box.id); expect(box.id).toBe((await box.state()).id)", ""),
        ("await world.emit({ event: 'Cut', data: { text: '😀'.slice(0, 1) } })", ""),
    ]);
    let source = format!(
        "{IMPORTS} test('a', {{ levl: 'x' }}, () => {{}}); test.each([])('b', () => {{}}); describe('c', () => {{}});
         describe('d', {{ levl: 'x' }}, () => test('e', () => {{}})); test('f', () => {{}}); test('f', () => expect(1).toBe(2));
         describe('g', () => {{ beforeAll(() => {{ throw new Error('early'); }}); test('h', () => {{}}); }});"
    );
    Project::new(&[("a.test.js", &source), ("none.test.js", "")]).assert_tests(&[
        ("a", "failed", failed("did you mean `level`")),
        ("b", "failed", failed("no rows")),
        ("c", "error", Value::Null),
        ("d > e", "failed", failed("did you mean `level`")),
        ("f", "passed", json!({})),
        ("f (2)", "failed", failed("expected 1 to be 2")),
        ("g > h", "failed", failed("early")),
        ("(the file)", "error", Value::Null),
    ]);
}

#[test]
fn a_snapshot_of_what_json_cannot_hold_can_fail() {
    let source = "import { env, expect, test } from 'callboard'; const v = Number(env('V'));
        const values = { map: new Map([[1, v]]), set: { a: new Set([v]) }, error: new Error(v), nan: [v > 1 ? NaN : Infinity] };
        Object.assign(values, ...[[undefined, null], [new Date(0), new Date(0).toJSON()], [{}, { f() {} }], [0, -0],
          [new (class A {})(), {}], ['\\ud83d', '\\ud83e']].map((pair, index) => ({ [index]: [pair[v - 1]] })));
        test.each(Object.keys(values))('%s', (name) => expect(values[name]).toMatchSnapshot());
        test('resolves', () => expect(Promise.resolve(v)).resolves.toMatchSnapshot());
        test('throws', () => expect(() => { throw new Error(v); }).toThrowErrorMatchingSnapshot());";
    let project = Project::new(&[("a.test.js", source)]);
    project.callboard(&["test", "--update", "--env", "V=1"]).exits(0);
    assert_has(&project.callboard(&["test", "--env", "V=1"]).exits(0).stdout, "12 passed");
    assert_has(&project.callboard(&["test", "--env", "V=2"]).exits(1).stdout, "0 passed, 12 failed");
    project.write(
        "a.test.js",
        format!("{IMPORTS} test('a', () => [1, 2].forEach((it) => expect(it).toMatchSnapshot('h')));"),
    );
    assert_has(&project.callboard(&["test", "--update"]).exits(1).stdout, "two different snapshots");
    check(&[("expect({ at: box.location() }).toMatchSnapshot()", "cannot hold a promise")]);
}

#[test]
fn a_failure_has_its_own_frame_and_the_line_of_its_test() {
    let source = format!(
        "{IMPORTS} import {{ late }} from './helper.js';
         test('helper', async () => {{ await late(); }});
         test('string', () => {{ throw 'no'; }});
         test('endless', () => world.sleep(1e4));
         test('step', () => test.step('open the door', () => expect(1).toBe(2)));
         const failing = async () => {{ await world.spawn('Cube', [0, 0, 50]); await world.sleep(0.5); throw new Error('own'); }};
         test('plain', failing);
         describe('tidy', () => {{
           afterEach(async () => {{ await world.resetLevel(); await world.sleep(2); console.log('tidied'); }});
           test('inside', failing);
         }});"
    );
    let helper = "export async function late() { await null;\n throw new Error('late'); }";
    let project =
        Project::new(&[("a.test.js", &source), ("helper.js", helper), ("callboard.toml", "timeout = 5")]);
    let plain = project.callboard(&["test", "--json", "--filter", "plain"]).stdout;
    let hash =
        serde_json::from_str::<Value>(plain.lines().next().unwrap()).unwrap()["report"]["stateHash"].take();
    project.assert_tests(&[
        ("helper", "failed", json!({"outcome": "failed", "location": "helper.js:2", "stack": "a.test.js:2"})),
        ("string", "failed", json!({"outcome": "failed", "message": "no", "location": "a.test.js:3"})),
        ("endless", "failed", json!({"outcome": "timed-out", "location": "a.test.js:4"})),
        ("step", "failed", failed("open the door: expected 1")),
        ("plain", "failed", failed("own")),
        (
            "tidy > inside",
            "failed",
            json!({"outcome": "failed", "frames": 30, "stateHash": hash, "logs": ["tidied"]}),
        ),
    ]);
}

#[test]
fn a_top_level_that_needs_a_world_or_a_seed_runs_for_each_test() {
    let source = |top: &str| {
        format!(
            "{IMPORTS} const top = {top}; let runs = 0; test.each([1, 2])('%d', () => {{ console.log(top); expect(++runs).toBe(1); }});"
        )
    };
    let project = Project::new(&[
        ("a.test.js", &source("Math.random()")),
        ("b.test.js", &source("(await world.find()).length")),
        ("c.test.js", &source("0")),
    ]);
    assert_has(&project.callboard(&["test"]).exits(0).stdout, "6 passed");
    let logged = |seed| {
        let output = project.callboard(&["test", "a.test.js", "--json", "--seed", seed]);
        serde_json::from_str::<Value>(output.stdout.lines().next().unwrap()).unwrap()["report"]["logs"][0]
            .take()
    };
    assert_ne!(logged("1"), logged("2"));
    project.write("a.test.js", format!("{IMPORTS} test.each([Math.random(), '😀'[0]])('%s', () => {{}});"));
    assert_has(&project.callboard(&["test", "a.test.js", "--seeds", "2"]).exits(0).stdout, "4 passed");
}

#[test]
fn tests_are_picked_by_pattern_tag_and_line_and_only_fails_in_ci() {
    let source = format!(
        "{IMPORTS}\ntest('door 1', {{ tags: ['slow'] }}, () => {{\n}});\ndescribe('keys', {{ tags: 'items' }}, () => {{\n\
         test('red', () => {{}});\ntest('blue', {{ tags: ['slow'] }}, () => {{}});\n}});\ntest.each([\n1,\n])('row %d', () => {{}}); /** @module-tag all */"
    );
    let project = Project::new(&[("a.spec.ts", &source)]);
    for (flags, names) in [
        (&["--grep", r"^door \d$|red"][..], &["door 1", "keys > red"][..]),
        (&["--tag", "slow"], &["door 1", "keys > blue"]),
        (&["--tag", "items", "--exclude-tag", "slow"], &["keys > red"]),
        (&["a.spec.ts:8", "--tag", "all"], &["row 1"]),
        (&["a.spec.ts:3"], &["door 1"]),
        (&["a.spec.ts:4"], &["keys > red", "keys > blue"]),
        (&["a.spec.ts:2", "a.spec.ts:6"], &["door 1", "keys > blue"]),
    ] {
        let output = project.callboard(&[&["test", "--json", "--jobs", "1"], flags].concat()).exits(0);
        let lines = output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        assert_eq!(lines.filter_map(|it| it.get("name").cloned()).collect::<Vec<_>>(), names, "{flags:?}");
    }
    assert_has(&project.callboard(&["test", "--grep", "("]).exits(2).stderr, "no regular expression");
    project.write("a.spec.ts", format!("{IMPORTS} test.only('a', () => {{}}); test('b', () => {{}});"));
    assert_has(&Output::of(project.command().arg("test").env_remove("CI")).exits(0).stdout, "1 skipped");
    assert_has(&Output::of(project.command().arg("test").env("CI", "true")).exits(1).stdout, "`only`");
}

#[cfg(unix)]
#[test]
fn linked_folders_are_searched_once_and_stray_tests_are_named() {
    let source = format!("{IMPORTS} test('a', () => {{}});");
    let project = Project::new(&[
        ("shared/a.test.js", &source),
        ("game/__tests__/door.js", &source),
        ("b.test.js", &source),
    ]);
    for (target, link) in [("../shared", "game/one"), ("../shared", "game/two"), ("..", "game/up")] {
        std::os::unix::fs::symlink(target, project.path(link)).unwrap();
    }
    let output = project.callboard(&["test", "game"]).exits(0);
    assert_has(&output.stdout, "game/one/a.test.js");
    assert_has(&output.stdout, "1 passed");
    assert_has(&output.stderr, "game/__tests__/door.js seems to hold tests");
}
