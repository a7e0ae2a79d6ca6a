// The parts of Vitest that the sandbox holds.

export { format } from "@vitest/pretty-format";
export { addSerializer, getSerializers, stripSnapshotIndentation } from "@vitest/snapshot";
export {
  afterAll, afterEach, aroundAll, aroundEach, assert, assertType, beforeAll, beforeEach, chai, describe, expect,
  expectTypeOf, onTestFailed, onTestFinished, test, vi,
} from "vitest";
export { processError, startTests } from "vitest/internal/browser";
