// Editing by clicking. Rust says which buttons a part has, and what each click makes of it.

import { button, byId } from "../dom.js";
import { type Board, isSame } from "./board.js";
import { refill } from "./focus.js";
import type { Job } from "./lane.js";
import type { Action, Line, Part, Place } from "./protocol.js";

export class Editor {
  private readonly toolbar = byId("x-tools", HTMLElement);
  /** Clicks wait here, so that none is lost however quickly they come. Those on buttons have no part of their own. */
  private waiting: { action: Action; part?: number }[] = [];
  private part = 0;
  private selected: Place | null = null;
  private shownTools = "";

  constructor(
    private readonly board: Board,
    private readonly onEdit: () => void,
  ) {}

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  reset(): void {
    [this.waiting, this.part, this.selected] = [[], 0, null];
  }

  /** Makes the first edit that waits, and gives the new expression if there is one. */
  async apply(job: Job, line: Line): Promise<string | null> {
    const [edit] = this.waiting;
    if (!edit) return null;
    const { action, part = this.part } = edit;
    const edited = await job.ask(line, "edit", { part, action, selected: part === this.part ? this.selected : null });
    this.waiting.shift();
    ({ part: this.part, selected: this.selected } = edited);
    return edited.expression;
  }

  /** Forgets the edit that has been refused, and those that counted on it. */
  abandon(): void {
    this.waiting = [];
  }

  caption(text: string, index: number): HTMLElement {
    const element = button("caption", text, () => {
      [this.part, this.selected] = [index, null];
      this.onEdit();
    });
    element.ariaPressed = String(index === this.part);
    return element;
  }

  /** Gives the board and the buttons their actions, and says what a click does. */
  show(parts: Part[]): string {
    this.part = Math.max(0, Math.min(this.part, parts.length - 1));
    const { tools = [], guide = "" } = parts[this.part] ?? {};
    const request = (action: Action, part?: number) => () => {
      this.waiting.push({ action, part });
      this.onEdit();
    };
    if (this.shownTools !== JSON.stringify(tools)) {
      this.shownTools = JSON.stringify(tools);
      refill(this.toolbar, tools.map(({ label, action }) => button("", label, request(action))), this.board.element);
    }
    this.board.assign(([part, ...place]) => ({
      onClick: request({ click: place }, part),
      classes: part === this.part && isSame(place, this.selected) ? ["selected"] : [],
    }));
    return guide;
  }
}
