// Actors at one moment, in 3D or from above, with their trails and names.

import {
  Box3,
  Box3Helper,
  BufferGeometry,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Line,
  LineBasicMaterial,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";

import { type Actor, hasSize, nameOf } from "./actors";
import { Camera } from "./camera";
import { type Blobs, boundsOf, type Piece, Shapes } from "./shapes";

/** More would make the page crawl. Those that move come first. */
const SHOWN_MAX = 4000;
const TRAILS_MAX = 100;
const LABELS_MAX = 60;
/** Anything wider, in cm, is a floor or a sky, and framing it would shrink all else to dots. */
const SUBJECT_WIDTH_MAX = 5000;
const HIGHLIGHT = 0xe8590c;
const TRAIL_MATERIALS = [0x1c7ed6, HIGHLIGHT].map((color) => new LineBasicMaterial({ color, depthTest: false }));

export interface View {
  actors: Actor[];
  chosen: number | undefined;
  isFlat: boolean;
  follows: boolean;
  showsTrails: boolean;
}

const sizeOf = (piece: Piece) => boundsOf(piece).getSize(new Vector3()).length();
const moves = ({ trail, motion }: Actor) => Boolean(trail || motion[7] || motion[8] || motion[9]);

export class Stage {
  camera: Camera;
  #renderer = new WebGLRenderer({ antialias: true });
  #scene = new Scene();
  #root = new Group();
  #shapes: Shapes;
  #trails = new Group();
  #marker = new Box3Helper(new Box3(), HIGHLIGHT);
  #labels = Object.assign(document.createElement("div"), { className: "labels" });
  #view?: View;
  #resizer = new ResizeObserver(() => this.#resize());
  /** Until the user moves the camera, it is framed anew whenever its size changes. */
  #isFramed = false;
  #isTouched = false;

  /** Throws if the browser has no WebGL. */
  constructor(private host: HTMLElement, blob: Blobs) {
    this.#renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    host.append(this.#renderer.domElement, this.#labels);
    this.#shapes = new Shapes(blob);
    // From Z up, left-handed and in centimetres, to Y up, right-handed and in metres.
    this.#root.matrixAutoUpdate = false;
    this.#root.matrix.set(0.01, 0, 0, 0, 0, 0, 0.01, 0, 0, 0.01, 0, 0, 0, 0, 0, 1);
    const sun = new DirectionalLight(0xffffff, 1.5);
    sun.position.set(-0.45, 0.84, -0.3);
    this.#scene.background = new Color(0xdde6ef);
    // Last, or the floor would be drawn over them.
    this.#trails.renderOrder = this.#marker.renderOrder = 1;
    Object.assign(this.#marker.material, { depthTest: false, transparent: true });
    this.#scene.add(this.#root.add(this.#shapes, this.#trails, this.#marker), sun, new HemisphereLight(0xffffff, 0x70757d, 1.7));
    this.#scene.updateMatrixWorld(true);
    this.camera = this.#newCamera(false);
    this.#resizer.observe(host);
  }

  dispose(): void {
    this.#resizer.disconnect();
    this.camera.controls.dispose();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  show(view: View): void {
    const { chosen, isFlat, follows, showsTrails } = (this.#view = view);
    const rank = (actor: Actor) => (actor.id === chosen ? 2 : Number(moves(actor)));
    const actors = view.actors.toSorted((one, other) => rank(other) - rank(one)).slice(0, SHOWN_MAX);
    this.#shapes.show(actors, isFlat);
    this.#drawTrails(showsTrails ? actors.filter((actor) => actor.trail).slice(0, TRAILS_MAX) : [], chosen);
    this.#marker.box.makeEmpty();
    for (const piece of this.#shapes.pieces) if (piece.actor.id === chosen) this.#marker.box.union(boundsOf(piece));
    this.#marker.visible = !this.#marker.box.isEmpty();
    if (isFlat !== this.camera.isFlat) {
      this.camera.controls.dispose();
      [this.camera, this.#isFramed] = [this.#newCamera(isFlat), false];
    }
    if (!this.#isFramed) this.frameAll();
    if (follows && chosen !== undefined && actors[0]?.id === chosen) this.camera.moveTo(this.#placeOf(actors[0]));
    this.#render();
  }

  /** Turns the camera to all that is shown, but for floors. */
  frameAll(): void {
    const [whole, { pieces }] = [new Box3(), this.#shapes];
    const subjects = pieces.filter((piece) => sizeOf(piece) < SUBJECT_WIDTH_MAX && hasSize(piece.actor));
    for (const piece of subjects) whole.union(boundsOf(piece));
    for (const trail of this.#trails.children as Line[]) whole.union(new Box3().setFromBufferAttribute(trail.geometry.attributes.position as never));
    [this.#isFramed, this.#isTouched] = [subjects.length > 0, false];
    if (whole.isEmpty()) whole.expandByPoint(new Vector3()).expandByScalar(300);
    this.camera.fit(whole.applyMatrix4(this.#root.matrix));
    this.#render();
  }

  /** The smallest that is at a point of the element, and that nothing solid hides. */
  actorAt(x: number, y: number): Actor | undefined {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / this.host.clientWidth - 1, 1 - (2 * y) / this.host.clientHeight), this.camera.lens);
    const hit = caster.intersectObjects(this.#shapes.batches).map((it) => this.#shapes.pieceAt(it));
    const solid = this.camera.isFlat ? -1 : hit.findIndex((piece) => piece.color !== null);
    const seen = solid < 0 ? hit : hit.slice(0, solid + 1);
    return seen.toSorted((one, other) => Number(hasSize(other.actor)) - Number(hasSize(one.actor)) || sizeOf(one) - sizeOf(other))[0]?.actor;
  }

  press(event: KeyboardEvent): boolean {
    const isTaken = this.camera.press(event);
    this.#isTouched ||= isTaken;
    return isTaken;
  }

  #newCamera(isFlat: boolean): Camera {
    const camera = new Camera(this.host, isFlat);
    camera.resize(this.host.clientWidth / this.host.clientHeight || 1);
    camera.controls.addEventListener("start", () => (this.#isTouched = true));
    camera.controls.addEventListener("change", () => this.#render());
    return camera;
  }

  #placeOf(actor: Actor): Vector3 {
    return new Vector3().fromArray(actor.motion).applyMatrix4(this.#root.matrix);
  }

  #drawTrails(actors: Actor[], chosen: number | undefined): void {
    for (const trail of this.#trails.children as Line[]) trail.geometry.dispose();
    this.#trails.clear();
    for (const { id, trail } of actors) {
      const points = trail!().map((point) => new Vector3(...point));
      if (points.length > 1) this.#trails.add(new Line(new BufferGeometry().setFromPoints(points), TRAIL_MATERIALS[Number(id === chosen)]));
    }
  }

  /** From above all have names, as far as there is room. In 3D only the chosen one has. */
  #drawLabels({ actors, chosen, isFlat }: View): void {
    const named = [...actors.filter(({ id }) => id === chosen), ...(isFlat ? actors.filter(hasSize).slice(0, SHOWN_MAX) : [])];
    const [places, labels]: [number[][], HTMLElement[]] = [[], []];
    for (const actor of named) {
      const { x, y, z } = this.#placeOf(actor).project(this.camera.lens);
      const [left, top] = [((1 + x) / 2) * this.host.clientWidth, ((1 - y) / 2) * this.host.clientHeight];
      const isTaken = places.some((place) => Math.abs(place[0] - left) < 60 && Math.abs(place[1] - top) < 16);
      if (isTaken || Math.max(Math.abs(x), Math.abs(y), z) > 1 || places.push([left, top]) > LABELS_MAX) continue;
      labels.push(Object.assign(document.createElement("span"), { textContent: nameOf(actor) }));
      Object.assign(labels.at(-1)!.style, { left: `${left}px`, top: `${top}px` });
    }
    this.#labels.replaceChildren(...labels);
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.host;
    if (width === 0 || height === 0) return;
    this.#renderer.setSize(width, height, false);
    this.camera.resize(width / height);
    if (!this.#isTouched && !this.#view?.follows) this.frameAll();
    this.#render();
  }

  #isRenderDue = false;

  /** Once, however many things have changed. */
  #render(): void {
    if (this.#isRenderDue) return;
    this.#isRenderDue = true;
    queueMicrotask(() => {
      this.#isRenderDue = false;
      if (!this.#view || this.host.clientWidth === 0) return;
      this.#renderer.render(this.#scene, this.camera.lens);
      this.#drawLabels(this.#view);
    });
  }
}
