// The recorded test as it grows, and saving it.

import { useEffect, useState } from "preact/hooks";

import { Alert, Copyable, Status } from "../parts/basics";
import { messageOf } from "../parts/page";
import { useRepeated, type WorldApi } from "./api";
import { Lines } from "./feeds";

interface Saved {
  text: string;
  isReadable: boolean;
  isTried: boolean;
  failure: string | null;
  command: string;
}

interface Props {
  api: WorldApi;
  /** Goes up whenever the history changes. */
  changes: number;
  starts: number;
  isPython: boolean;
  order: (order: unknown) => void;
  /** Stops the recording, and gives what that has ordered time to arrive. */
  onSave: () => Promise<unknown>;
}

export function Recorder({ api, changes, starts, isPython, order, onSave }: Props) {
  const [[name, setName], [typedFile, setFile]] = [useState("recorded play"), useState<string>()];
  const [[text, setText], [problem, setProblem]] = [useState(""), useState<string>()];
  const [[saved, setSaved], [isSaving, setSaving]] = [useState<Saved>(), useState(false)];
  const stem = name.toLowerCase().replace(/[^a-z0-9]+/g, isPython ? "_" : "-").replace(/^[-_]|[-_]$/g, "") || "recorded";
  const file = typedFile ?? (isPython ? `test_${stem}.py` : `${stem}.test.js`);
  const [previewed] = useState({ mark: "", wanted: [file, name], changes });
  Object.assign(previewed, { wanted: [file, name], changes });

  useEffect(() => setSaved(undefined), [starts]);
  useRepeated({ interval: 150, rest: 10 }, async () => {
    const mark = JSON.stringify([previewed.wanted, previewed.changes]);
    if (mark === previewed.mark) return;
    previewed.mark = mark;
    await api.call<string>({ preview: previewed.wanted }).then(setText, (error) => setText(messageOf(error)));
  }, [api]);

  async function save(event: Event) {
    event.preventDefault();
    setSaving(true);
    setProblem(undefined);
    setSaved(undefined);
    await onSave();
    const show = (it: Saved) => (setSaved(it), setText(it.text));
    await api.call<Saved>({ save: [file, name] }).then(show, (error) => setProblem(messageOf(error)));
    setSaving(false);
  }

  return (
    <section>
      <form class="bar" onSubmit={save}>
        <input class="grows" aria-label="Test name" value={name} onInput={(event) => setName(event.currentTarget.value)} />
        <input class="grows" aria-label="File" value={file} spellcheck={false} onInput={(event) => setFile(event.currentTarget.value)} />
        <button class="primary" disabled={isSaving}>{isSaving ? "Trying it…" : "Save"}</button>
        <button type="button" onClick={() => order("removeAssertion")}>Remove last assertion</button>
      </form>
      <Alert text={problem} />
      {saved && (
        <div class="bar" role="status">
          {saved.isTried && <Status status={saved.failure ? "failed" : "passed"} />}
          {saved.isTried ? "Saved, and run without a window." : "Saved. It has not been run, since this game is in use."}
          {!saved.isReadable && " It has each input as it came, since the version with locators did not pass."}
          <div class="grows"><Copyable label="Command" text={saved.command} /></div>
        </div>
      )}
      <Lines label="The recorded test">
        <pre>{text}</pre>
        {saved?.failure && <pre class="failed">{saved.failure}</pre>}
      </Lines>
    </section>
  );
}
