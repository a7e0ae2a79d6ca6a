// Pictures that can be enlarged, and one that differs from its stored copy.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Checkbox } from "./basics";

export const pngUrl = (base64: string): string => `data:image/png;base64,${base64}`;

function Enlarged({ url, label, onClose }: { url: string; label: string; onClose: () => void }) {
  const [dialog, [fits, setFits]] = [useRef<HTMLDialogElement>(null), useState(true)];
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} class="enlarged" aria-label={label} onClose={onClose}>
      <div class="bar">
        <button onClick={() => dialog.current!.close()}>Close</button>
        <Checkbox label="Fit" checked={fits} onChange={setFits} />
        <span>{label}</span>
      </div>
      <div class={fits ? "fits" : ""} tabIndex={0}>
        <img src={url} alt={label} />
      </div>
    </dialog>
  );
}

export function Picture({ url, label }: { url: string; label: string }) {
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <figure>
      <button class="picture" title="Enlarge" onClick={() => setEnlarged(true)}>
        <img src={url} alt={label} />
      </button>
      <figcaption>{label}</figcaption>
      {isEnlarged && <Enlarged url={url} label={label} onClose={() => setEnlarged(false)} />}
    </figure>
  );
}

/** Each picture is a PNG in base64. */
export interface PictureDifference {
  name: string;
  stored: string | null;
  actual: string | null;
  marked: string | null;
}

export function SideBySide({ name, stored, actual, marked, onAccept }: PictureDifference & { onAccept?: (name: string) => void }) {
  return (
    <section class="side-by-side" aria-label={`Picture ${name}`}>
      <div class="bar">
        <b>{stored ? `The picture “${name}” differs` : `The picture “${name}” has no stored copy`}</b>
        {onAccept && <button onClick={() => onAccept(name)}>Accept</button>}
      </div>
      <div>{Object.entries({ stored, actual, difference: marked }).map(([label, png]) => png && <Picture url={pngUrl(png)} label={label} />)}</div>
    </section>
  );
}
