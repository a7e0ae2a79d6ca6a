// The web's events and abort signals, which Vitest and many packages take for granted.

export class Event {
  defaultPrevented = false;

  constructor(type, { cancelable = false } = {}) {
    Object.assign(this, { type, cancelable });
  }

  preventDefault() {
    this.defaultPrevented ||= this.cancelable;
  }
}

export class EventTarget {
  #listeners = [];

  addEventListener(type, listener, options) {
    if (!listener || this.#listeners.some((it) => it.type === type && it.listener === listener)) return;
    this.#listeners.push({ type, listener, once: options?.once });
    options?.signal?.addEventListener("abort", () => this.removeEventListener(type, listener));
  }

  removeEventListener(type, listener) {
    this.#listeners = this.#listeners.filter((it) => it.type !== type || it.listener !== listener);
  }

  dispatchEvent(event) {
    event.target = event.currentTarget = this;
    for (const { type, listener, once } of this.#listeners.filter((it) => it.type === event.type)) {
      if (once) this.removeEventListener(type, listener);
      if (typeof listener === "function") listener.call(this, event);
      else listener.handleEvent(event);
    }
    return !event.defaultPrevented;
  }
}

export class AbortSignal extends EventTarget {
  aborted = false;
  reason;

  static abort(reason) {
    return abort(new AbortSignal(), reason);
  }

  static timeout(milliseconds) {
    const signal = new AbortSignal();
    setTimeout(() => abort(signal, new DOMException("the time is up", "TimeoutError")), milliseconds);
    return signal;
  }

  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }
}

function abort(signal, reason = new DOMException("it was aborted", "AbortError")) {
  if (signal.aborted) return signal;
  const event = new Event("abort");
  Object.assign(signal, { aborted: true, reason });
  signal.onabort?.(event);
  signal.dispatchEvent(event);
  return signal;
}

export class AbortController {
  signal = new AbortSignal();

  abort(reason) {
    abort(this.signal, reason);
  }
}
