// The controls above the board. None changes its size in play, so nothing moves under a finger.

import { byId } from "../dom.js";
import { type Game, asPlayer } from "./game.js";

export class Settings {
  readonly expression = byId("x-expression", HTMLInputElement);
  readonly script = byId("x-script", HTMLTextAreaElement);
  /** Why what is in those two boxes was not opened. */
  readonly fault = byId("x-fault", HTMLElement);
  private readonly computer = byId("x-computer", HTMLSelectElement);
  private readonly turn = byId("x-turn", HTMLSelectElement);
  private readonly misere = byId("x-misere", HTMLInputElement);
  private readonly values = byId("x-values", HTMLInputElement);
  private readonly edit = byId("x-edit", HTMLInputElement);
  private shown: Game | undefined;

  constructor(onChange: (change: Partial<Game>) => void) {
    const listen = (control: HTMLElement, read: () => Partial<Game>) => {
      control.addEventListener("change", () => {
        onChange(read());
      });
    };
    listen(this.computer, () => ({ computer: asPlayer(this.computer.value) }));
    listen(this.turn, () => ({ turn: asPlayer(this.turn.value) ?? "left" }));
    listen(this.misere, () => ({ is_misere: this.misere.checked }));
    listen(this.values, () => ({ showsValues: this.values.checked }));
    listen(this.edit, () => ({ isEditing: this.edit.checked }));
  }

  show(game: Game): void {
    // A move leaves alone what is being typed.
    const isOther = game.name !== this.shown?.name;
    if (isOther || game.expression !== this.shown?.expression) [this.expression.value, this.fault.textContent] = [game.expression, ""];
    if (isOther || game.script !== this.shown?.script) this.script.value = game.script;
    this.shown = game;
    this.computer.value = game.computer ?? "";
    this.turn.value = game.turn;
    this.misere.checked = game.is_misere;
    this.values.checked = game.showsValues;
    this.edit.checked = game.isEditing;
  }
}
