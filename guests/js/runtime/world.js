// `world`: every command, by name and as a method.

import { checks } from "./checks.js";
import { show } from "./format.js";
import { commands } from "./generated/commands.js";
import { CommandError, host, ask } from "./host.js";
import { clock, framesIn, justStarted, whenEnded } from "./loop.js";
import { amount, knownOptions } from "./options.js";
import { read, started } from "./reads.js";

/** The commands that are called for their result alone. */
const READS = new Set(commands.filter((name) => /^(Get|Query|List|Find|Describe|StateHash|Overlap)|Trace$|To(World|Local)$/.test(name)));

/** How many commands have been started, how many more tell the viewer their line, and who is shown each. */
export const calls = { count: 0, tracesLeft: 0, watcher: null };

/** The first number that JSON cannot hold. Its path is spelled out only once there is one. */
function findNonFinite(given) {
  const value = given?.toJSON?.() ?? given;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : { number: value, path: "" };
  if (typeof value !== "object" || value === null) return undefined;
  for (const name of Object.keys(value)) {
    const found = findNonFinite(value[name]);
    if (found) return { ...found, path: (Array.isArray(value) ? `[${name}]` : `.${name}`) + found.path };
  }
  return undefined;
}

function encode(parameters) {
  const text = JSON.stringify(parameters) ?? "";
  // JSON writes NaN as null, which would pass for a field that was left out.
  const found = text.includes("null") && findNonFinite(parameters);
  if (!found) return text;
  const path = found.path.replace(/^\./, "");
  throw new CommandError("INVALID_ARGUMENT", `\`${path}\` must be a finite number, not ${found.number}`);
}

function cancelNothing() {}

function ended(promise) {
  promise.cancel = cancelNothing;
  return promise;
}

export function call(command, parameters, options) {
  if (options !== undefined && knownOptions(options, `\`${command}\`, after its fields,`, ["timeout"]).timeout !== undefined) {
    amount(options.timeout, "timeout", "seconds");
  }
  if (calls.tracesLeft > 0 && !checks.current) trace();
  const promise = start(command, parameters, options);
  calls.watcher?.(command, parameters, promise);
  return READS.has(command) ? read(command, promise) : started(promise);
}

function trace() {
  calls.tracesLeft -= 1;
  ask("trace", { stack: new Error().stack });
}

function start(command, parameters, options) {
  calls.count += 1;
  let reply;
  try {
    reply = host.start(command, parameters, encode);
  } catch (error) {
    return ended(Promise.reject(error));
  }
  const { task, error } = reply;
  if (error) return ended(Promise.reject(new CommandError(error.code, error.message, error.data)));
  if (task === undefined) return ended(Promise.resolve(reply.data));

  // Made now, so that its stack has the caller's line.
  const failure = new CommandError();
  const { promise, resolve, reject } = Promise.withResolvers();
  whenEnded(task, (end) => (end.error ? reject(Object.assign(failure, end.error)) : resolve(end.data)));
  // The host itself says what became of an expected quit.
  if (!checks.current && command !== "ExpectQuit") justStarted.set(task, { command, origin: failure });
  if (options?.timeout !== undefined) ask("setTimeout", { task, seconds: options.timeout });
  promise.cancel = () => {
    justStarted.delete(task);
    promise.catch(cancelNothing);
    host.call("Cancel", { task }, encode);
  };
  return promise;
}

export const world = {
  call,

  get frames() {
    return clock().frames;
  },

  get time() {
    const { frames, frameRate } = clock();
    return frames / frameRate;
  },

  get frameRate() {
    return clock().frameRate;
  },

  pause() {
    trace();
    return call("PauseScript");
  },

  // For the inspector's console.
  [Symbol.for("callboard.calls")]: calls,

  sleep(seconds) {
    if (typeof seconds !== "number") throw new TypeError(`\`sleep\` takes a number of seconds, not ${show(seconds)}`);
    return call("WaitFrames", { frames: framesIn(seconds) });
  },
};

for (const command of commands) {
  const method = command[0].toLowerCase() + command.slice(1);
  world[method] = (parameters, options) => call(command, parameters, options);
}

world.expectError = (text, options) => call("ExpectError", typeof text === "string" ? { text } : text, options);
