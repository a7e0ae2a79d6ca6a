// What `import ... from "callboard"`, or from "vitest", gives.

import "./matchers.js";
import "./snapshots.js";
import "./ui-matchers.js";
import "./guards.js";
import "./built-ins.js";
import "./poll.js";
import "./mocks.js";
import "./unawaited.js";

export * from "../index.js";
export { assert, assertType, chai, expect, expectTypeOf, onTestFailed, onTestFinished, vi, vi as vitest } from "./vitest.js";
export { afterAll, afterEach, aroundAll, aroundEach, beforeAll, beforeEach } from "./declare.js";
export { describe, describe as suite, step, test, test as it } from "./declare.js";
