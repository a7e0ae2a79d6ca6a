//! JavaScript and TypeScript in the sandbox: time, errors, modules, and the SDK's side of tests.

use serde_json::{Value, json};

use crate::support::guests::{assert_report, check_scripts};
use crate::support::{Project, assert_has};

const PRELUDE: &str = r#"import { world, expect, vec } from "callboard"; "#;

#[track_caller]
fn check(cases: &[(&str, Value)]) {
    check_scripts("s.js", PRELUDE, &[], cases);
}

#[test]
fn values_cross_to_the_world_and_back_as_json_has_them() {
    let tests = crate::support::root().join("tests/all/values.test.js");
    let report =
        Project::new(&[]).callboard(&["test", tests.to_str().unwrap(), "--fuel", "10000000000"]).exits(0);
    assert_has(&report.stdout, "2 passed");
}

#[test]
fn timers_and_clocks_follow_world_time() {
    check(&[
        (
            "export default async () => {
                await new Promise((wake) => setTimeout(wake, 1500));
                return [new Date().toISOString(), performance.now(), world.frames, world.time];
            }",
            json!({"result": ["2000-01-01T00:00:01.500Z", 1500, 90, 1.5], "frames": 90}),
        ),
        (
            "setTimeout(() => console.log('b'), 10); setTimeout(() => console.log('a'), 5);
             clearTimeout(setTimeout(() => console.log('never'), 60000));
             setTimeout(() => console.log('at once', world.frames));
             let ticks = 0;
             const id = setInterval(() => { console.log(world.frames); if (++ticks === 3) clearInterval(id); }, 100);",
            json!({"logs": ["at once 0", "a", "b", "6", "12", "18"], "frames": 18}),
        ),
        ("export default () => { setInterval(() => {}, 10); }", json!({"frames": 0, "result": null})),
    ]);
}

#[test]
fn random_numbers_follow_the_seed() {
    let project = Project::new(&[("s.js", "export default () => [Math.random(), Math.random()]")]);
    let draw = |seed| project.report("s.js", &["--seed", seed])["result"].take();
    assert_eq!(draw("1"), draw("1"));
    assert_ne!(draw("1"), draw("2"));
    assert_ne!(draw("1")[0], draw("1")[1]);
}

#[test]
fn moves_run_side_by_side_and_can_be_cancelled_timed_out_or_taken_over() {
    let script = |body: &str| {
        format!(
            "export default async () => {{
                const a = await world.spawn('Character', [0, 0, 88]);
                const b = await world.spawn('Character', [0, 200, 88]);
                const codeOf = (move) => move.then(() => 'ended', (error) => error.code);
                {body}
            }}"
        )
    };
    check(&[
        (
            &script(
                "await Promise.all([a.moveTowards([300, 0, 88]), b.moveTowards([300, 200, 88])]); return world.frames < 70;",
            ),
            json!({"result": true}),
        ),
        (
            &script("return codeOf(a.moveTowards([900, 0, 88], { timeout: 0.5 }));"),
            json!({"result": "DEADLINE_EXCEEDED", "frames": 30}),
        ),
        (
            &script("const move = a.moveTowards([900, 0, 88]); move.cancel(); return codeOf(move);"),
            json!({"result": "CANCELLED"}),
        ),
        (
            &script(
                "a.moveTowards([900, 0, 88]).cancel(); await world.sleep(1); return (await a.location())[0];",
            ),
            json!({"result": 0}),
        ),
        // The first move's error is handled long after it happens.
        (
            &script(
                "const first = a.moveTowards([900, 0, 88]); await a.moveTowards([-99, 0, 88]); return codeOf(first);",
            ),
            json!({"result": "ABORTED"}),
        ),
        (
            &script("return codeOf(a.moveTowards([900, 0, 88], { speed: NaN }));"),
            json!({"result": "INVALID_ARGUMENT"}),
        ),
        (
            &script(
                "await world.lineTrace({ rays: [{ start: [0, 0, 0], end: [1, 1 / 0, 0] }], ignore: [a] });",
            ),
            json!({"outcome": "failed", "message": "`rays[0].end[1]` must be a finite number, not Infinity"}),
        ),
    ]);
}

