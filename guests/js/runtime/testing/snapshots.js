// The matchers that compare with a stored copy. The host keeps those.

import { ask, AssertionError, host, unwrap } from "../host.js";
import { checked, Locator, ui } from "../ui.js";
import { tracked } from "../waiting.js";
import { held } from "./matchers.js";
import { addSerializer, chai, expect, format, getSerializers, stripSnapshotIndentation } from "./vitest.js";

/** What JSON would write as `{}`, whatever it holds. */
const OPAQUE = [Map, Set, Error, RegExp, ArrayBuffer, DataView];

const serializers = [];
let unnamed = 0;

expect.addSnapshotSerializer = (serializer) => {
  serializers.push(serializer);
  addSerializer(serializer);
};

function serialized(value) {
  const options = { escapeRegex: true, escapeString: false, printBasicPrototype: false, printFunctionName: false };
  return format(value, { ...options, plugins: getSerializers() }).replace(/\r\n?/g, "\n");
}

/** Whether JSON can tell it from other values. */
function fitsJson(value, parents = []) {
  if (typeof value?.then === "function") throw new TypeError("a snapshot cannot hold a promise; `await` it");
  if (serializers.some((it) => it.test(value))) return false;
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value === "function") return parents.length > 0;
  if (typeof value !== "object" || value === null) return typeof value !== "bigint" && typeof value !== "symbol";
  if (parents.includes(value) || value.asymmetricMatch || OPAQUE.some((kind) => value instanceof kind)) return false;
  const inside = [...parents, value];
  return typeof value.toJSON === "function" || !Object.values(value).map((it) => fitsJson(it, inside)).includes(false);
}

function check(kind, name, parameters) {
  try {
    ask(kind, { name: name ?? String(++unnamed), ...parameters });
  } catch (error) {
    throw new AssertionError(error.message, error.data?.expected, error.data?.actual);
  }
}

function compareStored(value, name) {
  check("checkValue", name, { value: fitsJson(value) ? (value ?? null) : { $serialized: serialized(value).split("\n") } });
}

function compareInline(value, inline) {
  fitsJson(value);
  const [actual, expected] = [serialized(value).trim(), inline === undefined ? "nothing" : stripSnapshotIndentation(inline).trim()];
  if (inline !== undefined && actual === expected) return;
  const problem = inline === undefined ? "has no text" : "does not match";
  throw new AssertionError(`the inline snapshot ${problem}; if the actual value is right, paste it into the call`, expected, actual);
}

/** `value`, with the matchers of `shape` in place of the parts that they match. */
function masked(value, shape) {
  if (typeof shape !== "object" || shape === null || shape.asymmetricMatch) return shape;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const key of Object.keys(shape)) copy[key] = masked(value[key], shape[key]);
  return copy;
}

function valueMatcher(compare) {
  return function (value, ...given) {
    refuseNegation(this);
    const shape = typeof given[0] === "object" ? given.shift() : undefined;
    if (shape) chai.expect(value).toMatchObject(shape);
    compare(shape ? masked(value, shape) : value, given[0]);
    return held(this);
  };
}

function errorMatcher(compare) {
  return function (subject, given) {
    refuseNegation(this);
    compare(this.promise === "rejects" ? subject : thrownBy(subject), given);
    return held(this);
  };
}

function thrownBy(subject) {
  if (typeof subject !== "function") throw new TypeError("only a function can be expected to throw");
  try {
    subject();
  } catch (error) {
    return error;
  }
  throw new AssertionError("expected an error, but nothing was thrown", "an error", "no error");
}

function refuseNegation({ isNot }) {
  if (isNot) throw new TypeError("a snapshot cannot be expected not to match");
}

/** `corner` is where the picture's top left is in the window. */
function comparePicture(subject, name, options, corner = [0, 0]) {
  const { tolerance, threshold, mask = [] } = checked(options, "tolerance", "threshold", "mask");
  const shifted = ({ rect }) => ({ ...rect, x: rect.x - corner[0], y: rect.y - corner[1] });
  const rects = (it) => (it instanceof Locator ? unwrap(host.call("QueryUi", it.target, JSON.stringify)).elements.map(shifted) : it);
  const picture = subject.color ?? subject;
  const png = typeof picture === "string" ? picture : picture.toBase64();
  check("checkPicture", name, { png, tolerance, threshold, mask: mask.flatMap(rects) });
}

expect.extend({
  toMatchSnapshot: valueMatcher(compareStored),
  toMatchInlineSnapshot: valueMatcher(compareInline),
  toThrowErrorMatchingSnapshot: errorMatcher(compareStored),
  toThrowErrorMatchingInlineSnapshot: errorMatcher(compareInline),

  toMatchFileSnapshot() {
    throw new TypeError("a test cannot choose a snapshot's file; give toMatchSnapshot a name");
  },

  toMatchPicture(subject, ...given) {
    refuseNegation(this);
    const [name, options] = typeof given[0] === "object" ? [undefined, ...given] : given;
    if (subject !== ui && !(subject instanceof Locator)) return held(this, comparePicture(subject, name, options));
    return held(this, tracked(async () => {
      const picture = await subject.screenshot();
      const { x, y } = subject === ui ? { x: 0, y: 0 } : (await subject.element()).rect;
      comparePicture(picture, name, options, [x, y].map((it) => Math.max(0, Math.round(it))));
    }));
  },
});
