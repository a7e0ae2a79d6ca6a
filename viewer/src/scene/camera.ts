// A camera that orbits the scene, or looks straight down on it. It is in three.js's axes and metres.

import { type Box3, MOUSE, OrthographicCamera, PerspectiveCamera, Sphere, TOUCH, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const FIELD_OF_VIEW = 45;
const KEY_ANGLE = 0.12;
const KEY_PIXELS = 30;
const KEY_ZOOM = 0.85;

export class Camera {
  readonly lens: PerspectiveCamera | OrthographicCamera;
  readonly controls: OrbitControls;
  #aspect = 1;

  constructor(element: HTMLElement, readonly isFlat: boolean) {
    this.lens = isFlat ? new OrthographicCamera() : new PerspectiveCamera(FIELD_OF_VIEW);
    this.controls = new OrbitControls(this.lens, element);
    if (isFlat) {
      this.controls.enableRotate = false;
      this.controls.mouseButtons.LEFT = MOUSE.PAN;
      this.controls.touches.ONE = TOUCH.PAN;
    }
  }

  resize(aspect: number): void {
    this.#aspect = aspect;
    Object.assign(this.lens, this.isFlat ? { left: -aspect, right: aspect, top: 1, bottom: -1 } : { aspect });
    this.lens.updateProjectionMatrix();
  }

  /** Has all of a box in view, however narrow that is. */
  fit(box: Box3): void {
    const [size, { center, radius }] = [box.getSize(new Vector3()), box.getBoundingSphere(new Sphere())];
    const halfAngle = Math.atan(Math.tan((FIELD_OF_VIEW * Math.PI) / 360) * Math.min(1, this.#aspect));
    const distance = Math.max(2, radius) / Math.sin(halfAngle);
    // From above, X is to the right and the world's Y is down, as on a 2D game's screen.
    const way = this.isFlat ? new Vector3(0, 1, 1e-5) : new Vector3(-0.3, 1, 0.55);
    this.lens.zoom = this.isFlat ? 1.8 / Math.max(1, size.z, size.x / this.#aspect) : 1;
    this.controls.target.copy(center);
    this.lens.position.copy(way.setLength(distance).add(center));
    Object.assign(this.lens, { near: distance / 200, far: Math.max(1000, distance * 50) }).updateProjectionMatrix();
    this.controls.update();
  }

  moveTo(place: Vector3): void {
    this.lens.position.add(place.clone().sub(this.controls.target));
    this.controls.target.copy(place);
    this.controls.update();
  }

  /** Tells whether it is one of the camera's keys. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const ways: Record<string, number[]> = { a: [1, 0], d: [-1, 0], w: [0, 1], s: [0, -1] };
    const way = ways[{ ArrowLeft: "a", ArrowRight: "d", ArrowUp: "w", ArrowDown: "s" }[key] ?? key.toLowerCase()];
    if (key === "+" || key === "=") this.controls.dollyIn(KEY_ZOOM);
    else if (key === "-") this.controls.dollyOut(KEY_ZOOM);
    else if (!Array.isArray(way)) return false;
    else if (shiftKey || this.isFlat) this.controls.pan(way[0] * KEY_PIXELS, way[1] * KEY_PIXELS);
    else if (way[0]) this.controls.rotateLeft(way[0] * KEY_ANGLE);
    else this.controls.rotateUp(way[1] * KEY_ANGLE);
    this.controls.update();
    return true;
  }
}
