// The results of `callboard test --html`, as host/reports/src/html.rs gives them.

import { useMemo, useState } from "preact/hooks";

import { Alert, Hint, Search, Status, StatusFilter } from "../parts/basics";
import { duration, matches } from "../parts/format";

const PAGE_ROWS = 500;

interface Result {
  status: string;
  title: string;
  seed: number;
  frames: number;
  seconds: number;
  message: string;
  page: string | null;
  pageError: string | null;
}

export interface IndexData {
  summary: string;
  error: string | null;
  rows: Result[];
  leftOut: number;
}

function Row({ status, title, seed, frames, seconds, message, page, pageError }: Result) {
  return (
    <tr>
      <td>
        <Status status={status} />
      </td>
      <td class="wide">
        {page ? <a href={encodeURIComponent(page)}>{title}</a> : title}
        {pageError && <p class="error">{pageError}</p>}
        {message && <pre class="dim">{message}</pre>}
      </td>
      {Object.entries({ time: duration(seconds), seed, frames }).map(([name, value]) => (
        <td class="number" data-name={name}>
          {value}
        </td>
      ))}
    </tr>
  );
}

export function Index({ summary, error, rows, leftOut }: IndexData) {
  const [[wanted, setWanted], [status, setStatus]] = [useState(""), useState("")];
  const [[isByTime, setByTime], [count, setCount]] = [useState(false), useState(PAGE_ROWS)];
  const found = useMemo(() => {
    const fitting = rows.filter((row) => (!status || row.status === status) && matches(`${row.title} ${row.message}`, wanted));
    return isByTime ? fitting.toSorted((one, other) => other.seconds - one.seconds) : fitting;
  }, [wanted, status, isByTime]);
  const hasFailed = Boolean(error) || rows.some((row) => ["failed", "error"].includes(row.status));
  return (
    <main>
      <header>
        <h1>Tests</h1>
        {hasFailed && <Status status="failed" />}
        <span>{summary}</span>
      </header>
      <Alert text={error && `error: ${error}`} />
      <div class="bar">
        <Search label="Search tests" value={wanted} onChange={setWanted} />
        <StatusFilter statuses={rows.map((row) => row.status)} value={status} onChange={setStatus} />
      </div>
      <table>
        <thead>
          <tr>
            <th>Result</th>
            <th>Test</th>
            <th aria-sort={isByTime ? "descending" : "none"}>
              <button title="Slowest first" onClick={() => setByTime(!isByTime)}>
                Time {isByTime ? "▾" : "↕"}
              </button>
            </th>
            <th>Seed</th>
            <th>Frames</th>
          </tr>
        </thead>
        <tbody>
          {found.slice(0, count).map((row) => (
            <Row {...row} />
          ))}
        </tbody>
      </table>
      {found.length === 0 && <Hint>No test matches.</Hint>}
      {found.length > count && (
        <div class="bar">
          <button onClick={() => setCount(count + PAGE_ROWS)}>Show more of the other {found.length - count}</button>
        </div>
      )}
      {leftOut > 0 && <Hint>{leftOut} more results are not shown.</Hint>}
    </main>
  );
}