#[test]
fn no_error_is_swallowed_and_each_points_at_its_line() {
    let failed = |message: &str| json!({"outcome": "failed", "message": message, "location": "s.js:2"});
    check(&[
        ("export default () => {\n throw new TypeError('boom'); }", failed("TypeError: boom")),
        ("\nnull.x;", failed("TypeError")),
        (
            "export default async () => {\n await world.destroyActor({ actor: 'Nobody' }); }",
            failed("NOT_FOUND: "),
        ),
        (
            "export default async () => {\n await world.waitFrames({ frames: 9 }, { timeout: 0.1 }); }",
            failed("DEADLINE_EXCEEDED"),
        ),
        (
            "export default async () => {\n world.call('Teleport'); }",
            failed("nothing waited for failed: UNIMPLEMENTED"),
        ),
        (
            "export default async () => {\n world.sleep(1).then(() => null.x); await world.sleep(9); }",
            failed("unhandled rejection"),
        ),
        (
            "export default async () => {\n setTimeout(() => { throw new Error('late'); }, 99); await world.sleep(9); }",
            failed("late"),
        ),
        (
            "export default async () => {\n queueMicrotask(() => { throw new Error('small'); }); }",
            failed("small"),
        ),
        (
            "export default async () => {\n expect(world.sleep(1)).resolves.toBeDefined(); }",
            failed("`await` it"),
        ),
        ("throw { a: 1 };", json!({"outcome": "failed", "message": "{ a: 1 }"})),
        (
            "export default () => new Promise(() => {})",
            json!({"outcome": "failed", "message": "stuck", "frames": 0}),
        ),
        (
            "export default () => { const a = {}; a.a = a; return a; }",
            json!({"outcome": "failed", "message": "JSON"}),
        ),
        ("export default 5", json!({"outcome": "failed", "message": "must be a function"})),
        (
            "await world.ping({ lowd: true });",
            json!({"outcome": "failed", "message": "Ping: `lowd` is not a known field"}),
        ),
    ]);
}

#[test]
fn the_usual_globals_work() {
    check(&[
        (
            "const loop = { n: 1n }; loop.self = loop;
             console.log('%s=%d', 'a', 5, [1, 'b'], new Map([[1, new Set([2])]]), loop, '\\ud800');",
            json!({"logs": ["a=5 [1, \"b\"] Map { 1 => Set { 2 } } { n: 1n, self: [Circular] } \u{fffd}"]}),
        ),
        (
            "export default () => [
                new TextDecoder().decode(new TextEncoder().encode('añ😀')), new TextEncoder().encode('ñ').length,
                structuredClone({ a: [new Date(0)] }), vec.distance([0, 0, 0], [3, 4, 0]), vec.lookAt([0, 0, 0], [0, 5, 0]),
            ]",
            json!({"result": ["añ😀", 2, {"a": ["1970-01-01T00:00:00.000Z"]}, 5, [0, 90, 0]]}),
        ),
        ("const depth = (n) => (n ? 1 + depth(n - 1) : 0); export default () => depth(5000)", json!({"result": 5000})),
    ]);
}

#[test]
fn neighbours_json_and_typescript_are_imported_and_keep_their_lines() {
    let project = Project::new(&[
        ("callboard.toml", ""),
        ("data/speeds.json", "\u{feff}{\"walk\": 3}"),
        ("lib/index.ts", "export * from './maths.js';\nexport type Unused = 1;"),
        (
            "lib/maths.ts",
            "interface Wide {\r\n  x: number;\r\n}\r\n\r\nexport enum Gear { Low = 2 }\r\n\
             export function fail(wide: Wide): never {\r\n  throw new Error(`at ${wide.x}`);\r\n}",
        ),
        ("tests/late.js", "export const late = 7;"),
        (
            "tests/s.ts",
            "import type { Missing } from './types';\nimport speeds from '../data/speeds.json' with { type: 'json' };\n\
             import { Gear, fail } from '../lib';\nconst { late } = await import('./late.js');\n\
             fail({ x: speeds.walk * Gear.Low * late });",
        ),
    ]);
    let expected = json!({"outcome": "failed", "message": "at 42", "location": "lib/maths.ts:7", "stack": "tests/s.ts:5"});
    assert_report(&project.report("tests/s.ts", &[]), &expected);
}

