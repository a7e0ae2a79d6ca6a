// The chosen actor or control: its locator, and its properties as they change.

import { useEffect, useState } from "preact/hooks";

import { Copyable, Hint, Search } from "../parts/basics";
import { matches, roundedJson } from "../parts/format";
import type { Actor, Thing, UiElement } from "../scene/actors";
import { ActorFacts, ElementFacts } from "../scene/things";
import { targetOf, useRepeated, type WorldApi } from "./api";
import { type Status, useChanges } from "./live";

const SHOWN_MAX = 300;
/** So long the pointer has to rest on a thing, in ms. */
const HOVER_DELAY = 80;

interface Property {
  name: string;
  description: string;
  writable: boolean;
  value: unknown;
}

/** In JavaScript and in Python. */
export function useLocator(api: WorldApi, thing: Thing | undefined): string[] | undefined {
  const [found, setFound] = useState<[Thing, string[]]>();
  useEffect(() => {
    if (thing === undefined) return undefined;
    const timer = setTimeout(() => api.call<string[]>({ locate: targetOf(thing) }).then((it) => setFound([thing, it]), () => {}), HOVER_DELAY);
    return () => clearTimeout(timer);
  }, [api, thing]);
  return found && found[0] === thing ? found[1] : undefined;
}

const shown = (value: unknown) => (typeof value === "string" ? value : roundedJson(value));

/** Text stays text where the property holds one. All else is JSON, and the engine says what is wrong with any other. */
function parsed(text: string, earlier: unknown): unknown {
  try {
    return typeof earlier === "string" ? text : JSON.parse(text);
  } catch {
    return text;
  }
}

function Field({ name, value, onChange }: Property & { onChange: (value: unknown) => void }) {
  // While it has the focus, the world does not change what is being typed.
  const [draft, setDraft] = useState<string>();
  if (typeof value === "boolean") return <span><input type="checkbox" aria-label={name} checked={value} onChange={() => onChange(!value)} /></span>;
  const commit = (text: string) => {
    onChange(parsed(text, value));
    setDraft(undefined);
  };
  return (
    <input
      aria-label={name}
      value={draft ?? shown(value)}
      spellcheck={false}
      onFocus={() => setDraft(shown(value))}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget.value)}
      onBlur={() => setDraft(undefined)}
      onKeyDown={({ key }) => key === "Escape" && setDraft(undefined)}
    />
  );
}

interface Props {
  api: WorldApi;
  status: Status;
  thing: Thing;
  actor: Actor | undefined;
  element: UiElement | undefined;
  language: number;
  order: (order: unknown) => void;
  /** While recording. */
  onAssert?: (property: string | null) => void;
}

export function Properties({ api, status, thing, actor, element, language, order, onAssert }: Props) {
  const [[properties, setProperties], [wanted, setWanted]] = [useState<Property[]>(), useState("")];
  const [locator, hasChanged, isDescribed] = [useLocator(api, thing), useChanges(status), status.commands.includes("DescribeClass")];
  useRepeated({ interval: 200, rest: 20 }, async () => {
    if (typeof thing !== "number" || !isDescribed || !hasChanged()) return;
    setProperties((await api.read<{ properties: Property[] }>("DescribeClass", { actor: thing })).properties);
  }, [api]);
  if (!actor && !element) return <Hint>It is gone.</Hint>;
  const fitting = (properties ?? []).filter(({ name }) => matches(name, wanted));
  const row = (property: Property) => [
    <span class="dim" title={property.description}>{property.name}</span>,
    property.writable ? (
      <Field key={property.name} {...property} onChange={(value) => order({ send: ["SetProperty", { actor: thing, property: property.name, value }] })} />
    ) : (
      <span>{shown(property.value).slice(0, 300)}</span>
    ),
    onAssert ? <button aria-label={`Assert ${property.name}`} title="Assert this value" onClick={() => onAssert(property.name)}>✓</button> : <span />,
  ];
  return (
    <>
      {locator && <Copyable label="Locator" text={locator[language]} />}
      {onAssert && <button onClick={() => onAssert(null)}>{element ? "Assert what it shows" : "Assert its place"}</button>}
      {element && <ElementFacts element={element} />}
      {actor && !isDescribed && <ActorFacts actor={actor} />}
      {properties && [
        <p class="bar"><Search label="Filter properties" value={wanted} onChange={setWanted} /></p>,
        <div class="properties">{fitting.slice(0, SHOWN_MAX).map(row)}</div>,
        fitting.length > SHOWN_MAX && <Hint>{fitting.length - SHOWN_MAX} more are not shown.</Hint>,
      ]}
    </>
  );
}
