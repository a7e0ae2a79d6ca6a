// Playing in the page: its keyboard as the game's, and buttons for a device that has none.

import { useEffect, useState } from "preact/hooks";

import type { WorldApi } from "./api";

export type Send = (command: string, parameters: object) => void;

/** By its place for a letter or a digit, as games bind them. */
const keyName = ({ code, key }: KeyboardEvent) => /^(?:Key|Digit|Arrow)(.+)$/.exec(code)?.[1] ?? (key === " " ? "Space" : key);

export class Keyboard {
  #held = new Set<string>();

  /** `type` gives a letter to the world, which knows whether a field has the focus, and tells whether one had. */
  constructor(private send: Send, private type: (letter: string, key: string | null) => Promise<unknown>) {}

  /** Tab stays the page's, or there would be no way out of the scene. */
  sendKey = (event: KeyboardEvent): void => {
    if (event.key === "Tab" || event.metaKey || event.key === "Meta") return;
    event.preventDefault();
    const [key, isPressed] = [keyName(event), event.type === "keydown"];
    const isNew = isPressed ? !this.#held.has(key) && this.#held.add(key) : this.#held.delete(key);
    if (isPressed && [...event.key].length === 1 && !event.ctrlKey) void this.type(event.key, isNew ? key : null).then((isText) => isText && this.#held.delete(key));
    else if (isNew) this.send("SendInput", { key, pressed: isPressed });
  };

  letGo = (): void => {
    for (const key of this.#held) this.send("SendInput", { key, pressed: false });
    this.#held.clear();
  };
}

function ActionButton({ action, send }: { action: string; send: Send }) {
  const [isHeld, setHeld] = useState(false);
  const hold = (pressed: boolean) => {
    if (pressed !== isHeld) send("SendInput", { action, pressed });
    setHeld(pressed);
  };
  const key = (pressed: boolean) => (event: KeyboardEvent) => [" ", "Enter"].includes(event.key) && hold(pressed);
  const [press, release] = [() => hold(true), () => hold(false)];
  return (
    <button aria-pressed={isHeld} onPointerDown={press} onPointerUp={release} onPointerLeave={release} onBlur={release} onKeyDown={key(true)} onKeyUp={key(false)} onContextMenu={(event) => event.preventDefault()}>
      {action}
    </button>
  );
}

/** Each of the game's actions, held for as long as its button is. */
export function Pad({ api, send, isInert }: { api: WorldApi; send: Send; isInert: boolean }) {
  const [actions, setActions] = useState<string[]>([]);
  useEffect(() => void api.read<{ actions: string[] }>("DescribePlay").then((play) => setActions(play.actions.slice(0, 24)), () => {}), [api]);
  return (
    <div class="bar pad" role="group" aria-label="Actions" inert={isInert}>
      {actions.map((action) => <ActionButton action={action} send={send} />)}
      <span class="dim">Keys go to the game while the scene has the focus.</span>
    </div>
  );
}
