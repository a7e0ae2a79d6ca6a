// Where in a recording the viewer is, how it moves through time, and its link.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import type { Thing } from "../scene/actors";
import type { Step } from "./steps";
import type { World } from "./world";

export interface Position {
  frame: number;
  step?: Step;
  /** Which end of the step is shown, unless the frame has been moved since it was chosen. */
  side?: "before" | "after";
  chosen?: Thing;
}

export const momentOf = (world: World, { frame, step, side }: Position): number => (step && side ? step[side] : world.momentAt(frame));

export const atSide = (step: Step, side: "before" | "after"): Partial<Position> => ({ step, side, frame: side === "before" ? step.start : step.end });

/** What takes frames is shown as it begins, and all else as it has left the world. */
export const atStep = (step: Step): Partial<Position> => atSide(step, step.start < step.end ? "before" : "after");

export const linked = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The one in `link`, or else the first difference or failure. */
export function firstPosition(world: World, link: URLSearchParams): Position {
  if (link.has("frame")) {
    const [step, side] = [world.steps[Number(link.get("step") ?? -1)], link.get("side")];
    const chosen = link.has("actor") ? Number(link.get("actor")) : (link.get("control") ?? undefined);
    return { frame: Number(link.get("frame")) || 0, step, side: side === "before" || side === "after" ? side : undefined, chosen };
  }
  const failures = world.steps.filter((step) => step.kind === "failure");
  const failure = failures.find((step) => !step.report) ?? failures[0];
  const position = { frame: world.facts.firstFrame, ...(failure && atStep(failure)) };
  return { ...position, chosen: world.busiestAt(momentOf(world, position)) };
}

/** Keeps the page's address at a position. Browsers refuse to change it many times a second. */
export function useAddress(world: number, { frame, step, side, chosen }: Position, isWanted: boolean): void {
  useEffect(() => {
    const fields = { world: world || undefined, frame, step: step?.key, side, [typeof chosen === "number" ? "actor" : "control"]: chosen };
    const given = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
    const timer = isWanted ? setTimeout(() => history.replaceState(null, "", `#${new URLSearchParams(given)}`), 100) : undefined;
    return () => clearTimeout(timer);
  }, [world, frame, step, side, chosen]);
}

/** While there is a rate, calls `advance` with the whole frames that have passed. */
export function usePlayback(framesPerSecond: number, advance: (frames: number) => void): void {
  const latest = useRef(advance);
  latest.current = advance;
  useEffect(() => {
    let [request, last, owed] = [0, performance.now(), 0];
    const tick = () => {
      const now = performance.now();
      [owed, last, request] = [owed + ((now - last) / 1000) * framesPerSecond, now, requestAnimationFrame(tick)];
      if (owed >= 1) latest.current(Math.floor(owed));
      owed %= 1;
    };
    if (framesPerSecond > 0) tick();
    return () => cancelAnimationFrame(request);
  }, [framesPerSecond]);
}

/** The left and right arrows, and Space, unless what has the focus has a use for them. */
export function useTimeKeys(move: (frames: number) => void, togglePlay: () => void): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const owners = stride ? "input:not([type=checkbox]), textarea, pre, dialog" : "input, textarea, select, button, a, summary, pre, dialog";
      if (!(stride || event.key === " ") || event.defaultPrevented || event.altKey || (event.target as Element).closest(owners)) return;
      event.preventDefault();
      if (stride) move(stride * (event.shiftKey ? 10 : 1));
      else togglePlay();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
