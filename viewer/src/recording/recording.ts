// A recording as host/reports/src/page.rs gives it.

import { fromBase64 } from "../parts/format";
import type { PictureDifference } from "../parts/pictures";
import type { Fields } from "../scene/actors";
import type { Blobs } from "../scene/shapes";
import type { Note, RecordedPicture } from "./steps";

export interface About {
  title: string;
  status: string;
  verdict: string;
  /** Where a replay parted from it: a world's index, a frame and how. */
  differences: [number, number, string][];
  rerun: string | null;
  index: string | null;
  pictures: PictureDifference[];
}

/** A start and a length among the bytes. */
type Span = [number, number];

export interface RecordedWorld {
  name: string;
  seed: number;
  frameRate: number;
  firstFrame: number;
  lastFrame: number;
  /** A sample's number and frame, who went, and whose fields changed. */
  actors: [number, number, number[], [number, Fields][]][];
  /** Each with its frame, and how many samples came before it. */
  notes: [number, number, Note][];
  motion: Span;
}

export interface Recording {
  about: About;
  worlds: RecordedWorld[];
  /** Each script's files, by its code's key. */
  sources: Record<string, Record<string, string>>;
  bytesAt: (span: Span) => Uint8Array;
  blob: Blobs;
  pictureUrl: (picture: RecordedPicture) => string;
}

function pictureUrl(bytes: Uint8Array<ArrayBuffer>, { width = 0, height = 0 }: RecordedPicture): string {
  if (bytes.length !== 4 * width * height) return URL.createObjectURL(new Blob([bytes]));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  if (bytes.length > 0) canvas.getContext("2d")!.putImageData(new ImageData(new Uint8ClampedArray(bytes), width), 0, 0);
  return canvas.toDataURL();
}

export async function readRecording(about: About, base64: string): Promise<Recording> {
  const stream = new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  const all = new Uint8Array(await new Response(stream).arrayBuffer());
  const textEnd = 4 + new DataView(all.buffer).getUint32(0, true);
  const [worlds, blobs, sources] = JSON.parse(new TextDecoder().decode(all.subarray(4, textEnd)));
  if (worlds.length === 0) throw new Error("it was cut short before any world was recorded");
  const bytesAt = ([start, length]: Span) => all.subarray(textEnd + start, textEnd + start + length);
  const blob = (key: string) => (Object.hasOwn(blobs, key) ? bytesAt(blobs[key]) : new Uint8Array());
  const urls = new Map<string, string>();
  const remembered = (picture: RecordedPicture) => urls.get(picture.blob) ?? urls.set(picture.blob, pictureUrl(blob(picture.blob), picture)).get(picture.blob)!;
  return { about, worlds, sources, bytesAt, blob, pictureUrl: remembered };
}
