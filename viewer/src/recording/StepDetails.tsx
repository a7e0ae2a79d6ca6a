// All that is known of one step. Its source line comes first, so that no long value buries it.

import { Facts, Hint } from "../parts/basics";
import { differenceOf } from "../parts/Difference";
import { readableText } from "../parts/format";
import { Picture } from "../parts/pictures";
import { Source } from "../parts/Source";
import type { Recording } from "./recording";
import type { Step } from "./steps";

const HEADLINE_LENGTH_MAX = 300;

function sourceOf(location: string, files: Record<string, string> = {}): string | undefined {
  const path = location.replace(/:\d+$/, "");
  return files[Object.keys(files).find((name) => name === path) ?? Object.keys(files).find((name) => name.endsWith(path)) ?? ""];
}

const Block = ({ name, text }: { name: string; text?: string }) => (text ? [<h3>{name}</h3>, <pre>{text}</pre>] : null);

export function StepDetails({ step, recording }: { step: Step | undefined; recording: Recording }) {
  if (!step) return <Hint>Choose a step in the list or on the timeline.</Hint>;
  const { report, start, end, title } = step;
  const [location, headline] = [step.location ?? report?.location, title.split("\n")[0].slice(0, HEADLINE_LENGTH_MAX)];
  const source = location && sourceOf(location, step.files);
  const difference = report && differenceOf(report);
  return (
    <>
      <p class={step.failed ? "title failed" : "title"}>{headline}</p>
      <Facts
        pairs={[
          start === end ? ["frame", start] : ["frames", `${start} to ${end}`],
          ["by", step.by],
          ["outcome", step.isRunning ? "still running at the end" : report?.outcome],
          ["at", location],
        ]}
      />
      {source && <Source text={source} location={location} />}
      {difference}
      {headline !== title && (
        <details open={!difference}>
          <summary>The whole message</summary>
          <pre>{title}</pre>
        </details>
      )}
      <Block name="Error" text={step.error} />
      {step.pictures?.map((picture) => <Picture url={recording.pictureUrl(picture)} label={`captured on frame ${end}`} />)}
      <Block name="Parameters" text={readableText(step.parameters)} />
      <Block name="Reply" text={readableText(step.reply)} />
      <Block name="Data" text={readableText(step.data)} />
      <Block name="Result" text={readableText(report?.result)} />
      <Block name="Stack" text={report?.stack} />
    </>
  );
}
