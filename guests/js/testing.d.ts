// Types for the test framework, which is Vitest's. They stand alone, so that a project needs no package installed.

import type { ErrorCode } from "./generated/commands.js";
import type { Place, Region, Within } from "./index.js";
import type { Locator, LocatorMatchers, PictureOptions, Screen } from "./ui.js";

/** Milliseconds of world time. Callboard's own options, such as `within`, are in seconds. */
export type Milliseconds = number;
type AnyFunction = (...values: any[]) => any;
type Class = abstract new (...values: any[]) => unknown;

export interface TestOptions {
  /** The level to run in. */
  level?: string;
  /** Leaves it out. Text gives the reason. */
  skip?: boolean | string;
  /** Leaves the file's other tests out. It fails the run when `CI` is set. */
  only?: boolean;
  todo?: boolean;
  /** It passes only if it fails. */
  fails?: boolean;
  /** In milliseconds of world time. */
  timeout?: Milliseconds;
  /** For `--tag` and `--exclude-tag`. */
  tags?: string | readonly string[];
  /** Tries again in the same world. `--retries` does in a fresh one. */
  retry?: number;
  repeats?: number;
  meta?: Record<string, unknown>;
}

export interface TestContext {
  expect: ExpectStatic;
  task: { name: string; meta: Record<string, unknown> };
  /** Aborted when the test's timeout has passed. */
  signal: { readonly aborted: boolean; readonly reason: unknown; addEventListener(type: "abort", listener: () => void): void };
  skip(reason?: string): never;
  skip(condition: boolean, reason?: string): void;
  onTestFinished: Hook<[TestContext]>;
  onTestFailed: Hook<[TestContext]>;
}

interface Declare<Arguments extends readonly unknown[]> {
  (name: string, body?: (...values: Arguments) => unknown, timeout?: Milliseconds): void;
  (name: string, options: TestOptions, body?: (...values: Arguments) => unknown): void;
}

interface Chain<Context extends readonly unknown[]> extends Declare<Context> {
  skip: this;
  only: this;
  todo: this;
  concurrent: this;
  skipIf(condition: unknown): this;
  runIf(condition: unknown): this;
  /** One for each row of a table, whose first line names the columns. */
  each(table: TemplateStringsArray, ...cells: unknown[]): Declare<[row: any]>;
  /** One for each row. In the name, `%s` takes the row's next value and `$field` one of its fields. */
  each<const Row>(rows: readonly Row[]): Declare<Row extends readonly unknown[] ? Row : [Row]>;
  /** As `each`, but a row stays whole, and the context follows it. */
  for<const Row>(rows: readonly Row[]): Declare<[Row, ...Context]>;
}

type Fixture<Value, Context> = Value | ((context: Context, use: (value: Value) => Promise<void>) => unknown);
type FixtureOptions = { auto?: boolean; scope?: "test" | "file" | "worker" };
export type Fixtures<Added, Context> = {
  [Name in keyof Added]: Fixture<Added[Name], Added & Context> | [Fixture<Added[Name], Added & Context>, FixtureOptions];
};

export interface TestAPI<Context = TestContext> extends Chain<[context: Context]> {
  fails: this;
  /** A `test` whose context has these fixtures too. Each is set up only for a test that names it. */
  extend<Added extends object>(fixtures: Fixtures<Added, Context>): TestAPI<Context & Added>;
  /** Replaces fixtures for the rest of the block. */
  override(fixtures: Partial<Fixtures<Context, Context>>): this;
  beforeEach: Hook<[Context]>;
  afterEach: Hook<[Context]>;
  step: typeof step;
}

type Hook<Arguments extends readonly unknown[]> = (body: (...values: Arguments) => unknown, timeout?: Milliseconds) => void;

/** Declares a test. Each runs in a fresh world and a fresh instance of the script. */
export const test: TestAPI;
export const it: TestAPI;
/** Groups tests, to share a name, hooks and options. */
export const describe: Chain<[]>;
export const suite: Chain<[]>;
/** Names a part of a test: in the log, and in the message if it fails there. */
export function step<T>(name: string, body: () => T): Promise<Awaited<T>>;
/** Runs for each test too, since no two share a world. */
export const beforeAll: Hook<[]>;
export const afterAll: Hook<[]>;
export const aroundAll: Hook<[run: () => Promise<void>]>;
/** A function that it returns runs after the test. */
export const beforeEach: Hook<[TestContext]>;
export const afterEach: Hook<[TestContext]>;
export const aroundEach: Hook<[run: () => Promise<void>, TestContext]>;
export const onTestFinished: Hook<[TestContext]>;
export const onTestFailed: Hook<[TestContext]>;

