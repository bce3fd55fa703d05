// The pieces of a game as buttons, and Nim's binary columns as a table.

import { button, make } from "./dom.js";
import type { Columns, Piece } from "./protocol.js";

const NAMES: Record<string, string> = {
  blue: "blue edge",
  red: "red edge",
  green: "green edge",
  empty: "empty square",
  top: "upper half of a domino",
  bottom: "lower half of a domino",
  start: "left half of a domino",
  end: "right half of a domino",
};

export function renderRows(rows: Piece[][], onMove: (code: string) => void): HTMLElement[] {
  const preview = (changes: [number, number][], isOn: boolean) => {
    for (const [row, place] of changes) elements[row]?.[place]?.classList.toggle("previewed", isOn);
  };
  const render = ({ look, choice, is_advised }: Piece) => {
    const element = button(`piece ${look}${is_advised ? " advised" : ""}`, "", () => {
      if (choice) onMove(choice.code);
    });
    element.disabled = !choice;
    element.ariaLabel = choice?.words ?? NAMES[look] ?? look;
    element.title = choice?.words ?? "";
    for (const [name, isOn] of Object.entries({ pointerenter: true, focus: true, pointerleave: false, blur: false })) {
      element.addEventListener(name, () => {
        preview(choice?.changes ?? [], isOn);
      });
    }
    return element;
  };
  const elements = rows.map((row) => row.map(render));
  return elements.map((row) => make("div", "row", make("span", "count", String(row.length)), make("div", "pieces", ...row)));
}

export function renderColumns({ rows, ones, unbalanced, summary }: Columns): HTMLElement {
  const line = (heading: string, size: string, tag: "td" | "th", numbers: number[]) => {
    const cells = numbers.map((number, column) => make(tag, unbalanced.includes(column) ? "odd" : "", String(number)));
    return make("tr", "", make("th", "", heading), make(tag, "", size), ...cells);
  };
  const places = ones.map((_, column) => 2 ** (ones.length - 1 - column));
  return make(
    "table",
    "",
    make("caption", "", summary),
    make("thead", "", line("", "size", "th", places)),
    make("tbody", "", ...rows.map(({ label, size, digits }) => line(label, size, "td", digits))),
    make("tfoot", "", line("ones", "", "td", ones)),
  );
}
