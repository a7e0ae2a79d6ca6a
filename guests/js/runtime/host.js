// The only module that touches the interpreter's native functions (../interpreter/interpreter.c).

export const host = globalThis.callboardHost;
delete globalThis.callboardHost;

/** A command failed. Programs branch on `code`; people read `message`. */
export class CommandError extends Error {
  constructor(code, message, data) {
    super(message);
    this.code = code;
    if (data !== undefined) this.data = data;
  }
}
CommandError.prototype.name = "CommandError";

/** An assertion failed. `expected` and `actual` are text, for the report. */
export class AssertionError extends Error {
  /** Vitest's own are of other classes. */
  static [Symbol.hasInstance](error) {
    return error instanceof Error && (error.name === "AssertionError" || "__vitest_error_context__" in error);
  }

  constructor(message, expected, actual) {
    super(message);
    Object.assign(this, { expected, actual });
  }
}
AssertionError.prototype.name = "AssertionError";

/** A reply's data, or its error thrown. */
export function unwrap({ data, error }) {
  if (error) throw new CommandError(error.code, error.message, error.data);
  return data;
}

/** Makes one of the `script.*` calls of docs/wasi.md. */
export function ask(name, parameters) {
  return unwrap(host.call(`script.${name}`, parameters, JSON.stringify));
}

/** A stack costs some tens of microseconds, so only a run's first logs and assertions get their line. */
const stacksLeft = { log: 2000, held: 2000 };

/** Tells the viewer of an assertion that held, here or where `origin` was made. */
export function held(describe, origin) {
  if (stacksLeft.held-- > 0) ask("held", { text: describe(), stack: (origin ?? new Error()).stack });
}

export function log(level, text) {
  ask("log", { level, text, stack: stacksLeft.log-- > 0 ? new Error().stack : undefined });
}
