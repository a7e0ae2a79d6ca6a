// `expect(value).toBe(...)` and its kin.

import { equal } from "./compare.js";
import { show } from "./format.js";
import { ask, AssertionError, held, host, unwrap } from "./host.js";
import { checked, Locator, ui } from "./ui.js";
import { LocatorExpectation } from "./ui-matchers.js";
import { vec } from "./vec.js";
import { assertions, boxOf, contains, DEFAULT_TOLERANCE, eventually, isActor, pointOf, tracked } from "./waiting.js";

const rounded = (numbers) => show(numbers.map((number) => Number(number.toFixed(2))));

function comparison(words, holds) {
  return (actual, limit) => [holds(actual, limit), () => `${words} ${show(limit)}`];
}

function thrownBy(subject) {
  if (typeof subject !== "function") return { error: subject };
  try {
    subject();
    return null;
  } catch (error) {
    return { error };
  }
}

function isMatch(error, wanted) {
  const message = String(error?.message ?? error);
  if (typeof wanted === "function") return error instanceof wanted;
  if (wanted instanceof RegExp) return wanted.test(message);
  if (typeof wanted === "string") return message.includes(wanted) || error?.code === wanted;
  return wanted === undefined || equal(error, wanted, true);
}

/** Each gives whether it holds and, as functions, what it wanted and (unless that is the subject) what it saw. */
const MATCHERS = {
  toBe: (actual, expected) => [actual === expected || Object.is(actual, expected), () => show(expected)],
  toEqual: (actual, expected) => [equal(actual, expected), () => show(expected)],
  toStrictEqual: (actual, expected) => [
    equal(actual, expected) && actual?.constructor === expected?.constructor,
    () => show(expected),
  ],
  toMatchObject: (actual, part) => [equal(actual, part, true), () => `an object with ${show(part)}`],
  toBeTruthy: (actual) => [Boolean(actual), () => "a truthy value"],
  toBeFalsy: (actual) => [!actual, () => "a falsy value"],
  toBeNull: (actual) => [actual === null, () => "null"],
  toBeUndefined: (actual) => [actual === undefined, () => "undefined"],
  toBeDefined: (actual) => [actual !== undefined, () => "a defined value"],
  toBeNaN: (actual) => [Number.isNaN(actual), () => "NaN"],
  toBeInstanceOf: (actual, kind) => [actual instanceof kind, () => `an instance of ${kind.name}`],
  toBeGreaterThan: comparison("more than", (actual, limit) => actual > limit),
  toBeGreaterThanOrEqual: comparison("at least", (actual, limit) => actual >= limit),
  toBeLessThan: comparison("less than", (actual, limit) => actual < limit),
  toBeLessThanOrEqual: comparison("at most", (actual, limit) => actual <= limit),
  toBeCloseTo: (actual, expected, digits = 2) => [
    actual === expected || Math.abs(actual - expected) < 10 ** -digits / 2,
    () => `${expected} to ${digits} decimal places`,
  ],
  toContain: (actual, item) => [
    (typeof actual === "string" ? actual : [...actual]).includes(item),
    () => `something that contains ${show(item)}`,
  ],
  toContainEqual: (actual, item) => [
    [...actual].some((other) => equal(other, item)),
    () => `something that contains ${show(item)}`,
  ],
  toHaveLength: (actual, length) => [
    actual?.length === length,
    () => `a length of ${length}`,
    () => `a length of ${actual?.length}: ${show(actual)}`,
  ],
  toHaveProperty(actual, path, ...expected) {
    const value = path.split(".").reduce((object, key) => object?.[key], actual);
    return expected.length > 0
      ? [equal(value, expected[0]), () => `${path} = ${show(expected[0])}`, () => `${path} = ${show(value)}`]
      : [value !== undefined, () => `an object with ${path}`];
  },
  toMatch: (actual, pattern) => [
    typeof actual === "string" && (pattern instanceof RegExp ? pattern.test(actual) : actual.includes(pattern)),
    () => `text that matches ${show(pattern)}`,
  ],
  toThrow(subject, wanted) {
    const thrown = thrownBy(subject);
    return [
      thrown !== null && isMatch(thrown.error, wanted),
      () => (wanted === undefined ? "an error" : `an error that matches ${show(wanted)}`),
      () => (thrown ? show(thrown.error) : "no error"),
    ];
  },
  toBeNear(point, target, { tolerance = DEFAULT_TOLERANCE } = {}) {
    const distance = vec.distance(point, target);
    return [
      distance <= tolerance,
      () => `within ${tolerance} cm of ${rounded(target)}`,
      () => `${rounded(point)}, ${distance.toFixed(1)} cm away`,
    ];
  },
  toBeInside: (point, box) => [
    contains(box, point),
    () => `inside ${rounded(box.min)} to ${rounded(box.max)}`,
    () => rounded(point),
  ],
};