/** `Done` is a promise where the assertion has to be awaited. Add to it what you give to `expect.extend`. */
export interface Matchers<Done> {
  not: Matchers<Done>;
  toBe(expected: unknown): Done;
  /** Compares deeply, leaving out undefined fields. */
  toEqual(expected: unknown): Done;
  /** As `toEqual`, but undefined fields and classes count. */
  toStrictEqual(expected: unknown): Done;
  /** As `toEqual`, but objects may have more fields. */
  toMatchObject(part: object): Done;
  toBeTruthy(): Done;
  toBeFalsy(): Done;
  toBeNull(): Done;
  toBeNullable(): Done;
  toBeUndefined(): Done;
  toBeDefined(): Done;
  toBeNaN(): Done;
  toBeTypeOf(type: "bigint" | "boolean" | "function" | "number" | "object" | "string" | "symbol" | "undefined"): Done;
  toBeInstanceOf(kind: Class): Done;
  toBeOneOf(choices: readonly unknown[]): Done;
  toSatisfy(holds: (value: any) => boolean, message?: string): Done;
  toBeGreaterThan(limit: number | bigint): Done;
  toBeGreaterThanOrEqual(limit: number | bigint): Done;
  toBeLessThan(limit: number | bigint): Done;
  toBeLessThanOrEqual(limit: number | bigint): Done;
  toBeCloseTo(expected: number, digits?: number): Done;
  toContain(item: unknown): Done;
  toContainEqual(item: unknown): Done;
  toHaveLength(length: number): Done;
  toHaveProperty(path: string | readonly (string | number)[], value?: unknown): Done;
  toMatch(pattern: string | RegExp): Done;
  /** `wanted` is a class, an error, part of the message or a pattern; or a command's code, or its error's fields. */
  toThrow(wanted?: string | RegExp | object): Done;
  toThrowError(wanted?: string | RegExp | object): Done;
  toHaveBeenCalled(): Done;
  toHaveBeenCalledOnce(): Done;
  toHaveBeenCalledTimes(count: number): Done;
  toHaveBeenCalledWith(...values: unknown[]): Done;
  toHaveBeenCalledExactlyOnceWith(...values: unknown[]): Done;
  toHaveBeenLastCalledWith(...values: unknown[]): Done;
  toHaveBeenNthCalledWith(call: number, ...values: unknown[]): Done;
  toHaveBeenCalledBefore(other: Mock<any>): Done;
  toHaveBeenCalledAfter(other: Mock<any>): Done;
  toHaveReturned(): Done;
  toHaveReturnedTimes(count: number): Done;
  toHaveReturnedWith(value: unknown): Done;
  toHaveLastReturnedWith(value: unknown): Done;
  toHaveNthReturnedWith(call: number, value: unknown): Done;
  toHaveResolved(): Done;
  toHaveResolvedTimes(count: number): Done;
  toHaveResolvedWith(value: unknown): Done;
  /** Compares with the test's stored snapshot. `shape` has matchers for the parts that vary. */
  toMatchSnapshot(name?: string): Done;
  toMatchSnapshot(shape: object, name?: string): Done;
  toMatchInlineSnapshot(text: string): Done;
  toMatchInlineSnapshot(shape: object, text: string): Done;
  toThrowErrorMatchingSnapshot(name?: string): Done;
  toThrowErrorMatchingInlineSnapshot(text: string): Done;
  /** Compares what `CaptureSnapshot` or `Screenshot` gave, or a PNG, with the test's stored picture. */
  toMatchPicture(name?: string, options?: PictureOptions): Done;
  /** Within `tolerance` cm (by default, 10). With an actor on either side it waits, so await it. */
  toBeNear(target: Place, options?: Within & { tolerance?: number }): Promise<void> | Done;
  /** With an actor on either side it waits, so await it. */
  toBeInside(region: Region, options?: Within): Promise<void> | Done;
}

export interface Expectation extends Matchers<void> {
  resolves: Matchers<Promise<void>>;
  rejects: Matchers<Promise<void>>;
  /** The command must fail with this code. */
  toFailWith(code: ErrorCode): Promise<void>;
}

export interface AsymmetricMatchers {
  objectContaining(part: object): any;
  arrayContaining(items: readonly unknown[]): any;
  stringContaining(part: string): any;
  stringMatching(pattern: string | RegExp): any;
  closeTo(expected: number, digits?: number): any;
  toBeOneOf(choices: readonly unknown[]): any;
  toBeNear(point: readonly number[], options?: { tolerance?: number }): any;
}

