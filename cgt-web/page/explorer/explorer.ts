// The explorer: one game, and all that is shown of it. The rules, the values and the computer's moves come from Rust.

import { button, byId, make, onClick } from "../dom.js";
import { reasonOf } from "../engine.js";
import { explorerFields, setExplorerFields } from "../link.js";
import type { Explore } from "../protocol.js";
import { advise } from "./adviser.js";
import { Analysis } from "./analysis.js";
import { Board } from "./board.js";
import { Chooser, type Offer } from "./chooser.js";
import { Editor } from "./editor.js";
import { editedName, exampleOf } from "./examples.js";
import { refill, setIdle } from "./focus.js";
import { type Game, after, earlier, fromFields, newGame, toFields } from "./game.js";
import { Lane } from "./lane.js";
import type { Step, View } from "./protocol.js";
import { Settings } from "./settings.js";
import { Shelf } from "./shelf.js";
import { GUESS, log, standing } from "./status.js";
import { Tree } from "./tree.js";

/** The least time for which visitors see their own move before the computer answers it, in milliseconds. */
const PAUSE = 1500;

interface Fallback {
  game: Game;
  shownMoves: number | undefined;
  unedited: Game[];
  onRefusal: (reason: string) => void;
}

export class Explorer {
  private readonly section = byId("explorer", HTMLElement);
  private readonly status = byId("x-status", HTMLElement);
  private readonly typedFault = byId("x-typed-fault", HTMLElement);
  private readonly board = new Board();
  private readonly chooser = new Chooser(this.board, this.move.bind(this));
  private readonly editor = new Editor(this.board, this.refresh.bind(this));
  private readonly settings = new Settings(this.adjust.bind(this));
  private readonly shelf = new Shelf(this.open.bind(this));
  private readonly analysis: Analysis;
  private readonly tree: Tree;
  private readonly viewer: Lane;
  private readonly adviser: Lane;

  private game: Game;
  /** How many moves are shown, if the visitor is looking back. */
  private shownMoves: number | undefined;
  private log: string[] = [];
  /** The game before each edit. */
  private unedited: Game[] = [];
  /** What to go back to if something that was typed is refused. */
  private fallback: Fallback | undefined;
  /** Said once, with the next position. */
  private remark = "";
  /** Whether the position on the screen is the game's, and the visitor may move in it. */
  private mayMove = false;
  /** The address stays bare until the explorer is used. */
  private isUsed = false;
  /** Whether the game has just been opened, and has not been shown yet. */
  private isFresh = true;

  constructor(module: WebAssembly.Module) {
    [this.viewer, this.adviser] = [new Lane(module), new Lane(module)];
    this.analysis = new Analysis(module, this.chooser.markSoon.bind(this.chooser));
    this.tree = new Tree(module, ({ moves, turn }) => {
      this.change({ ...this.game, moves, turn: moves.length > 0 ? turn : earlier(this.game, 0).turn, computer: null, isEditing: false });
    });
    this.listen();
    this.game = fromFields(explorerFields()) ?? this.shelf.chosen;
    this.refresh();
  }

  private listen(): void {
    onSubmit("x-form", () => {
      const { expression, script, fault } = this.settings;
      const { computer, is_misere, showsValues, isEditing } = this.game;
      const { turn } = earlier(this.game, 0);
      const fallback = this.fallingBack((reason) => (fault.textContent = `Not opened: ${reason}`));
      this.open({ ...newGame(expression.value.trim(), script.value), turn, computer, is_misere, showsValues, isEditing }, fallback);
    });
    onSubmit("x-typed-form", () => {
      const [input, game] = [byId("x-typed", HTMLInputElement), this.present];
      if (!this.mayMove) return;
      const code = input.value.trim();
      const fallback = this.fallingBack((reason) => ([input.value, this.typedFault.textContent] = [code, reason]));
      this.change(after(game, { player: game.turn, code }), fallback);
      input.value = "";
    });
    onClick("x-restart", () => {
      this.change(earlier(this.game, 0));
    });
    onClick("x-hint", this.hint.bind(this));
    onClick("x-undo", this.undo.bind(this));
    addEventListener("hashchange", () => {
      const game = fromFields(explorerFields());
      if (game && String(toFields(game)) !== String(toFields(this.game))) this.open(game);
    });
    document.addEventListener("explore", (event) => {
      const { expression, script } = (event as CustomEvent<Explore>).detail;
      this.open(newGame(expression, script));
      this.section.scrollIntoView({ block: "start" });
      this.board.element.focus({ preventScroll: true });
    });
  }

