// Finds the promises that exist only for their value, and that nothing awaited.
//
// A promise is truthy and equals no value, so a test that forgets an `await` could pass whatever the world is like.

import { AssertionError } from "./host.js";

/** A stack costs some tens of microseconds, so only a run's first reads get their line. */
let stacksLeft = 200;
/** Each with what it reads, and where. Null unless reads are watched. */
let unused = null;

/** `await` calls the `then` of any promise but a plain one. */
class Read extends Promise {
  static [Symbol.species] = Promise;

  // oxlint-disable-next-line no-thenable
  then(onValue, onError) {
    unused.delete(this);
    return super.then(onValue, onError);
  }
}

export function watchReads() {
  unused = new Map();
}

/** Gives `promise`, which now has to be awaited. */
export function read(what, promise) {
  if (unused === null) return promise;
  unused.set(promise, { what, stack: stacksLeft-- > 0 ? new Error().stack : "" });
  return Object.setPrototypeOf(promise, Read.prototype);
}

export function throwIfUnread() {
  for (const { what, stack } of unused?.values() ?? []) {
    throw Object.assign(new AssertionError(`\`${what}\` gave a promise that nothing awaited; put \`await\` before it`), { stack });
  }
}