interface Expect {
  (subject: Locator, label?: string): LocatorMatchers;
  (subject: Screen, label?: string): Pick<LocatorMatchers, "toMatchPicture">;
  (subject: unknown, label?: string): Expectation;
}

type MatcherResult = { pass: boolean; message(): string; actual?: unknown; expected?: unknown };
type MatcherState = { isNot: boolean; equals(a: unknown, b: unknown): boolean; utils: Record<string, any> };

export interface ExpectStatic extends Expect, AsymmetricMatchers {
  not: AsymmetricMatchers;
  any(kind: unknown): any;
  anything(): any;
  /** A failure is noted, and the test goes on. */
  soft: Expect;
  /** Reads a value on each frame until the assertion passes. `within` is in seconds. */
  poll(
    read: () => unknown,
    options?: Within & { timeout?: Milliseconds; interval?: Milliseconds; message?: string },
  ): Matchers<Promise<void>>;
  assertions(count: number): void;
  hasAssertions(): void;
  unreachable(message?: string): never;
  extend(matchers: Record<string, (this: MatcherState, ...values: any[]) => MatcherResult | Promise<MatcherResult>>): void;
  addEqualityTesters(testers: readonly ((a: any, b: any) => boolean | undefined)[]): void;
  addSnapshotSerializer(serializer: { test(value: any): boolean; serialize?: AnyFunction; print?: AnyFunction }): void;
}

export const expect: ExpectStatic;
/** Chai's. */
export const assert: ((holds: unknown, message?: string) => void) & Record<string, AnyFunction>;

export interface Mock<F extends AnyFunction = AnyFunction> {
  (...values: Parameters<F>): ReturnType<F>;
  mock: { calls: Parameters<F>[]; lastCall?: Parameters<F>; results: { type: string; value: any }[] };
  mockName(name: string): this;
  mockImplementation(body: F): this;
  mockImplementationOnce(body: F): this;
  mockReturnValue(value: ReturnType<F>): this;
  mockReturnValueOnce(value: ReturnType<F>): this;
  mockResolvedValue(value: Awaited<ReturnType<F>>): this;
  mockResolvedValueOnce(value: Awaited<ReturnType<F>>): this;
  mockRejectedValue(error: unknown): this;
  mockRejectedValueOnce(error: unknown): this;
  mockClear(): this;
  mockReset(): this;
  mockRestore(): void;
}

type Patience = Milliseconds | { timeout?: Milliseconds; interval?: Milliseconds };

/** Spies, stubs and fake timers. Fake timers do not move the world. */
export const vi: {
  fn<F extends AnyFunction = AnyFunction>(body?: F): Mock<F>;
  spyOn<T, Name extends keyof T>(owner: T, name: Name, access?: "get" | "set"): Mock<T[Name] extends AnyFunction ? T[Name] : AnyFunction>;
  /** Replaces a module for the whole file, wherever at its top level the call stands. */
  mock<T = any>(path: string | Promise<T>, how?: { spy?: boolean } | ((original: <M = T>() => Promise<M>) => object)): void;
  unmock(path: string | Promise<unknown>): void;
  /** Runs before the file's imports, so that a mock's factory can use what it gives. */
  hoisted<T>(make: () => T): T;
  importActual<T = any>(path: string): Promise<T>;
  importMock<T = any>(path: string): Promise<T>;
  mockObject<T>(value: T, options?: { spy?: boolean }): T;
  mocked<F extends AnyFunction>(spy: F): Mock<F>;
  isMockFunction(value: unknown): value is Mock;
  clearAllMocks(): void;
  resetAllMocks(): void;
  restoreAllMocks(): void;
  stubGlobal(name: string, value: unknown): void;
  stubEnv(name: string, value: string | undefined): void;
  unstubAllGlobals(): void;
  unstubAllEnvs(): void;
  waitFor<T>(check: () => T, patience?: Patience): Promise<Awaited<T>>;
  waitUntil<T>(check: () => T, patience?: Patience): Promise<NonNullable<Awaited<T>>>;
  useFakeTimers(options?: object): void;
  useRealTimers(): void;
  setSystemTime(time: Date | string | Milliseconds): void;
  advanceTimersByTime(time: Milliseconds): void;
  advanceTimersByTimeAsync(time: Milliseconds): Promise<void>;
  advanceTimersToNextTimer(): void;
  runAllTimers(): void;
  runAllTimersAsync(): Promise<void>;
  runOnlyPendingTimers(): void;
  getTimerCount(): number;
};
