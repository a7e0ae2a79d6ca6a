// What the player sees: the game's own picture if there is one, and else its controls as boxes.

import type { TargetedPointerEvent, TargetedWheelEvent } from "preact";

import { isControl, type Screen, type Thing, type UiElement } from "./actors";

export type SendMouse = (parameters: Record<string, unknown>) => void;

interface Props {
  screen: Screen;
  chosen: Thing | undefined;
  onPoint: (thing: Thing) => void;
  onHover?: (thing: Thing | undefined) => void;
  /** With it, the mouse is the game's. */
  sendMouse?: SendMouse;
}

/** Between two moves that are sent while no button is held, in ms. */
const HOVER_INTERVAL = 100;
let lastMove = 0;

function caption({ text, label, value }: UiElement): string {
  const box = typeof value === "boolean" ? (value ? "☑ " : "☐ ") : "";
  return box + (text || label || (typeof value === "number" ? String(value) : ""));
}

/** What pops up is listed with its owner, but lies on top of all else. */
function inDrawingOrder(elements: UiElement[]): UiElement[] {
  const popups = elements.filter(({ role }) => ["listbox", "menu", "dialog"].includes(role));
  const layer = ({ path, role }: UiElement) => Number(["option", "menuitem"].includes(role) || popups.some((it) => path.startsWith(it.path)));
  return elements.filter(({ role }) => role !== "generic").toSorted((one, other) => layer(one) - layer(other));
}

function mouseHandlers([width, height]: Screen["size"], send: SendMouse) {
  const pointOf = ({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement> | TargetedWheelEvent<HTMLElement>) => {
    const box = currentTarget.getBoundingClientRect();
    return [Math.round(((clientX - box.left) / box.width) * width), Math.round(((clientY - box.top) / box.height) * height)];
  };
  const press = (pressed: boolean) => (event: TargetedPointerEvent<HTMLElement>) => {
    if (pressed) event.currentTarget.setPointerCapture(event.pointerId);
    send({ point: pointOf(event), button: ["left", "middle", "right"][event.button] ?? "left", pressed });
  };
  return {
    onPointerDown: press(true),
    onPointerUp: press(false),
    onPointerCancel: press(false),
    onContextMenu: (event: Event) => event.preventDefault(),
    onPointerMove(event: TargetedPointerEvent<HTMLElement>) {
      if (!event.buttons && event.timeStamp - lastMove < HOVER_INTERVAL) return;
      lastMove = event.timeStamp;
      send({ point: pointOf(event) });
    },
    onWheel(event: TargetedWheelEvent<HTMLElement>) {
      event.preventDefault();
      send({ point: pointOf(event), down: Math.sign(event.deltaY), right: Math.sign(event.deltaX) });
    },
  };
}

export function ScreenView({ screen: { size, elements, picture }, chosen, onPoint, onHover, sendMouse }: Props) {
  const share = (length: number, axis: number) => `${(100 * length) / (size[axis] || 1)}%`;
  return (
    <div class="screen-frame">
      <div
        class={sendMouse ? "screen is-played" : "screen"}
        role="group"
        aria-label="The screen"
        tabIndex={0}
        style={{ "--aspect": size[0] / size[1] || 1 }}
        onPointerLeave={() => onHover?.(undefined)}
        {...(sendMouse && mouseHandlers(size, sendMouse))}
      >
        {picture && <img src={picture} alt="The game's picture" />}
        {inDrawingOrder(elements).map((element) => (
          <div
            key={element.path}
            class={[isControl(element) && "control", !element.enabled && "disabled", element.path === chosen && "chosen"].filter(Boolean).join(" ")}
            title={element.path}
            style={{ left: share(element.rect.x, 0), top: share(element.rect.y, 1), width: share(element.rect.width, 0), height: share(element.rect.height, 1) }}
            onClick={() => sendMouse || onPoint(element.path)}
            onPointerEnter={() => onHover?.(element.path)}
          >
            {caption(element)}
          </div>
        ))}
      </div>
    </div>
  );
}
