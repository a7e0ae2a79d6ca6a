// Granted folders and environment variables.

import { ask } from "./host.js";

const readBytes = (path) => Uint8Array.fromBase64(ask("readFile", { path }));
const readText = (path) => new TextDecoder().decode(readBytes(path));

export const files = {
  readBytes,
  readText,
  readJson: (path) => JSON.parse(readText(path)),
  list: (path) => ask("listFolder", { path }),

  write(path, content) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    ask("writeFile", { path, content: bytes.toBase64() });
  },
};

export function env(name) {
  const variables = ask("environment");
  return Object.hasOwn(variables, name) ? variables[name] : undefined;
}
