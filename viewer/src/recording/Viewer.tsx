// A recording to look through: its steps, the world at one moment, and the details of both.

import type { ComponentChild } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { Choice, Copyable, Hint, Select, Status } from "../parts/basics";
import { Picture, SideBySide } from "../parts/pictures";
import type { Actor, Screen, Thing } from "../scene/actors";
import { SceneView } from "../scene/SceneView";
import { ActorFacts, ElementFacts, ThingTree } from "../scene/things";
import { countUpTo } from "./motion";
import { atSide, atStep, firstPosition, linked, momentOf, type Position, useAddress, usePlayback, useTimeKeys } from "./position";
import type { Recording } from "./recording";
import { StepDetails } from "./StepDetails";
import { StepList } from "./StepList";
import type { Step } from "./steps";
import { Timeline } from "./Timeline";
import { World } from "./world";

const FILM_PICTURES_MAX = 60;
const SPEEDS: [number, string][] = [[0.25, "¼×"], [1, "1×"], [4, "4×"], [16, "16×"]];

interface Props {
  recording: Recording;
  /** Whether it is the whole page, so that the address can say where it is. */
  hasAddress?: boolean;
  /** More for its header. */
  actions?: ComponentChild;
  onAccept?: (picture: string) => void;
}

function firstWorld({ about, worlds }: Recording): number {
  const hasFailure = ({ notes }: (typeof worlds)[0]) => notes.some(([, , { report }]) => report && !/passed|cancelled/.test(report.outcome));
  return about.differences[0]?.[0] ?? Math.max(0, worlds.findIndex(hasFailure));
}

export function Viewer(props: Props) {
  const { recording, hasAddress } = props;
  const [link, setLink] = useState(() => (hasAddress ? linked() : new URLSearchParams()));
  useEffect(() => {
    if (hasAddress) addEventListener("hashchange", () => setLink(linked()));
  }, []);
  const wanted = link.has("frame") || link.has("world") ? Number(link.get("world")) : firstWorld(recording);
  const index = recording.worlds[wanted] ? wanted : 0;
  const world = useMemo(() => new World(recording, index), [recording, index]);
  const names = recording.worlds.map(({ name }, place): [number, string] => [place, name]);
  const worlds = names.length > 1 && <Select label="World" options={names} value={index} onChange={(it) => setLink(new URLSearchParams({ world: `${it}` }))} />;
  return <WorldViewer key={index} {...props} {...{ world, index, link }} actions={[worlds, props.actions]} />;
}

function Chosen({ actors, screen, chosen }: { actors: Actor[]; screen: Screen | undefined; chosen: Thing | undefined }) {
  const [actor, element] = [actors.find(({ id }) => id === chosen), screen?.elements.find(({ path }) => path === chosen)];
  if (chosen === undefined) return <Hint>Choose one in the scene or in the list.</Hint>;
  return actor ? <ActorFacts actor={actor} /> : element ? <ElementFacts element={element} /> : <Hint>It does not exist at this moment.</Hint>;
}

/** Screenshots, evenly picked. Each leads to its frame. */
function Film({ shots, recording, onSeek }: { shots: Step[]; recording: Recording; onSeek: (frame: number) => void }) {
  const picked = shots.filter((_, index) => index % Math.ceil(shots.length / FILM_PICTURES_MAX) === 0);
  return (
    <div class="film" role="group" aria-label="Film strip" hidden={shots.length === 0}>
      {picked.map(({ pictures, end }) => (
        <button onClick={() => onSeek(end)}>
          <img src={recording.pictureUrl(pictures![0])} alt="frame" loading="lazy" />
          {end}
        </button>
      ))}
    </div>
  );
}

