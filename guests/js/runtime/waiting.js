// Assertions that wait in world time, and the conditions that go with them.

import { Actor } from "./actor.js";
import { show } from "./format.js";
import { AssertionError, CommandError, held } from "./host.js";
import { clock, fail, framesIn } from "./loop.js";
import { vec } from "./vec.js";
import { call } from "./world.js";

const DEFAULT_WITHIN_SECONDS = 10;
export const DEFAULT_TOLERANCE = 10;

/** Where each assertion that is still waiting was made. */
const waiting = new Set();
/** A check that returns nothing holds only if it asserted something. One that is tried on every frame is not shown. */
export const assertions = { made: 0, watching: 0 };

/** Runs an assertion that takes time. Its failure has the stack of this call. */
export async function tracked(assertion) {
  const origin = new AssertionError("this assertion was still waiting when the test ended; `await` it");
  waiting.add(origin);
  try {
    const value = await assertion();
    held(() => "a waiting assertion", origin);
    return value;
  } catch (error) {
    throw withStackOf(origin, error);
  } finally {
    waiting.delete(origin);
  }
}

function withStackOf(origin, error) {
  if (error instanceof Error) error.stack += origin.stack;
  return error;
}

export function failIfWaiting() {
  for (const origin of waiting) fail(origin);
}

/** Tries a check once. Gives the reason why it does not hold, or its value. */
async function attempt(check) {
  const before = assertions.made;
  assertions.watching += 1;
  try {
    const value = await check();
    if (value || (value === undefined && assertions.made > before)) return { value };
    return { reason: new AssertionError(`${quote(check)} gave ${show(value)}`, "a truthy value", show(value)) };
  } catch (error) {
    // An actor that is not there yet is a condition that does not hold yet.
    if (error instanceof AssertionError || (error instanceof CommandError && error.code === "NOT_FOUND")) {
      return { reason: error };
    }
    throw error;
  } finally {
    assertions.watching -= 1;
  }
}

function quote(check) {
  const source = String(check).replace(/\s+/g, " ");
  return `\`${source.length > 100 ? `${source.slice(0, 100)}...` : source}\``;
}

function prefixed(text, error) {
  error.message = `${text}: ${error.message}`;
  return error;
}

/** Tries `check` now and after each frame, for so many seconds or until `judge` gives something. */
async function watch(check, seconds, judge) {
  if (typeof check !== "function") throw new TypeError(`a check must be a function, not ${show(check)}`);
  const { frames: first, frameRate } = clock();
  const last = seconds === Infinity ? Infinity : first + framesIn(seconds);
  for (;;) {
    const result = await attempt(check);
    const { frames } = clock();
    const isLast = frames >= last;
    if (judge(result, isLast, `${Number(((frames - first) / frameRate).toFixed(3))} s`) || isLast) return result.value;
    await call("WaitFrames");
  }
}

export function eventually(check, { within = DEFAULT_WITHIN_SECONDS } = {}) {
  return tracked(() =>
    watch(check, within, ({ reason }, isLast, elapsed) => {
      if (reason && isLast) throw prefixed(`still not so after ${elapsed}`, reason);
      return !reason;
    }),
  );
}

/** For a span it is to be awaited. Without one it goes on beside the test, to its end. */
function keep(check, seconds, judge) {
  if (seconds !== undefined) return tracked(() => watch(check, seconds, judge).then(() => undefined));
  const origin = new Error();
  watch(check, Infinity, judge).catch((error) => fail(withStackOf(origin, error)));
  return Promise.resolve();
}

export function always(check, { during } = {}) {
  return keep(check, during, ({ reason }, _, elapsed) => {
    if (reason) throw prefixed(`stopped being so after ${elapsed}`, reason);
  });
}

export function never(check, { during } = {}) {
  return keep(check, during, ({ reason }, _, elapsed) => {
    // A mistyped name would otherwise make this pass for ever.
    if (reason instanceof CommandError) throw reason;
    if (!reason) throw new AssertionError(`${quote(check)} became so after ${elapsed}`, "never", `after ${elapsed}`);
  });
}

export const isActor = (value) => value instanceof Actor || typeof value === "string" || typeof value === "number";
const handle = (actor) => (actor instanceof Actor ? actor : new Actor(actor));

/** A point, or where an actor is. */
export async function pointOf(value) {
  return isActor(value) ? handle(value).location() : value;
}

/** A box, or an actor's bounds. */
export async function boxOf(value) {
  return isActor(value) ? (await handle(value).state()).bounds : value;
}

export function contains({ min, max }, point) {
  return point.every((coordinate, axis) => coordinate >= min[axis] && coordinate <= max[axis]);
}

export async function near(subject, target, tolerance = DEFAULT_TOLERANCE) {
  return vec.distance(await pointOf(subject), await pointOf(target)) <= tolerance;
}

export async function inside(subject, region) {
  return contains(await boxOf(region), await pointOf(subject));
}
