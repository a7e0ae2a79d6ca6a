// Keeps up with a live world: its status, its actors and its screen.

import { useMemo, useRef, useState } from "preact/hooks";

import { fromBase64 } from "../parts/format";
import { messageOf } from "../parts/page";
import { pngUrl } from "../parts/pictures";
import type { Actor, Fields, Screen, UiElement } from "../scene/actors";
import { useRepeated, type WorldApi } from "./api";

const FEED_ITEMS_MAX = 1000;
/** Of a `SceneView`'s motions: an id, and a motion. */
const NUMBERS = 11;
/** In ms. Actors are described anew this often while the world changes, and a server's world is looked at although it seems not to. */
const REFRESH_INTERVAL = 1000;

export interface Status {
  frame: number;
  firstFrame: number;
  frameRate: number;
  starts: number;
  changes: number;
  isOwn: boolean;
  hasClock: boolean;
  isPlaying: boolean;
  speed: number;
  oldestFrame: number | null;
  isEvaluating: boolean;
  commands: string[];
  problem: string | null;
}

export interface WorldEvent {
  frame: number;
  event: string;
  level: string | null;
  text: string;
}

export interface Line {
  kind: "input" | "log" | "value" | "error";
  text: string;
}

interface Feed<Item> {
  count: number;
  items: Item[];
}

export type Known = Status & { events: Feed<WorldEvent>; lines: Feed<Line> };

function extended<Item>(earlier: Feed<Item> | undefined, { count, items }: Feed<Item>): Feed<Item> {
  return earlier?.count === count ? earlier : { count, items: [...(earlier?.items ?? []), ...items].slice(-FEED_ITEMS_MAX) };
}

export function useStatus(api: WorldApi): Known | undefined {
  const [[known, setKnown], latest] = [useState<Known>(), useRef<Known | undefined>(undefined)];
  useRepeated({ interval: 80, rest: 4 }, async () => {
    const last = latest.current;
    try {
      const next = await api.call<Known>({ status: [last?.events.count ?? 0, last?.lines.count ?? 0] });
      const events = extended(last?.starts === next.starts ? last.events : undefined, next.events);
      latest.current = { ...next, events, lines: extended(last?.lines, next.lines) };
    } catch (error) {
      latest.current = last && { ...last, problem: messageOf(error) };
    }
    const brief = (status?: Known) => JSON.stringify({ ...status, events: status?.events.count, lines: status?.lines.count });
    if (brief(last) !== brief(latest.current)) setKnown(latest.current);
  }, [api]);
  return known;
}

/** Gives a function that tells whether the world may have changed since that last said so. */
export function useChanges(status: Status | undefined): () => boolean {
  const [latest, seen] = [useRef(status), useRef({ mark: "", time: 0 })];
  latest.current = status;
  return () => {
    const { frame, starts, changes, isOwn, isPlaying, hasClock } = latest.current ?? {};
    const [mark, time] = [`${frame} ${starts} ${changes}`, performance.now()];
    const hasChanged = isPlaying || mark !== seen.current.mark || ((!isOwn || !hasClock) && time - seen.current.time > REFRESH_INTERVAL);
    if (hasChanged) seen.current = { mark, time };
    return hasChanged;
  };
}

interface SceneView {
  motions: string;
  actors: [number, Fields][];
  meshes: Record<string, string>;
}

const nextPaint = () => new Promise((resolve) => requestAnimationFrame(resolve));

