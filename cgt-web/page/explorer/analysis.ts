// Who wins, the value, the thermograph and the binary columns, each shown as soon as it is found.

import { byId, make, onClick } from "../dom.js";
import { reasonOf } from "../engine.js";
import { typeset } from "../outputs.js";
import type { Offer } from "./chooser.js";
import { type Game, after } from "./game.js";
import { Lane, TooSlow } from "./lane.js";
import type { Appraisal, Columns } from "./protocol.js";

/** How long one question is worked on before the visitor is asked, in milliseconds. */
export const PATIENCE = 10_000;

export class Analysis {
  private readonly verdict = byId("x-verdict", HTMLElement);
  private readonly value = byId("x-value", HTMLElement);
  private readonly book = byId("x-book", HTMLElement);
  private readonly panel = byId("x-analysis", HTMLElement);
  private readonly persist = byId("x-persist", HTMLButtonElement);
  /** Who wins is often found long before a value is, so each has a worker. */
  private readonly winners: Lane;
  private readonly values: Lane;
  private resume: (() => void) | undefined;

  constructor(
    module: WebAssembly.Module,
    private readonly onFinding: () => void,
  ) {
    [this.winners, this.values] = [new Lane(module), new Lane(module)];
    onClick("x-persist", () => this.resume?.());
  }

  /** What is shown no longer belongs to the position. It keeps its room, so that nothing jumps. */
  cancel(): void {
    this.winners.cancel();
    this.values.cancel();
    this.persist.hidden = true;
    this.verdict.textContent = this.value.textContent = this.book.textContent = "";
    this.panel.classList.add("stale");
  }

  /** Fills in the offers too. */
  start(game: Game, offers: Offer[], patience = PATIENCE): void {
    this.cancel();
    this.resume = this.start.bind(this, game, offers, Infinity);
    const title = game.is_misere ? "Genus" : "Value";
    let [hasVerdict, hasValue] = [false, false];
    this.verdict.textContent = "Finding who wins…";
    this.value.textContent = `${title}: …`;
    this.winners.run(
      async (job) => {
        this.verdict.textContent = await job.ask(game, "verdict", {}, patience);
        hasVerdict = true;
        for (const offer of offers) {
          offer.result ??= await job.ask(after(game, offer.step), "result", {}, patience);
          this.onFinding();
        }
      },
      (error) => {
        const reason = this.excuse(error);
        if (hasVerdict) this.verdict.append(` Some moves are unmarked: ${reason}.`);
        else this.verdict.textContent = `Who wins is not known: ${reason}.`;
      },
    );
    this.values.run(
      async (job) => {
        const appraisal = await job.ask(game, "appraisal", {}, patience);
        this.value.textContent = appraisal.value && `${title}: ${appraisal.value}`;
        this.show(appraisal, game);
        hasValue = true;
        for (const offer of offers) {
          offer.value ??= await job.ask(after(game, offer.step), "value", {}, patience);
          this.onFinding();
        }
      },
      (error) => {
        const reason = this.excuse(error);
        if (hasValue) return;
        this.value.textContent = `${title} not known: ${reason}.`;
        this.panel.replaceChildren();
      },
    );
  }

  private excuse(error: unknown): string {
    if (!(error instanceof TooSlow)) return reasonOf(error);
    this.persist.hidden = false;
    return `it takes more than ${String(PATIENCE / 1000)} seconds`;
  }

  private show({ book, whole, thermograph, columns, earlier_columns }: Appraisal, game: Game): void {
    this.book.replaceChildren(...(book ?? []).map(typeset));
    const parts: HTMLElement[] = [];
    if (whole) parts.push(make("details", "", make("summary", "", "The whole value"), scrolling("The whole value", make("pre", "", whole))));
    const isReply = game.moves.length > 1 && game.moves.at(-1)?.player === game.computer;
    if (columns) parts.push(table(columns, ""));
    if (columns && earlier_columns && isReply) parts.push(table(earlier_columns, "After your move, before the reply: "));
    if (thermograph) {
      // An image can run no script and fetch nothing, whatever its SVG holds.
      const src = `data:image/svg+xml,${encodeURIComponent(thermograph.svg)}`;
      parts.push(scrolling("Thermograph", Object.assign(make("img", ""), { src, alt: thermograph.description })));
    }
    this.panel.replaceChildren(...parts);
    this.panel.classList.remove("stale");
  }
}

function scrolling(ariaLabel: string, content: HTMLElement): HTMLElement {
  return Object.assign(make("div", "scrolling", content), { tabIndex: 0, role: "group", ariaLabel });
}

function table({ rows, ones, unbalanced, summary }: Columns, opening: string): HTMLElement {
  const line = (heading: string, size: string, tag: "td" | "th", numbers: number[]) => {
    const cells = numbers.map((number, column) => make(tag, unbalanced.includes(column) ? "odd" : "", String(number)));
    return make("tr", "", make(heading ? "th" : "td", "", heading), make(tag, "", size), ...cells);
  };
  const places = ones.map((_, column) => 2 ** (ones.length - 1 - column));
  const element = make(
    "table",
    "",
    make("caption", "", opening + summary),
    make("thead", "", line("", "size", "th", places)),
    make("tbody", "", ...rows.map(({ label, size, digits }) => line(label, size, "td", digits))),
    make("tfoot", "", line("ones", "", "td", ones)),
  );
  return scrolling(opening ? "Earlier binary columns" : "Binary columns", element);
}
