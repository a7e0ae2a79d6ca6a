// Draws actors' parts, in the world's own axes and centimetres. All parts of one shape are one draw call.

import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  Color,
  CylinderGeometry,
  DoubleSide,
  EdgesGeometry,
  Group,
  InstancedMesh,
  type Intersection,
  LineBasicMaterial,
  LineSegments,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";

import type { Actor, Part } from "./actors";

/** With more parts of one shape, it is drawn coarsely. */
const CROWD = 200;
const OUTLINE = 0x1f7a72;
const MATERIALS = {
  solid: new MeshLambertMaterial(),
  mesh: new MeshLambertMaterial({ flatShading: true, side: DoubleSide }),
  flat: new MeshBasicMaterial({ transparent: true, opacity: 0.45, depthTest: false }),
  unseen: new MeshBasicMaterial({ visible: false }),
};
const BOX_EDGES = new EdgesGeometry(new BoxGeometry(1, 1, 1)).getAttribute("position");
const UNIT = new Vector3(1, 1, 1);

/** A part where it now is. */
export interface Piece {
  actor: Actor;
  shape: Part[0];
  color: number | null;
  matrix: Matrix4;
  /** Before `matrix`. */
  box: Box3;
}

export type Blobs = (key: string) => Uint8Array;

export const boundsOf = ({ box, matrix }: Piece): Box3 => box.clone().applyMatrix4(matrix);

function geometryOf([kind, first, second]: Part[0], sides: number, blob: Blobs): BufferGeometry {
  if (kind === "sphere") return new SphereGeometry(1, sides, (sides * 2) / 3);
  if (kind === "cylinder") return new CylinderGeometry(1, 1, 2, sides).rotateX(Math.PI / 2);
  if (kind === "capsule") return new CapsuleGeometry(Number(first), 2 * Number(second), sides / 3, sides).rotateX(Math.PI / 2);
  if (kind !== "mesh") return new BoxGeometry(2, 2, 2);
  const { buffer } = blob(String(first)).slice();
  const words = new Uint32Array(buffer, 0, buffer.byteLength >> 2);
  const corners = new Float32Array(buffer, 0, words.length).subarray(1, 1 + 3 * words[0]);
  return new BufferGeometry().setAttribute("position", new BufferAttribute(corners, 3)).setIndex(new BufferAttribute(words.subarray(1 + corners.length), 1));
}

export class Shapes extends Group {
  pieces: Piece[] = [];
  #geometries = new Map<string, BufferGeometry>();
  #batches = new Map<string, InstancedMesh>();
  #outlines = new LineSegments(new BufferGeometry(), new LineBasicMaterial({ color: OUTLINE, transparent: true, opacity: 0.7 }));

  constructor(private blob: Blobs) {
    super();
    this.add(this.#outlines);
    this.#outlines.frustumCulled = false;
  }

  show(actors: Actor[], isFlat: boolean): void {
    const [groups, used] = [new Map<string, Piece[]>(), new Set<BufferGeometry>()];
    this.pieces = actors.flatMap((actor) => this.#piecesOf(actor, used));
    for (const piece of this.pieces) {
      const material = isFlat ? "flat" : piece.color === null ? "unseen" : piece.shape[0] === "mesh" ? "mesh" : "solid";
      const key = `${material} ${piece.shape}`;
      (groups.get(key) ?? groups.set(key, []).get(key)!).push(piece);
    }
    for (const [key, batch] of this.#batches) {
      if ((groups.get(key)?.length ?? Infinity) <= batch.instanceMatrix.count) continue;
      batch.removeFromParent().dispose();
      this.#batches.delete(key);
    }
    for (const [key, pieces] of groups) this.#fill(key, pieces, used);
    for (const [key, geometry] of this.#geometries) {
      if (!used.has(geometry) && this.#geometries.delete(key)) geometry.dispose();
    }
    // Without its edges, a box's top cannot be told from a floor of the same colour.
    const hasEdges = isFlat || this.pieces.length <= CROWD;
    this.#outline(this.pieces.filter(({ color, shape }) => color === null || (hasEdges && shape[0] === "box")));
  }

  pieceAt({ object, instanceId }: Intersection): Piece {
    return object.userData.pieces[instanceId!];
  }

  get batches(): InstancedMesh[] {
    return [...this.#batches.values()];
  }

  #geometry(shape: Part[0], sides: number, used: Set<BufferGeometry>): BufferGeometry {
    // A live world's mesh comes a moment after its actor.
    const key = `${shape} ${shape[0] === "mesh" ? this.blob(String(shape[1])).length : sides}`;
    if (!this.#geometries.has(key)) this.#geometries.set(key, geometryOf(shape, sides, this.blob)).get(key)!.computeBoundingBox();
    used.add(this.#geometries.get(key)!);
    return this.#geometries.get(key)!;
  }

  #piecesOf(actor: Actor, used: Set<BufferGeometry>): Piece[] {
    const rotation = new Quaternion().fromArray(actor.motion as number[], 3).normalize();
    const pose = new Matrix4().compose(new Vector3().fromArray(actor.motion), rotation, UNIT);
    return (actor.fields.parts ?? []).map(([shape, [a, b, c, d, e, f, g, h, i, x, y, z], color]) => {
      const matrix = new Matrix4(a, d, g, x, b, e, h, y, c, f, i, z, 0, 0, 0, 1).premultiply(pose);
      return { actor, shape, color, matrix, box: this.#geometry(shape, 24, used).boundingBox! };
    });
  }

  #fill(key: string, pieces: Piece[], used: Set<BufferGeometry>): void {
    const geometry = this.#geometry(pieces[0].shape, pieces.length > CROWD ? 9 : 24, used);
    const material = MATERIALS[key.split(" ")[0] as keyof typeof MATERIALS];
    const batch = this.#batches.get(key) ?? new InstancedMesh(geometry, material, 2 * pieces.length);
    const paint = new Color();
    pieces.forEach(({ matrix, color }, index) => {
      batch.setMatrixAt(index, matrix);
      batch.setColorAt(index, paint.set(color ?? OUTLINE));
    });
    batch.instanceMatrix.needsUpdate = batch.instanceColor!.needsUpdate = true;
    Object.assign(batch, { geometry, count: pieces.length, userData: { pieces }, frustumCulled: false, boundingSphere: null });
    if (!this.#batches.has(key)) this.add(this.#batches.set(key, batch).get(key)!);
  }

  #outline(pieces: Piece[]): void {
    const corners = new Float32Array(3 * BOX_EDGES.count * pieces.length);
    const [corner, size, centre] = [new Vector3(), new Vector3(), new Vector3()];
    pieces.forEach(({ box, matrix }, index) => {
      box.getSize(size);
      box.getCenter(centre);
      for (let at = 0; at < BOX_EDGES.count; at++) {
        corner.fromBufferAttribute(BOX_EDGES, at).multiply(size).add(centre).applyMatrix4(matrix);
        corner.toArray(corners, 3 * (index * BOX_EDGES.count + at));
      }
    });
    this.#outlines.geometry.dispose();
    this.#outlines.geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(corners, 3));
  }
}
