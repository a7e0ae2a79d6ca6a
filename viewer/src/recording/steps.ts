// A recording's notes as steps: commands, scripts, logs, assertions, events and failures.

import type { Screen } from "../scene/actors";
import type { RecordedWorld, Recording } from "./recording";

export interface RecordedPicture {
  blob: string;
  width?: number;
  height?: number;
}

interface Report {
  outcome: string;
  message: string;
  location?: string;
  expected?: string;
  actual?: string;
  stack?: string;
  result?: string;
}

/** As host/recording/src/notes.rs writes it. */
export interface Note {
  /** Its own, if it was written late. */
  frame?: number;
  task?: number;
  by?: { script?: number; client?: number };
  command?: string;
  changes?: boolean;
  parameters?: string;
  reply?: string;
  error?: string;
  pictures?: RecordedPicture[];
  location?: string | null;
  script?: string;
  code?: string;
  report?: Report;
  log?: string;
  level?: string | null;
  event?: string;
  data?: string;
  skipped?: number;
  screen?: Screen["elements"];
  size?: Screen["size"];
}

export interface Step extends Omit<Note, "by"> {
  /** Its place among the steps. */
  key: number;
  kind: "command" | "script" | "log" | "assertion" | "event" | "failure";
  title: string;
  /** Frames. */
  start: number;
  end: number;
  /** The moments at which it began and ended. */
  before: number;
  after: number;
  by?: string;
  failed?: boolean;
  isRunning?: boolean;
  files?: Record<string, string>;
}

/**
 * For each note, the moments before and after it. Actors are sampled before each command that changes them and at the end
 * of the frame, so a note sees them as the next of those does.
 */
function momentsOf(notes: RecordedWorld["notes"], momentAt: (frame: number) => number): [number, number][] {
  let [nextFrame, next, nextAfter] = [-1, 0, 0];
  const moments = notes.toReversed().map(([frame, samples, note]): [number, number] => {
    if ((note.frame ?? frame) !== frame) return [momentAt(note.frame!), momentAt(note.frame!)];
    const after = frame === nextFrame ? next : momentAt(frame);
    // A command's events are noted before it is.
    if (frame === nextFrame && samples === next && /^Actor(Spawned|Destroyed)$/.test(note.event ?? "")) return [next, nextAfter];
    [nextFrame, next, nextAfter] = [frame, note.changes ? samples : after, after];
    return [next, after];
  });
  return moments.toReversed();
}

/** In the order that they began. */
export function stepsOf({ about, worlds, sources }: Recording, index: number, momentAt: (frame: number) => number): Step[] {
  const { notes, lastFrame } = worlds[index];
  const [steps, tasks, moments]: [Step[], Map<number | undefined, Step>, number[][]] = [[], new Map(), momentsOf(notes, momentAt)];
  const unfinished = { end: lastFrame, after: momentAt(lastFrame), isRunning: true };
  notes.forEach(([written, , note], place) => {
    const [frame, [before, after]] = [note.frame ?? written, moments[place]];
    const [script, task] = [tasks.get(note.by?.script ?? -1), tasks.get(note.task ?? -1)];
    const by = script?.title ?? (note.by?.client === undefined ? "the host" : `client ${note.by.client}`);
    const add = (kind: Step["kind"], title: string, more: Partial<Step> = {}) => {
      steps.push({ ...note, key: 0, kind, title: String(title), start: frame, end: frame, before, after, by, files: script?.files, ...more });
      return steps.at(-1)!;
    };
    if (note.command !== undefined) {
      // A test's only clients are the inspector and the film strip.
      if (about.rerun && note.by?.client !== undefined && !note.changes && note.command !== "Screenshot") return;
      tasks.set(note.task, add("command", note.command, { failed: "error" in note, ...("reply" in note || "error" in note ? {} : unfinished) }));
    } else if (note.script !== undefined) {
      const files = Object.hasOwn(sources, note.code ?? "") ? sources[note.code!] : {};
      tasks.set(note.task, add("script", note.script, { files, ...unfinished }));
    } else if (note.report && task) {
      Object.assign(task, { report: note.report, end: frame, after, isRunning: false, failed: !["passed", "cancelled"].includes(note.report.outcome) });
      if (task.failed) add("failure", note.report.message, { files: task.files, by: task.title, failed: true, location: note.report.location });
    } else if (note.log !== undefined) {
      add(note.level ? "log" : "assertion", note.log);
    } else if (note.event !== undefined) {
      add("event", note.event, { by: undefined });
    } else if (note.skipped) {
      add("log", `${note.skipped} commands, events or lines up to here are not shown`, { level: "warn", by: undefined });
    } else if (task?.kind === "command") {
      Object.assign(task, note, task.isRunning && { end: frame, after, isRunning: false, failed: "error" in note });
    }
  });
  for (const [world, frame, title] of about.differences) {
    if (world === index) steps.push({ key: 0, kind: "failure", title, start: frame, end: frame, before: momentAt(frame), after: momentAt(frame), failed: true });
  }
  return steps.toSorted((one, other) => one.start - other.start).map((step, key) => Object.assign(step, { key }));
}
