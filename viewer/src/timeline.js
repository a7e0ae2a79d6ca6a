// Each command and script as a bar over the frames. Clicking picks one, dragging scrubs, and the wheel zooms.

const ROW = 16;
const ROWS = 6;
const TOP = 26;
const COLORS = { script: "#868e96", command: "#1c7ed6", failed: "#e03131", chosen: "#e8590c" };
const TICK_COLORS = { log: "#868e96", assertion: "#2f9e44", event: "#9c36b5", failure: COLORS.failed };

export class Timeline {
  #bars = [];
  #picture = document.createElement("canvas");

  constructor(canvas, { onSeek, onPick }) {
    this.canvas = canvas;
    const frameAt = ({ offsetX }) => Math.round(this.from + (offsetX / canvas.clientWidth) * this.span);
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      onPick(this.#barAt(event)?.step, frameAt(event));
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.buttons) onSeek(frameAt(event));
      else canvas.title = this.#barAt(event)?.step.title ?? "";
    });
    canvas.addEventListener("wheel", (event) => this.#zoom(event), { passive: false });
    new ResizeObserver(() => this.#paint()).observe(canvas);
  }

  open(world) {
    this.world = world;
    [this.from, this.span] = [world.firstFrame, world.lastFrame - world.firstFrame + 1];
    this.#paint();
  }

  show({ frame, step }) {
    Object.assign(this, { frame, step });
    const pen = this.canvas.getContext("2d");
    [this.canvas.width, this.canvas.height] = [this.#picture.width, this.#picture.height];
    pen.drawImage(this.#picture, 0, 0);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.fillStyle = pen.strokeStyle = COLORS.chosen;
    pen.lineWidth = 2;
    const bar = this.#bars.find((it) => it.step === step);
    if (bar) pen.strokeRect(bar.left, TOP + bar.row * ROW, bar.width, ROW - 2);
    pen.fillRect(this.#x(frame) - 1, 0, 2, this.canvas.clientHeight);
  }

  #x(frame) {
    return 2 + ((frame - this.from) / this.span) * (this.canvas.clientWidth - 6);
  }

  #barAt({ offsetX: x, offsetY: y }) {
    const row = Math.floor((y - TOP) / ROW);
    return this.#bars.findLast((bar) => bar.row === row && x >= bar.left - 1 && x <= bar.left + bar.width + 1);
  }

  #zoom(event) {
    event.preventDefault();
    const { firstFrame, lastFrame } = this.world;
    const [whole, share] = [lastFrame - firstFrame + 1, event.offsetX / this.canvas.clientWidth];
    const span = Math.min(whole, Math.max(10, this.span * Math.exp(event.deltaY / 400)));
    this.from = Math.min(firstFrame + whole - span, Math.max(firstFrame, this.from + (this.span - span) * share));
    this.span = span;
    this.#paint();
  }

  #paint() {
    if (!this.world) return;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    [this.#picture.width, this.#picture.height] = [width, height].map((side) => Math.max(1, side * devicePixelRatio));
    const pen = this.#picture.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "11px system-ui, sans-serif";
    this.#paintRuler(pen, width, height);
    const rowEnds = Array.from({ length: ROWS }, () => -Infinity);
    this.#bars = [];
    for (const step of this.world.steps) {
      const [left, right] = [Math.max(0, this.#x(step.start)), Math.min(width, this.#x(step.end))];
      if (left > right) continue;
      if (step.kind in TICK_COLORS) {
        pen.fillStyle = TICK_COLORS[step.kind];
        pen.fillRect(left - 1, TOP - 10, 3, 7);
        continue;
      }
      // What takes no time shares the last row.
      const free = step.end === step.start ? -1 : rowEnds.findIndex((end) => end <= left);
      const bar = { step, left, width: Math.max(3, right - left), row: free < 0 ? ROWS - 1 : free };
      rowEnds[bar.row] = Math.max(rowEnds[bar.row], left + bar.width);
      this.#bars.push(bar);
      pen.fillStyle = COLORS[step.failed ? "failed" : step.kind];
      pen.fillRect(left, TOP + bar.row * ROW, bar.width - 1, ROW - 2);
      pen.fillStyle = "#fff";
      const label = step.title.slice(0, Math.floor((bar.width - 8) / 6.5));
      if (bar.width > 30) pen.fillText(label, left + 4, TOP + bar.row * ROW + 11, bar.width - 8);
    }
    this.show(this);
  }

  #paintRuler(pen, width, height) {
    const least = Math.max(1, (this.span * 90) / Math.max(1, width));
    const decade = 10 ** Math.floor(Math.log10(least));
    const interval = decade * [1, 2, 5, 10].find((factor) => decade * factor >= least);
    for (let frame = Math.ceil(this.from / interval) * interval; frame < this.from + this.span; frame += interval) {
      pen.fillStyle = "#8884";
      pen.fillRect(this.#x(frame), 0, 1, height);
      pen.fillStyle = "#868e96";
      pen.fillText(String(frame), this.#x(frame) + 4, 11);
    }
  }
}