  /** The game as far as it is shown. */
  private get present(): Game {
    return this.shownMoves === undefined ? this.game : earlier(this.game, this.shownMoves);
  }

  /** The way back to the last game that was not refused. */
  private fallingBack(onRefusal: Fallback["onRefusal"]): Fallback {
    const { game, shownMoves, unedited } = this;
    return { game, shownMoves, unedited, ...this.fallback, onRefusal };
  }

  private open(game: Game, fallback?: Fallback): void {
    this.settings.fault.textContent = "";
    this.unedited = [];
    this.editor.reset();
    this.isFresh = true;
    this.change(game, fallback);
  }

  private change(game: Game, fallback?: Fallback, shownMoves?: number): void {
    [this.game, this.fallback, this.shownMoves, this.isUsed] = [game, fallback, shownMoves, true];
    this.typedFault.textContent = "";
    this.refresh();
  }

  private adjust(change: Partial<Game>): void {
    this.editor.reset();
    // Ticking a box leaves the visitor at an earlier position, and keeps the later moves.
    const shownMoves = "turn" in change || "computer" in change ? undefined : this.shownMoves;
    this.change({ ...(change.turn ? this.present : this.game), ...change }, undefined, shownMoves);
  }

  private move(step: Step): void {
    if (this.mayMove) this.change(after(this.present, step));
  }

  /** How many moves were made before the visitor's last one. It is negative if there was none. */
  private get lastTurn(): number {
    return this.game.isEditing ? -1 : this.present.moves.findLastIndex(({ player }) => player !== this.game.computer);
  }

  private undo(): void {
    const unedited = this.lastTurn < 0 ? this.unedited.pop() : undefined;
    this.editor.reset();
    if (unedited) this.change({ ...unedited, isEditing: this.game.isEditing });
    else if (this.lastTurn >= 0) this.change(earlier(this.game, this.lastTurn));
  }

  private hint(): void {
    if (!this.mayMove) return;
    this.say("", "Thinking…");
    this.adviser.run(async (job) => {
      const { advice } = await advise(job, this.present);
      if (advice) this.chooser.advise(advice.step);
      this.say("", advice?.hint ?? "There is no move.");
    }, this.apologise.bind(this));
  }

