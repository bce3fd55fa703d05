// Choosing a move, on the board or from the list. A click narrows the moves down, and plays as soon as one is left.

import { button, byId, make } from "../dom.js";
import { type Board, type Role, isSame } from "./board.js";
import { refill } from "./focus.js";
import type { Choice, Result, Spot, Step } from "./protocol.js";

/** A move, and what has been found out about it. */
export interface Offer extends Choice {
  value?: string;
  result?: Result;
}

const routeFrom = ({ routes }: Choice, clicks: Spot[]) => routes.find((route) => clicks.every((spot, index) => isSame(spot, route[index])));

export class Chooser {
  private readonly details = byId("x-moves", HTMLDetailsElement);
  private readonly list = byId("x-move-list", HTMLElement);
  private readonly prompt = byId("x-prompt", HTMLElement);
  private entries = new Map<Offer, HTMLElement>();
  private clicks: Spot[] = [];
  private advised: Offer | undefined;
  private isMarking = false;

  constructor(
    private readonly board: Board,
    private readonly onMove: (step: Step) => void,
  ) {
    board.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || this.clicks.length === 0) return;
      event.stopPropagation();
      this.select([]);
    });
  }

  /** The list is opened if it says more than the board does. */
  offer(offers: Offer[], showsValues: boolean): void {
    const entry = (offer: Offer) => {
      const element = button("", offer.words, () => {
        this.onMove(offer.step);
      });
      element.append(make("span", "leaves"));
      this.board.previewAt(element, () => offer.changes);
      return [offer, make("li", "", element)] as const;
    };
    this.entries = new Map(offers.map(entry));
    this.advised = undefined;
    this.details.open ||= showsValues || offers.some(({ routes }) => routes.length === 0);
    refill(this.list, [...this.entries.values()], this.board.element);
    this.select([]);
  }

  /** Rings the one thing whose click leads to this move. One that is not listed is typed in. */
  advise({ code }: Step): void {
    this.advised = [...this.entries.keys()].find(({ step }) => step.code === code);
    if (!this.advised) byId("x-typed", HTMLInputElement).value = code;
    this.details.open ||= !this.advised?.routes.length;
    this.select([]);
  }

  /** Shows what has been found out since the moves were offered. Calls in quick succession are joined. */
  markSoon(): void {
    if (this.isMarking) return;
    this.isMarking = true;
    requestAnimationFrame(() => {
      this.isMarking = false;
      if (this.entries.size > 0) this.mark();
    });
  }

  private matching(clicks: Spot[]): Offer[] {
    return [...this.entries.keys()].filter((offer) => clicks.length === 0 || routeFrom(offer, clicks));
  }

  /** The moves that need no more clicks. */
  private complete(): Offer[] {
    return this.matching(this.clicks).filter((offer) => routeFrom(offer, this.clicks)?.length === this.clicks.length);
  }

  private select(clicks: Spot[]): void {
    this.clicks = clicks;
    const [complete, count] = [this.complete(), this.matching(clicks).length];
    this.details.open ||= complete.length > 1;
    const onward = complete.length < count ? "Click where it goes on, or choose" : "Choose";
    const again = complete.length === 1 ? ` Click the same place again for: ${complete[0]?.words ?? ""}.` : "";
    this.prompt.textContent = clicks.length > 0 ? `${String(count)} moves start so. ${onward} from the list of moves.${again}` : "";
    this.mark();
  }

  private mark(): void {
    const [matching, complete] = [this.matching(this.clicks), this.complete()];
    this.board.assign((spot) => this.roleOf(spot, matching, complete));
    const listed = new Set(matching);
    for (const [offer, entry] of this.entries) {
      entry.hidden = !listed.has(offer);
      entry.className = `${offer.result ?? ""} ${offer === this.advised ? "advised" : ""}`;
      const leaves = entry.querySelector(".leaves");
      if (leaves && leaves.textContent !== outlook(offer)) leaves.textContent = outlook(offer);
    }
  }

  private roleOf(spot: Spot, matching: Offer[], complete: Offer[]): Role {
    const clicks = [...this.clicks, spot];
    const isConfirming = complete.length === 1 && isSame(spot, this.clicks.at(-1));
    const offers = isConfirming ? complete : matching.filter((offer) => routeFrom(offer, clicks));
    // A second way to a move is not marked, so that each move has one mark.
    const isChief = (offer: Offer) => isConfirming || isSame(routeFrom(offer, this.clicks)?.[this.clicks.length], spot);
    const marked = offers.filter(isChief);
    const wins = marked.some(({ result }) => result === "wins");
    const marks = { wins, advised: marked.some((offer) => offer === this.advised), selected: this.clicks.some((it) => isSame(it, spot)) };
    const classes = Object.entries(marks).flatMap(([name, isOn]) => (isOn ? [name] : []));
    const [only] = offers;
    if (!only) return { classes, onClick: marks.selected ? this.select.bind(this, []) : undefined };
    const tick = wins ? "✓" : "";
    if (offers.length > 1) return { classes: [...classes, "start"], badge: tick, onClick: this.select.bind(this, clicks) };
    const badge = isChief(only) ? tick + (only.value ?? "") : "";
    return { classes: [...classes, "start"], badge, label: only.words + outlook(only), changes: only.changes, onClick: this.onMove.bind(this, only.step) };
  }
}

function outlook({ value, result }: Offer): string {
  return (value ? ` → ${value}` : "") + (result && result !== "loses" ? `, ${result}` : "");
}
