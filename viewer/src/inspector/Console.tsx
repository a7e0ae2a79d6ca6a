// Runs a line of JavaScript in the world's sandbox, with completion and history.

import type { TargetedKeyboardEvent } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { Hint } from "../parts/basics";
import type { WorldApi } from "./api";
import { Lines } from "./feeds";
import type { Line } from "./live";
import { asExpression, completionAt } from "./statements";

interface Props {
  api: WorldApi;
  lines: Line[];
  isEvaluating: boolean;
  actorNames: () => string[];
  takesFocus: boolean;
  order: (order: unknown) => void;
}

interface Choices {
  start: string;
  names: string[];
  /** The one that the arrows have come to, or -1. */
  index: number;
}

export function Console({ api, lines, isEvaluating, actorNames, takesFocus, order }: Props) {
  const [field, list] = [useRef<HTMLTextAreaElement>(null), useId()];
  const [[text, setText], [choices, setChoices]] = [useState(""), useState<Choices>()];
  // How far back in the history it is, and what was being typed before that.
  const recall = useRef({ depth: 0, draft: "" });
  const output = useMemo(() => lines.map(({ kind, text: line }) => <pre class={kind}>{line}</pre>), [lines]);
  const before = () => field.current!.value.slice(0, field.current!.selectionStart);
  useLayoutEffect(() => void (takesFocus && field.current!.focus({ preventScroll: true })), []);
  useLayoutEffect(() => document.getElementById(`${list}-${choices?.index}`)?.scrollIntoView({ block: "nearest" }), [choices]);

  function replace(whole: string, cursor = whole.length) {
    field.current!.value = whole;
    field.current!.setSelectionRange(cursor, cursor);
    setText(whole);
    setChoices(undefined);
  }
  async function suggest() {
    const typed = before();
    const { start, path } = completionAt(typed) ?? {};
    setChoices(undefined);
    if (start === undefined) return;
    const ofWorld = () => api.call<{ names: string[] }>({ order: { complete: path } }).then(({ names }) => names, () => []);
    const names = path ? await ofWorld() : [...new Set(actorNames())].filter((name) => name.startsWith(start)).slice(0, 100);
    if (field.current && typed === before() && names.some((name) => name !== start)) setChoices({ start, names, index: -1 });
  }
  function accept(name: string) {
    const head = before().slice(0, before().length - choices!.start.length) + name;
    replace(head + field.current!.value.slice(before().length), head.length);
  }
  function run(): boolean {
    const typed = field.current!.value;
    const source = asExpression(typed);
    if (source !== null && typed.trim() && !isEvaluating) {
      order({ evaluate: [source, typed] });
      recall.current.depth = 0;
      replace("");
    }
    return source !== null;
  }
  function goThroughHistory(way: number) {
    const history = lines.filter(({ kind }) => kind === "input").map((line) => line.text);
    if (recall.current.depth === 0) recall.current.draft = text;
    recall.current.depth = Math.max(0, Math.min(history.length, recall.current.depth - way));
    replace(history[history.length - recall.current.depth] ?? recall.current.draft);
  }
  function press(event: TargetedKeyboardEvent<HTMLTextAreaElement>) {
    const [{ key, shiftKey }, way] = [event, { ArrowUp: -1, ArrowDown: 1 }[event.key]];
    if (event.isComposing || shiftKey) return;
    if (choices && way) setChoices({ ...choices, index: (Math.max(choices.index, way < 0 ? 0 : -1) + way + choices.names.length) % choices.names.length });
    else if (choices && (key === "Tab" || (key === "Enter" && choices.index >= 0))) accept(choices.names[Math.max(0, choices.index)]);
    else if (choices && key === "Escape") setChoices(undefined);
    else if (way && !(way < 0 ? before() : text.slice(before().length)).includes("\n")) goThroughHistory(way);
    else if (key !== "Enter" || !run()) return;
    event.preventDefault();
  }

  return (
    <section>
      <Lines label="Console output">{output.length > 0 ? output : <Hint>Try `await world.find()`. All of the SDK is here, and Tab completes.</Hint>}</Lines>
      <div class="prompt">
        {choices && (
          <ul id={list} role="listbox" aria-label="Completions">
            {choices.names.map((name, index) => (
              <li id={`${list}-${index}`} role="option" aria-selected={index === choices.index} onMouseDown={(event) => event.preventDefault()} onClick={() => accept(name)}>
                {name}
              </li>
            ))}
          </ul>
        )}
        <textarea
          ref={field}
          aria-label="Console"
          aria-autocomplete="list"
          aria-controls={choices && list}
          aria-activedescendant={choices && choices.index >= 0 ? `${list}-${choices.index}` : undefined}
          rows={text.split("\n").length}
          spellcheck={false}
          autocapitalize="off"
          onKeyDown={press}
          onBlur={() => setChoices(undefined)}
          onInput={(event) => {
            setText(event.currentTarget.value);
            void suggest();
          }}
        />
        {isEvaluating ? <button onClick={() => order("interrupt")}>Stop</button> : <button onClick={run}>Run</button>}
      </div>
    </section>
  );
}
