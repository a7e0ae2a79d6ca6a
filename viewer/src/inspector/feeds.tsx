// Lines that arrive as time goes on.

import type { ComponentChild } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { Hint, Search } from "../parts/basics";
import { matches, oneLine, readableText } from "../parts/format";
import type { WorldEvent } from "./live";

const EVENTS_SHOWN_MAX = 200;

/** It keeps to its end, unless the user has scrolled back. */
export function Lines({ label, children }: { label: string; children: ComponentChild }) {
  const [box, isAtEnd] = [useRef<HTMLDivElement>(null), useRef(true)];
  useLayoutEffect(() => {
    if (isAtEnd.current) box.current!.scrollTop = box.current!.scrollHeight;
  }, [children]);
  const scroll = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement) => (isAtEnd.current = scrollHeight - scrollTop - clientHeight < 20);
  return (
    <div ref={box} class="lines" role="log" aria-label={label} tabIndex={0} onScroll={(event) => scroll(event.currentTarget)}>
      {children}
    </div>
  );
}

export function Events({ events, firstFrame }: { events: WorldEvent[]; firstFrame: number }) {
  const [wanted, setWanted] = useState("");
  const rows = useMemo(() => {
    const all = events.map(({ frame, event, level, text }) => ({ frame, level, name: level ?? event, text: level ? text : oneLine(readableText(text)) }));
    return all.filter(({ name, text }) => matches(`${name} ${text}`, wanted)).slice(-EVENTS_SHOWN_MAX).map(({ frame, level, name, text }) => (
      <pre class={level ?? undefined}>
        <span class="frame">{Math.max(0, frame - firstFrame)}</span>
        <b>{name}</b> {text}
      </pre>
    ));
  }, [events, wanted]);
  return (
    <section>
      <div class="bar">
        <Search label="Filter events and logs" value={wanted} onChange={setWanted} />
      </div>
      <Lines label="Events and logs">{rows.length > 0 ? rows : <Hint>{wanted ? "Nothing matches." : "Nothing has happened yet."}</Hint>}</Lines>
    </section>
  );
}
