// Holds what is chosen (a world, a frame, a step and an actor), and has each panel show it.

import { describeActor, describeStep, picture } from "./details.js";
import { byId, element } from "./dom.js";
import { readRecording } from "./recording.js";
import { Stage } from "./stage.js";
import { StepList } from "./steps.js";
import { Timeline } from "./timeline.js";

const FILM_PICTURES_MAX = 60;
const FILM_WIDTH = 192;
const ACTORS_LISTED_MAX = 2000;

class Viewer {
  view = { world: null, frame: 0, step: null, actor: null, follows: false, showsTrails: true };
  /** The frame with its fraction, and the time that it was reached, while playing. */
  #playback = null;
  #listed = [];

  constructor(recording) {
    this.recording = recording;
    const seek = (frame) => this.update({ frame });
    const onPick = (step, frame) => this.update({ frame, ...(step && { step }) });
    this.timeline = new Timeline(byId("timeline"), { onSeek: seek, onPick });
    this.steps = new StepList(byId("steps"), byId("filter"), (step) => this.update({ step, frame: step.start }));
    try {
      this.stage = new Stage(byId("scene"), recording.blob, (actor) => this.update({ actor }));
    } catch {
      byId("scene").replaceWith(element("p.hint", "This browser has no WebGL, so the scene cannot be drawn."));
    }
    const on = (id, event, act) => byId(id).addEventListener(event, ({ target }) => act(target));
    on("scrub", "input", ({ value }) => seek(Number(value)));
    on("frame", "change", ({ value }) => seek(Number(value)));
    on("play", "click", () => this.togglePlay());
    on("follow", "change", ({ checked }) => this.update({ follows: checked }));
    on("trails", "change", ({ checked }) => this.update({ showsTrails: checked }));
    on("overview", "click", () => this.stage?.frameAll());
    on("world", "change", ({ selectedIndex }) => this.openWorld(selectedIndex));
    on("actors", "change", ({ selectedIndex }) => this.update({ actor: this.#listed[selectedIndex - 1] ?? null }));
    addEventListener("keydown", (event) => this.#press(event));
  }

  openWorld(index) {
    const world = this.recording.openWorld(index);
    const difference = this.recording.summary.differences.find((it) => it.world === index);
    if (difference) {
      const { frame: start, text: title } = difference;
      const place = world.steps.findLastIndex((it) => it.start <= start) + 1;
      world.steps.splice(place, 0, { index: place - 0.5, kind: "failure", title, start, end: start, failed: true });
    }
    const failures = world.steps.filter((it) => it.kind === "failure");
    const step = failures.find((it) => !it.report) ?? failures[0];
    const frame = step?.start ?? world.firstFrame;
    const busiest = (best, actor) => (actor.track.frames.length > (best?.track.frames.length ?? 1) ? actor : best);
    byId("world").selectedIndex = index;
    for (const id of ["scrub", "frame"]) Object.assign(byId(id), { min: world.firstFrame, max: world.lastFrame });
    this.captures = world.steps.filter((it) => it.pictures);
    this.#showFilm();
    this.timeline.open(world);
    this.steps.open(world);
    this.update({ world, frame, step, actor: world.actorsAt(frame).reduce(busiest, null) });
    this.stage?.frameAll();
  }

  update(changes) {
    const view = Object.assign(this.view, changes);
    const { firstFrame, lastFrame, frameRate } = view.world;
    view.frame = Math.max(firstFrame, Math.min(lastFrame, Math.round(view.frame) || 0));
    byId("scrub").value = byId("frame").value = view.frame;
    byId("time").textContent = `of ${lastFrame} · ${((view.frame - firstFrame) / frameRate).toFixed(2)} s`;
    if ("step" in changes) byId("step").replaceChildren(...describeStep(view.step, this.recording));
    byId("actor").replaceChildren(...describeActor(view.actor, view.frame));
    this.#listActors();
    this.#showCapture();
    for (const panel of [this.timeline, this.steps, this.stage]) panel?.show(view);
  }

  #listActors() {
    const { world, frame, actor: chosen } = this.view;
    const actors = world.actorsAt(frame).filter((actor, index) => index < ACTORS_LISTED_MAX || actor === chosen);
    if (actors.length !== this.#listed.length || actors.some((actor, index) => actor !== this.#listed[index])) {
      const names = actors.map((actor) => String(actor.fieldsAt(frame).name ?? actor.id));
      byId("actors").replaceChildren(...["(none)", ...names].map((name) => element("option", name)));
      this.#listed = actors;
    }
    byId("actors").selectedIndex = actors.indexOf(chosen) + 1;
  }

  /** Screenshots, evenly picked. Each leads to its frame. */
  #showFilm() {
    const shots = this.captures.filter((step) => step.command === "Screenshot");
    const stride = Math.ceil(shots.length / FILM_PICTURES_MAX);
    const still = (step) => {
      const button = element("button", picture(step.pictures[0], this.recording, FILM_WIDTH), String(step.end));
      button.onclick = () => this.update({ frame: step.end });
      return button;
    };
    byId("film").replaceChildren(...shots.filter((_, index) => index % stride === 0).map(still));
  }

  #showCapture() {
    const capture = this.captures.findLast((step) => step.end <= this.view.frame);
    if (capture === this.capture) return;
    this.capture = capture;
    const shown = capture ? [picture(capture.pictures[0], this.recording), `captured on frame ${capture.end}`] : [];
    byId("capture").replaceChildren(...shown);
  }

  togglePlay() {
    const { world, frame } = this.view;
    const playback = { frame: frame >= world.lastFrame ? world.firstFrame : frame, time: performance.now() };
    this.#playback = this.#playback ? null : playback;
    byId("play").textContent = this.#playback ? "Pause" : "Play";
    const tick = () => {
      if (this.#playback !== playback) return;
      const [now, { frameRate, lastFrame }] = [performance.now(), this.view.world];
      if (playback.shown !== undefined && playback.shown !== this.view.frame) playback.frame = this.view.frame;
      playback.frame += ((now - playback.time) / 1000) * frameRate * Number(byId("speed").value);
      this.update({ frame: playback.frame });
      Object.assign(playback, { time: now, shown: this.view.frame });
      if (this.view.frame >= lastFrame) this.togglePlay();
      else requestAnimationFrame(tick);
    };
    tick();
  }

  #press(event) {
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.target.matches("input, select") || !(stride || event.key === " ")) return;
    event.preventDefault();
    if (stride) this.update({ frame: this.view.frame + stride * (event.shiftKey ? 10 : 1) });
    else this.togglePlay();
  }
}

async function start() {
  const recording = await readRecording(byId("recording").textContent);
  const { summary, worlds } = recording;
  const hasFailure = ({ notes }) => notes.some(([, { report }]) => report && !/passed|cancelled/.test(report.outcome));
  byId("world").replaceChildren(...worlds.map(({ name }) => element("option", name)));
  byId("world").hidden = worlds.length < 2;
  if (worlds.length === 0) throw new Error("it was cut short before any world was recorded");
  const first = summary.differences[0]?.world ?? Math.max(0, worlds.findIndex(hasFailure));
  new Viewer(recording).openWorld(first);
  document.body.dataset.state = "ready";
}

start().catch((error) => {
  byId("step").replaceChildren(element("p.title.failed", `This recording cannot be shown: ${error.message}`));
  document.body.dataset.state = "broken";
});
