// Pictures in the worksheet. Each is an image, which can run no script and fetch nothing, whatever its SVG holds.

import { button, make, tell } from "./dom.js";
import { copyButton, saveFile } from "./export.js";
import type { Drawing } from "./worksheet-protocol.js";

/** A picture shrinks to fit only so far, and is then scrolled. */
const LEAST_SCALE = 0.7;
/** The largest canvas that every browser allows. */
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 4096 * 4096;

/** A frame in which something too wide is scrolled, by keyboard too. */
export function scroller(content: HTMLElement, label: string): HTMLElement {
  const frame = make("div", "scroller", content);
  frame.tabIndex = 0;
  frame.role = "group";
  frame.ariaLabel = label;
  return frame;
}

function image({ svg, description }: Drawing): HTMLImageElement {
  const element = make("img", "");
  // With its size known at once, nothing moves when it loads.
  const [, width = "0", height = "0"] = /width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  [element.width, element.height] = [Number(width), Number(height)];
  element.style.minWidth = `${String(LEAST_SCALE * Number(width))}px`;
  element.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  element.alt = description;
  return element;
}

async function png(shown: HTMLImageElement): Promise<Blob> {
  await shown.decode();
  const { naturalWidth: width, naturalHeight: height } = shown;
  const scale = Math.min(2, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = new OffscreenCanvas(Math.floor(scale * width), Math.floor(scale * height));
  canvas.getContext("2d")?.drawImage(shown, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function picture(drawing: Drawing, tikz: string): HTMLElement {
  const shown = image(drawing);
  const saveSvg = button("quiet", "Save as SVG", () => {
    saveFile("picture.svg", drawing.svg);
  });
  const savePng = button("quiet", "Save as PNG", () => {
    png(shown).then(
      (blob) => {
        saveFile("picture.png", blob);
      },
      () => {
        tell("The browser could not make a PNG of this picture. Save it as SVG instead.");
      },
    );
  });
  const footer = make("div", "footer", saveSvg, savePng, copyButton("Copy TikZ", tikz, "picture.tikz"));
  return make("figure", "", scroller(shown, "picture"), footer);
}

export function boards(drawings: (Drawing & { caption: string | null })[]): HTMLElement {
  const board = (drawing: (typeof drawings)[number]) =>
    make("figure", "", image(drawing), drawing.caption ? make("figcaption", "remark", drawing.caption) : "");
  return scroller(make("div", "boards", ...drawings.map(board)), "position");
}
