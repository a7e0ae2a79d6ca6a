// Applies what the host has read from a project's vitest.config (host/sandbox/src/source/vitest_config.rs).

import { ask } from "../host.js";
import * as sdk from "./index.js";
import { config } from "./vitest.js";

const GLOBALS = [
  "afterAll", "afterEach", "aroundAll", "aroundEach", "assert", "assertType", "beforeAll", "beforeEach", "chai", "describe",
  "expect", "expectTypeOf", "it", "onTestFailed", "onTestFinished", "suite", "test", "vi", "vitest",
];

export function configure() {
  const { globals, env, define = {}, ...settings } = ask("vitestConfig");
  if (globals) for (const name of GLOBALS) globalThis[name] = sdk[name];
  for (const [name, value] of Object.entries(env ?? {})) process.env[name] = String(value);
  for (const [path, value] of Object.entries(define)) {
    const names = path.replace(/^import\.meta\./, "process.").split(".");
    const owner = names.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}), globalThis);
    owner[names.at(-1)] = typeof value === "string" ? new Function(`return ${value}`)() : value;
  }
  for (const [name, value] of Object.entries(settings)) {
    config[name] = config[name]?.constructor === Object ? { ...config[name], ...value } : value;
  }
}
