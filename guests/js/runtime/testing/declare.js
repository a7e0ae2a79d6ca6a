// Vitest's `test`, `describe` and hooks, with a level as one more option, and without what would pass unseen.

import { show } from "../format.js";
import { log } from "../host.js";
import { amount, knownOptions } from "../options.js";
import { refuseGenerator, tracked } from "../waiting.js";
import { tableRows, title } from "./titles.js";
import * as vitest from "./vitest.js";

const OPTIONS = ["level", "skip", "only", "todo", "fails", "timeout", "tags", "retry", "repeats", "concurrent", "sequential", "shuffle", "meta"];
const MODIFIERS = ["skip", "only", "todo", "fails", "concurrent", "shuffle"];
/** Each gives another `test` or `describe`. */
const BUILDERS = ["skipIf", "runIf", "extend", "override"];

/** What Vitest has no place for travels in a task's `meta`, which tests inherit from their blocks. */
export const [LEVEL, REASON, STACK, MISTAKE] = ["level", "reason", "stack", "mistake"].map(Symbol);

/** The options and the function. A mistake in them fails the tests that it concerns, and leaves the others. */
function parse(kind, first, second, rows) {
  try {
    if (rows?.length === 0) throw new TypeError("`each` was given no rows, so it would test nothing");
    return parseStrictly(kind, first, second);
  } catch (error) {
    const body = rows?.length === 0 ? undefined : [first, second].find((it) => typeof it === "function");
    return [{ meta: { [STACK]: error.stack, [MISTAKE]: error } }, body ?? (() => {})];
  }
}

function parseStrictly(kind, first, second) {
  if (typeof first === "function" && second !== undefined && typeof second !== "number") {
    throw new TypeError(`${kind} takes its options before its function; only a timeout in milliseconds may follow`);
  }
  const [given, body] = typeof first === "function" ? [second === undefined ? {} : { timeout: second }, first] : [first, second];
  if (body !== undefined && typeof body !== "function") throw new TypeError(`${kind} needs a function, not ${show(body)}`);
  refuseGenerator(body, kind);
  const { level, meta, ...options } = knownOptions(given, kind, OPTIONS);
  if (options.timeout !== undefined) amount(options.timeout, "timeout", "milliseconds");
  if (level !== undefined && typeof level !== "string") throw new TypeError(`\`level\` must be a name or a path, not ${show(level)}`);
  options.meta = { ...meta, [STACK]: new Error().stack };
  if (level !== undefined) options.meta[LEVEL] = level;
  if (typeof options.skip === "string") options.meta[REASON] = options.skip;
  return [options, body];
}

const rowsOf = (cases, cells) => (cases?.raw ? tableRows(cases, cells) : Array.from(cases));

function strict(chain, kind) {
  const declare = (name, first, second) => void chain(name, ...parse(kind, first, second));
  for (const name of MODIFIERS.filter((it) => it in chain)) {
    Object.defineProperty(declare, name, { get: () => strict(chain[name], kind) });
  }
  for (const name of BUILDERS.filter((it) => it in chain)) declare[name] = (...values) => strict(chain[name](...values), kind);
  /** A table may take many lines, and its tests begin on the first. */
  const withTable = (declareRows) => (cases, ...cells) => {
    const { stack } = new Error();
    return (template, first, second) => {
      const rows = rowsOf(cases, cells);
      const [options, body] = parse(kind, first, second, rows);
      options.meta[STACK] = stack;
      declareRows(rows, template, options, body);
    };
  };
  declare.each = withTable((rows, template, options, body) => {
    if (rows.length === 0) chain(template, options, body);
    const spreads = rows.every(Array.isArray);
    rows.forEach((row, index) => {
      chain(title(template.name ?? String(template), row, index), options, body && (() => (spreads ? body(...row) : body(row))));
    });
  });
  declare.for = withTable((rows, ...test) => void (rows.length === 0 ? chain : chain.for(rows))(...test));
  if ("extend" in chain) {
    for (const name of HOOKS) declare[name] = hook(chain[name].bind(chain));
    Object.assign(declare, { describe, suite: describe, step });
  }
  return declare;
}

function hook(declare) {
  return (body, timeout) => {
    refuseGenerator(body, "a hook");
    declare(body, timeout === undefined ? timeout : amount(timeout, "timeout", "milliseconds"));
  };
}

/** Names a part of a test: in the log, and in the message if it fails there. */
export function step(name, body) {
  if (typeof body !== "function") throw new TypeError("a step needs a name and a function");
  refuseGenerator(body, "a step");
  log("info", `step: ${name}`);
  return tracked(async () => {
    try {
      return await body();
    } catch (error) {
      if (error instanceof Error) error.message = `${name}: ${error.message}`;
      throw error;
    }
  }, "step");
}

const HOOKS = ["afterAll", "afterEach", "aroundAll", "aroundEach", "beforeAll", "beforeEach"];
export const [afterAll, afterEach, aroundAll, aroundEach, beforeAll, beforeEach] = HOOKS.map((name) => hook(vitest[name]));
export const describe = strict(vitest.describe, "a block of tests");
export const test = strict(vitest.test, "a test");
