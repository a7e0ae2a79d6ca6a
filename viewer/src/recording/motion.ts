// Reads the motion that host/recording/src/changes.rs writes.

/** Each field's first channel, its last plus one, and its steps in a unit. */
const FIELDS = [
  [0, 3, 100],
  [3, 7, 8192],
  [7, 10, 10],
];
const CHANNELS = 10;
const FIRST_STEADY = 7;
/** So many of the channels, the location's, need more digits than a 32-bit float has. */
const WIDE = 3;

export class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  number(): number {
    let [number, weight] = [0, 1];
    for (; this.bytes[this.at] >= 128; weight *= 128) number += (this.bytes[this.at++] - 128) * weight;
    return number + (this.bytes[this.at++] ?? 0) * weight;
  }

  signed(): number {
    const number = this.number();
    return number % 2 ? -(number + 1) / 2 : number / 2;
  }
}

/** How many of the sorted `items` have a key of at most `limit`. */
export function countUpTo<Item>(items: Item[], limit: number, key: (item: Item) => number = Number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(items[middle]) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function doubled<List extends Float32Array | Float64Array>(list: List): List {
  const larger = new (list.constructor as new (length: number) => List)(2 * list.length);
  larger.set(list);
  return larger;
}

/** Where one actor was, at each moment that this changed. */
export class Track {
  moments: number[] = [];
  #locations = new Float64Array(WIDE);
  #others = new Float32Array(CHANNELS - WIDE);
  #steps = new Float64Array(CHANNELS);
  #trends = new Float64Array(CHANNELS);

  read(reader: Reader, moment: number): void {
    const index = this.moments.push(moment) - 1;
    if (index * WIDE >= this.#locations.length) [this.#locations, this.#others] = [doubled(this.#locations), doubled(this.#others)];
    const mask = reader.number();
    FIELDS.forEach(([first, end, stepsInUnit], field) => {
      for (let channel = first; channel < end; channel++) {
        const expected = channel < FIRST_STEADY ? this.#trends[channel] : 0;
        this.#trends[channel] = expected + ((mask >> field) & 1 ? reader.signed() : 0);
        const value = (this.#steps[channel] += this.#trends[channel]) / stepsInUnit;
        if (channel < WIDE) this.#locations[index * WIDE + channel] = value;
        else this.#others[index * (CHANNELS - WIDE) + channel - WIDE] = value;
      }
    });
  }

  indexAt(moment: number): number {
    return Math.max(0, countUpTo(this.moments, moment) - 1);
  }

  location(index: number): number[] {
    return [...this.#locations.subarray(index * WIDE, (index + 1) * WIDE)];
  }

  motion(index: number): number[] {
    return [...this.location(index), ...this.#others.subarray(index * (CHANNELS - WIDE), (index + 1) * (CHANNELS - WIDE))];
  }
}