#[test]
fn what_cannot_be_compiled_is_refused_with_its_place() {
    let nested = |depth| format!("let x = {}1{};", "([{a:".repeat(depth), "}])".repeat(depth));
    let project = Project::new(&[
        ("secret.json", "{}"),
        ("p/callboard.toml", ""),
        ("p/helper.js", ""),
        ("p/bad.json", "{\n,}"),
    ]);
    project.write("p/notes.txt", "");
    for (file, source, message) in [
        ("p/s.js", "let a = 1;\nlet b = ;", "p/s.js:2:9: SyntaxError"),
        ("p/s.ts", "let a: number = 1;\nlet b: = 2;", "p/s.ts:2:8: SyntaxError"),
        ("p/s.js", "import './helper.js';\nimport './helpr.js';", "p/s.js:2: cannot import \"./helpr.js\""),
        ("p/s.js", "import fs from 'node:fs';", "Node's module `fs`"),
        ("p/s.js", "import bad from './bad.json';", "p/bad.json:2:1"),
        ("p/s.js", "import secret from '../secret.json';", "JSON must be inside the project"),
        ("p/s.js", "import notes from './notes.txt';", "only JavaScript, TypeScript and JSON"),
        ("p/s.js", &nested(50_000), "p/s.js"),
        ("p/s.ts", &nested(10_000), "p/s.ts"),
        ("p/s.ts", &"(".repeat(100_000), "p/s.ts:1"),
    ] {
        project.write(file, source);
        assert_has(&project.callboard(&["run", file]).exits(2).stderr, message);
    }
}

#[test]
fn a_file_runs_however_it_was_saved() {
    let source = "#!/usr/bin/env callboard\r\n// Größe\r\nthrow new Error(`é`);\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let project = Project::new(&[]);
    for content in [source.into(), format!("\u{feff}{source}").into(), source.replace('\n', "").into(), utf16]
    {
        project.write("my file (2).js", content);
        let expected = json!({"outcome": "failed", "message": "Error: é", "location": "my file (2).js:3"});
        assert_report(&project.report("my file (2).js", &[]), &expected);
    }
    project.write("s.js", b"\n// \xe9\n");
    assert_has(&project.callboard(&["run", "s.js"]).exits(2).stderr, "s.js:2: this is not UTF-8");
}

#[test]
fn each_matcher_passes_and_fails_where_it_should() {
    let source = r#"
        const boom = () => { throw new RangeError("too far"); };
        const cases = [
            ["toBe", NaN, NaN, 0], ["toEqual", { a: [1], b: undefined }, { a: [1] }, { a: [2] }],
            ["toEqual", new Set([1, 2]), new Set([2, 1]), new Set([1])], ["toEqual", [], [], {}],
            ["toStrictEqual", { a: 1 }, { a: 1 }, new (class { a = 1; })()],
            ["toMatchObject", { a: { b: 1, c: 2 } }, { a: { b: 1 } }, { a: { d: 1 } }],
            ["toBeInstanceOf", [], Array, Map], ["toBeGreaterThan", 2, 1, 2], ["toBeGreaterThanOrEqual", 2, 2, 3],
            ["toBeLessThan", 2, 3, 2], ["toBeLessThanOrEqual", 2, 2, 1], ["toBeCloseTo", 0.1 + 0.2, 0.3, 0.31],
            ["toContain", "abc", "bc", "d"], ["toContain", [1], 1, 2], ["toContainEqual", [[1]], [1], [2]],
            ["toHaveLength", [1], 1, 2], ["toHaveProperty", { a: { b: 0 } }, "a.b", "a.c"],
            ["toMatch", "abc", /^a/, /^b/], ["toThrow", boom, "far", "near"], ["toThrow", boom, RangeError, TypeError],
            ["toBeNear", [0, 0, 0], [6, 8, 0], [6, 9, 0]],
            ["toBeInside", [1, 1, 1], { min: [0, 0, 0], max: [1, 1, 1] }, { min: [0, 0, 2], max: [3, 3, 3] }],
        ];
        const passes = (assertion) => { try { assertion(); return true; } catch { return false; } };
        const isRight = (name, subject, value, holds) =>
            passes(() => expect(subject)[name](value)) === holds && passes(() => expect(subject).not[name](value)) !== holds;
        const plain = [
            ["toBeTruthy", 1, 0], ["toBeFalsy", "", "a"], ["toBeNull", null, undefined], ["toBeNaN", NaN, 1],
            ["toBeUndefined", undefined, null], ["toBeDefined", null, undefined], ["toThrow", boom, () => {}],
        ];
        export default () => [
            ...cases.filter(([name, it, good, bad]) => !isRight(name, it, good, true) || !isRight(name, it, bad, false)),
            ...plain.filter(([name, good, bad]) => !isRight(name, good, undefined, true) || !isRight(name, bad, undefined, false)),
        ].map(([name]) => name);
    "#;
    check(&[(source, json!({"result": []}))]);
}

