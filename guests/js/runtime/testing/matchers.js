// The matchers about places and commands.

import { show } from "../format.js";
import { AssertionError } from "../host.js";
import { amount, knownOptions } from "../options.js";
import { vec } from "../vec.js";
import { boxOf, contains, DEFAULT_TOLERANCE, eventually, isActor, point, pointOf, tracked } from "../waiting.js";
import { chai, expect } from "./vitest.js";

const rounded = (numbers) => show(Array.from(numbers, (number) => Number(number.toFixed(2))));

/** The label that `expect` was given, to go before a message. */
export function labelOf({ assertion }) {
  const label = chai.util.flag(assertion, "message");
  return label ? `${label}: ` : "";
}

/** As `expect.extend` wants it, for a matcher that throws its own failure. */
export function held({ isNot }, promise) {
  return promise ? promise.then(() => ({ pass: !isNot })) : { pass: !isNot };
}

/** `judge` gives whether a point is so, what was wanted and what was seen. With an actor on either side, it waits. */
function placeMatcher(state, subject, place, lookUp, within, judge) {
  const verdict = (here, there) => {
    const [pass, wanted, actual] = judge(here, there);
    const expected = `${state.isNot ? "not " : ""}${wanted}`;
    return { pass, expected, actual, message: () => `expected ${expected}, but got ${actual}` };
  };
  if (!isActor(subject) && !isActor(place)) return verdict(subject, place);
  const check = async () => {
    const { pass, expected, actual, message } = verdict(await pointOf(subject), await lookUp(place));
    if (pass === Boolean(state.isNot)) throw new AssertionError(labelOf(state) + message(), expected, actual);
    return true;
  };
  return held(state, eventually(check, { within }));
}

expect.extend({
  toBeNear(subject, target, options) {
    const { tolerance = DEFAULT_TOLERANCE, within } = knownOptions(options, "`toBeNear`", ["tolerance", "within"]);
    amount(tolerance, "tolerance", "centimetres");
    return placeMatcher(this, subject, target, pointOf, within, (here, there) => {
      const distance = vec.distance(point(here), point(there));
      return [distance <= tolerance, `within ${tolerance} cm of ${rounded(there)}`, `${rounded(here)}, ${distance.toFixed(1)} cm away`];
    });
  },

  toBeInside(subject, region, options) {
    const { within } = knownOptions(options, "`toBeInside`", ["within"]);
    return placeMatcher(this, subject, region, boxOf, within, (here, box) => [
      contains(box, here),
      `inside ${rounded(box.min)} to ${rounded(box.max)}`,
      rounded(here),
    ]);
  },

  toFailWith(subject, code) {
    if (typeof code !== "string") throw new TypeError(`\`toFailWith\` takes a code such as "NOT_FOUND", not ${show(code)}`);
    const outcome = async () => {
      try {
        return [false, show(await (typeof subject === "function" ? subject() : subject))];
      } catch (error) {
        return [error?.code === code, show(error)];
      }
    };
    return held(this, tracked(async () => {
      const [[pass, actual], expected] = [await outcome(), `${this.isNot ? "no" : "a"} failure with ${code}`];
      if (pass === Boolean(this.isNot)) throw new AssertionError(`${labelOf(this)}expected ${expected}, but got ${actual}`, expected, actual);
    }));
  },
});
