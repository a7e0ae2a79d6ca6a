// A recording as the page holds it, and each of its worlds as actors and steps.

import { countUpTo, Reader, Track } from "./motion.js";

/** Reads what host/reports/src/page/mod.rs embeds: a summary, then the runtime's text and bytes. */
export async function readRecording(base64) {
  const text = atob(base64);
  const deflated = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) deflated[at] = text.charCodeAt(at);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  let bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const takeJson = () => {
    const end = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
    const value = JSON.parse(new TextDecoder().decode(bytes.subarray(4, end)));
    bytes = bytes.subarray(end);
    return value;
  };
  const summary = takeJson();
  const [worlds, blobs, sources] = takeJson();
  const slice = ([start, length]) => bytes.subarray(start, start + length);
  return {
    summary,
    worlds,
    blob: (key) => (Object.hasOwn(blobs, key) ? slice(blobs[key]) : new Uint8Array()),
    openWorld: (index) => new World(worlds[index], slice(worlds[index].motion), sources),
  };
}

/** An actor from when it appears to when it goes. An id that a restore brings back is a new one. */
class Actor {
  track = new Track();
  versions = [];
  goneFrom = Infinity;

  constructor(id, frame) {
    Object.assign(this, { id, firstFrame: frame });
  }

  existsAt(frame) {
    return this.firstFrame <= frame && frame < this.goneFrom;
  }

  fieldsAt(frame) {
    return this.versions[Math.max(0, countUpTo(this.versions, frame, (it) => it.frame) - 1)]?.fields ?? {};
  }
}

class World {
  actors = [];
  /** Commands, scripts, logs, assertions and events, in the order that they began. */
  steps = [];

  constructor({ name, seed, frameRate, firstFrame, lastFrame, actors, notes }, motion, sources) {
    Object.assign(this, { name, seed, frameRate, firstFrame, lastFrame });
    this.#readActors(actors, new Reader(motion));
    this.#readSteps(notes, sources);
  }

  #readActors(changes, reader) {
    const living = new Map();
    let [frame, next] = [this.firstFrame, 0];
    const actor = (id) => {
      if (!living.has(id)) this.actors.push(living.set(id, new Actor(id, frame)).get(id));
      return living.get(id);
    };
    for (let sample = 0; !reader.isAtEnd; sample++) {
      frame += reader.number();
      if (changes[next]?.[0] === sample) {
        const [, , removed, described] = changes[next++];
        for (const id of removed) {
          actor(id).goneFrom = frame;
          living.delete(id);
        }
        for (const [id, changed] of described) {
          const { versions } = actor(id);
          versions.push({ frame, fields: { ...versions.at(-1)?.fields, ...changed } });
        }
      }
      const length = reader.number();
      const end = Math.min(reader.at + length, reader.bytes.length);
      for (let id = 0; reader.at < end; ) actor((id += reader.number())).track.read(reader, frame);
    }
  }

  #readSteps(notes, sources) {
    const [commands, scripts] = [new Map(), new Map()];
    const add = (frame, kind, title, more) => {
      this.steps.push({ index: this.steps.length, kind, title: String(title), start: frame, end: frame, ...more });
      return this.steps.at(-1);
    };
    for (const [frame, note] of notes) {
      const script = scripts.get(note.by?.script);
      const by = script?.title ?? (note.by?.client === undefined ? "the host" : `client ${note.by.client}`);
      if ("command" in note) {
        const isRunning = !("reply" in note || "error" in note);
        const step = add(frame, "command", note.command, { ...note, by, isRunning, failed: "error" in note });
        if (isRunning) commands.set(note.task, Object.assign(step, { end: this.lastFrame }));
      } else if ("script" in note) {
        const files = Object.hasOwn(sources, note.code) ? sources[note.code] : {};
        scripts.set(note.task, add(frame, "script", note.script, { files, end: this.lastFrame, isRunning: true }));
      } else if ("report" in note && scripts.has(note.task)) {
        const { report } = note;
        const ended = Object.assign(scripts.get(note.task), { report, end: frame, isRunning: false });
        ended.failed = !["passed", "cancelled"].includes(report.outcome);
        const { files, title } = ended;
        if (ended.failed) add(frame, "failure", report.message, { report, files, by: title, failed: true });
      } else if ("log" in note) {
        const { level, location } = note;
        add(frame, level ? "log" : "assertion", note.log, { by, level, location, files: script?.files });
      } else if ("event" in note) {
        add(frame, "event", note.event, { data: note.data });
      } else if ("skipped" in note) {
        add(frame, "log", `${note.skipped} commands, events or lines up to here are not shown`, { level: "warn" });
      } else if (commands.has(note.task)) {
        Object.assign(commands.get(note.task), note, { end: frame, isRunning: false, failed: "error" in note });
      }
    }
  }

  actorsAt(frame) {
    return this.actors.filter((actor) => actor.existsAt(frame));
  }
}
