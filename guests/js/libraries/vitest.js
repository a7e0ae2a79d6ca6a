// The parts of Vitest that the sandbox holds.

import * as spies from "vitest/spies";

export const { createMockInstance } = Object.values(spies).find((it) => it.createMockInstance);
export { mockObject } from "@vitest/mocker";
export { format } from "@vitest/pretty-format";
export { addSerializer, getSerializers, stripSnapshotIndentation } from "@vitest/snapshot";
export {
  afterAll, afterEach, aroundAll, aroundEach, assert, assertType, beforeAll, beforeEach, chai, describe, expect,
  expectTypeOf, onTestFailed, onTestFinished, test, vi,
} from "vitest";
export { processError, setSafeTimers, startTests } from "vitest/internal/browser";
