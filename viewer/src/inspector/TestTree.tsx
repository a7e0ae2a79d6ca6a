// The tests by file and group, with filters.

import { useMemo } from "preact/hooks";

import { statusWords } from "../parts/basics";
import { duration, matches } from "../parts/format";
import { Tree } from "../parts/Tree";

export interface Test {
  title: string;
  file: string;
  name: string;
  tags: string[];
  status: string;
  seconds: number | null;
  message: string | null;
  pause: { number: number; location: string | null; source: string | null } | null;
}

export interface Node {
  key: string;
  depth: number;
  name: string;
  /** Itself, or all that it holds. */
  tests: Test[];
  isGroup: boolean;
}

/** A group has the first of these that any of its tests has. */
const MARKS = { paused: "‖", running: "◐", queued: "…", failed: "✕", error: "✕", flaky: "~", "not-run": "○", passed: "✓", skipped: "–" };

export const fits = (test: Test, wanted: string, status: string): boolean =>
  (!status || test.status === status) && matches(`${test.title} ${test.tags.map((tag) => `@${tag}`).join(" ")}`, wanted);

function nodesOf(tests: Test[]): Node[] {
  const [nodes, open]: Node[][] = [[], []];
  for (const test of tests) {
    const path = [test.file, ...test.name.split(test.file.endsWith(".py") ? /(?<=^\w+)\./ : " > ")];
    path.forEach((name, depth) => {
      const isGroup = depth + 1 < path.length;
      if (!isGroup || open[depth]?.name !== name || !open[depth].isGroup) {
        open.splice(depth, Infinity, { key: isGroup ? `${depth} ${test.title}` : test.title, depth, name, tests: [], isGroup });
        nodes.push(open[depth]);
      }
      open[depth].tests.push(test);
    });
  }
  return nodes;
}

export function TestTree({ tests, chosen, onChoose, onRun }: { tests: Test[]; chosen: string | undefined; onChoose: (node: Node) => void; onRun: (node: Node) => void }) {
  const rows = useMemo(() => nodesOf(tests), [tests]);
  const render = (node: Node) => {
    const status = (Object.keys(MARKS) as (keyof typeof MARKS)[]).find((it) => node.tests.some((test) => test.status === it))!;
    const [{ seconds, tags }] = node.tests;
    return [
      <span class={`mark ${status}`} role="img" aria-label={statusWords(status)}>{MARKS[status]}</span>,
      <span class="text" title={node.name}>
        {node.name} {!node.isGroup && <span class="dim">{tags.map((tag) => `@${tag}`).join(" ")}</span>}
      </span>,
      !node.isGroup && seconds !== null && <span class="dim">{duration(seconds)}</span>,
      <button tabIndex={-1} aria-label={`Run ${node.name}`} onClick={() => onRun(node)}>▶</button>,
    ];
  };
  return <Tree label="Tests" empty="No test matches." folds {...{ rows, chosen, render, onChoose }} onEnter={onRun} />;
}
