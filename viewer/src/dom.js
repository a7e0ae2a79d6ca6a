// Builds elements. Text only ever goes in as text nodes, so nothing in a recording can become markup.

export const byId = (id) => document.getElementById(id);

/** `tag` may have classes after dots. */
export function element(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name);
  made.classList.add(...classes);
  made.append(...children.filter((child) => child !== null && child !== undefined && child !== false));
  return made;
}

/** A table of names and values, without those that have none. */
export function facts(pairs) {
  const given = pairs.filter(([, value]) => value !== null && value !== undefined && value !== "");
  return element("dl", ...given.flatMap(([name, value]) => [element("dt", name), element("dd", value)]));
}

/** JSON with short parts on one line, and without the fields that are null. */
export function readable(value, indent = "") {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => isList || item !== null);
  const parts = entries.map(([name, item]) => (isList ? "" : `${name}: `) + readable(item, `${indent}  `));
  const [open, close] = isList ? "[]" : "{}";
  if (parts.join().length < 44) return open + parts.join(", ") + close;
  return `${open}\n${indent}  ${parts.join(`,\n${indent}  `)}\n${indent}${close}`;
}

/** The same for JSON text, which may have been cut. */
export function readableText(text) {
  try {
    return readable(JSON.parse(text));
  } catch {
    return text;
  }
}
