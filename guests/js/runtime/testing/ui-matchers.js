// `expect(locator).toBeVisible()` and its kin. Each waits in world time.

import { show } from "../format.js";
import { AssertionError } from "../host.js";
import { checked, Locator } from "../ui.js";
import { eventually } from "../waiting.js";
import { held, labelOf } from "./matchers.js";
import { expect } from "./vitest.js";

const normalized = (text) => text.replace(/\s+/g, " ").trim();

function fits(text, wanted, compare) {
  if (wanted instanceof RegExp) return normalized(text).search(wanted) >= 0;
  if (typeof wanted !== "string") throw new TypeError(`the text must be a string or a pattern, not ${show(wanted)}`);
  return compare(normalized(text), normalized(wanted));
}

/** Each gives whether an element is so, how to say that, and what the element is. */
const STATES = {
  toBeVisible: ({ visible }) => [visible, "to be visible", visible ? "it is visible" : "it is hidden"],
  toBeHidden: ({ visible }) => [!visible, "to be hidden", visible ? "it is visible" : "it is hidden"],
  toBeEnabled: ({ enabled }) => [enabled, "to be enabled", enabled ? "it is enabled" : "it is disabled"],
  toBeDisabled: ({ enabled }) => [!enabled, "to be disabled", enabled ? "it is enabled" : "it is disabled"],
  toBeFocused: ({ focused }) => [focused, "to have the focus", focused ? "it has" : "it has not"],
  toBeChecked({ value, role }) {
    if (typeof value !== "boolean") throw new TypeError(`a ${role} cannot be checked`);
    return [value, "to be checked", value ? "it is checked" : "it is not checked"];
  },
};

/** The same, for those that take a value. */
const VALUES = {
  toHaveText: ({ text }, wanted) => [fits(text, wanted, (a, b) => a === b), `to have the text ${show(wanted)}`, `it has ${show(text)}`],
  toContainText: ({ text }, wanted) => [fits(text, wanted, (a, b) => a.includes(b)), `to contain ${show(wanted)}`, `it has ${show(text)}`],
  toHaveValue({ value, role }, wanted) {
    if (value === null) throw new TypeError(`a ${role} has no value; see toHaveText`);
    const holds = wanted instanceof RegExp ? String(value).search(wanted) >= 0 : String(value) === String(wanted);
    return [holds, `to have the value ${show(wanted)}`, `it has ${show(value)}`];
  },
};

function wait(state, locator, options, judge) {
  if (!(locator instanceof Locator)) throw new TypeError(`this matcher takes a locator, not ${show(locator)}`);
  const check = async () => {
    const [holds, wanted, seen] = await judge();
    if (holds !== Boolean(state.isNot)) return true;
    const expected = `${state.isNot ? "not " : ""}${wanted}`;
    throw new AssertionError(`${labelOf(state)}expected ${locator} ${expected}, but ${seen}`, expected, seen);
  };
  return held(state, eventually(check, checked(options)));
}

const matchers = {
  toHaveCount(locator, wanted, options) {
    if (!Number.isInteger(wanted)) throw new TypeError(`a count must be a whole number, not ${show(wanted)}`);
    return wait(this, locator, options, async () => {
      const count = await locator.count();
      return [count === wanted, `to fit ${wanted} elements`, `it fits ${count}`];
    });
  },
};

for (const [name, judge] of Object.entries({ ...STATES, ...VALUES })) {
  matchers[name] = function (locator, ...values) {
    const [wanted, options] = name in VALUES ? values : [undefined, ...values];
    // What is not there is not visible. Of all else, nothing can be said.
    const mayBeMissing = name === (this.isNot ? "toBeVisible" : "toBeHidden");
    return wait(this, locator, options, async () => {
      const { element, missing } = await locator.only();
      if (missing && !mayBeMissing) throw missing;
      return judge(element ?? { visible: false }, wanted);
    });
  };
}

expect.extend(matchers);

export const LOCATOR_MATCHERS = [...Object.keys(matchers), "toMatchPicture"];
