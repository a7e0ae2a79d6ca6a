// What was expected beside what came, with the difference marked and long equal stretches left out.

import { diffArrays } from "diff";
import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";

import { Facts } from "./basics";

/** So short, both are read at a glance. */
const SHORT_LENGTH = 60;
/** Of lines or words: on each side of a difference, and within one. */
const CONTEXT = 3;
const CHANGED_MAX = 200;
const DIFF_MILLISECONDS_MAX = 300;

function shortened(items: string[], before: number, after: number, byLines: boolean): string {
  const leftOut = items.length - before - after;
  if (leftOut < 3) return items.join("");
  const gap = byLines ? `  … ${leftOut} lines …\n` : " … ";
  return [...items.slice(0, before), gap, ...items.slice(items.length - after)].join("");
}

function Marked({ children }: { children: ComponentChild }) {
  return (
    <section class="difference" aria-label="Difference">
      <p>
        <del>expected</del> <ins>actual</ins>
      </p>
      <pre tabIndex={0}>{children}</pre>
    </section>
  );
}

function Difference({ expected, actual }: { expected: string; actual: string }) {
  const byLines = expected.includes("\n") || actual.includes("\n");
  const changes = useMemo(() => {
    const [one, other] = [expected, actual].map((text) => (byLines ? `${text}\n`.split(/(?<=\n)/) : text.split(/(?<=[ ,])(?! )/)));
    const whole = [{ value: one, removed: true, added: false }, { value: other, removed: false, added: true }];
    return diffArrays(one, other, { timeout: DIFF_MILLISECONDS_MAX }) ?? whole;
  }, [expected, actual]);
  if (!byLines && Math.max(expected.length, actual.length) <= SHORT_LENGTH) {
    return <Facts pairs={[["expected", expected], ["actual", actual]]} />;
  }
  return (
    <Marked>
      {changes.map(({ value, added, removed }, index) => {
        if (!added && !removed) return shortened(value, index > 0 ? CONTEXT : 0, index + 1 < changes.length ? CONTEXT : 0, byLines);
        const text = shortened(value, CHANGED_MAX, 0, byLines);
        return added ? <ins>{text}</ins> : <del>{text}</del>;
      })}
    </Marked>
  );
}

/** Null if a failure has none to show. Vitest's own is of the whole values, where `expected` and `actual` may be cut. */
export function differenceOf({ message, expected, actual }: { message: string; expected?: string; actual?: string }) {
  const lines = message.split("\n- Expected\n+ Received\n\n")[1]?.split(/(?<=\n)/);
  if (lines) return <Marked>{lines.map((line) => (line[0] === "+" ? <ins>{line.slice(1)}</ins> : line[0] === "-" ? <del>{line.slice(1)}</del> : line.replace(/^ /, "")))}</Marked>;
  return expected !== undefined && actual !== undefined && expected !== actual ? <Difference {...{ expected, actual }} /> : null;
}
