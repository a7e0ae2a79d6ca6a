// Each command and script as a bar over the frames, and each other step as a mark. Pressing picks one, dragging scrubs,
// and the wheel zooms.

import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Step } from "./steps";
import type { World } from "./world";

const ROW = 16;
const ROWS = 6;
const TOP = 26;
const MARK_TOP = TOP - 11;
/** How far beside a mark a press still picks it, in pixels. */
const REACH = 5;
const SPAN_MIN = 10;
const COLORS = { script: "#5f6771", command: "#1765c1", failed: "#c92a2a", chosen: "#e8590c" };
const MARK_COLORS: Record<string, string> = { log: "#868e96", assertion: "#2f9e44", event: "#ae3ec9", failure: "#e03131" };

interface Box {
  step: Step;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Of those that would be drawn alike on one pixel, only the first. */
function layOut(steps: Step[], x: (frame: number) => number, fullWidth: number): Box[] {
  const [boxes, rowEnds, taken]: [Box[], number[], Set<string>] = [[], Array(ROWS).fill(-Infinity), new Set()];
  for (const step of steps) {
    const [left, right] = [Math.max(0, x(step.start)), Math.min(fullWidth, x(step.end))];
    if (left > right) continue;
    const place = `${step.kind} ${step.failed} ${Math.round(left)} ${Math.round(right)}`;
    if (taken.has(place) && right - left < 3) continue;
    taken.add(place);
    if (step.kind in MARK_COLORS) {
      boxes.push({ step, left: left - 1, top: MARK_TOP, width: 4, height: 9 });
      continue;
    }
    // What takes no time shares the last row.
    const free = step.end === step.start ? -1 : rowEnds.findIndex((end) => end <= left);
    const [row, width] = [free < 0 ? ROWS - 1 : free, Math.max(3, right - left)];
    rowEnds[row] = Math.max(rowEnds[row], left + width);
    boxes.push({ step, left, top: TOP + row * ROW, width, height: ROW - 2 });
  }
  return boxes;
}

function paintRuler(pen: CanvasRenderingContext2D, from: number, span: number, x: (frame: number) => number): void {
  const least = Math.max(1, (span * 90) / Math.max(1, pen.canvas.clientWidth));
  const decade = 10 ** Math.floor(Math.log10(least));
  const interval = decade * [1, 2, 5, 10].find((factor) => decade * factor >= least)!;
  const ink = getComputedStyle(pen.canvas).color;
  for (let frame = Math.ceil(from / interval) * interval; frame < from + span; frame += interval) {
    pen.fillStyle = "#8884";
    pen.fillRect(x(frame), 0, 1, pen.canvas.clientHeight);
    pen.fillStyle = ink;
    pen.fillText(String(frame), x(frame) + 4, 11);
  }
}

function paintBox(pen: CanvasRenderingContext2D, { step, left, top, width, height }: Box): void {
  pen.fillStyle = MARK_COLORS[step.kind] ?? COLORS[step.failed ? "failed" : (step.kind as "script" | "command")];
  pen.fillRect(left, top, width - 1, height);
  pen.fillStyle = "#fff";
  if (width > 30) pen.fillText(step.title.slice(0, Math.floor((width - 8) / 6.5)), left + 4, top + 11, width - 8);
}

interface Props {
  world: World;
  frame: number;
  step: Step | undefined;
  onSeek: (frame: number, step?: Step) => void;
}

export function Timeline({ world: { facts, steps }, frame, step, onSeek }: Props) {
  const whole = facts.lastFrame - facts.firstFrame + 1;
  const [canvas, [width, setWidth]] = [useRef<HTMLCanvasElement>(null), useState(1)];
  const [[from, span], setWindow] = useState([facts.firstFrame, whole]);
  const pressedAt = useRef<number | null>(null);
  const x = (at: number) => 2 + ((at - from) / span) * (width - 6);
  const boxes = useMemo(() => layOut(steps, x, width), [steps, from, span, width]);
  const moveWindow = (start: number, length: number) => setWindow([Math.min(facts.firstFrame + whole - length, Math.max(facts.firstFrame, start)), length]);

  function zoom(factor: number, share: number) {
    const length = Math.min(whole, Math.max(SPAN_MIN, span * factor));
    moveWindow(from + (span - length) * share, length);
  }

  useLayoutEffect(() => {
    const resizer = new ResizeObserver(() => setWidth(canvas.current?.clientWidth ?? 1));
    resizer.observe(canvas.current!);
    return () => resizer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (frame < from || frame > from + span) moveWindow(frame - span * (frame < from ? 0.9 : 0.1), span);
  }, [frame]);
  useLayoutEffect(() => {
    const [element, pen] = [canvas.current!, canvas.current!.getContext("2d")!];
    [element.width, element.height] = [width * devicePixelRatio, element.clientHeight * devicePixelRatio];
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "11px system-ui, sans-serif";
    paintRuler(pen, from, span, x);
    for (const box of boxes) paintBox(pen, box);
    pen.fillStyle = pen.strokeStyle = COLORS.chosen;
    pen.lineWidth = 2;
    const chosen = boxes.find((box) => box.step === step);
    if (chosen) pen.strokeRect(chosen.left, chosen.top, chosen.width, chosen.height);
    pen.fillRect(x(frame) - 1, 0, 2, element.clientHeight);
  }, [boxes, frame, step]);

  const frameAt = ({ offsetX }: PointerEvent) => Math.round(from + ((offsetX - 2) / (width - 6)) * span);
  function stepAt({ offsetX, offsetY }: PointerEvent): Step | undefined {
    const gap = ({ left, width: length }: Box) => Math.max(left - offsetX, offsetX - left - length, 0);
    const inRow = boxes.filter(({ top, height }) => (top === MARK_TOP ? offsetY < TOP : offsetY >= top && offsetY <= top + height + 2));
    return inRow.filter((box) => gap(box) <= REACH).toReversed().toSorted((one, other) => gap(one) - gap(other))[0]?.step;
  }
  function press(event: TargetedPointerEvent<HTMLCanvasElement>) {
    const picked = stepAt(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    pressedAt.current = event.offsetX;
    onSeek(picked ? Math.max(picked.start, Math.min(picked.end, frameAt(event))) : frameAt(event), picked);
  }
  function move(event: TargetedPointerEvent<HTMLCanvasElement>) {
    if (!event.buttons) event.currentTarget.title = stepAt(event)?.title.slice(0, 200) ?? "";
    else if (pressedAt.current === null || Math.abs(event.offsetX - pressedAt.current) > 2) {
      pressedAt.current = null;
      onSeek(frameAt(event));
    }
  }
  function pressKey(event: KeyboardEvent) {
    const factor = { "+": 0.5, "=": 0.5, "-": 2 }[event.key];
    if (factor) zoom(factor, (frame - from) / span);
  }

  return (
    <canvas
      ref={canvas}
      class="timeline dim"
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuenow={frame}
      aria-valuemin={Math.ceil(from)}
      aria-valuemax={Math.min(facts.lastFrame, Math.floor(from + span))}
      onPointerDown={press}
      onPointerMove={move}
      onKeyDown={pressKey}
      onWheel={(event) => {
        event.preventDefault();
        zoom(Math.exp(event.deltaY / 400), event.offsetX / width);
      }}
    />
  );
}
