// The explorer's report, as host/reports/src/exploration/page.rs gives it.

import { Alert, Hint, Status } from "../parts/basics";

type Square = [number, number];

interface Finding {
  kind: string;
  text: string;
  foundAfter: number;
  test: string | null;
  page: string | null;
  pageError: string | null;
}

interface Level {
  path: string;
  /** Each with how often the player was there. */
  squares: [Square, number][];
  /** Each with its finding's index. */
  findings: [Square, number][];
}

interface Report {
  summary: string;
  findings: Finding[];
  goals: { name: string; reached: boolean }[];
  /** Frames and states. */
  progress: [number, number][];
  levels: Level[];
  /** Each control with whether it was used. */
  screens: [string, boolean][][];
  screensLeftOut: number;
}

export type ExplorationData = Report | { error: string };

const greatest = (values: number[]) => values.reduce((most, it) => Math.max(most, it), 1);

function FindingSection({ kind, text, test, page, pageError, number }: Finding & { number: number }) {
  return (
    <section id={`finding-${number}`}>
      <h3 class="failed">
        {number}. {kind}
      </h3>
      <pre>{text}</pre>
      {page && (
        <p>
          <a href={encodeURIComponent(page)}>Watch the recording</a>
        </p>
      )}
      <Alert text={pageError} />
      {test && (
        <details>
          <summary>The test</summary>
          <pre>{test}</pre>
        </details>
      )}
    </section>
  );
}

function LevelMap({ level: { squares, findings }, all }: { level: Level; all: Finding[] }) {
  if (squares.length === 0) return <Hint>It has no player.</Hint>;
  const [width, height] = [0, 1].map((axis) => greatest(squares.map(([at]) => at[axis])) + 5);
  const most = Math.log1p(greatest(squares.map(([, count]) => count)));
  return (
    <svg class="map" role="img" aria-label="where the player has been" viewBox={`-2 -2 ${width} ${height}`}>
      {squares.map(([[x, y], count]) => (
        <rect x={x} y={y} width={1} height={1} opacity={0.25 + (0.75 * Math.log1p(count)) / most} />
      ))}
      {findings.map(([[x, y], index]) => (
        <a href={`#finding-${index + 1}`}>
          <circle cx={x + 0.5} cy={y + 0.5} r={Math.max(width, height) / 60}>
            <title>{all[index].text}</title>
          </circle>
        </a>
      ))}
    </svg>
  );
}

/** States over frames, with a mark where each finding was first met. */
function Progress({ progress, findings }: Report) {
  const [frames, states] = [0, 1].map((axis) => greatest(progress.map((point) => point[axis])));
  const points = progress.map(([x, y]) => `${x / frames},${1 - y / states}`);
  return (
    <figure>
      <svg class="progress" role="img" aria-label="states over frames" viewBox="-0.01 -0.03 1.02 1.06" preserveAspectRatio="none">
        {findings.map(({ foundAfter }) => (
          <path d={`M${foundAfter / frames} 0v1`} />
        ))}
        <polyline points={`0,1 ${points.join(" ")}`} />
      </svg>
      <figcaption>
        Up to {states} states, over {frames} frames. A red line is where a finding was first met.
      </figcaption>
    </figure>
  );
}

function Control({ name, isUsed }: { name: string; isUsed: boolean }) {
  const [, words = name, path] = /^(.*) at (\/.*)$/s.exec(name) ?? [];
  return (
    <span class={isUsed ? undefined : "dim"} title={path}>
      {isUsed ? words : `${words} (not used)`}
    </span>
  );
}

function Content(report: Report) {
  const { findings, goals, levels, screens, screensLeftOut } = report;
  return (
    <article>
      <h2>Findings</h2>
      {findings.length === 0 && <p class="passed">None.</p>}
      {findings.map((finding, index) => (
        <FindingSection {...finding} number={index + 1} />
      ))}
      {goals.length > 0 && <h2>Goals</h2>}
      {goals.map(({ name, reached }) => (
        <p>
          <Status status={reached ? "reached" : "missed"} /> {name}
        </p>
      ))}
      <h2>Progress</h2>
      <Progress {...report} />
      <h2>Levels</h2>
      <Hint>The player has been where a square is filled, and more often where it is stronger.</Hint>
      {levels.map((level) => [<p class="title">{level.path}</p>, <LevelMap level={level} all={findings} />])}
      {screens.length > 0 && <h2>Screens and their controls</h2>}
      <ol>
        {screens.map((screen) => (
          <li>{screen.map(([name, isUsed], index) => [index > 0 && " · ", <Control name={name} isUsed={isUsed} />])}</li>
        ))}
      </ol>
      {screensLeftOut > 0 && <Hint>{screensLeftOut} more screens are not shown.</Hint>}
    </article>
  );
}

export function Exploration(data: ExplorationData) {
  return (
    <main>
      <header>
        <h1>Exploration</h1>
        {"summary" in data && <span>{data.summary}</span>}
      </header>
      {"error" in data ? <Alert text={`error: ${data.error}`} /> : <Content {...data} />}
    </main>
  );
}
