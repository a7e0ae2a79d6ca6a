// What a world holds at one moment, whether it is live or recorded.

/** A shape with its sizes or its mesh's key, three axes and a translation, and a colour unless it is an outline. */
export type Part = [[string, ...(string | number)[]], number[], number | null];

export interface Fields {
  name?: string;
  class?: string;
  parent?: number | null;
  parts?: Part[];
  [other: string]: unknown;
}

export interface Actor {
  id: number;
  fields: Fields;
  /** Its location, its rotation as a quaternion, and its velocity. */
  motion: ArrayLike<number>;
  /** Where it has lately been. */
  trail?: () => number[][];
}

export interface UiElement {
  role: string;
  name: string;
  path: string;
  text: string;
  label: string;
  value: unknown;
  enabled: boolean;
  focused: boolean;
  rect: { x: number; y: number; width: number; height: number };
}

/** What the player sees, as far as that is known. */
export interface Screen {
  size: [number, number];
  elements: UiElement[];
  picture?: string;
}

/** An actor's id, or a control's path. */
export type Thing = number | string;

export const nameOf = ({ id, fields }: Pick<Actor, "id" | "fields">): string => String(fields.name ?? id);

const SHOWN_ONLY = new Set(["generic", "paragraph", "img", "separator", "progressbar", "group", "dialog"]);

export const isControl = ({ role }: UiElement): boolean => !SHOWN_ONLY.has(role);

/** A 2D game lies in the floor, and has no thickness. */
export function isFlat(actors: Actor[]): boolean {
  const isThin = ([[shape], transform]: Part) => shape === "sphere" || (Math.abs(transform[8]) <= 1 && transform[11] === 0);
  const liesFlat = ({ motion, fields }: Actor) => motion[2] === 0 && motion[3] === 0 && motion[4] === 0 && (fields.parts ?? []).every(isThin);
  return actors.some(hasSize) && actors.every(liesFlat);
}

/** A game's actor that has none is marked by a ball of 8 cm. */
export const hasSize = ({ fields }: Actor): boolean => (fields.parts ?? []).some(([[shape], transform]) => shape !== "sphere" || transform[0] !== 8);

/** Pitch, yaw and roll, as commands give them. */
export function rotator([x, y, z, w]: number[]): number[] {
  const squared = x * x + y * y + z * z + w * w || 1;
  const pitch = Math.asin(Math.max(-1, Math.min(1, (2 * (x * z - w * y)) / squared)));
  const yaw = Math.atan2(2 * (x * y + w * z), w * w + x * x - y * y - z * z);
  const roll = -Math.atan2(2 * (y * z + w * x), w * w - x * x - y * y + z * z);
  return [pitch, yaw, roll].map((radians) => (radians * 180) / Math.PI);
}
