// The calls of host/inspector/src/api.rs, and asking them again and again.

import { useEffect } from "preact/hooks";

import type { Thing } from "../scene/actors";

/** A hidden page has no need to keep up. */
const HIDDEN_INTERVAL = 1000;

export const GONE = "Callboard has stopped, so this page shows the last that it knew.";

export async function call<Answer>(body: unknown): Promise<Answer> {
  const response = await fetch("api", { method: "POST", body: JSON.stringify(body) }).catch(() => Promise.reject(new Error(GONE)));
  if (!response.ok) throw new Error(await response.text());
  const answer = await response.json();
  if (typeof answer?.refused === "string") throw new Error(answer.refused);
  return answer;
}

export const targetOf = (thing: Thing) => (typeof thing === "number" ? { actor: thing } : { element: thing });

/** The calls for one world: that of `callboard open`, or of a paused test. */
export class WorldApi {
  #lastOrder: Promise<unknown> = Promise.resolve();

  constructor(private test: string | null) {}

  call<Answer>(body: unknown): Promise<Answer> {
    return call({ world: [this.test, body] });
  }

  read<Answer>(command: string, parameters: object = {}): Promise<Answer> {
    return this.call({ read: [command, parameters] });
  }

  /** One after another, so that no key is let go before it is pressed. */
  order<Answer = null>(order: unknown): Promise<Answer> {
    const answer = this.#lastOrder.then(() => this.call<Answer>({ order }));
    this.#lastOrder = answer.catch(() => {});
    return answer;
  }
}

export const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

interface Pace {
  /** In ms. */
  interval: number;
  /** After each turn it rests so many times as long as that took, which bounds what watching costs a world. */
  rest: number;
}

/** Does `work` again and again while a component is shown. Its errors are for the status to explain. */
export function useRepeated({ interval, rest }: Pace, work: (isLive: () => boolean) => Promise<unknown>, inputs: unknown[]): void {
  useEffect(() => {
    let isLive = true;
    const turn = async () => {
      const start = performance.now();
      await work(() => isLive).catch(() => sleep(interval));
      const time = performance.now() - start;
      await sleep(document.hidden ? HIDDEN_INTERVAL : Math.max(interval - time, Math.min(rest * time, 5000)));
      if (isLive) void turn();
    };
    void turn();
    return () => (isLive = false);
  }, inputs);
}
