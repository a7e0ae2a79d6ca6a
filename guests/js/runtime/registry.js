// The tests and commands that a file declares as its top level runs.

import { interpolate, plainly } from "./format.js";

export const registry = {
  tests: new Map(),
  commands: new Map(),
  /** Only a listing wants to know where each test is, and a stack is dear. */
  keepsStacks: false,
  closed: false,
};

/** The `describe` blocks around what is being declared, outermost first. */
let groups = [{ before: [], after: [] }];

function declare(kind, declared, name, action, details) {
  if (typeof name !== "string" || typeof action !== "function") {
    throw new TypeError(`a ${kind} needs a name and a function`);
  }
  if (registry.closed) throw new Error(`the ${kind} "${name}" must be declared at the top level of its file`);
  if (declared.has(name)) throw new Error(`there are two ${kind}s named "${name}"`);
  declared.set(name, { action, ...details });
}

/** Options may come before the function or after it. */
function split(first, second) {
  return typeof first === "function" ? [second, first] : [first, second];
}

function addTest(name, [options, action], more) {
  const fullName = groups.length > 1 ? [...groups.slice(1).map((group) => group.name), name].join(" > ") : name;
  const stack = registry.keepsStacks ? new Error().stack : undefined;
  declare("test", registry.tests, fullName, action, { groups, stack, options: { ...options, ...more } });
}

export function test(name, first, second) {
  addTest(name, split(first, second));
}

test.skip = (name, first, second) => addTest(name, split(first, second), { skip: true });

test.each = (cases) => (template, first, second) => {
  const [options, action] = split(first, second);
  for (const row of cases) {
    const values = Array.isArray(row) ? row : [row];
    const field = (match, key) => (row?.[key] === undefined ? match : plainly(row[key]));
    const name = interpolate(template, [...values]).replace(/\$(\w+)/g, field);
    addTest(name === template ? `${name} [${values.map(plainly).join(", ")}]` : name, [options, () => action(...values)]);
  }
};

export function describe(name, first, second) {
  const [options, body] = split(first, second);
  const outer = groups;
  groups = [...outer, { name, options, before: [], after: [] }];
  try {
    body();
  } finally {
    groups = outer;
  }
}

export function beforeEach(hook) {
  groups.at(-1).before.push(hook);
}

export function afterEach(hook) {
  groups.at(-1).after.push(hook);
}

export function command(name, first, second) {
  const [options, action] = split(first, second);
  declare("command", registry.commands, name, action, { options });
}

/** A test's `level` and `skip`, its own or those of the blocks around it. */
export function settingsOf({ groups: around, options }) {
  return Object.assign({}, ...around.map((group) => group.options), options);
}

/** Runs a test between its hooks. The first error is the one that counts. */
export async function runTest({ groups: around, action }, params) {
  const errors = [];
  try {
    for (const hook of around.flatMap((group) => group.before)) await hook(params);
    await action(params);
  } catch (error) {
    errors.push(error);
  }
  for (const hook of around.flatMap((group) => group.after).reverse()) {
    await (async () => hook(params))().catch((error) => errors.push(error));
  }
  if (errors.length > 0) throw errors[0];
}