/** How the matchers about places look their argument up. They wait when an actor is involved. */
const PLACES = { toBeNear: pointOf, toBeInside: boxOf };

function assert(name, actual, values, { negated, label }) {
  assertions.made += 1;
  const [holds, wanted, seen] = MATCHERS[name](actual, ...values);
  if (holds !== Boolean(negated)) return;
  const [expected, got] = [(negated ? "not " : "") + wanted(), seen?.() ?? show(actual)];
  throw new AssertionError(`${label ? `${label}: ` : ""}expected ${expected}, but got ${got}`, expected, got);
}

async function settled(subject, mode) {
  let value;
  try {
    value = await (typeof subject === "function" ? subject() : subject);
  } catch (error) {
    if (mode === "rejects") return error;
    throw error;
  }
  if (mode !== "rejects") return value;
  throw new AssertionError(`expected a failure, but got ${show(value)}`, "a failure", show(value));
}

class Expectation {
  constructor(subject, manner) {
    Object.assign(this, { subject, manner });
  }

  get not() {
    return new Expectation(this.subject, { ...this.manner, negated: !this.manner.negated });
  }

  get resolves() {
    return new Expectation(this.subject, { ...this.manner, mode: "resolves" });
  }

  get rejects() {
    return new Expectation(this.subject, { ...this.manner, mode: "rejects" });
  }

  toFailWith(code) {
    return tracked(async () => {
      const error = await settled(this.subject, "rejects");
      assert("toHaveProperty", error, ["code", code], { ...this.manner, label: show(error) });
    });
  }

  toMatchSnapshot(name = nextSnapshotName()) {
    snapshot("checkValue", { name, value: this.subject ?? null });
  }

  toMatchPicture(name, options) {
    if (this.subject === ui) return matchScreen(ui, this.manner, name, options);
    matchPicture(this.subject, this.manner, name, options);
  }
}

/** `corner` is where the picture's top left is in the window. */
function matchPicture(subject, { negated }, name, options, corner = [0, 0]) {
  if (negated) throw new TypeError("a picture cannot be expected not to match");
  if (typeof name === "object") [name, options] = [undefined, name];
  const { tolerance, threshold, mask = [] } = checked(options, "tolerance", "threshold", "mask");
  const shifted = ({ rect }) => ({ ...rect, x: rect.x - corner[0], y: rect.y - corner[1] });
  const rects = (it) => (it instanceof Locator ? unwrap(host.call("QueryUi", it.target, JSON.stringify)).elements.map(shifted) : it);
  const picture = subject.color ?? subject;
  const png = typeof picture === "string" ? picture : picture.toBase64();
  snapshot("checkPicture", { name: name ?? nextSnapshotName(), png, tolerance, threshold, mask: mask.flatMap(rects) });
}

function matchScreen(subject, manner, name, options) {
  return tracked(async () => {
    const picture = await subject.screenshot();
    const { x, y } = subject === ui ? { x: 0, y: 0 } : (await subject.element()).rect;
    matchPicture(picture, manner, name, options, [x, y].map((it) => Math.max(0, Math.round(it))));
  });
}

let snapshots = 0;

function nextSnapshotName() {
  return String(++snapshots);
}

function snapshot(check, parameters) {
  assertions.made += 1;
  try {
    ask(check, parameters);
  } catch (error) {
    throw new AssertionError(error.message, error.data?.expected, error.data?.actual);
  }
}

for (const name of Object.keys(MATCHERS)) {
  Expectation.prototype[name] = function (...values) {
    const { subject, manner } = this;
    if (manner.mode === "poll") return eventually(async () => assert(name, await subject(), values, manner), manner);
    if (manner.mode) return tracked(async () => assert(name, await settled(subject, manner.mode), values, manner));
    if (PLACES[name] && (isActor(subject) || isActor(values[0]))) {
      const [place, options] = values;
      const check = async () => assert(name, await pointOf(subject), [await PLACES[name](place), options], manner);
      return eventually(check, options);
    }
    assert(name, subject, values, manner);
    if (assertions.watching === 0) held(() => (manner.negated ? `not.${name}` : name));
  };
}

export function expect(subject, label) {
  if (subject instanceof Locator) return new LocatorExpectation(subject, { label }, matchScreen);
  return new Expectation(subject, { label });
}

expect.poll = (read, options) => new Expectation(read, { ...options, mode: "poll" });