function WorldViewer({ recording, world, index, link, hasAddress, actions, onAccept }: Props & { world: World; index: number; link: URLSearchParams }) {
  const [{ about }, { firstFrame, lastFrame, frameRate, seed }] = [recording, world.facts];
  const clamped = (position: Position) => ({ ...position, frame: Math.max(firstFrame, Math.min(lastFrame, Math.round(position.frame) || 0)) });
  const [position, setPosition] = useState(() => clamped(firstPosition(world, link)));
  const [[isPlaying, setPlaying], [speed, setSpeed], [list, setList]] = [useState(false), useState(1), useState("steps")];
  const { frame, step, side, chosen } = position;
  const update = (changes: Partial<Position>) => setPosition((earlier) => clamped({ ...earlier, ...changes }));
  const seek = (to: number, picked?: Step) => update(picked?.start === to ? atStep(picked) : { frame: to, side: undefined, ...(picked && { step: picked }) });
  const move = (frames: number) => setPosition((earlier) => clamped({ ...earlier, frame: earlier.frame + frames, side: undefined }));
  const choose = (thing: Thing | undefined) => update({ chosen: thing });
  function togglePlay() {
    if (!isPlaying && frame >= lastFrame) seek(firstFrame);
    setPlaying(!isPlaying);
  }

  useEffect(() => void (link.has("frame") && setPosition(clamped(firstPosition(world, link)))), [link]);
  useAddress(index, position, Boolean(hasAddress));
  usePlayback(isPlaying ? speed * frameRate : 0, (frames) => (frame < lastFrame ? move(frames) : setPlaying(false)));
  useTimeKeys(move, togglePlay);

  const moment = momentOf(world, position);
  const actors = useMemo(() => world.actorsAt(moment), [moment]);
  const screen = useMemo(() => world.screenAt(frame), [frame]);
  const capture = world.captures[countUpTo(world.captures, frame, (it) => it.end) - 1];
  const overlay = capture && <Picture url={recording.pictureUrl(capture.pictures![0])} label={`captured on frame ${capture.end}`} />;
  return (
    <div class="bench">
      <div class="workbench">
        <header class="head">
          {about.index && <a href={encodeURIComponent(about.index)}>← All results</a>}
          {about.status && <Status status={about.status} />}
          <h1>{about.title}</h1>
          <span class="dim">{[`seed ${seed}`, about.verdict].filter(Boolean).join(" · ")}</span>
          {actions}
        </header>
        <nav>
          <Choice label="List" options={[["steps", "Steps"], ["things", "Actors"]]} value={list} onChange={setList} />
          {list === "steps" ? (
            <StepList steps={world.steps} frame={frame} step={step} onChoose={(it) => update(atStep(it))} />
          ) : (
            <ThingTree actors={actors} elements={screen?.elements ?? []} chosen={chosen} onChoose={choose} />
          )}
        </nav>
        <main>
          {about.pictures.map((difference) => <SideBySide {...difference} onAccept={onAccept} />)}
          <SceneView {...{ actors, screen, chosen, overlay }} blob={recording.blob} hasTrails onPoint={choose} />
        </main>
        <aside>
          <section aria-label="Step">
            <h2>Step</h2>
            {step?.kind === "command" && (
              <Choice<typeof side> label="Moment" options={[["before", "Before"], ["after", "After"]]} value={side} onChange={(it) => update(atSide(step, it!))} />
            )}
            <StepDetails step={step} recording={recording} />
          </section>
          <section aria-label="Actor">
            <h2>{typeof chosen === "string" ? "Control" : "Actor"}</h2>
            <Chosen {...{ actors, screen, chosen }} />
          </section>
          {about.rerun && [<h2>Run it again</h2>, <Copyable label="Rerun command" text={about.rerun} />]}
        </aside>
        <footer>
          <Film shots={world.film} recording={recording} onSeek={seek} />
          <div class="bar">
            <button class="play" onClick={togglePlay}>
              {isPlaying ? "Pause" : "Play"}
            </button>
            <Select label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
            <label>
              frame <input type="number" min={firstFrame} max={lastFrame} value={frame} onChange={(event) => seek(Number(event.currentTarget.value))} />
            </label>
            <span class="dim">
              of {lastFrame} · {((frame - firstFrame) / frameRate).toFixed(2)} s
            </span>
          </div>
          <Timeline world={world} frame={frame} step={step} onSeek={seek} />
        </footer>
      </div>
    </div>
  );
}
