// The scene in 3D: actors on one frame, their trails, and a camera that orbits and follows.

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
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import { Shapes } from "./shapes.js";

/** More would make the page crawl. Those that move come first. */
const SHOWN_MAX = 4000;
const TRAILS_MAX = 100;
const TRAIL_SECONDS = 10;
const TRAIL_POINTS_MAX = 300;
/** Anything wider, in metres, is a floor or a sky, and framing it would shrink all else to dots. */
const SUBJECT_WIDTH_MAX = 50;
const HIGHLIGHT = 0xe8590c;
const TRAIL_MATERIALS = [0x1c7ed6, HIGHLIGHT].map((color) => new LineBasicMaterial({ color, depthTest: false }));

export class Stage {
  #scene = new Scene();
  #camera = new PerspectiveCamera(45, 1, 0.05, 5000);
  #root = new Group();
  #trails = new Group();
  #marker = new Box3Helper(new Box3(), HIGHLIGHT);
  #objects = new Map();
  #followed = null;

  /** Throws if the browser has no WebGL. */
  constructor(canvas, blob, onPick) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, preserveDrawingBuffer: true });
    this.renderer.setPixelRatio(devicePixelRatio);
    this.shapes = new Shapes(blob);
    // From Z up, left-handed and in centimetres, to Y up, right-handed and in metres.
    this.#root.matrixAutoUpdate = false;
    this.#root.matrix.set(0.01, 0, 0, 0, 0, 0, 0.01, 0, 0, 0.01, 0, 0, 0, 0, 0, 1);
    const sun = new DirectionalLight(0xffffff, 1.5);
    sun.position.set(-0.45, 0.84, -0.3);
    this.#scene.background = new Color(0xdde6ef);
    // Last, or the floor would be drawn over them.
    this.#trails.renderOrder = 1;
    this.#scene.add(this.#root.add(this.#trails), this.#marker, sun, new HemisphereLight(0xffffff, 0x70757d, 1.7));
    this.controls = new OrbitControls(this.#camera, canvas);
    this.controls.addEventListener("change", () => this.#render());
    new ResizeObserver(() => this.#resize(canvas)).observe(canvas);

    let pressedAt = [0, 0];
    canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => (pressedAt = [offsetX, offsetY]));
    canvas.addEventListener("pointerup", ({ offsetX: x, offsetY: y }) => {
      if (Math.hypot(x - pressedAt[0], y - pressedAt[1]) > 3) return;
      onPick(this.#pick(new Vector2((2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight)));
    });
  }

  show({ world, frame, actor: chosen, follows, showsTrails }) {
    const rank = (actor) => (actor === chosen ? 2 : Number(actor.track.frames.length > 1));
    const actors = new Set(world.actorsAt(frame).toSorted((a, b) => rank(b) - rank(a)).slice(0, SHOWN_MAX));
    for (const [actor, object] of this.#objects) {
      if (actors.has(actor) && object.userData.parts === actor.fieldsAt(frame).parts) continue;
      object.removeFromParent();
      this.#objects.delete(actor);
    }
    for (const actor of actors) this.#place(actor, frame);
    const trailed = showsTrails ? [...actors].filter(rank).slice(0, TRAILS_MAX) : [];
    this.#drawTrails(trailed, chosen, frame - TRAIL_SECONDS * world.frameRate, frame);
    this.#scene.updateMatrixWorld(true);

    const object = this.#objects.get(chosen);
    this.#marker.visible = Boolean(object);
    if (object) this.#marker.box.setFromObject(object);
    const goal = follows && object ? object.getWorldPosition(new Vector3()) : null;
    if (goal) {
      this.#camera.position.add(goal.clone().sub(this.#followed ?? this.controls.target));
      this.controls.target.add(goal.clone().sub(this.#followed ?? this.controls.target));
      this.controls.update();
    }
    this.#followed = goal;
    this.#render();
  }

  /** Turns the camera to all that is shown, but for floors. */
  frameAll() {
    const whole = new Box3();
    for (const object of [...this.#objects.values(), ...this.#trails.children]) {
      const box = new Box3().setFromObject(object);
      if (box.getSize(new Vector3()).length() < SUBJECT_WIDTH_MAX) whole.union(box);
    }
    const distance = Math.max(5, 1.1 * whole.getSize(new Vector3()).length());
    whole.getCenter(this.controls.target);
    this.#camera.position.set(-0.3, 1, 0.55).setLength(distance).add(this.controls.target);
    Object.assign(this.#camera, { near: distance / 200, far: Math.max(1000, distance * 50) });
    this.#camera.updateProjectionMatrix();
    this.controls.update();
    this.#render();
  }

  #place(actor, frame) {
    if (!this.#objects.has(actor)) {
      const { parts } = actor.fieldsAt(frame);
      this.#root.add(this.#objects.set(actor, this.shapes.build(parts)).get(actor));
      this.#objects.get(actor).userData = { actor, parts };
    }
    const [object, motion] = [this.#objects.get(actor), actor.track.at(frame)];
    object.position.fromArray(motion);
    object.quaternion.fromArray(motion, 3).normalize();
  }

  #drawTrails(actors, chosen, firstFrame, lastFrame) {
    for (const trail of this.#trails.children) trail.geometry.dispose();
    this.#trails.clear();
    for (const actor of actors) {
      const [first, last] = [firstFrame, lastFrame].map((frame) => actor.track.indexAt(frame));
      const [points, stride] = [[], Math.ceil((last - first + 1) / TRAIL_POINTS_MAX)];
      for (let at = last; at >= first; at -= stride) points.push(new Vector3().fromArray(actor.track.sample(at)));
      const material = TRAIL_MATERIALS[Number(actor === chosen)];
      if (points.length > 1) this.#trails.add(new Line(new BufferGeometry().setFromPoints(points), material));
    }
  }

  #pick(point) {
    const caster = new Raycaster();
    caster.setFromCamera(point, this.#camera);
    const hit = caster.intersectObjects([...this.#objects.values()]).find(({ object }) => object.isMesh);
    return hit?.object.parent.userData.actor ?? null;
  }

  #resize({ clientWidth, clientHeight }) {
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.#camera.aspect = clientWidth / Math.max(1, clientHeight);
    this.#camera.updateProjectionMatrix();
    this.#render();
  }

  #render() {
    this.renderer.render(this.#scene, this.#camera);
  }
}
