// Refuses the uses of JavaScript's own functions that would give a test a wrong answer without a word.

/** Has `complain` look at the arguments first. */
function guard(owner, name, complain) {
  const usual = owner[name];
  const guarded = {
    [name](first, ...others) {
      const problem = complain(first, others[0] ?? others[1]);
      if (problem) throw new TypeError(`\`${name}\` ${problem}`);
      return arguments.length === 0 ? usual.call(this) : usual.call(this, first, ...others);
    },
  };
  Object.defineProperty(owner, name, { value: guarded[name] });
}

for (const name of ["every", "some", "filter", "find", "findIndex"]) {
  const isAsync = (callback) => callback?.[Symbol.toStringTag] === "AsyncFunction";
  guard(Array.prototype, name, (callback) => isAsync(callback) && "takes each promise of an async function for true; use a loop with `await`");
}

const NO_LOCALES = "cannot take a locale or options, since the sandbox has no Intl";
guard(String.prototype, "localeCompare", (_, locale) => locale !== undefined && NO_LOCALES);
guard(Number.prototype, "toLocaleString", (locale, options) => (locale ?? options) !== undefined && NO_LOCALES);
for (const name of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"]) {
  guard(Date.prototype, name, (locale, options) => (locale ?? options) !== undefined && NO_LOCALES);
}
