// `expect.poll`, on frames of the world instead of a timer.

import { AssertionError } from "../host.js";
import { clock, framesIn } from "../loop.js";
import { amount, knownOptions } from "../options.js";
import { mustUse, read, used } from "../reads.js";
import { DEFAULT_WITHIN_SECONDS, retry } from "../waiting.js";
import { chai, config, expect, vi } from "./vitest.js";

/** What would store the first value that it saw, or has no value to wait for. */
const UNFIT = /Snapshot$|^(toMatchPicture|toThrow|toThrowError|throws?|resolves|rejects)$/;

/** Takes down `.not.toBe(...)` and the like, to be applied later. */
function chain(names, finish) {
  return new Proxy(() => {}, {
    get(_, name) {
      if (name === "then") throw new TypeError("`expect.poll` needs a matcher that is called, such as `.toBe(true)`");
      if (UNFIT.test(String(name))) throw new TypeError(`\`expect.poll\` cannot be used with \`${name}\``);
      if (!(name in chai.Assertion.prototype)) throw new TypeError(`there is no matcher \`${String(name)}\``);
      return chain([...names, name], finish);
    },
    apply: (_, __, values) => finish(names.slice(0, -1), names.at(-1), values),
  });
}

expect.poll = (readValue, options) => {
  if (typeof readValue !== "function") throw new TypeError("`expect.poll` takes a function that reads the value");
  const usual = config.expect.poll;
  const { within, timeout = within === undefined ? usual?.timeout : undefined, interval = usual?.interval ?? 0, message } =
    knownOptions(options, "`expect.poll`", ["within", "timeout", "interval", "message"]);
  const seconds = timeout === undefined ? (within ?? DEFAULT_WITHIN_SECONDS) : amount(timeout, "timeout", "milliseconds") / 1000;
  const period = framesIn(amount(interval, "interval", "milliseconds") / 1000);
  amount(seconds, "within", "seconds");
  // It counts as one assertion.
  used(expect().__flags.unused);
  const unused = mustUse("`expect.poll` was given no matcher that is called, such as `.toBe(true)`");
  return chain([], (path, matcher, values) => {
    used(unused);
    let isFirst = true;
    const check = async () => {
      if (!isFirst && vi.isFakeTimers()) vi.advanceTimersByTime((1000 * Math.max(1, period)) / clock().frameRate);
      isFirst = false;
      let value;
      try {
        value = await readValue();
      } catch (error) {
        throw error instanceof Error ? Object.assign(error, { isFromMatcher: true }) : new AssertionError(String(error));
      }
      await path.reduce((assertion, name) => assertion[name], chai.expect(value, message))[matcher](...values);
      return true;
    };
    return read("expect.poll", retry(check, seconds, period).then(() => undefined));
  });
};
