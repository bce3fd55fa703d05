// The parts of a position as elements. Each thing in them is a button.

import { make } from "../dom.js";
import type { Point, Scene, Thing } from "./protocol.js";

/** Makes the button of a thing. An edge also has a stroke. */
type Render = (thing: Thing, stroke?: SVGElement) => HTMLElement;

const SVG = "http://www.w3.org/2000/svg";

export function renderScene(scene: Scene, render: Render): HTMLElement {
  switch (scene.kind) {
    case "board":
      return grid(scene, render);
    case "heaps": {
      const heaps = scene.heaps.map(({ label, counters }) =>
        make("div", "heap", make("span", "label", label), make("div", "counters", ...counters.map((it) => render(it)))),
      );
      return make("div", "heaps", ...heaps);
    }
    case "drawing":
      return drawing(scene, render);
    case "text":
      return make("p", "written", scene.text);
  }
}

function grid({ labels, rows, prisoners }: Scene & { kind: "board" }, render: Render): HTMLElement {
  const { columns } = labels;
  const label = (text: string | number) => make("span", "label", String(text));
  const line = (first: string, rest: HTMLElement[]) => make("div", "rank", label(first), ...rest);
  const ranks = rows.map((row, index) => line(labels.rows[index] ?? "", row.map((thing) => render(thing))));
  // Some rulesets count along a strip, and others use the letters.
  const numbers = rows.length === 1 && !labels.has_points ? [line("", columns.map((_, index) => label(index + 1)))] : [];
  const element = make("div", labels.has_points ? "grid points" : "grid", line("", columns.map(label)), ...ranks, ...numbers);
  element.style.setProperty("--columns", String(columns.length));
  if (prisoners) element.append(label(`Prisoners taken: Black ${String(prisoners[0])}, White ${String(prisoners[1])}`));
  return element;
}

function shape(tag: string, attributes: Record<string, string>, ...children: SVGElement[]): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function drawing({ size, things, colours }: Scene & { kind: "drawing" }, render: Render): HTMLElement {
  const strokes = shape("svg", { viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": "true" });
  const placed = (element: HTMLElement, [x, y]: Point) => {
    element.style.setProperty("--x", String(x));
    element.style.setProperty("--y", String(y));
    return element;
  };
  const buttons = things.map((thing) => {
    if (thing.line.length === 0) return placed(render(thing), thing.at);
    const colour = thing.spot && colours?.[thing.spot[2]];
    const edge = colour ? { ...thing, look: `edge ${colour}`, name: `${colour} ${thing.name}` } : thing;
    const layers = ["reach", "outer", "inner"].map((layer) => shape("polyline", { class: layer, points: thing.line.join(" ") }));
    return placed(render(edge, strokes.appendChild(shape("g", { class: edge.look }, ...layers))), thing.at);
  });
  return placed(make("div", "drawing", strokes, ...buttons), size);
}
