// `vi.mock` and its kin. The host rewrites the files that use them (host/sandbox/src/source/mocks.rs), so that each call
// names its module by an object, and each import goes through `importModule`.
//
// Invariant: a mock is made before the first module that needs it is parsed, since its exports have to be known by then.

import { define } from "../commonjs.js";
import { createMockInstance, mockObject, vi } from "./vitest.js";

/** By key: each module that some file mocks, with what `make`s its exports, and those once they are being made. */
const mocks = new Map();

/** Called first by each rewritten file. */
export function declare(modules) {
  for (const module of modules.filter((it) => !mocks.has(it.key))) mocks.set(module.key, { module, make: () => importActual(module) });
}

/** `name` is what to import, and `needs` the keys of the mocks that it may reach. */
export async function importModule({ name, needs, error }) {
  if (error) throw new ReferenceError(error);
  for (const key of needs) await (mocks.get(key).made ??= make(mocks.get(key)));
  return import(`file:${name}`);
}

async function make({ module: { key, imported }, make: exportsOf }) {
  const exports = { ...(await exportsOf()) };
  for (const name of imported.filter((it) => !(it in exports))) exports[name] = missing(key, name);
  define(`mock:${key}`, Object.defineProperty(exports, "__esModule", { value: true }));
}

/** A file may import what a mock lacks, as long as it does not use that. */
function missing(key, name) {
  const refuse = () => {
    throw new Error(`the mock of ${key} has no export \`${name}\`; return it from the factory of \`vi.mock\``);
  };
  return new Proxy(function () {}, { apply: refuse, construct: refuse, get: refuse, set: refuse, has: refuse, ownKeys: refuse });
}

async function importActual({ key, actual }) {
  if (actual.needs.includes(key)) throw new Error(`${key} imports itself through other files, so its mock cannot use the original`);
  return importModule(actual);
}

function automock(value, { spy } = {}) {
  const globalConstructors = { Object, Error, Function, RegExp, Symbol, Array, Map };
  return mockObject({ globalConstructors, createMockInstance, type: spy ? "autospy" : "automock" }, { value }).value;
}

async function importMock(module, options) {
  if (module.standIn && !options?.spy) return importModule(module.standIn);
  return automock({ ...(await importActual(module)) }, options);
}

async function fromFactory(module, factory) {
  const exports = await factory(() => importActual(module));
  if (typeof exports !== "object" || exports === null || Array.isArray(exports)) {
    throw new TypeError(`the factory that mocks ${module.key} must give an object of exports, such as { default: value }`);
  }
  const [getter] = Object.entries(Object.getOwnPropertyDescriptors(exports)).find(([, it]) => it.get) ?? [];
  if (getter) throw new TypeError(`the export \`${getter}\` of the mock of ${module.key} cannot be a getter, since it is read only once`);
  return exports;
}

function replace(module, exportsOf) {
  const mock = mocks.get(module.key);
  if (mock.made) throw new Error(`${module.key} has been imported already, so it is too late to change its mock`);
  mock.make = exportsOf;
}

const FUNCTIONS = {
  mock: (module, how) => replace(module, () => (typeof how === "function" ? fromFactory(module, how) : importMock(module, how))),
  unmock: (module) => replace(module, () => importActual(module)),
  importActual,
  importMock,
};

for (const [name, call] of Object.entries(FUNCTIONS)) {
  vi[name] = (module, ...others) => {
    if (module?.key !== undefined) return call(module, ...others);
    const place = name.startsWith("import") ? "" : ", and be called at the top level of a test file or a setup file";
    throw new TypeError(`vi.${name} must have its path written out${place}`);
  };
}

vi.mockObject = automock;

for (const name of ["doMock", "doUnmock", "resetModules"]) {
  vi[name] = () => {
    throw new Error(`vi.${name} is not supported, since a module is loaded once in a test; use vi.mock. Each test has fresh modules`);
  };
}
