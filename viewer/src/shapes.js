// Turns an actor's parts into three.js objects, in the world's own axes and centimetres.

import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  DoubleSide,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
} from "three";

const OUTLINE = new LineBasicMaterial({ color: 0x2aa198, transparent: true, opacity: 0.6 });

function remembered(known, key, make) {
  if (!known.has(key)) known.set(key, make());
  return known.get(key);
}

export class Shapes {
  #geometries = new Map();
  #materials = new Map();

  constructor(blob) {
    this.blob = blob;
  }

  build(parts) {
    const group = new Group();
    for (const [shape, [a, b, c, d, e, f, g, h, i, x, y, z], color] of parts ?? []) {
      const geometry = remembered(this.#geometries, shape.join(), () => this.#geometry(...shape));
      const piece =
        color === null
          ? new LineSegments(remembered(this.#geometries, geometry, () => new EdgesGeometry(geometry, 20)), OUTLINE)
          : new Mesh(geometry, this.#material(color, shape[0] === "mesh"));
      piece.matrixAutoUpdate = false;
      piece.matrix.set(a, d, g, x, b, e, h, y, c, f, i, z, 0, 0, 0, 1);
      group.add(piece);
    }
    return group;
  }

  #material(color, flatShading) {
    const make = () => new MeshLambertMaterial({ color, flatShading, ...(flatShading && { side: DoubleSide }) });
    return remembered(this.#materials, `${color} ${flatShading}`, make);
  }

  #geometry(kind, first, second) {
    if (kind === "sphere") return new SphereGeometry(1, 24, 16);
    if (kind === "cylinder") return new CylinderGeometry(1, 1, 2, 24).rotateX(Math.PI / 2);
    if (kind === "capsule") return new CapsuleGeometry(first, 2 * second, 8, 24).rotateX(Math.PI / 2);
    if (kind !== "mesh") return new BoxGeometry(2, 2, 2);
    const { buffer } = this.blob(first).slice();
    const words = new Uint32Array(buffer, 0, buffer.byteLength >> 2);
    const corners = new Float32Array(buffer, 0, words.length).subarray(1, 1 + 3 * words[0]);
    return new BufferGeometry()
      .setAttribute("position", new BufferAttribute(corners, 3))
      .setIndex(new BufferAttribute(words.subarray(1 + corners.length), 1));
  }
}
