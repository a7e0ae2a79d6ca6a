// Values as short text.

/** JSON with short parts on one line, and without the fields that are null. */
export function readable(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return String(JSON.stringify(value));
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => isList || item !== null);
  const parts = entries.map(([name, item]) => (isList ? "" : `${name}: `) + readable(item, `${indent}  `));
  const [open, close] = isList ? "[]" : "{}";
  if (parts.join().length < 44) return open + parts.join(", ") + close;
  return `${open}\n${indent}  ${parts.join(`,\n${indent}  `)}\n${indent}${close}`;
}

/** The same for JSON text, which may have been cut. Nothing is "". */
export function readableText(text = ""): string {
  try {
    return readable(JSON.parse(text)).replace(/^(null|\{\})$/, "");
  } catch {
    return text;
  }
}

export const oneLine = (text: string): string => text.replace(/\s+/g, " ");

export const numbers = (list: number[], digits: number): string => `[${list.map((it) => Number(it.toFixed(digits))).join(", ")}]`;

export const roundedJson = (value: unknown): string => JSON.stringify(value ?? null, (_, it) => (typeof it === "number" ? Number(Math.abs(it) < 0.01 ? it.toPrecision(3) : it.toFixed(4)) : it));

export const duration = (seconds: number): string => (seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`);

/** Whether a text has what was typed into a search box, in any letter case. */
export const matches = (text: string, wanted: string): boolean => oneLine(text).toLowerCase().includes(oneLine(wanted).trim().toLowerCase());

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
