// The steps as a list that can be filtered, which follows the frame.

import { useMemo, useState } from "preact/hooks";

import { Search } from "../parts/basics";
import { matches, oneLine, readableText } from "../parts/format";
import { Tree } from "../parts/Tree";
import { countUpTo } from "./motion";
import type { Step } from "./steps";

const MARKS = { command: "▸", script: "≡", log: "¶", assertion: "✓", event: "◆", failure: "✕" };
const SHOWN_LENGTH_MAX = 200;

const detail = (step: Step) => oneLine([step.error, readableText(step.parameters ?? step.data), step.location].filter(Boolean).join(" "));

/** All that its row shows, and its reply. Typing would be slow if each letter made these anew. */
const searched = new WeakMap<Step, string>();

function has(step: Step, wanted: string): boolean {
  if (!searched.has(step)) searched.set(step, `${step.kind} ${step.title} ${detail(step)} ${readableText(step.reply)}`);
  return matches(searched.get(step)!, wanted);
}

export function StepList({ steps, frame, step, onChoose }: { steps: Step[]; frame: number; step: Step | undefined; onChoose: (step: Step) => void }) {
  const [wanted, setWanted] = useState("");
  const rows = useMemo(() => (wanted.trim() ? steps.filter((it) => has(it, wanted)) : steps), [steps, wanted]);
  const isChosenNow = step && step.start <= frame && frame <= step.end;
  const passed = isChosenNow ? countUpTo(rows, step.key, (it) => it.key) : countUpTo(rows, frame, (it) => it.start);
  const render = (row: Step) => [
    <span class="frame">{row.start}</span>,
    <span class={`mark ${row.failed ? "failed" : row.kind}`}>{MARKS[row.kind]}</span>,
    <span class="text">
      <b class={row.failed ? "failed" : row.start > frame ? "dim" : undefined}>{row.title.slice(0, SHOWN_LENGTH_MAX)}</b>{" "}
      <span class="dim">{detail(row).slice(0, SHOWN_LENGTH_MAX)}</span>
    </span>,
  ];
  return (
    <section>
      <div class="bar">
        <Search label="Filter steps" value={wanted} onChange={setWanted} />
      </div>
      <Tree label="Steps" empty="No step matches." chosen={step?.key} current={rows[Math.max(0, passed - 1)]?.key} {...{ rows, render, onChoose }} />
    </section>
  );
}
