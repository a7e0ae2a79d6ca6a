// What is shown of the chosen step, the chosen actor and the latest pictures.

import { element, facts, readable, readableText } from "./dom.js";

const CONTEXT_LINES = 5;

function source(location, files = {}) {
  const [, path, line] = /^(.*):(\d+)$/s.exec(location ?? "") ?? [];
  const file = Object.keys(files).find((name) => name === path) ?? Object.keys(files).find((it) => it.endsWith(path));
  if (file === undefined) return null;
  const first = Math.max(1, line - CONTEXT_LINES);
  const lines = files[file].split(/\r\n?|\n/).slice(first - 1, Number(line) + CONTEXT_LINES);
  const row = (text, index) =>
    element(first + index === Number(line) ? "div.here" : "div", element("span", first + index), text.slice(0, 500));
  return element("pre.source", ...lines.map(row));
}

export function picture({ blob, width, height }, recording, shownWidth = width) {
  const [bytes, canvas] = [recording.blob(blob), element("canvas.picture")];
  Object.assign(canvas, { width: shownWidth, height: Math.round((height * shownWidth) / width) });
  const pen = canvas.getContext("2d");
  if (bytes.length === 4 * width * height) pen.putImageData(new ImageData(new Uint8ClampedArray(bytes), width), 0, 0);
  else createImageBitmap(new Blob([bytes])).then((image) => pen.drawImage(image, 0, 0, canvas.width, canvas.height), console.warn);
  return canvas;
}

export function describeStep(step, recording) {
  if (!step) return [element("p.hint", "Choose a step in the list or on the timeline.")];
  const { report = {}, start, end } = step;
  const block = (name, text) => (text && text !== "null" ? [element("h3", name), element("pre", text)] : []);
  const location = step.location ?? report.location;
  return [
    element(step.failed ? "p.title.failed" : "p.title", step.title),
    facts([
      [start === end ? "frame" : "frames", start === end ? start : `${start} to ${end}`],
      ["by", step.by],
      ["outcome", step.isRunning ? "still running at the end" : report.outcome],
      ["expected", report.expected],
      ["actual", report.actual],
      ["at", location],
    ]),
    source(location, step.files),
    ...block("Parameters", readableText(step.parameters)),
    ...block("Reply", readableText(step.reply)),
    ...block("Error", step.error),
    ...block("Data", readableText(step.data)),
    ...block("Result", readableText(report.result)),
    ...block("Stack", report.stack),
    ...(step.pictures ?? []).map((it) => picture(it, recording)),
  ].filter(Boolean);
}

/** Pitch, yaw and roll, as commands give them. */
function rotator([x, y, z, w]) {
  const squared = x * x + y * y + z * z + w * w || 1;
  const pitch = Math.asin(Math.max(-1, Math.min(1, (2 * (x * z - w * y)) / squared)));
  const yaw = Math.atan2(2 * (x * y + w * z), w * w + x * x - y * y - z * z);
  const roll = -Math.atan2(2 * (y * z + w * x), w * w - x * x - y * y + z * z);
  return [pitch, yaw, roll].map((radians) => (radians * 180) / Math.PI);
}

export function describeActor(actor, frame) {
  if (!actor) return [element("p.hint", "Choose an actor here or in the scene.")];
  if (!actor.existsAt(frame)) return [element("p.hint", `It does not exist on frame ${frame}.`)];
  const motion = [...actor.track.at(frame)];
  const numbers = (list, digits) => `[${list.map((number) => Number(number.toFixed(digits))).join(", ")}]`;
  const fields = Object.entries(actor.fieldsAt(frame)).filter(([name, value]) => name !== "parts" && value !== null);
  return [
    facts([
      ["id", actor.id],
      ["location", numbers(motion.slice(0, 3), 2)],
      ["rotation", numbers(rotator(motion.slice(3, 7)), 1)],
      ["velocity", numbers(motion.slice(7), 1)],
      ...fields.map(([name, value]) => [name, typeof value === "string" ? value : readable(value)]),
    ]),
  ];
}
