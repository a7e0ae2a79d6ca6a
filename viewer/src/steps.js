// The list of steps. Only those near the chosen frame are in the page, since there may be a million.

import { element, readableText } from "./dom.js";
import { countUpTo } from "./motion.js";

const ROWS_MAX = 400;
const MARKS = { command: "▸", script: "≡", log: "¶", assertion: "✓", event: "◆", failure: "✕" };

export class StepList {
  #rows = new Map();

  constructor(list, filter, onPick) {
    Object.assign(this, { list, filter, onPick });
    filter.addEventListener("input", () => {
      this.open(this.world);
      this.show(this.view);
    });
  }

  open(world) {
    const wanted = this.filter.value.toLowerCase();
    const text = (step) => `${step.kind} ${step.title} ${step.parameters ?? step.data ?? ""}`.toLowerCase();
    Object.assign(this, { world, steps: world.steps.filter((step) => !wanted || text(step).includes(wanted)) });
    this.#rows.clear();
    this.list.replaceChildren();
  }

  show(view) {
    const { frame, step: chosen } = (this.view = view);
    const isChosenNow = chosen && chosen.start <= frame && frame <= chosen.end;
    const passed = isChosenNow
      ? countUpTo(this.steps, chosen.index, (step) => step.index)
      : countUpTo(this.steps, frame, (step) => step.start);
    const current = Math.max(0, passed - 1);
    if (!this.#rows.has(this.steps[current])) this.#fill(current);
    for (const [step, row] of this.#rows) {
      row.classList.toggle("chosen", step === chosen);
      row.classList.toggle("later", step.start > frame);
    }
    this.#rows.get(this.steps[current])?.scrollIntoView({ block: "nearest" });
  }

  #fill(middle) {
    const first = Math.max(0, Math.min(middle - ROWS_MAX / 2, this.steps.length - ROWS_MAX));
    this.#rows = new Map(this.steps.slice(first, first + ROWS_MAX).map((step) => [step, this.#row(step)]));
    const more = (count, words, step) => {
      const button = element("button.more", `${count} ${words}`);
      button.addEventListener("click", () => this.onPick(step));
      return count > 0 ? [button] : [];
    };
    const later = more(this.steps.length - first - ROWS_MAX, "later", this.steps[first + ROWS_MAX]);
    this.list.replaceChildren(...more(first, "earlier", this.steps[first - 1]), ...this.#rows.values(), ...later);
  }

  #row(step) {
    const detail = step.location ?? readableText(step.parameters ?? step.data ?? "").replace(/^(null|\{\})$/, "");
    const row = element(
      `button.step.${step.kind}${step.failed ? ".failed" : ""}`,
      element("span.frame", step.start),
      element("span.mark", MARKS[step.kind]),
      element("span.text", element("b", step.title.slice(0, 200)), " ", element("i", detail.slice(0, 200))),
    );
    row.addEventListener("click", () => this.onPick(step));
    return row;
  }
}
