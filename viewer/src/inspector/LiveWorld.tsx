// A live world: look at it, change it, try a line in it, and record a test of it.

import type { ComponentChild } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import { Alert, Choice, Hint, Select } from "../parts/basics";
import { messageOf } from "../parts/page";
import { nameOf, type Thing, type UiElement } from "../scene/actors";
import { SceneView, type ViewKind } from "../scene/SceneView";
import { ThingTree } from "../scene/things";
import { targetOf, WorldApi } from "./api";
import { Console } from "./Console";
import { Events } from "./feeds";
import { Keyboard, Pad } from "./input";
import { useActors, useScreen, useStatus } from "./live";
import { Properties, useLocator } from "./Properties";
import { Recorder } from "./Recorder";
import { Transport } from "./Transport";

const NO_ELEMENTS: UiElement[] = [];
const LANGUAGES: [number, string][] = [[0, "JavaScript"], [1, "Python"]];

type Tool = "inspect" | "play" | "assert";

interface Props {
  /** The title of the test that has paused in it, if it is a test's. */
  test: string | null;
  heading: ComponentChild;
  /** Above the properties. */
  details?: ComponentChild;
}

export function LiveWorld({ test, heading, details }: Props) {
  const [api, main] = [useMemo(() => new WorldApi(test), [test]), useRef<HTMLElement>(null)];
  const [[chosen, setChosen], [hovered, setHovered], [error, setError]] = [useState<Thing>(), useState<Thing>(), useState<string>()];
  const [[tool, setTool], [drawer, setDrawer], [kind, setKind]] = [useState<Tool>("inspect"), useState("console"), useState<ViewKind>()];
  const [[isRecording, setRecording], [isStarting, setStarting], [language, setLanguage]] = [useState(false), useState(false), useState(0)];
  const status = useStatus(api);
  const { actors, described, blob } = useActors(api, status);
  const screen = useScreen(api, status, kind === "Screen");
  const [elements, hoveredLocator] = [screen?.elements ?? NO_ELEMENTS, useLocator(api, tool === "play" ? undefined : hovered)];

  const order = (it: unknown) => api.order<unknown>(it).then((answer) => (setError(undefined), answer), (cause) => setError(messageOf(cause)));
  const send = (command: string, parameters: object) => void order({ send: [command, parameters] });
  const keyboard = useMemo(() => new Keyboard(send, (letter, key) => order({ type: [letter, key] })), [api]);
  const assert = (thing: Thing, property: string | null = null) => order({ assert: [targetOf(thing), property] });
  function point(thing: Thing | undefined) {
    setChosen(thing);
    if (tool === "assert" && thing !== undefined) void assert(thing);
  }
  function changeTool(next: Tool) {
    keyboard.letGo();
    setTool(next);
    // What is pointed at should still be so when it is asserted.
    if (isRecording && next !== tool) void order({ play: next === "play" });
    if (next === "play") main.current!.querySelector<HTMLElement>(".view")!.focus({ preventScroll: true });
  }
  function record(starts: boolean) {
    keyboard.letGo();
    setRecording(starts);
    setTool(starts ? "play" : "inspect");
    setDrawer("test");
    if (starts) main.current!.querySelector<HTMLElement>(".view")!.focus({ preventScroll: true });
    setStarting(starts);
    return order(starts ? "record" : { play: false }).then(() => setStarting(false));
  }

  const tree = useMemo(() => <ThingTree actors={described} elements={elements} chosen={chosen} folds onChoose={setChosen} onEnter={point} />, [described, elements, chosen, tool]);
  const tools: [Tool, string][] = [["inspect", "Inspect"], ["play", "Control"], ...(isRecording ? [["assert", "Assert"] as [Tool, string]] : [])];
  const sendMouse = status?.commands.includes("SendMouse") ? (parameters: object) => send("SendMouse", parameters) : undefined;
  const [actor, element] = [actors.find(({ id }) => id === chosen), elements.find(({ path }) => path === chosen)];
  const drawers: [string, string][] = [["console", "Console"], ["events", "Events"], ...(status?.isOwn ? [["test", "Test"] as [string, string]] : [])];
  return (
    <div class="bench">
      <div class="workbench">
        <div class="head">
          <header>
            {heading}
            {status?.isOwn && <button aria-pressed={isRecording} onClick={() => record(!isRecording)}>● Record</button>}
            {isRecording && <span role="status">{isStarting ? "Starting…" : "Recording"}</span>}
            <Select label="Language" options={LANGUAGES} value={language} onChange={setLanguage} />
          </header>
          <Alert text={status?.problem ?? error} />
        </div>
        <nav>{tree}</nav>
        <main ref={main}>
          <SceneView
            {...{ actors, screen, blob, chosen }}
            onPoint={point}
            onHover={setHovered}
            onKind={setKind}
            game={tool === "play" ? { sendKey: keyboard.sendKey, letGo: keyboard.letGo, sendMouse } : undefined}
            tools={<Choice label="Pointer" options={tools} value={tool} onChange={changeTool} />}
            caption={hoveredLocator?.[language]}
          />
          {(isRecording || tool === "play") && <Pad key={status?.starts} api={api} send={send} isInert={tool !== "play"} />}
        </main>
        <aside>
          {details}
          <h2>{actor ? nameOf(actor) : (element?.name ?? "Properties")}</h2>
          {status && chosen !== undefined ? (
            <Properties key={`${status.starts} ${chosen}`} {...{ api, status, actor, element, language, order }} thing={chosen} onAssert={isRecording ? (it) => assert(chosen, it) : undefined} />
          ) : (
            <Hint>Point at a thing in the scene or in the list, for its locator and its properties.</Hint>
          )}
        </aside>
        <footer>
          {status && <Transport status={status} canRelease={!status.isOwn && test === null} order={order} />}
          {status && (
            <div class="drawer">
              <Choice label="Panel" options={drawers} value={drawer} onChange={setDrawer} />
              {drawer === "console" && (
                <Console {...{ api, order }} lines={status.lines.items} isEvaluating={status.isEvaluating} actorNames={() => described.map(nameOf)} takesFocus={test !== null} />
              )}
              {drawer === "events" && <Events events={status.events.items} firstFrame={status.firstFrame} />}
              {drawer === "test" && <Recorder {...{ api, order }} changes={status.changes} starts={status.starts} isPython={language === 1} onSave={() => record(false)} />}
            </div>
          )}
        </footer>
      </div>
    </div>
  );
}
