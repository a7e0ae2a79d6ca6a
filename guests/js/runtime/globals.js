// What scripts expect to find without importing it.

import { load } from "./commonjs.js";
import { AbortController, AbortSignal, Event, EventTarget } from "./events.js";
import { line } from "./format.js";
import { host, log } from "./host.js";
import { clearTimer, setTimer } from "./loop.js";

/** Keeps `String.fromCharCode` within its limit on arguments. */
const CHUNK_BYTES = 8192;
/** One whole UTF-8 sequence, or one byte that starts none. */
const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
/** A sequence that has not ended. */
const UTF8_START = /([\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

function logger(level) {
  return (...values) => log(level, line(values));
}

const [debug, info, warn, error] = ["debug", "info", "warn", "error"].map(logger);

class TextEncoder {
  encoding = "utf-8";

  encode(text = "") {
    return Uint8Array.fromBase64(btoa(unescape(encodeURIComponent(text.toWellFormed()))));
  }
}

class TextDecoder {
  encoding = "utf-8";
  /** The start of a character that the next part of a stream will complete, a byte to each letter. */
  #unfinished = "";
  #hasBegun = false;

  constructor(encoding = "utf-8", { fatal = false, ignoreBOM = false } = {}) {
    if (!/^utf-?8$/i.test(encoding)) throw new RangeError(`only UTF-8 can be decoded, not ${encoding}`);
    Object.assign(this, { fatal, ignoreBOM });
  }

  decode(input = new ArrayBuffer(0), { stream = false } = {}) {
    const bytes = new Uint8Array(input.buffer ?? input, input.byteOffset, input.byteLength);
    let raw = this.#unfinished;
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      raw += String.fromCharCode.apply(null, bytes.subarray(start, start + CHUNK_BYTES));
    }
    this.#unfinished = (stream && UTF8_START.exec(raw.slice(-3))?.[0]) || "";
    const text = raw.slice(0, raw.length - this.#unfinished.length).replace(UTF8_SEQUENCE, (it) => this.#character(it));
    const keepsMark = this.ignoreBOM || this.#hasBegun;
    this.#hasBegun = stream && (this.#hasBegun || text !== "");
    return keepsMark ? text : text.replace(/^\ufeff/, "");
  }

  #character(bytes) {
    try {
      return decodeURIComponent(escape(bytes));
    } catch {
      if (this.fatal) throw new TypeError("the bytes are not UTF-8");
      return "\ufffd";
    }
  }
}

function structuredClone(value, copies = new Map()) {
  if (typeof value === "function") throw new TypeError("a function cannot be cloned");
  if (typeof value !== "object" || value === null) return value;
  if (!(copies instanceof Map)) return structuredClone(value);
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date || value instanceof RegExp) return new value.constructor(value);
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return value.slice();
  if (value instanceof Error) return cloneError(value, copies);
  const Kind = [Map, Set, Array].find((kind) => value instanceof kind) ?? Object;
  const copy = new Kind();
  const clone = (inner) => structuredClone(inner, copies);
  copies.set(value, copy);
  if (Kind === Map) value.forEach((item, key) => copy.set(clone(key), clone(item)));
  else if (Kind === Set) value.forEach((item) => copy.add(clone(item)));
  else for (const key of Object.keys(value)) copy[key] = clone(value[key]);
  return copy;
}

function cloneError(error, copies) {
  const Kind = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError].find((it) => it.name === error.name);
  const copy = Object.defineProperty(new (Kind ?? Error)(error.message), "stack", { value: error.stack, writable: true });
  copies.set(error, copy);
  if ("cause" in error) Object.defineProperty(copy, "cause", { value: structuredClone(error.cause, copies), writable: true });
  return copy;
}

let urls;

/** Few scripts use URLs, so they are loaded when one does. Meanwhile there are none, or core-js would try them. */
function loadUrls() {
  urls = {};
  urls = load("callboard:generated/url.js");
  return urls;
}

for (const name of ["URL", "URLSearchParams"]) {
  Object.defineProperty(globalThis, name, {
    configurable: true,
    get: () => (urls ?? loadUrls())[name],
    set: (value) => {
      Object.defineProperty(globalThis, name, { value, writable: true });
    },
  });
}

/** As much of Node's as bundlers give to packages. */
const process = {
  // Vitest reads this as it loads. A scenario gets its own variables, from boot.js.
  env: { NO_COLOR: "1" },
  nextTick: (callback, ...values) => queueMicrotask(() => callback(...values)),
};

Error.stackTraceLimit = 24;
Math.random = host.random;
Object.assign(globalThis, {
  console: {
    log: info,
    info,
    dir: info,
    table: info,
    debug,
    trace: debug,
    warn,
    error,
    assert: (holds, ...values) => holds || error("Assertion failed:", line(values)),
  },
  setTimeout: (callback, delay, ...values) => setTimer(callback, delay, values, false),
  setInterval: (callback, delay, ...values) => setTimer(callback, delay, values, true),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  AbortController,
  AbortSignal,
  Event,
  EventTarget,
  process,
  self: globalThis,
  structuredClone,
  TextDecoder,
  TextEncoder,
});
