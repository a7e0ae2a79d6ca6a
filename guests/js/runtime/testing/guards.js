// Wraps each matcher, to refuse the uses that would pass whatever is true, and to note those that held.

import { Actor } from "../actor.js";
import { checks, countAssertion } from "../checks.js";
import { show } from "../format.js";
import { CommandError, held } from "../host.js";
import { read } from "../reads.js";
import { Locator } from "../ui.js";
import { tracked } from "../waiting.js";
import { LOCATOR_MATCHERS } from "./ui-matchers.js";
import { chai, expect } from "./vitest.js";

const { prototype } = chai.Assertion;
/** These can mean a promise or a locator itself. */
const OF_ANYTHING = ["toBeInstanceOf", "toBeTypeOf", "toHaveProperty", "toSatisfy", "toFailWith"];
const OF_SAME_KIND = ["toBe", "toEqual", "toStrictEqual"];
const OF_PRESENCE = ["toBeDefined", "toBeTruthy"];
const OF_ABSENCE = ["toBeUndefined", "toBeFalsy", "toBeNull"];
const NUMERIC = ["toBeCloseTo", "toBeGreaterThan", "toBeGreaterThanOrEqual", "toBeLessThan", "toBeLessThanOrEqual"];

/** A matcher may call others. */
let depth = 0;

function refuseMisuse(name, { object: subject, promise: mode, negate }, [argument]) {
  if (NUMERIC.includes(name)) {
    const strays = [subject, argument].filter((it) => typeof it !== "number" && typeof it !== "bigint");
    if (strays.length > 0 && !(subject instanceof Promise)) throw new TypeError(`\`${name}\` takes numbers, not ${show(strays[0])}`);
  }
  if (typeof subject !== "object" || mode || OF_ANYTHING.includes(name)) return;
  // A handle is made without looking. This throws if its actor is not there.
  if (subject instanceof Actor && (negate ? OF_ABSENCE : OF_PRESENCE).includes(name)) void subject.id;
  const isAlike = (kind) => OF_SAME_KIND.includes(name) && (argument instanceof kind || argument?.asymmetricMatch);
  if (subject instanceof Promise && !isAlike(Promise)) {
    throw new TypeError(`\`${name}\` was given a promise; \`await\` it, or use \`.resolves\` or \`.rejects\``);
  }
  if (subject instanceof Locator && !isAlike(Locator) && !LOCATOR_MATCHERS.includes(name)) {
    throw new TypeError(`\`${name}\` says nothing about what a locator finds; there are ${LOCATOR_MATCHERS.join(", ")}`);
  }
}

/** `toThrow` also knows a command's error by its code, or by some of its fields. */
function matchCommandError(flags, values) {
  const [wanted] = values;
  const isCode = typeof wanted === "string" && /^[A-Z_]+$/.test(wanted);
  if (!isCode && wanted?.constructor !== Object) return;
  const adapt = (error) => {
    if (!(error instanceof CommandError) || (isCode && error.code !== wanted)) return;
    values[0] = expect.objectContaining(isCode ? { code: wanted } : wanted);
  };
  if (flags.promise === "rejects") return adapt(flags.object);
  if (typeof flags.object !== "function") return;
  try {
    flags.object();
    flags.object = () => {};
  } catch (error) {
    adapt(error);
    flags.object = () => {
      throw error;
    };
  }
}

function guard(name, isOwn) {
  const matcher = prototype[name];
  prototype[name] = function (...values) {
    if (depth > 0) return matcher.apply(this, values);
    const flags = this.__flags;
    depth += 1;
    try {
      if (isOwn) refuseMisuse(name, flags, values);
      if (name === "toThrow" || name === "toThrowError") matchCommandError(flags, values);
      const result = matcher.apply(this, values);
      countAssertion();
      if (result instanceof Promise) return isOwn ? result : read(name, result);
      if (!checks.current && !flags.soft) held(() => (flags.negate ? `not.${name}` : name));
      return result;
    } catch (error) {
      throw annotated(error);
    } finally {
      depth -= 1;
    }
  };
}

function annotated(error) {
  if (!(error instanceof Error) || !Object.isExtensible(error)) return error;
  if (error instanceof TypeError) error.isFromMatcher = true;
  // Those of Vitest's own matchers are values, and not yet text.
  if (error instanceof chai.AssertionError && error.showDiff) {
    const negation = / not /.test(error.message) && Object.is(error.expected, error.actual) ? "not " : "";
    error.shown ??= { expected: negation + show(error.expected), actual: show(error.actual) };
  }
  return error;
}

Object.getOwnPropertyNames(prototype).filter((name) => /^to[A-Z]/.test(name)).forEach((name) => guard(name, true));

const { extend } = expect;
expect.extend = (matchers) => {
  extend(matchers);
  Object.keys(matchers).forEach((name) => guard(name, false));
};

// Vitest sees that these are awaited only inside a test.
for (const name of ["resolves", "rejects"]) {
  const { get } = Object.getOwnPropertyDescriptor(prototype, name);
  Object.defineProperty(prototype, name, {
    get() {
      return this.__flags["vitest-test"] ? get.call(this) : tracking(get.call(this));
    },
  });
}

function tracking(assertion) {
  return new Proxy(assertion, {
    get(_, name) {
      const member = assertion[name];
      if (typeof member === "function") return (...values) => tracked(() => member(...values));
      return member === assertion ? tracking(member) : member;
    },
  });
}

// Chai's own style, and `assert`, end here.
const { assert } = prototype;
prototype.assert = function (...values) {
  countAssertion();
  return assert.apply(this, values);
};

for (const name of ["elements", "count", "all", "text", "value", "isVisible"]) {
  const method = Locator.prototype[name];
  Locator.prototype[name] = function (...values) {
    return read(`${name}()`, method.apply(this, values));
  };
}
