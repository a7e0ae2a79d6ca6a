// Rows to choose from, by pointer or keyboard. Only those in view are in the page, since there may be a million.

import type { ComponentChild, TargetedKeyboardEvent } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

const ROW_HEIGHT = matchMedia("(pointer: coarse)").matches ? 36 : 24;
const SPARE_ROWS = 20;

export interface Row {
  key: string | number;
  /** From 0. A row's children follow it. */
  depth?: number;
}

interface Props<Item extends Row> {
  label: string;
  rows: Item[];
  chosen: Row["key"] | undefined;
  /** The row to keep in view, if that is not the chosen one. */
  current?: Row["key"];
  /** Whether parents can be closed. The left and right arrows are then the tree's. */
  folds?: boolean;
  empty: string;
  render: (row: Item) => ComponentChild;
  onChoose: (row: Item) => void;
  onEnter?: (row: Item) => void;
}

function unfolded<Item extends Row>(rows: Item[], closed: Set<Row["key"]>): Item[] {
  let hiddenBelow = Infinity;
  return rows.filter(({ key, depth = 0 }) => {
    if (depth > hiddenBelow) return false;
    hiddenBelow = closed.has(key) ? depth : Infinity;
    return true;
  });
}

export function Tree<Item extends Row>({ label, rows: all, chosen, current, folds, empty, render, onChoose, onEnter }: Props<Item>) {
  const [list, id] = [useRef<HTMLDivElement>(null), useId()];
  const [closed, setClosed] = useState(new Set<Row["key"]>());
  const [top, setTop] = useState(0);
  const rows = useMemo(() => (closed.size > 0 ? unfolded(all, closed) : all), [all, closed]);
  const chosenIndex = useMemo(() => rows.findIndex((row) => row.key === chosen), [rows, chosen]);
  const isParent = (index: number) => folds && (closed.has(rows[index].key) || (rows[index + 1]?.depth ?? 0) > (rows[index].depth ?? 0));
  const fold = ({ key }: Item, closes: boolean) => setClosed(new Set(closes ? [...closed, key] : [...closed].filter((it) => it !== key)));

  useLayoutEffect(() => {
    const [element, index] = [list.current!, current === undefined ? chosenIndex : rows.findIndex((row) => row.key === current)];
    if (index < 0) return;
    element.scrollTop = Math.min(index * ROW_HEIGHT, Math.max(element.scrollTop, (index + 1) * ROW_HEIGHT - element.clientHeight));
    setTop(element.scrollTop);
  }, [current, chosen]);

  function press(event: TargetedKeyboardEvent<HTMLDivElement>) {
    const goal = { ArrowUp: chosenIndex - 1, ArrowDown: chosenIndex + 1, Home: 0, End: rows.length - 1 }[event.key];
    const row = rows[Math.max(0, Math.min(rows.length - 1, goal ?? chosenIndex))];
    if (!row || event.target !== event.currentTarget) return;
    if (goal !== undefined) onChoose(row);
    else if (event.key === "Enter") (onEnter ?? onChoose)(row);
    else if (folds && /^Arrow(Left|Right)$/.test(event.key)) fold(row, event.key === "ArrowLeft" && Boolean(isParent(rows.indexOf(row))));
    else return;
    event.preventDefault();
  }

  const first = Math.max(0, Math.min(rows.length - 1, Math.floor(top / ROW_HEIGHT)) - SPARE_ROWS);
  const shown = rows.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
  return (
    <div
      ref={list}
      class="tree"
      role="tree"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={shown.includes(rows[chosenIndex]) ? `${id}-${chosenIndex}` : undefined}
      onKeyDown={press}
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
    >
      {rows.length === 0 && <p class="hint">{empty}</p>}
      <div style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        {shown.map((row, offset) => (
          <div
            key={row.key}
            id={`${id}-${first + offset}`}
            role="treeitem"
            aria-level={(row.depth ?? 0) + 1}
            aria-selected={row.key === chosen}
            aria-expanded={isParent(first + offset) ? !closed.has(row.key) : undefined}
            style={{ height: `${ROW_HEIGHT}px`, paddingLeft: `${6 + 12 * Math.min(row.depth ?? 0, 10)}px` }}
            onClick={() => onChoose(row)}
          >
            {folds && <span class="fold" aria-hidden onClick={() => isParent(first + offset) && fold(row, !closed.has(row.key))} />}
            {render(row)}
          </div>
        ))}
      </div>
    </div>
  );
}
