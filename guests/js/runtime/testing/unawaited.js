// Fails a test that ends before a helper that asserts does. The host wraps each call of one that nothing awaits.

import { mustUse, used } from "../reads.js";

const MESSAGE =
  "the test ended before this async function, so not all of its assertions ran; `await` it, or put `void` before a call that may stay unfinished";

function call(result) {
  const unfinished = result instanceof Promise && mustUse(MESSAGE);
  if (unfinished) result.finally(() => used(unfinished));
}

globalThis[Symbol.for("callboard.unawaited")] = {
  call,
  callback: (helper) =>
    function (...values) {
      call(helper.apply(this, values));
    },
};
