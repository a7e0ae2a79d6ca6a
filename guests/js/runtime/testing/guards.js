// Wraps each matcher, to refuse the uses that would pass whatever is true, and to note those that held.

import { Actor } from "../actor.js";
import { checks, countAssertion } from "../checks.js";
import { show } from "../format.js";
import { CommandError, held } from "../host.js";
import { mustUse, read, unwatched, used } from "../reads.js";
import { Locator } from "../ui.js";
import { tracked } from "../waiting.js";
import { LOCATOR_MATCHERS } from "./ui-matchers.js";
import { chai, expect, vi } from "./vitest.js";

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
    used(flags.unused);
    // A check is tried again, so its failure is not yet the test's.
    if (checks.current) flags.soft = false;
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

// Vitest calls this for each `expect` in a test. Chai hands the flags on to each link of the chain.
prototype.withTest = function (test) {
  const unused = mustUse("`expect` was given no matcher that is called, so it checks nothing; end it as in `.toBe(true)`");
  Object.assign(this.__flags, { "vitest-test": test, unused });
  return this;
};

// Vitest sees that these are awaited only inside a test.
for (const name of ["resolves", "rejects"]) {
  const { get } = Object.getOwnPropertyDescriptor(prototype, name);
  Object.defineProperty(prototype, name, {
    get() {
      return calling(get.call(this), this.__flags);
    },
  });
}

function calling(assertion, flags) {
  return new Proxy(assertion, {
    get(_, name) {
      const member = assertion[name];
      if (typeof member !== "function") return member === assertion ? calling(member, flags) : member;
      return (...values) => {
        used(flags.unused);
        return flags["vitest-test"] ? member(...values) : tracked(() => member(...values));
      };
    },
  });
}

// Chai's own style, and `assert`, end here.
const { assert } = prototype;
prototype.assert = function (...values) {
  countAssertion();
  used(this.__flags.unused);
  if (values[0] instanceof Promise) throw new TypeError("an assertion was given a promise; `await` it");
  return assert.apply(this, values);
};

/** Makes a method one that has to be called once it is named. */
function mustCall(owner, name, method) {
  const message = `\`${name}\` is a method, and was not called; write \`await x.${name}()\``;
  Object.defineProperty(owner, name, {
    get() {
      const unused = mustUse(message);
      if (!unused) return method;
      return function (...values) {
        used(unused);
        return method.apply(this, values);
      };
    },
    set(value) {
      Object.defineProperty(this, name, { value, writable: true, configurable: true });
    },
  });
}

for (const name of ["elements", "count", "all", "text", "value", "isVisible"]) {
  const method = Locator.prototype[name];
  Locator.prototype[name] = function (...values) {
    return read(`${name}()`, method.apply(this, values));
  };
}
for (const [{ prototype: owner }, names] of [[Locator, /^(?!constructor|toString)/], [Actor, /^(location|state|get)/]]) {
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    if (typeof value === "function" && names.test(name)) mustCall(owner, name, value);
  }
}

// Neither keeps what it holds where Vitest looks.
expect.addEqualityTesters([
  (left, right) => {
    if (left instanceof Promise && right instanceof Promise && left !== right) throw new TypeError("two promises cannot be compared; `await` them");
    return left instanceof DOMException && right instanceof DOMException ? left.name === right.name && left.message === right.message : undefined;
  },
]);

const { spyOn } = vi;
vi.spyOn = (owner, name, access) => {
  if (owner?.[Symbol.toStringTag] === "Module" && !vi.isMockFunction(owner[name])) {
    throw new TypeError(`a module's export cannot be replaced; add \`vi.mock(path, { spy: true })\` to spy on \`${String(name)}\``);
  }
  if (owner?.[Symbol.toStringTag] === "Module") return owner[name];
  const isHandle = [Actor, Locator].some((kind) => owner instanceof kind || owner === kind.prototype);
  const method = isHandle && !access && unwatched(() => owner[name]);
  // Vitest would take the getter of `mustCall` for a module's export.
  if (typeof method === "function") owner[name] = method;
  return spyOn(owner, name, access);
};
