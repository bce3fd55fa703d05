// The games against the computer. The rules, the computer's moves and the hints all come from Rust.

import { renderColumns, renderRows } from "./board.js";
import { byId, make, onClick } from "./dom.js";
import { type Engine, reasonOf } from "./engine.js";
import type { Action, View } from "./protocol.js";

/** How long the visitor sees their own move before the computer answers it, in milliseconds. */
const PAUSE = 350;

const STATES: Record<View["state"], string> = {
  visitor_moves: "Your move.",
  computer_moves: "The computer is thinking…",
  visitor_won: "You win: the computer has no move.",
  computer_won: "The computer wins: you have no move.",
};

export class Play {
  private readonly form = byId("setup", HTMLFormElement);
  private readonly board = byId("board", HTMLElement);
  private readonly status = byId("status", HTMLElement);
  /** The moves so far, and what they were before each move of the visitor. */
  private moves: string[] = [];
  private earlier: string[][] = [];
  /** Counts requests, so that a reply which has been overtaken is dropped. */
  private latest = 0;

  constructor(private readonly engine: () => Engine) {
    this.form.addEventListener("input", () => {
      this.start();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.start();
    });
    for (const tool of this.form.querySelectorAll<HTMLElement>("[data-edge]")) {
      tool.addEventListener("click", () => {
        const [stalks, edge] = [byId("stalks", HTMLInputElement), tool.dataset.edge];
        stalks.value = edge ? stalks.value + edge : stalks.value.trimEnd().slice(0, -1);
        this.start();
      });
    }
    onClick("hint", () => void this.update("hint"));
    onClick("undo", () => {
      this.moves = this.earlier.pop() ?? this.moves;
      void this.update("look");
    });
    this.start();
  }

  private setup(): Record<string, string> {
    const fields = [...new FormData(this.form)];
    return Object.fromEntries(fields.filter((field): field is [string, string] => typeof field[1] === "string"));
  }

  private start(): void {
    for (const part of this.form.querySelectorAll<HTMLElement>("[data-game]")) {
      part.hidden = part.dataset.game !== this.setup().game;
    }
    this.moves = [];
    this.earlier = [];
    void this.update("look");
  }

  private async update(action: Action): Promise<void> {
    const [ticket, setup] = [++this.latest, this.setup()];
    const request = { setup, computer_starts: "computer_starts" in setup, moves: this.moves, action };
    const view = await this.engine().ask("play", request).catch(reasonOf);
    if (ticket !== this.latest) return;
    if (typeof view === "string") {
      this.show(undefined, "");
      this.status.textContent = view;
      return;
    }
    this.moves = view.moves;
    this.show(view, setup.game ?? "");
    if (view.state === "computer_moves") {
      setTimeout(() => {
        if (ticket === this.latest) void this.update("reply");
      }, PAUSE);
    }
  }

  private move(code: string): void {
    // Until the new position is shown, the old pieces must take no second move.
    this.board.focus({ preventScroll: true });
    for (const piece of this.board.querySelectorAll("button")) piece.disabled = true;
    this.earlier.push(this.moves);
    this.moves = [...this.moves, code];
    void this.update("look");
  }

  private show(view: View | undefined, game: string): void {
    this.board.className = game;
    this.board.replaceChildren(
      ...renderRows(view?.rows ?? [], (code) => {
        this.move(code);
      }),
    );
    const reply = view?.state === "visitor_moves" ? view.log.slice(-1).map((words) => `${words}. `) : [];
    this.status.replaceChildren(...reply, make("strong", "", view ? (view.hint ?? STATES[view.state]) : ""));
    byId("value", HTMLElement).textContent = view ? `Value: ${view.value}` : "";
    byId("columns", HTMLElement).replaceChildren(view?.columns ? renderColumns(view.columns) : "");
    byId("log", HTMLElement).replaceChildren(...(view?.log ?? []).map((words) => make("li", "", words)));
    byId("hint", HTMLButtonElement).disabled = view?.state !== "visitor_moves";
    byId("undo", HTMLButtonElement).disabled = this.earlier.length === 0;
  }
}