export function useActors(api: WorldApi, status: Status | undefined) {
  const [[actors, setActors], [described, setDescribed]] = [useState<Actor[]>([]), useState<Pick<Actor, "id" | "fields">[]>([])];
  const [hasChanged, latest] = [useChanges(status), useRef(status)];
  const known = useMemo(() => ({ fields: new Map<number, Fields>(), meshes: new Map<string, Uint8Array>(), wanted: [] as string[], due: 0, mark: "", isBehind: true }), [api]);
  latest.current = status;
  useRepeated({ interval: 30, rest: 5 }, async () => {
    const [start, isMoving, mark] = [performance.now(), hasChanged(), `${latest.current?.starts} ${latest.current?.isPlaying || latest.current?.changes}`];
    const describe = known.isBehind || mark !== known.mark || start >= known.due;
    if (!isMoving && !known.isBehind) return;
    const view = await api.read<SceneView>("ViewScene", { describe, meshes: known.wanted });
    for (const [key, mesh] of Object.entries(view.meshes)) known.meshes.set(key, fromBase64(mesh));
    if (describe || view.actors.length > 0) {
      const keys = new Set(view.actors.flatMap(([, { parts = [] }]) => parts.flatMap(([[kind, key]]) => (kind === "mesh" ? [String(key)] : []))));
      for (const key of known.meshes.keys()) if (!keys.has(key)) known.meshes.delete(key);
      const wanted = [...keys].filter((key) => !known.meshes.has(key)).slice(0, 1000);
      Object.assign(known, { fields: new Map(view.actors), wanted, mark, due: start + Math.max(REFRESH_INTERVAL, 30 * (performance.now() - start)) });
      setDescribed(view.actors.map(([id, fields]) => ({ id, fields })));
    }
    const numbers = new Float64Array(fromBase64(view.motions).buffer);
    const all = Array.from({ length: numbers.length / NUMBERS }, (_, index) => {
      const id = numbers[index * NUMBERS];
      return { id, fields: known.fields.get(id) ?? {}, motion: numbers.subarray(index * NUMBERS + 1, (index + 1) * NUMBERS) };
    });
    known.isBehind = known.wanted.length > 0 || all.length !== known.fields.size || all.some(({ id }) => !known.fields.has(id));
    setActors(all);
    // Drawing in software can take far longer than all else, and the world may have to share its processor with that.
    if (all.length > 200 && !document.hidden) await nextPaint();
  }, [api]);
  return { actors, described, blob: (key: string) => known.meshes.get(key) ?? new Uint8Array() };
}

/** A picture costs the game far more than its controls do, so it is taken only while it is looked at. */
export function useScreen(api: WorldApi, status: Status | undefined, wantsPicture: boolean): Screen | undefined {
  const [[elements, setElements], [shot, setShot]] = [useState<UiElement[]>(), useState<{ width: number; height: number; color: string }>()];
  const [hasMenuChanged, hasPictureChanged, window] = [useChanges(status), useChanges(status), useRef<boolean | undefined>(undefined)];
  const [hasMenus, hasPictures] = ["QueryUi", "Screenshot"].map((command) => status?.commands.includes(command));
  useRepeated({ interval: 150, rest: 20 }, async () => {
    if (!hasMenus || !hasMenuChanged()) return;
    const found = (await api.read<{ elements: UiElement[] }>("QueryUi", { visible: true })).elements;
    setElements((earlier) => (JSON.stringify(earlier) === JSON.stringify(found) ? earlier : found));
  }, [api, hasMenus]);
  useRepeated({ interval: 60, rest: 4 }, async () => {
    if (!hasPictures || window.current === false || (window.current && !(wantsPicture && hasPictureChanged()))) return;
    try {
      setShot(await api.read("Screenshot"));
      window.current = true;
    } catch (error) {
      if (messageOf(error).startsWith("FAILED_PRECONDITION")) window.current ??= false;
    }
  }, [api, hasPictures, wantsPicture]);
  return useMemo(() => {
    if (shot) return { size: [shot.width, shot.height], elements: elements ?? [], picture: pngUrl(shot.color) };
    const reach = (end: (rect: UiElement["rect"]) => number) => elements!.reduce((most, { rect }) => Math.max(most, end(rect)), 1);
    return elements && { size: [reach(({ x, width }) => x + width), reach(({ y, height }) => y + height)], elements };
  }, [elements, shot]);
}