  private reply(): void {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE));
    this.adviser.run(async (job) => {
      const { advice, isGuess } = await advise(job, this.game);
      await job.wait(pause);
      if (!advice) return;
      this.remark = isGuess ? GUESS : "";
      this.change(after(this.game, advice.step));
    }, this.apologise.bind(this));
  }

  private apologise(error: unknown): void {
    this.say("The computer cannot play this:", reasonOf(error));
  }

  private say(opening: string, gist: string): void {
    this.status.replaceChildren(opening && `${opening} `, make("strong", "", gist));
  }

  /** Makes the edits that wait, and shows the position. */
  private refresh(): void {
    this.mayMove = false;
    this.adviser.cancel();
    this.analysis.cancel();
    this.section.ariaBusy = "true";
    this.viewer.run(async (job) => {
      while (this.editor.hasWaiting) {
        const expression = await this.editor.apply(job, this.present);
        if (expression === null) continue;
        this.unedited.push(this.game);
        this.game = { ...this.present, name: editedName(this.game.name), expression, moves: [] };
        [this.shownMoves, this.isUsed] = [undefined, true];
      }
      this.show(await job.ask(this.present, "view", { is_editing: this.game.isEditing }));
    }, this.refuse.bind(this));
  }

  private refuse(error: unknown): void {
    const { fallback } = this;
    if (fallback) {
      this.editor.abandon();
      this.unedited = fallback.unedited;
      this.change(fallback.game, undefined, fallback.shownMoves);
      fallback.onRefusal(reasonOf(error));
    } else if (this.editor.hasWaiting) {
      this.editor.abandon();
      this.remark = reasonOf(error);
      this.refresh();
    } else {
      this.showNothing(reasonOf(error));
    }
  }

  /** Leaves nothing of the game before, which would pass for this one's. */
  private showNothing(reason: string): void {
    this.remark = "";
    this.shelf.deselect();
    this.settings.show(this.game);
    this.tree.follow(this.game);
    this.section.classList.remove("editing");
    this.chooser.offer([], false);
    this.board.draw([], "", () => make("span", ""));
    for (const id of ["x-about", "x-rules", "x-log"]) byId(id, HTMLElement).replaceChildren();
    this.say("This cannot be shown:", reason);
    this.section.ariaBusy = "false";
  }

  private show(view: View): void {
    const game = this.present;
    const { isEditing } = game;
    // A page that got shorter would scroll, and take the buttons from under a finger.
    this.section.style.minHeight = this.isFresh ? "" : `${String(this.section.offsetHeight)}px`;
    this.isFresh = false;
    this.section.classList.toggle("editing", isEditing);
    this.section.ariaBusy = "false";
    this.fallback = undefined;
    this.shelf.keep(this.game);
    if (this.isUsed) setExplorerFields(toFields(this.game));
    this.settings.show(game);

    const example = exampleOf(game);
    byId("x-about", HTMLElement).textContent = `${example?.about ?? ""} Whoever makes the last move ${game.is_misere ? "loses" : "wins"}.`;
    byId("x-rules", HTMLElement).replaceChildren(...view.rules.map((rule) => make("p", "", rule)));
    byId("x-more", HTMLElement).hidden = !view.has_more;
    const caption = isEditing ? this.editor.caption.bind(this.editor) : (text: string) => make("span", "caption", text);
    this.board.draw(view.parts, example?.look ?? "", caption);

    this.mayMove = !isEditing && !view.winner && game.turn !== game.computer;
    const offers: Offer[] = this.mayMove ? view.moves : [];
    this.chooser.offer(offers, game.showsValues);
    byId("x-moves", HTMLDetailsElement).open ||= view.has_more;
    setIdle(byId("x-hint", HTMLElement), !this.mayMove);
    setIdle(byId("x-undo", HTMLElement), this.lastTurn < 0 && this.unedited.length === 0);
    this.showLog(view);

    const last = this.log[game.moves.length - 1];
    if (isEditing) this.say(this.editor.show(view.parts), this.remark);
    else this.say([last && `${last}.`, this.remark].filter(Boolean).join(" "), this.shownMoves === undefined ? standing(game, view) : "This is an earlier position.");
    this.remark = "";

    this.analysis.start(game, game.showsValues ? offers : []);
    this.tree.follow(game);
    if (!isEditing && !view.winner && game.turn === game.computer && this.shownMoves === undefined) this.reply();
  }

  private showLog(view: View): void {
    if (this.shownMoves === undefined) this.log = log(this.game, view);
    const entry = (words: string, index: number) => {
      const element = button("visit", words, () => {
        this.shownMoves = index + 1 < this.game.moves.length ? index + 1 : undefined;
        this.refresh();
      });
      element.ariaCurrent = String(index + 1 === this.shownMoves);
      return make("li", "", element);
    };
    refill(byId("x-log", HTMLElement), this.log.map(entry), this.board.element);
  }
}

function onSubmit(id: string, action: () => void): void {
  byId(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}
