// The position on the screen. Playing and editing each say what its things do.

import { button, byId, make } from "../dom.js";
import { refill, setIdle, steerByArrows } from "./focus.js";
import type { Part, Spot, Thing } from "./protocol.js";
import { renderScene } from "./scene.js";

/** What a thing does, and how it is marked. */
export interface Role {
  onClick?: () => void;
  label?: string;
  badge?: string;
  classes?: string[];
  /** What is dimmed while it is pointed at. */
  changes?: Spot[];
}

interface Piece {
  thing: Thing;
  element: HTMLElement;
  stroke: SVGElement | undefined;
  role: Role;
}

export const isSame = (a: readonly number[] | null | undefined, b: readonly number[] | null | undefined): boolean =>
  a?.length === b?.length && (a?.every((number, index) => number === b?.[index]) ?? false);

/** Writing that is part of a thing's picture. The style sheet shows it, and the button's label says it in words. */
function mark(className: string, text: string): HTMLElement {
  const element = make("span", className);
  element.dataset.text = text;
  return element;
}

export class Board {
  readonly element = byId("x-board", HTMLElement);
  private pieces: Piece[] = [];

  constructor() {
    steerByArrows(this.element);
  }

  /** `caption` makes the heading of each part of a sum. Nothing can be clicked until roles are assigned. */
  draw(parts: Part[], look: string, caption: (text: string, index: number) => HTMLElement): void {
    this.pieces = [];
    const render = ({ scene, is_negated }: Part, index: number) => {
      const words = [...(parts.length > 1 ? [`part ${String(index + 1)}`] : []), ...(is_negated ? ["negated: the players swap roles"] : [])];
      const heading = words.length > 0 ? [caption(words.join(", "), index)] : [];
      return make("div", `part with-${scene.kind}`, ...heading, renderScene(scene, (thing, stroke) => this.add(thing, stroke)));
    };
    this.element.className = look;
    refill(this.element, parts.map(render), this.element);
  }

  assign(roleOf: (spot: Spot) => Role): void {
    for (const piece of this.pieces) {
      const { thing, element, stroke } = piece;
      const { onClick, label, badge, classes = [] } = (piece.role = thing.spot ? roleOf(thing.spot) : {});
      const marks = [thing.look, ...classes, onClick ? "live" : ""].join(" ");
      element.className = `thing ${marks}`;
      stroke?.setAttribute("class", marks);
      element.tabIndex = onClick ? 0 : -1;
      element.title = element.ariaLabel = label ?? thing.name;
      setIdle(element, !onClick);
      element.querySelector(".badge")?.remove();
      if (badge) element.append(mark("badge", badge));
    }
  }

  preview(changes: Spot[]): void {
    const keys = new Set(changes.map(String));
    for (const { thing, element, stroke } of this.pieces) {
      for (const shown of [element, stroke]) shown?.classList.toggle("previewed", keys.has(String(thing.spot)));
    }
  }

  /** Previews some changes while the mouse or the keyboard is on an element. A finger has no such state. */
  previewAt(element: Element, changes: () => Spot[]): void {
    for (const name of ["pointerenter", "focus", "pointerleave", "blur"]) {
      element.addEventListener(name, (event) => {
        const isOn = event instanceof PointerEvent ? name === "pointerenter" && event.pointerType === "mouse" : element.matches(":focus-visible");
        this.preview(isOn ? changes() : []);
      });
    }
  }

  private add(thing: Thing, stroke: SVGElement | undefined): HTMLElement {
    const click = () => piece.role.onClick?.();
    const piece: Piece = { thing, element: button(`thing ${thing.look}`, "", click), stroke, role: {} };
    piece.element.append(mark("face", thing.text));
    stroke?.addEventListener("click", click);
    for (const target of stroke ? [piece.element, stroke] : [piece.element]) this.previewAt(target, () => piece.role.changes ?? []);
    this.pieces.push(piece);
    return piece.element;
  }
}
