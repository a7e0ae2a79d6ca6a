// The small parts that all pages have.

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";

const STATUS_WORDS: Record<string, string> = { "not-run": "not run", error: "could not run" };

export const statusWords = (status: string): string => STATUS_WORDS[status] ?? status;

export const Status = ({ status }: { status: string }) => <span class={`status ${status}`}>{statusWords(status)}</span>;

export const Hint = ({ children }: { children: ComponentChild }) => <p class="hint">{children}</p>;

export const Alert = ({ text }: { text?: string | null }) => (text ? <p role="alert">{text}</p> : null);

/** Names and values, without those that have none. */
export function Facts({ pairs }: { pairs: [string, ComponentChild][] }) {
  const given = pairs.filter(([, value]) => value !== null && value !== undefined && value !== "");
  return <dl>{given.map(([name, value]) => [<dt>{name}</dt>, <dd>{value}</dd>])}</dl>;
}

export function Copyable({ text, label }: { text: string; label: string }) {
  const [copied, setCopied] = useState("");
  const copy = () => navigator.clipboard?.writeText(text).then(() => setCopied(text), () => {});
  return (
    <div class="copyable">
      <code aria-label={label}>{text}</code>
      <button aria-label={`Copy ${label.toLowerCase()}`} onClick={copy}>
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

export function Search({ label, value, onChange }: { label: string; value: string; onChange: (text: string) => void }) {
  return <input type="search" aria-label={label} placeholder={label} value={value} onInput={(event) => onChange(event.currentTarget.value)} />;
}

interface ChoiceProps<Value> {
  label: string;
  options: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
}

/** Buttons side by side, of which one is pressed. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const chosen = options.findIndex(([option]) => option === value);
  return (
    <select aria-label={label} value={chosen} onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}>
      {options.map(([, text], index) => (
        <option value={index}>{text}</option>
      ))}
    </select>
  );
}

export function Checkbox({ label, checked, onChange }: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} /> {label}
    </label>
  );
}

/** Each status that there is, with how many have it. */
export function StatusFilter({ statuses, value, onChange }: { statuses: string[]; value: string; onChange: (status: string) => void }) {
  const counts = new Map<string, number>(value ? [[value, 0]] : []);
  for (const status of statuses) counts.set(status, (counts.get(status) ?? 0) + 1);
  const options = [...counts].toSorted().map(([status, count]): [string, string] => [status, `${statusWords(status)} (${count})`]);
  return <Select label="Status" options={[["", `all (${statuses.length})`], ...options]} value={value} onChange={onChange} />;
}
