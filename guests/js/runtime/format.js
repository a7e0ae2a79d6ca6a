// Values as text, for `console` and for assertions.

const DEPTH_MAX = 5;
const ITEMS_MAX = 100;

/** A value as it would be written in source, on one line. */
export function show(value, parents = []) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name || "anonymous"}]`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error) return headline(value);
  if (value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (parents.includes(value)) return "[Circular]";
  if (parents.length >= DEPTH_MAX) return Array.isArray(value) ? "[Array]" : "[Object]";

  const inner = (item) => show(item, [...parents, value]);
  const kind = value.constructor?.name;
  const prefix = !kind || kind === "Object" || kind === "Array" ? "" : `${kind} `;
  if (value instanceof Map) {
    return prefix + braces(list([...value], ([key, item]) => `${inner(key)} => ${inner(item)}`));
  }
  if (value instanceof Set) return prefix + braces(list([...value], inner));
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    return `${prefix}[${list(value, inner)}]`;
  }
  const field = (key) => `${/^[\w$]+$/.test(key) ? key : JSON.stringify(key)}: ${inner(value[key])}`;
  return prefix + braces(list(Object.keys(value), field));
}

function braces(text) {
  return text ? `{ ${text} }` : "{}";
}

function list(items, showItem) {
  const shown = Array.from(items.slice(0, ITEMS_MAX), (item) => showItem(item));
  if (items.length > ITEMS_MAX) shown.push(`... ${items.length - ITEMS_MAX} more`);
  return shown.join(", ");
}

/** An error's kind and message. A command's error is known by its code. */
export function headline(error) {
  const kind = error.name === "CommandError" ? error.code : error.name;
  return error.message ? `${kind}: ${error.message}` : String(kind);
}

/** Text as it is, and anything else as `show` has it. */
export function plainly(value) {
  return typeof value === "string" ? value : show(value);
}

const CONVERSIONS = {
  s: plainly,
  d: (value) => String(Number(value)),
  f: (value) => String(Number(value)),
  i: (value) => String(Math.trunc(Number(value))),
  j: (value) => JSON.stringify(value),
  o: show,
  O: show,
};

/** Fills in `%s` and the like, and takes what it used off the front of `values`. */
export function interpolate(template, values) {
  return template.replace(/%([sdfijoO%])/g, (match, kind) => {
    if (kind === "%") return "%";
    return values.length > 0 ? CONVERSIONS[kind](values.shift()) : match;
  });
}

/** What `console.log(...values)` prints. */
export function line(values) {
  if (values.length > 1 && typeof values[0] === "string" && values[0].includes("%")) {
    values.unshift(interpolate(values.shift(), values));
  }
  return values.map(plainly).join(" ");
}
