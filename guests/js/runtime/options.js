// Refuses what would otherwise be ignored, since a test could pass for that.

import { show } from "./format.js";
import { ask } from "./host.js";

/** Gives the options of `owner`, if they are all among those `known`. */
export function knownOptions(options, owner, known) {
  if (options === undefined) return {};
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`${owner} takes its options as { ${known.join(", ")} }, not as ${show(options)}`);
  }
  for (const typed of Object.keys(options)) {
    if (known.includes(typed)) continue;
    throw new TypeError(`${owner} has no option \`${typed}\`${ask("suggest", { typed, known })}; it has ${known.join(", ")}`);
  }
  return options;
}

/** Gives a time or a distance, if it is one. */
export function amount(value, name, unit) {
  if (typeof value === "number" && value >= 0) return value;
  throw new TypeError(`\`${name}\` must be a number of ${unit}, from 0 up, not ${show(value)}`);
}
