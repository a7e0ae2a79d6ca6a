// Vitest itself, with the settings that its own command line would have made.

import "../globals.js";
import { setSafeTimers } from "../generated/vitest.js";

export * from "../generated/vitest.js";

export const config = {
  root: "",
  setupFiles: [],
  sequence: { hooks: "stack", setupFiles: "list" },
  // The run's own timeout applies, which is minutes of world time.
  testTimeout: 0,
  hookTimeout: 0,
  maxConcurrency: 5,
  // The host decides, and reports an empty block itself.
  allowOnly: true,
  passWithNoTests: true,
  clearMocks: true,
  expect: {},
  experimental: {},
  fakeTimers: { loopLimit: 10_000, shouldClearNativeTimers: true },
  _diffOptions: { expand: false },
};

export const worker = {
  config,
  providedContext: {},
  ctx: {},
  get metaEnv() {
    return process.env;
  },
};
Object.defineProperty(globalThis, "__vitest_worker__", { value: worker });

// Vitest's equality asks for `URL`, which each test would then have to load.
void URL;
// Timeouts and `vi.waitFor` stay on world time under fake timers.
setSafeTimers();
