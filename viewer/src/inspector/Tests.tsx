// `callboard test --ui`: the tests, and the chosen one's recording, or its world while it is paused.

import type { ComponentChild } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { Alert, Checkbox, Hint, Search, Status, StatusFilter } from "../parts/basics";
import { messageOf } from "../parts/page";
import { Source } from "../parts/Source";
import { type About, readRecording, type Recording } from "../recording/recording";
import { Viewer } from "../recording/Viewer";
import { call, useRepeated } from "./api";
import { LiveWorld } from "./LiveWorld";
import { fits, type Test, TestTree } from "./TestTree";

interface Listing {
  version: number;
  tests: Test[];
  isBusy: boolean;
  watches: boolean;
  progress: string | null;
  error: string | null;
}

type Ask = (call: unknown) => Promise<unknown>;

function Paused({ test: { title, pause }, ask }: { test: Test; ask: Ask }) {
  const heading = [<Status status="paused" />, <h1>{title}</h1>, <button class="primary" onClick={() => ask({ resume: title })}>Resume</button>];
  const { location, source } = pause!;
  const details = location && [<h2>Paused at</h2>, <p>{location}</p>, source && <Source text={source} location={location} />];
  return <LiveWorld test={title} heading={heading} details={details} />;
}

function Summary({ test, actions, children }: { test: Test; actions: ComponentChild; children: ComponentChild }) {
  return (
    <div class="bench">
      <header>
        <Status status={test.status} />
        <h1>{test.title}</h1>
        {actions}
      </header>
      <pre class="explanation">{children}</pre>
    </div>
  );
}

function Result({ test, ask }: { test: Test; ask: Ask }) {
  const [found, setFound] = useState<Recording | string>();
  const { title, status, seconds, message } = test;
  const hasEnded = seconds !== null && !["queued", "running"].includes(status);
  useEffect(() => {
    const open = async ({ about, recording, explanation }: { about: About; recording?: string; explanation: string }) => (recording ? readRecording(about, recording) : explanation);
    if (hasEnded) void call<Parameters<typeof open>[0]>({ tests: { result: title } }).then(open).then(setFound, (error) => setFound(messageOf(error)));
  }, []);
  const run = (updates: boolean) => ask({ run: [[title], updates] });
  const actions = [
    <button onClick={() => run(false)}>Run</button>,
    hasEnded && /snapshot/.test(message ?? "") && <button onClick={() => run(true)}>Update its snapshots</button>,
  ];
  if (typeof found !== "object") return <Summary {...{ test, actions }}>{found ?? (seconds === null && message)}</Summary>;
  return <Viewer recording={found} actions={actions} onAccept={(picture) => ask({ accept: [title, picture] }).then((isDone) => isDone && run(false))} />;
}

export function Tests() {
  const [[listing, setListing], latest] = [useState<Listing>(), useRef<Listing | undefined>(undefined)];
  const [[wanted, setWanted], [status, setStatus]] = [useState(""), useState("")];
  const [[chosen, setChosen], [error, setError], [loss, setLoss]] = [useState<string>(), useState<string>(), useState<string>()];
  const ask: Ask = (it) => call({ tests: it }).then(() => (setError(undefined), true), (cause) => setError(messageOf(cause)));
  useRepeated({ interval: 100, rest: 4 }, async () => {
    const next = await call<Listing | null>({ tests: { list: latest.current?.version ?? 0 } }).catch((cause) => setLoss(messageOf(cause)));
    if (!next) return;
    const pauses = (list?: Listing) => list?.tests.filter((test) => test.pause).map(({ title }) => title) ?? [];
    const paused = pauses(next).find((title) => !pauses(latest.current).includes(title));
    if (paused) setChosen(paused);
    setListing((latest.current = next));
  }, []);

  const all = listing?.tests ?? [];
  const tests = useMemo(() => all.filter((test) => fits(test, wanted, status)), [listing, wanted, status]);
  const run = (some: Test[]) => ask({ run: [some.length === all.length ? null : some.map(({ title }) => title), false] });
  const test = all.find(({ title }) => title === chosen);
  return (
    <div class="tests">
      <nav aria-label="Test list">
        <div class="bar">
          <button class="primary" disabled={tests.length === 0} onClick={() => run(tests)}>{tests.length === all.length ? "Run all" : `Run these ${tests.length}`}</button>
          <button disabled={!listing?.isBusy} onClick={() => ask("stop")}>Stop</button>
          <Checkbox label="Watch" checked={Boolean(listing?.watches)} onChange={(watch) => ask({ watch })} />
        </div>
        <div class="bar">
          <Search label="Filter by name or @tag" value={wanted} onChange={setWanted} />
          <StatusFilter statuses={all.map((it) => it.status)} value={status} onChange={setStatus} />
        </div>
        <Alert text={loss ?? error ?? listing?.error} />
        {listing?.isBusy && (listing.progress || all.length === 0) && <div class="bar dim">{listing.progress ?? "Looking for tests…"}</div>}
        <TestTree tests={tests} chosen={chosen} onChoose={({ key }) => setChosen(key)} onRun={(node) => run(node.tests)} />
      </nav>
      {!test && <Hint>Run the tests, and choose one to step through it. Enter runs the chosen one.</Hint>}
      {test?.pause && <Paused key={`${test.title} ${test.pause.number}`} test={test} ask={ask} />}
      {test && !test.pause && <Result key={`${test.title} ${test.status} ${test.seconds}`} test={test} ask={ask} />}
    </div>
  );
}
