// `require`, and CommonJS modules as `import` sees them.

import { ask, host } from "./host.js";

const modules = new Map();

export function load(path) {
  if (modules.has(path)) return modules.get(path).exports;
  const require = (specifier) => load(find(specifier, path));
  require.resolve = (specifier) => find(specifier, path);
  const module = { exports: {}, id: path };
  modules.set(path, module);
  try {
    const folder = path.replace(/\/?[^/]*$/, "") || ".";
    host.evaluate(`function:${path}`, path).call(module.exports, module.exports, require, module, path, folder, globalThis);
  } catch (error) {
    modules.delete(path);
    throw error;
  }
  return module.exports;
}

/** Makes up a module that has no file. */
export function define(path, exports) {
  modules.set(path, { exports });
}

function find(specifier, importer) {
  try {
    return ask("require", { specifier, importer });
  } catch ({ message }) {
    // Packages look for this code when they try a module that they can do without.
    throw Object.assign(new Error(message), { code: "MODULE_NOT_FOUND" });
  }
}

/** The text of an ES module with the same exports. The module has to run for those to be known. */
host.wrap = (path) => {
  const exports = load(path);
  const names = Object.keys(Object(exports)).filter((name) => name !== "default").map((name) => JSON.stringify(name));
  return `import { load } from "";
    const all = load(${JSON.stringify(path)});
    export default all?.__esModule && "default" in all ? all.default : all;
    ${names.map((name, index) => `const _${index} = all[${name}]; export { _${index} as ${name} };`).join("")}`;
};
