// The rows of `each`, and their tests' names. Stored snapshots are found by those names.

import { interpolate, plainly } from "../format.js";

/** The rows of a tagged template, whose first line names the columns. */
export function tableRows(strings, cells) {
  const columns = strings[0].trim().split("\n")[0].split("|").map((name) => name.trim());
  if (cells.length % columns.length !== 0) {
    throw new TypeError(`a table of ${columns.length} columns cannot have ${cells.length} values`);
  }
  const row = (_, index) => Object.fromEntries(columns.map((name, column) => [name, cells[index * columns.length + column]]));
  return Array.from({ length: cells.length / columns.length }, row);
}

export function title(template, row, index) {
  const values = Array.isArray(row) ? row : [row];
  const numbered = template.replace(/%[%#$]/g, (match) => ({ "%#": index, "%$": index + 1 })[match] ?? match);
  const name = interpolate(numbered, [...values]).replace(/\$(\w+(?:\.\w+)*)/g, (match, path) => {
    const follow = (start) => path.split(".").reduce((value, key) => value?.[key], start);
    const value = [row, values[0]].map(follow).find((it) => it !== undefined);
    return value === undefined ? match : plainly(value);
  });
  return name === template ? `${name} [${values.map(plainly).join(", ")}]` : name;
}
