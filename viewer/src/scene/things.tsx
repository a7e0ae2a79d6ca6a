// A world's actors and controls as a tree, and what is known of one.

import { useMemo, useState } from "preact/hooks";

import { Facts, Search } from "../parts/basics";
import { matches, numbers, readable, roundedJson } from "../parts/format";
import { Tree } from "../parts/Tree";
import { type Actor, nameOf, rotator, type Thing, type UiElement } from "./actors";

type Described = Pick<Actor, "id" | "fields">;

interface Node {
  key: Thing;
  parent: Thing | undefined;
  name: string;
  detail: string;
  depth?: number;
}

function nodesOf(actors: Described[], elements: UiElement[]): Node[] {
  const isWorthARow = ({ name, label, role }: UiElement) => name || label || role !== "generic";
  const paths = new Set(elements.filter(isWorthARow).map(({ path }) => path));
  const holder = (path: string): string | undefined => {
    const above = /^(.+)[/:][^/:]*$/.exec(path)?.[1];
    return above === undefined || paths.has(above) ? above : holder(above);
  };
  const ofActor = (actor: Described) => {
    const { parent, tags, class: kind = "" } = actor.fields;
    return { key: actor.id, parent: parent ?? undefined, name: nameOf(actor), detail: [kind, ...(Array.isArray(tags) ? tags.map((it) => `#${it}`) : [])].join(" ") };
  };
  const ofElement = ({ path, name, role, label }: UiElement) => ({ key: path, parent: holder(path), name: name || label, detail: `${role} ${label && `“${label}”`}` });
  return [...elements.filter(isWorthARow).map(ofElement), ...actors.map(ofActor)];
}

/** Each before its children. With something `wanted`, only what has it and what holds that. */
function inOrder(nodes: Node[], wanted: string): Node[] {
  const [keys, children] = [new Set(nodes.map(({ key }) => key)), new Map<Thing | undefined, Node[]>()];
  for (const node of nodes) {
    const parent = node.parent !== undefined && keys.has(node.parent) ? node.parent : undefined;
    // Two items of a list may have one text, and so one path.
    if (node.key !== parent) (children.get(parent) ?? children.set(parent, []).get(parent)!).push(node);
  }
  const below = (parent: Thing | undefined, depth: number): Node[] =>
    (children.get(parent) ?? []).flatMap((node) => {
      const inner = depth < 100 ? below(node.key, depth + 1) : [];
      return inner.length > 0 || matches(`${node.name} ${node.detail} ${node.key}`, wanted) ? [{ ...node, depth }, ...inner] : [];
    });
  return below(undefined, 0);
}

interface TreeProps {
  actors: Described[];
  elements: UiElement[];
  chosen: Thing | undefined;
  folds?: boolean;
  onChoose: (thing: Thing) => void;
  onEnter?: (thing: Thing) => void;
}

export function ThingTree({ actors, elements, chosen, folds, onChoose, onEnter = onChoose }: TreeProps) {
  const [wanted, setWanted] = useState("");
  const rows = useMemo(() => inOrder(nodesOf(actors, elements), wanted), [actors, elements, wanted]);
  const current = wanted ? rows.find(({ name }) => name.toLowerCase() === wanted.trim().toLowerCase())?.key : undefined;
  const render = ({ name, detail }: Node) => (
    <span class="text">
      <b>{name}</b> <span class="dim">{detail}</span>
    </span>
  );
  return (
    <section>
      <div class="bar">
        <Search label="Search actors and controls" value={wanted} onChange={setWanted} />
      </div>
      <Tree label="Actors and controls" empty="Nothing matches." {...{ rows, chosen, current, folds, render }} onChoose={({ key }) => onChoose(key)} onEnter={({ key }) => onEnter(key)} />
    </section>
  );
}

const asText = (value: unknown) => (typeof value === "string" ? value : readable(JSON.parse(roundedJson(value))));

export function ActorFacts({ actor: { id, fields, motion } }: { actor: Actor }) {
  const [all, own] = [Array.from(motion), Object.entries(fields).filter(([name, value]) => name !== "parts" && value !== null)];
  const pairs: [string, string][] = [
    ["id", String(id)],
    ["location", numbers(all.slice(0, 3), 2)],
    ["rotation", numbers(rotator(all.slice(3, 7)), 1)],
    ["velocity", numbers(all.slice(7), 1)],
  ];
  return <Facts pairs={[...pairs, ...own.map(([name, value]): [string, string] => [name, asText(value)])]} />;
}

export function ElementFacts({ element: { rect, ...others } }: { element: UiElement }) {
  const pairs = Object.entries(others).map(([name, value]): [string, string] => [name, value === null ? "" : asText(value)]);
  return <Facts pairs={[...pairs, ["rect", numbers([rect.x, rect.y, rect.width, rect.height], 1)]]} />;
}
