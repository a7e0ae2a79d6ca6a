// One world of a recording, at any moment. A moment is a number of samples, since a frame may have several.

import type { Actor, Fields, Screen } from "../scene/actors";
import { countUpTo, Reader, Track } from "./motion";
import type { RecordedWorld, Recording } from "./recording";
import { type Step, stepsOf } from "./steps";

const TRAIL_SECONDS = 10;
const TRAIL_POINTS_MAX = 300;

/** An actor from when it appears to when it goes. An id that a restore brings back has another. */
interface Life {
  id: number;
  track: Track;
  versions: { moment: number; fields: Fields }[];
  first: number;
  goneFrom: number;
}

export class World {
  readonly facts: RecordedWorld;
  readonly steps: Step[];
  /** The commands that gave pictures, in the order that they ended. */
  readonly captures: Step[];
  /** Those of them that show the game's window. */
  readonly film: Step[];
  #lives: Life[] = [];
  /** Each sample's. */
  #frames: number[] = [];
  #screens: (Screen & { frame: number })[];

  constructor(private recording: Recording, index: number) {
    this.facts = recording.worlds[index];
    this.#readActors(new Reader(recording.bytesAt(this.facts.motion)));
    this.steps = stepsOf(recording, index, (frame) => this.momentAt(frame));
    this.captures = this.steps.filter((step) => step.pictures?.length).toSorted((one, other) => one.end - other.end);
    this.film = this.captures.filter((step) => step.command === "Screenshot" && !/"clip":\{/.test(step.parameters ?? ""));
    this.#screens = this.facts.notes.flatMap(([frame, , { screen, size }]) => (screen ? [{ frame, size: size!, elements: screen }] : []));
  }

  #readActors(reader: Reader): void {
    const living = new Map<number, Life>();
    let [frame, next] = [this.facts.firstFrame, 0];
    while (!reader.isAtEnd) {
      const moment = this.#frames.push((frame += reader.number()));
      const life = (id: number) => {
        if (!living.has(id)) this.#lives.push(living.set(id, { id, track: new Track(), versions: [], first: moment, goneFrom: Infinity }).get(id)!);
        return living.get(id)!;
      };
      if (this.facts.actors[next]?.[0] === moment - 1) {
        const [, , removed, described] = this.facts.actors[next++];
        for (const id of removed) {
          life(id).goneFrom = moment;
          living.delete(id);
        }
        for (const [id, changed] of described) {
          const { versions } = life(id);
          versions.push({ moment, fields: { ...versions.at(-1)?.fields, ...changed } });
        }
      }
      const length = reader.number();
      const end = Math.min(reader.at + length, reader.bytes.length);
      for (let id = 0; reader.at < end; ) life((id += reader.number())).track.read(reader, moment);
    }
  }

  /** At the frame's end. */
  momentAt(frame: number): number {
    return countUpTo(this.#frames, frame);
  }

  #livesAt(moment: number): Life[] {
    return this.#lives.filter(({ first, goneFrom }) => first <= moment && moment < goneFrom);
  }

  actorsAt(moment: number): Actor[] {
    const trailStart = this.momentAt(this.#frames[moment - 1] - TRAIL_SECONDS * this.facts.frameRate);
    return this.#livesAt(moment).map(({ id, track, versions }) => {
      const [last, version] = [track.indexAt(moment), Math.max(0, countUpTo(versions, moment, (it) => it.moment) - 1)];
      const trail = () => {
        const count = last - track.indexAt(trailStart) + 1;
        const stride = Math.ceil(count / TRAIL_POINTS_MAX);
        return Array.from({ length: Math.ceil(count / stride) }, (_, at) => track.location(last - at * stride));
      };
      return { id, fields: versions[version]?.fields ?? {}, motion: track.motion(last), trail: last > 0 ? trail : undefined };
    });
  }

  /** The one that moves most, if any does. */
  busiestAt(moment: number): number | undefined {
    const [busiest] = this.#livesAt(moment).toSorted((one, other) => other.track.moments.length - one.track.moments.length);
    return busiest?.track.moments.length > 1 ? busiest.id : undefined;
  }

  screenAt(frame: number): Screen | undefined {
    const menus = this.#screens[countUpTo(this.#screens, frame, (it) => it.frame) - 1];
    const shot = this.film[countUpTo(this.film, frame, (it) => it.end) - 1]?.pictures![0];
    return shot ? { size: [shot.width!, shot.height!], elements: menus?.elements ?? [], picture: this.recording.pictureUrl(shot) } : menus;
  }
}
