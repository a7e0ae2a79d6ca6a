// What the sandbox offers beyond ECMAScript. Use it in place of the DOM's and Node's types.

declare const console: Record<
  "log" | "info" | "dir" | "table" | "debug" | "trace" | "warn" | "error" | "assert",
  (...values: unknown[]) => void
>;
/** Milliseconds are of world time, rounded up to a frame. */
declare function setTimeout(callback: (...values: any[]) => void, milliseconds?: number, ...values: unknown[]): number;
declare function setInterval(callback: (...values: any[]) => void, milliseconds?: number, ...values: unknown[]): number;
declare function clearTimeout(id: number | undefined): void;
declare function clearInterval(id: number | undefined): void;
declare function queueMicrotask(callback: () => void): void;
declare function structuredClone<T>(value: T): T;
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;
declare const performance: { now(): number };

/** The variables that were granted, and `NODE_ENV`. */
declare const process: { env: Record<string, string | undefined> };

declare class URLSearchParams {
  constructor(query?: string | Record<string, string>);
  get(name: string): string | null;
  has(name: string): boolean;
  set(name: string, value: string): void;
}

interface URL extends Record<"href" | "protocol" | "host" | "hostname" | "port" | "pathname" | "search" | "hash", string> {
  readonly searchParams: URLSearchParams;
}
declare const URL: new (url: string, base?: string | URL) => URL;

declare class Event {
  constructor(type: string);
  readonly type: string;
}

declare class EventTarget {
  addEventListener(type: string, listener: (event: Event) => void, options?: { once?: boolean }): void;
  removeEventListener(type: string, listener: (event: Event) => void): void;
  dispatchEvent(event: Event): boolean;
}

declare class AbortSignal extends EventTarget {
  static timeout(milliseconds: number): AbortSignal;
  readonly aborted: boolean;
  readonly reason: unknown;
  throwIfAborted(): void;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(reason?: unknown): void;
}

declare class TextEncoder {
  encode(text?: string): Uint8Array;
}

declare class TextDecoder {
  constructor(encoding?: "utf-8");
  decode(bytes?: ArrayBuffer | ArrayBufferView): string;
}
