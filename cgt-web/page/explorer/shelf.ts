// The list of games. Each is kept as it was left, for as long as the tab is open.

import { byId, make } from "../dom.js";
import { EXAMPLES, exampleCalled } from "./examples.js";
import { type Game, fromFields, toFields } from "./game.js";

const STORE = "cgt.explorer.1";
const MOST_KEPT = 40;
/** How much is shown of the start and of the end of a long name. */
const [START, END] = [22, 10];

export class Shelf {
  private readonly list = byId("x-games", HTMLSelectElement);
  private readonly opened = make("optgroup", "");
  private readonly kept = new Map<string, Game>();

  constructor(onChoice: (game: Game) => void) {
    for (const [label, group] of Object.entries(EXAMPLES)) {
      this.list.append(Object.assign(make("optgroup", "", ...group.map(({ game }) => option(game.name))), { label }));
    }
    this.opened.label = "Opened";
    this.list.append(this.opened);
    for (const game of stored()) this.kept.set(game.name, game);
    this.list.addEventListener("change", () => {
      onChoice(this.chosen);
    });
  }

  get chosen(): Game {
    const name = this.list.value;
    const game = this.kept.get(name) ?? exampleCalled(name)?.game;
    if (!game) throw new Error(`the list has no game called ${name}`);
    return game;
  }

  /** Shows no game as the chosen one, so that any can be chosen. */
  deselect(): void {
    this.list.selectedIndex = -1;
  }

  /** Keeps a game, and shows it as the chosen one. */
  keep(game: Game): void {
    this.kept.delete(game.name);
    this.kept.set(game.name, game);
    for (const name of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.kept.delete(name);
    const names = [...this.kept.keys()].filter((name) => !exampleCalled(name));
    this.opened.replaceChildren(...names.sort().map(option));
    this.opened.hidden = names.length === 0;
    this.list.value = game.name;
    try {
      sessionStorage.setItem(STORE, [...this.kept.values()].map(toFields).join("\n"));
    } catch {
      // The browser refuses storage. The link still holds the present game.
    }
  }
}

function option(name: string): HTMLOptionElement {
  return new Option(name.length > START + END ? `${name.slice(0, START)}…${name.slice(-END)}` : name, name);
}

function stored(): Game[] {
  try {
    return (sessionStorage.getItem(STORE) ?? "").split("\n").flatMap((text) => fromFields(new URLSearchParams(text)) ?? []);
  } catch {
    return [];
  }
}
