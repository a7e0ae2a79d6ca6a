// Reads the motion that host/recording/src/changes.rs writes.

/** Each field's first channel, its last plus one, and its steps in a unit. */
const FIELDS = [
  [0, 3, 100],
  [3, 7, 8192],
  [7, 10, 10],
];
const CHANNELS = 10;
const FIRST_STEADY = 7;

export class Reader {
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  get isAtEnd() {
    return this.at >= this.bytes.length;
  }

  number() {
    let [number, weight] = [0, 1];
    for (; this.bytes[this.at] >= 128; weight *= 128) number += (this.bytes[this.at++] - 128) * weight;
    return number + (this.bytes[this.at++] ?? 0) * weight;
  }

  signed() {
    const number = this.number();
    return number % 2 ? -(number + 1) / 2 : number / 2;
  }
}

/** How many of the sorted `items` have a key of at most `limit`. */
export function countUpTo(items, limit, key = (item) => item) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(items[middle]) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where one actor was, on each frame that this changed. */
export class Track {
  frames = [];
  #values = new Float32Array(CHANNELS);
  #steps = new Float64Array(CHANNELS);
  #trends = new Float64Array(CHANNELS);

  read(reader, frame) {
    if (this.frames.at(-1) !== frame) this.frames.push(frame);
    const start = (this.frames.length - 1) * CHANNELS;
    if (start >= this.#values.length) {
      const larger = new Float32Array(2 * start);
      larger.set(this.#values);
      this.#values = larger;
    }
    const mask = reader.number();
    for (let field = 0; field < FIELDS.length; field++) {
      const [first, end, stepsInUnit] = FIELDS[field];
      for (let channel = first; channel < end; channel++) {
        const expected = channel < FIRST_STEADY ? this.#trends[channel] : 0;
        this.#trends[channel] = expected + ((mask >> field) & 1 ? reader.signed() : 0);
        this.#steps[channel] += this.#trends[channel];
        this.#values[start + channel] = this.#steps[channel] / stepsInUnit;
      }
    }
  }

  /** Its location, its rotation as a quaternion, and its velocity, in one array. */
  sample(index) {
    return this.#values.subarray(index * CHANNELS, (index + 1) * CHANNELS);
  }

  indexAt(frame) {
    return Math.max(0, countUpTo(this.frames, frame) - 1);
  }

  at(frame) {
    return this.sample(this.indexAt(frame));
  }
}
