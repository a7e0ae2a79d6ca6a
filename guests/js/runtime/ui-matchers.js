// `expect(locator).toBeVisible()` and its kin. Each waits in world time.

import { show } from "./format.js";
import { AssertionError } from "./host.js";
import { checked } from "./ui.js";
import { eventually } from "./waiting.js";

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

export class LocatorExpectation {
  /** `matchPicture` takes a locator, a name and options. */
  constructor(locator, manner, matchPicture) {
    Object.assign(this, { locator, manner, matchPicture });
  }

  get not() {
    return new LocatorExpectation(this.locator, { ...this.manner, negated: !this.manner.negated }, this.matchPicture);
  }

  wait(judge, options) {
    const { locator, manner } = this;
    return eventually(async () => {
      const [holds, wanted, seen] = await judge();
      if (holds !== Boolean(manner.negated)) return true;
      const expected = `${manner.negated ? "not " : ""}${wanted}`;
      throw new AssertionError(`${manner.label ? `${manner.label}: ` : ""}expected ${locator} ${expected}, but ${seen}`, expected, seen);
    }, checked(options));
  }

  toHaveCount(wanted, options) {
    if (!Number.isInteger(wanted)) throw new TypeError(`a count must be a whole number, not ${show(wanted)}`);
    return this.wait(async () => {
      const count = await this.locator.count();
      return [count === wanted, `to fit ${wanted} elements`, `it fits ${count}`];
    }, options);
  }

  toMatchPicture(name, options) {
    return this.matchPicture(this.locator, this.manner, name, options);
  }
}

for (const [name, judge] of Object.entries({ ...STATES, ...VALUES })) {
  LocatorExpectation.prototype[name] = function (...values) {
    const [wanted, options] = name in VALUES ? values : [undefined, ...values];
    // What is not there is not visible. Of all else, nothing can be said.
    const mayBeMissing = name === (this.manner.negated ? "toBeVisible" : "toBeHidden");
    return this.wait(async () => {
      const { element, missing } = await this.locator.only();
      if (missing && !mayBeMissing) throw missing;
      return judge(element ?? { visible: false }, wanted);
    }, options);
  };
}
