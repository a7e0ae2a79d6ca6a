// Types for `ui`: menus, as a player uses them.

import type { MouseButton, ScreenPicture, ScreenRect, UiElement } from "./generated/commands.js";

/** In the window's pixels: to the right, and down. */
type Point = readonly [number, number];

export interface Waiting {
  /** Seconds of world time to wait at most. By default, 10. */
  within?: number;
  /** The same as `within`. */
  timeout?: number;
}

export interface Pointing extends Waiting {
  /** Where on the element, from its top left. By default, its middle. */
  point?: Point;
}

export interface Dragging extends Pointing {
  /** The frames that the way takes. By default, 10. */
  frames?: number;
  button?: MouseButton;
  /** With a finger. */
  touch?: boolean;
}

export interface Matching {
  /** Compares all of the text, in its letter case. Otherwise any part will do. */
  exact?: boolean;
  /** Finds hidden elements too. */
  includeHidden?: boolean;
}

export interface PictureOptions {
  /** The share of the pixels that may differ, from 0 to 1. By default, none. */
  tolerance?: number;
  /** How far a colour may be off before its pixel differs, from 0 to 1. By default, not at all. */
  threshold?: number;
  /** What is left out of the comparison. A rectangle is in the picture's pixels. */
  mask?: readonly (Locator | ScreenRect)[];
}

export interface Scope {
  /** Visible elements of an ARIA role. `name` is the label that a player reads. */
  getByRole(role: string, options?: Matching & { name?: string | RegExp }): Locator;
  /** Visible elements that show a text. */
  getByText(text: string | RegExp, options?: Matching): Locator;
  /** Visible elements by their accessible name, text, placeholder or tooltip. */
  getByLabel(label: string | RegExp, options?: Matching): Locator;
  /** Elements by their node's name, hidden or not. */
  getByName(name: string): Locator;
  /** Elements by their node's path or its last steps, hidden or not. */
  getByPath(path: string): Locator;
}

/** A way to find elements. What acts on or reads one element fails if several match. */
export interface Locator extends Scope {
  first(): Locator;
  last(): Locator;
  /** From 0. */
  nth(index: number): Locator;
  /** How many match now. */
  count(): Promise<number>;
  /** One locator for each that matches now. */
  all(): Promise<Locator[]>;
  /** Those that match now. */
  elements(): Promise<UiElement[]>;
  /** Whether it is visible now. */
  isVisible(): Promise<boolean>;
  /** The element, once it is there. */
  element(options?: Waiting): Promise<UiElement>;
  text(options?: Waiting): Promise<string>;
  value(options?: Waiting): Promise<any>;
  click(options?: Pointing & { button?: MouseButton }): Promise<unknown>;
  dblclick(options?: Pointing & { button?: MouseButton }): Promise<unknown>;
  tap(options?: Pointing): Promise<unknown>;
  hover(options?: Pointing): Promise<unknown>;
  /** Replaces a field's text, or drags a slider to a number. */
  fill(text: string | number, options?: Waiting): Promise<unknown>;
  focus(options?: Waiting): Promise<unknown>;
  /** Focuses it, and presses a key or a chord such as `Control+A`. */
  press(keys: string, options?: Waiting): Promise<unknown>;
  /** Focuses it, and types a character on each frame. */
  type(text: string, options?: Waiting): Promise<unknown>;
  /** Turns the wheel over it by so many notches. */
  scroll(down: number, options?: Pointing & { right?: number }): Promise<unknown>;
  dragTo(place: Locator | Point, options?: Dragging): Promise<unknown>;
  dragBy(by: Point, options?: Dragging): Promise<unknown>;
  /** Clicks it unless it is checked. */
  check(options?: Waiting): Promise<void>;
  uncheck(options?: Waiting): Promise<void>;
  setChecked(checked: boolean, options?: Waiting): Promise<void>;
  /** Opens a combobox and clicks an option, or clicks one of a list. */
  selectOption(label: string | RegExp, options?: Waiting): Promise<void>;
  screenshot(options?: Waiting): Promise<ScreenPicture>;
}

export interface Screen extends Scope {
  keyboard: {
    /** A key, or a chord such as `Control+A`. */
    press(keys: string): Promise<unknown>;
    type(text: string): Promise<unknown>;
    down(key: string): Promise<void>;
    up(key: string): Promise<void>;
  };
  mouse: {
    move(x: number, y: number): Promise<void>;
    click(x: number, y: number, options?: { button?: MouseButton; count?: 1 | 2 }): Promise<unknown>;
    down(button?: MouseButton): Promise<void>;
    up(button?: MouseButton): Promise<void>;
    /** In notches. */
    wheel(right: number, down: number): Promise<void>;
  };
  /** What the player sees. It needs `--window`. */
  screenshot(): Promise<ScreenPicture>;
}

/** The game's menus. */
export const ui: Screen;

/** Each waits in world time until it holds. */
export interface LocatorMatchers {
  not: LocatorMatchers;
  toBeVisible(options?: Waiting): Promise<unknown>;
  /** Also holds if it is not there. */
  toBeHidden(options?: Waiting): Promise<unknown>;
  toBeEnabled(options?: Waiting): Promise<unknown>;
  toBeDisabled(options?: Waiting): Promise<unknown>;
  toBeFocused(options?: Waiting): Promise<unknown>;
  /** Or selected, for an option or a tab. */
  toBeChecked(options?: Waiting): Promise<unknown>;
  /** All of its text. Runs of white space count as one space. */
  toHaveText(text: string | RegExp, options?: Waiting): Promise<unknown>;
  toContainText(text: string | RegExp, options?: Waiting): Promise<unknown>;
  toHaveValue(value: string | number | boolean | RegExp, options?: Waiting): Promise<unknown>;
  toHaveCount(count: number, options?: Waiting): Promise<unknown>;
  /** Compares its screenshot with the test's stored picture. */
  toMatchPicture(name?: string, options?: PictureOptions): Promise<void>;
}