#[test]
fn tests_have_hooks_groups_cases_skips_and_assertions_that_wait() {
    let source = r#"import { afterEach, always, beforeEach, describe, eventually, expect, inside, near, never, test, world } from "callboard";
        let hero;
        beforeEach(async () => { hero = await world.spawn("Character", [0, 0, 88]); });
        test("shows values", () => expect({ a: 1 }).toEqual({ a: 2 }));
        test("never gets there", () => expect(hero).toBeNear([500, 0, 88], { within: 1 }));
        test("an invariant breaks", async () => {
            always(() => near(hero, [0, 0, 88], 100));
            await hero.moveTowards([500, 0, 88]);
        });
        test("a forbidden thing happens", () => never(() => world.frames > 29, { during: 1 }));
        test("a check that finds nothing", () => eventually(() => [].find(Boolean), { within: 0.5 }));
        test("waits", async () => {
            const zone = await world.spawn("Trigger", [300, 0, 88]);
            await never(() => inside(hero, zone), { during: 0.5 });
            hero.moveTowards([300, 0, 88]);
            await expect(hero).toBeInside(zone);
            await eventually(async () => expect((await hero.location())[0]).toBeGreaterThan(290));
            await expect.poll(() => world.time).toBeGreaterThanOrEqual(2);
            await always(() => near(hero, zone), { during: 1 });
            await expect(world.actor("Nobody").destroy()).toFailWith("NOT_FOUND");
        });
        describe("doors", { level: "MyTestMap" }, () => {
            afterEach(() => console.log("tidied"));
            test.each([[1, 2], [2, 5]])("%d doubles to %d", (n, double) => expect(2 * n).toBe(double));
            test("see the level", async () => expect((await world.find()).length).toBeGreaterThan(10));
            test.skip("later", () => {});
        });"#;
    let failed = |line: u32, message: &str, frames: u32| json!({"outcome": "failed", "location": format!("a.test.js:{line}"), "message": message, "frames": frames});
    Project::new(&[("a.test.js", source)]).assert_tests(&[
        (
            "shows values",
            "failed",
            json!({"outcome": "failed", "expected": "{ a: 2 }", "actual": "{ a: 1 }"}),
        ),
        ("never gets there", "failed", failed(5, "500.0 cm away", 60)),
        ("an invariant breaks", "failed", failed(7, "stopped being so", 21)),
        ("a forbidden thing happens", "failed", failed(10, "became so after 0.5 s", 30)),
        ("a check that finds nothing", "failed", failed(11, "gave undefined", 30)),
        ("waits", "passed", json!({"frames": 180})),
        ("doors > 1 doubles to 2", "passed", json!({"logs": ["tidied"]})),
        ("doors > 2 doubles to 5", "failed", json!({"outcome": "failed", "logs": ["tidied"], "actual": "4"})),
        ("doors > see the level", "passed", json!({})),
        ("doors > later", "skipped", Value::Null),
    ]);
}
