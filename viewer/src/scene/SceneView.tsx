// A world in one of three views. Until the user picks one, it is the one that shows most.

import type { ComponentChild, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { Checkbox, Choice, Hint } from "../parts/basics";
import { type Actor, hasSize, isControl, isFlat, type Screen, type Thing } from "./actors";
import { ScreenView, type SendMouse } from "./ScreenView";
import type { Blobs } from "./shapes";
import { Stage } from "./stage";

export type ViewKind = "3D" | "Flat" | "Screen";

/** A press that moves further, in pixels, is a drag. */
const CLICK_DISTANCE_MAX = 6;

interface Props {
  actors: Actor[];
  screen: Screen | undefined;
  blob: Blobs;
  chosen: Thing | undefined;
  hasTrails?: boolean;
  onPoint: (thing: Thing | undefined) => void;
  onHover?: (thing: Thing | undefined) => void;
  onKind?: (kind: ViewKind) => void;
  /** With it, the keyboard and the screen's mouse are the game's. */
  game?: { sendKey: (event: KeyboardEvent) => void; sendMouse: SendMouse | undefined; letGo: () => void };
  tools?: ComponentChild;
  overlay?: ComponentChild;
  /** Of what the pointer is on. */
  caption?: string;
}

function bestKind(actors: Actor[], screen: Screen | undefined): ViewKind {
  const isMenu = screen && (screen.elements.some(isControl) || (screen.elements.length > 0 && !actors.some(hasSize)));
  return screen?.picture || isMenu ? "Screen" : isFlat(actors) ? "Flat" : "3D";
}

export function SceneView({ actors, screen, blob, chosen, hasTrails, onPoint, onHover, onKind, game, tools, overlay, caption }: Props) {
  const [host, stage, press] = [useRef<HTMLDivElement>(null), useRef<Stage | null>(null), useRef<number[] | null>(null)];
  const [[picked, setPicked], [lacksWebGl, setLacksWebGl]] = [useState<ViewKind>(), useState(false)];
  const [[follows, setFollows], [showsTrails, setShowsTrails]] = [useState(false), useState(true)];
  const best = useMemo(() => bestKind(actors, screen), [actors, screen]);
  const kind = picked && (screen || picked !== "Screen") ? picked : best;
  const actor = typeof chosen === "number" ? chosen : undefined;

  useLayoutEffect(() => {
    try {
      stage.current = new Stage(host.current!, blob);
    } catch {
      setLacksWebGl(true);
    }
    return () => stage.current?.dispose();
  }, []);
  useLayoutEffect(() => {
    if (kind !== "Screen") stage.current?.show({ actors, chosen: actor, isFlat: kind === "Flat", follows, showsTrails });
  }, [actors, actor, kind, follows, showsTrails]);
  useLayoutEffect(() => {
    onKind?.(kind);
    // The view that had the keys may just have gone, as when a menu starts the game.
    if (game && (document.activeElement === document.body || document.activeElement === host.current)) host.current!.parentElement!.focus({ preventScroll: true });
  }, [kind]);

  function actorAt({ clientX, clientY }: PointerEvent) {
    const { left, top } = host.current!.getBoundingClientRect();
    return stage.current?.actorAt(clientX - left, clientY - top)?.id;
  }
  function release(event: TargetedPointerEvent<HTMLElement>) {
    const [x, y] = press.current ?? [Infinity, Infinity];
    if (!game && Math.hypot(event.clientX - x, event.clientY - y) <= CLICK_DISTANCE_MAX) onPoint(actorAt(event));
  }
  function pressKey(event: TargetedKeyboardEvent<HTMLElement>) {
    // After a click into the scene, the arrows still move through time.
    const isForTime = press.current && /^Arrow(Left|Right)$/.test(event.key);
    if (!game && !isForTime && !event.ctrlKey && !event.metaKey && !event.altKey && stage.current?.press(event)) event.preventDefault();
  }

  const kinds: ViewKind[] = screen ? ["3D", "Flat", "Screen"] : ["3D", "Flat"];
  return (
    <>
      <div class="bar scene-bar">
        <Choice label="View" options={kinds.map((it) => [it, it])} value={kind} onChange={setPicked} />
        {tools}
        {kind !== "Screen" && [
          <button onClick={() => stage.current?.frameAll()}>Overview</button>,
          <Checkbox label="Follow" checked={follows} onChange={setFollows} />,
          hasTrails && <Checkbox label="Trails" checked={showsTrails} onChange={setShowsTrails} />,
        ]}
      </div>
      <div class="view" tabIndex={-1} onKeyDown={game?.sendKey} onKeyUp={game?.sendKey} onFocusOut={(event) => event.currentTarget.contains(event.relatedTarget as Node) || game?.letGo()}>
        <div
          ref={host}
          class="stage"
          role="application"
          aria-label="The scene"
          aria-description="W, A, S and D turn the camera, with Shift they move it, and + and - zoom"
          tabIndex={0}
          hidden={kind === "Screen"}
          onKeyDown={pressKey}
          onBlur={() => (press.current = null)}
          onPointerDown={({ clientX, clientY }) => (press.current = [clientX, clientY])}
          onPointerUp={release}
          onPointerMove={(event) => event.buttons || onHover?.(actorAt(event))}
          onPointerLeave={() => onHover?.(undefined)}
        />
        {kind === "Screen" && <ScreenView screen={screen!} chosen={chosen} onPoint={onPoint} onHover={onHover} sendMouse={game?.sendMouse} />}
        {kind !== "Screen" && lacksWebGl && <Hint>This browser has no WebGL, so the scene cannot be drawn.</Hint>}
        {kind !== "Screen" && overlay && <div class="overlay">{overlay}</div>}
        {caption && <code class="caption">{caption}</code>}
      </div>
    </>
  );
}
