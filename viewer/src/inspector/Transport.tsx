// The controls of a live world's time.

import { useState } from "preact/hooks";

import { Select } from "../parts/basics";
import type { Status } from "./live";

const SPEEDS: [number, string][] = [[0.1, "0.1×"], [0.25, "¼×"], [1, "1×"], [4, "4×"], [16, "16×"], [1e6, "fastest"]];

export function Transport({ status, canRelease, order }: { status: Status; canRelease: boolean; order: (order: unknown) => void }) {
  const { frame, frameRate, oldestFrame, isOwn, hasClock, isPlaying, speed } = status;
  // The frame that the slider is being dragged to, and its end, which would otherwise run away under the finger.
  const [drag, setDrag] = useState<[number, number]>();
  const [isRunning, canRewind] = [isPlaying || !hasClock, oldestFrame !== null];
  function rewind(to: number) {
    setDrag(undefined);
    order({ rewind: Math.max(oldestFrame ?? 0, Math.round(to)) });
  }
  return (
    <div class="bar">
      <button class="play" onClick={() => order({ play: !isRunning })}>{isRunning ? "Pause" : "Play"}</button>
      <button onClick={() => order({ step: 1 })}>Step</button>
      <Select label="Speed" options={SPEEDS} value={speed} onChange={(it) => order({ speed: it })} />
      {isOwn && <button onClick={() => order("restart")}>Restart</button>}
      {canRewind && [
        <button onClick={() => rewind(frame - frameRate)}>Back 1 s</button>,
        <input
          type="range"
          aria-label="Rewind"
          min={oldestFrame ?? 0}
          max={drag?.[1] ?? frame}
          value={drag?.[0] ?? frame}
          onInput={(event) => setDrag([Number(event.currentTarget.value), drag?.[1] ?? frame])}
          onChange={(event) => rewind(Number(event.currentTarget.value))}
        />,
      ]}
      <span class="dim">
        frame <output aria-label="Frame" aria-live="off">{drag?.[0] ?? frame}</output> · {((drag?.[0] ?? frame) / frameRate).toFixed(1)} s
      </span>
      {canRelease && hasClock && <button onClick={() => order("release")}>Give the clock back</button>}
    </div>
  );
}
