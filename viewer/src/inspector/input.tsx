// Playing in the page: its keyboard as the game's, and buttons for a device that has none.

import { useEffect, useState } from "preact/hooks";

import type { UiElement } from "../scene/actors";
import type { WorldApi } from "./api";

export type Send = (command: string, parameters: object) => void;

/** By its place for a letter or a digit, as games bind them. */
const keyName = ({ code, key }: KeyboardEvent) => /^(?:Key|Digit|Arrow)(.+)$/.exec(code)?.[1] ?? (key === " " ? "Space" : key);

export class Keyboard {
  #held = new Set<string>();
  elements: UiElement[] = [];

  constructor(private send: Send) {}

  /** Tab stays the page's, or there would be no way out of the scene. */
  sendKey = (event: KeyboardEvent): void => {
    if (event.key === "Tab" || event.metaKey || event.key === "Meta") return;
    event.preventDefault();
    const [key, isPressed] = [keyName(event), event.type === "keydown"];
    const isTyping = this.elements.some(({ focused, role }) => focused && ["textbox", "spinbutton"].includes(role));
    if (isPressed && isTyping && [...event.key].length === 1 && !event.ctrlKey) this.send("SendInput", { text: event.key });
    else if (isPressed ? !this.#held.has(key) && this.#held.add(key) : this.#held.delete(key)) this.send("SendInput", { key, pressed: isPressed });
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
export function Pad({ api, send }: { api: WorldApi; send: Send }) {
  const [actions, setActions] = useState<string[]>([]);
  useEffect(() => void api.read<{ actions: string[] }>("DescribePlay").then((play) => setActions(play.actions.slice(0, 24)), () => {}), [api]);
  return (
    <div class="bar pad" role="group" aria-label="Actions">
      {actions.map((action) => <ActionButton action={action} send={send} />)}
      <span class="dim">Keys go to the game while the scene has the focus.</span>
    </div>
  );
}
