// `ui`: locators, which find their elements anew each time that they are used, and the mouse and the keyboard.

import { AssertionError, CommandError } from "./host.js";
import { eventually } from "./waiting.js";
import { call } from "./world.js";

/** Refuses an option that would be ignored. Both `within` and `timeout` are the seconds to wait. */
export function checked(options = {}, ...known) {
  const all = [...known, "within", "timeout"];
  const unknown = Object.keys(options).find((name) => !all.includes(name));
  if (unknown) throw new TypeError(`there is no option \`${unknown}\` here; there are ${all.join(", ")}`);
  const { timeout, within = timeout, ...others } = options;
  return { ...others, within };
}

function textFilter(field, text, exact) {
  if (text instanceof RegExp) {
    const flags = text.flags.replace(/[^ims]/g, "");
    return { [field]: (flags && `(?${flags})`) + text.source, compare: "pattern" };
  }
  return { [field]: required(text, field), compare: exact ? "exact" : "contains" };
}

/** A field that is left out would match everything. */
function required(value, what) {
  if (typeof value === "string") return value;
  throw new TypeError(`a locator's ${what} must be a string, not ${value}`);
}

const summary = ({ role, label, path, visible }) => `\n  ${role}${label && ` "${label}"`} at ${path}${visible ? "" : " (hidden)"}`;

class Scope {
  constructor(filters) {
    this.filters = filters;
  }

  getByRole(role, options) {
    const { name, exact, includeHidden } = checked(options, "name", "exact", "includeHidden");
    const label = name === undefined ? {} : textFilter("label", name, exact);
    return this.narrowed({ role: required(role, "role"), ...label, visible: includeHidden ? undefined : true });
  }

  getByText(text, options) {
    return this.byWords("text", text, options);
  }

  getByLabel(label, options) {
    return this.byWords("label", label, options);
  }

  getByName(name) {
    return this.narrowed({ name: required(name, "name") });
  }

  getByPath(path) {
    return this.narrowed({ path: required(path, "path") });
  }

  byWords(field, words, options) {
    const { exact, includeHidden } = checked(options, "exact", "includeHidden");
    return this.narrowed({ ...textFilter(field, words, exact), visible: includeHidden ? undefined : true });
  }

  narrowed(filter) {
    return new Locator([...this.filters, filter]);
  }
}

export class Locator extends Scope {
  /** As the fields of a command. */
  get target() {
    return { element: this.filters.at(-1), inside: this.filters.slice(0, -1) };
  }

  toString() {
    const words = (filter) => Object.entries(filter).filter(([name, it]) => it !== undefined && !["visible", "compare"].includes(name));
    return this.filters.map((filter) => `[${words(filter).map(([name, it]) => `${name} ${JSON.stringify(it)}`).join(", ")}]`).join(" > ");
  }

  nth(index) {
    const { element, inside } = this.target;
    if (!Number.isInteger(index)) throw new TypeError(`nth takes a whole number, not ${index}`);
    if (element.nth !== undefined) throw new TypeError(`${this} is one element already`);
    return new Locator([...inside, { ...element, nth: index }]);
  }

  first() {
    return this.nth(0);
  }

  last() {
    return this.nth(-1);
  }

  async elements() {
    return (await call("QueryUi", this.target)).elements;
  }

  async count() {
    return (await this.elements()).length;
  }

  async all() {
    return (await this.elements()).map((_, index) => this.nth(index));
  }

  /** Its one element now. If there is none, that is `missing`, the reason why a check does not hold. */
  async only() {
    const { elements, nearest } = await call("QueryUi", this.target);
    if (elements.length > 1) {
      const list = elements.slice(0, 10).map(summary).join("");
      throw new CommandError("INVALID_ARGUMENT", `${this} fits ${elements.length} elements; narrow it down, or pick one by \`nth\`:${list}`);
    }
    if (elements.length === 1) return { element: elements[0] };
    const hint = nearest.length > 0 ? `. The nearest are:${nearest.map(summary).join("")}` : "";
    return { missing: new AssertionError(`nothing matches ${this}${hint}`, "an element", "none") };
  }

  element(options) {
    return eventually(async () => {
      const { element, missing } = await this.only();
      if (missing) throw missing;
      return element;
    }, checked(options));
  }

  async text(options) {
    return (await this.element(options)).text;
  }

  async value(options) {
    return (await this.element(options)).value;
  }

  async isVisible() {
    return (await this.only()).element?.visible ?? false;
  }

  act(command, parameters, options, ...known) {
    return call(command, { ...this.target, ...parameters, ...checked(options, ...known) });
  }

  click(options) {
    return this.act("Click", {}, options, "button", "point");
  }

  dblclick(options) {
    return this.act("Click", { count: 2 }, options, "button", "point");
  }

  tap(options) {
    return this.act("Click", { touch: true }, options, "point");
  }

  hover(options) {
    return this.act("Hover", {}, options, "point");
  }

  fill(text, options) {
    return this.act("Fill", { text: typeof text === "number" ? String(text) : text }, options);
  }

  focus(options) {
    return this.act("Focus", {}, options);
  }

  press(keys, options) {
    return this.act("PressKeys", { keys }, options);
  }

  type(text, options) {
    return this.act("TypeText", { text }, options);
  }

  scroll(down, options) {
    return this.act("Scroll", { down }, options, "right", "point");
  }

  dragTo(place, options) {
    const to = place instanceof Locator ? { toElement: place.target.element, toInside: place.target.inside } : { toPoint: place };
    return this.act("Drag", to, options, "point", "frames", "button", "touch");
  }

  dragBy(by, options) {
    return this.act("Drag", { by }, options, "point", "frames", "button", "touch");
  }

  async setChecked(wanted, options) {
    const { value, role } = await this.element(options);
    if (typeof value !== "boolean") throw new TypeError(`${this} is a ${role}, which cannot be checked`);
    if (value === wanted) return;
    await this.click(options);
    // It may be gone, as the item of a menu that has closed.
    if ((await this.only()).element?.value === value) throw new AssertionError(`a click did not change ${this}`, `${wanted}`, `${value}`);
  }

  check(options) {
    return this.setChecked(true, options);
  }

  uncheck(options) {
    return this.setChecked(false, options);
  }

  async selectOption(label, options) {
    if ((await this.element(options)).role === "combobox") await this.click(options);
    await this.getByRole("option", { name: label, exact: true }).click(options);
  }

  async screenshot(options) {
    await this.element(options);
    await call("WaitFrames");
    return call("Screenshot", { clip: (await this.element({ within: 0 })).rect });
  }
}

/** Sends input, and lets the frame pass that takes it in. */
async function send(command, parameters) {
  await call(command, parameters);
  await call("WaitFrames");
}

class Screen extends Scope {
  keyboard = {
    press: (keys) => call("PressKeys", { keys }),
    type: (text) => call("TypeText", { text }),
    down: (key) => send("SendInput", { key }),
    up: (key) => send("SendInput", { key, pressed: false }),
  };

  mouse = {
    move: (x, y) => send("SendMouse", { point: [x, y] }),
    click: (x, y, options) => call("Click", { point: [x, y], ...checked(options, "button", "count") }),
    down: (button = "left") => send("SendMouse", { button }),
    up: (button = "left") => send("SendMouse", { button, pressed: false }),
    wheel: (right, down) => send("SendMouse", { right, down }),
  };

  /** After a frame, so that it shows what commands have changed. */
  async screenshot() {
    await call("WaitFrames");
    return call("Screenshot");
  }
}

export const ui = new Screen([]);
