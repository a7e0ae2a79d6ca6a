// A file's text around one line.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

const CONTEXT_LINES = 200;
const LINE_LENGTH_MAX = 500;

/** `location` is a `file:line`. */
export function Source({ text, location }: { text: string; location: string }) {
  const [box, line] = [useRef<HTMLPreElement>(null), Number(location.split(":").at(-1))];
  const lines = useMemo(() => text.split(/\r\n?|\n/), [text]);
  const first = Math.max(1, line - CONTEXT_LINES);
  useLayoutEffect(() => {
    const here = box.current!.querySelector<HTMLElement>(".here");
    box.current!.scrollTop = (here?.offsetTop ?? 0) - box.current!.clientHeight / 2;
  }, [text, line]);
  return (
    <pre ref={box} class="source" role="region" aria-label="Source" tabIndex={0}>
      {lines.slice(first - 1, line + CONTEXT_LINES).map((row, index) => (
        <div class={first + index === line ? "here" : undefined}>
          <span>{first + index}</span>
          {row.slice(0, LINE_LENGTH_MAX)}
        </div>
      ))}
    </pre>
  );
}
