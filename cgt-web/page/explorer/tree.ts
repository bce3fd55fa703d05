// The tree of both players' moves from the start, grown as its branches are opened.

import { button, byId, make } from "../dom.js";
import { reasonOf } from "../engine.js";
import { PATIENCE } from "./analysis.js";
import { NAMES, after } from "./game.js";
import { type Job, Lane, TooSlow } from "./lane.js";
import type { Line } from "./protocol.js";

interface Branch {
  line: Line;
  item: HTMLElement;
  visit: HTMLElement;
  value: HTMLElement;
  list: HTMLElement;
  isValued: boolean;
  children?: Branch[];
}

export class Tree {
  private readonly details = byId("x-tree", HTMLDetailsElement);
  private readonly among = byId("x-among", HTMLSelectElement);
  private readonly note = byId("x-tree-note", HTMLElement);
  private readonly lane: Lane;
  private root: Branch | undefined;
  private present: Line | undefined;

  constructor(
    module: WebAssembly.Module,
    private readonly onVisit: (line: Line) => void,
  ) {
    this.lane = new Lane(module);
    this.details.addEventListener("toggle", this.grow.bind(this));
    this.among.addEventListener("change", this.replant.bind(this));
  }

  /** Marks the present position, and starts afresh if it comes from another start. */
  follow(line: Line): void {
    const start = (of: Line | undefined) => JSON.stringify([of?.script, of?.expression, of?.is_misere]);
    const isNew = start(line) !== start(this.present);
    this.present = line;
    if (isNew) this.replant();
    else this.mark();
  }

  private replant(): void {
    if (!this.present) return;
    this.root = this.branch({ ...this.present, moves: [] }, "the start", true);
    byId("x-branches", HTMLElement).replaceChildren(this.root.item);
    this.grow();
  }

  private branch(line: Line, words: string, isOpen: boolean): Branch {
    const [value, list] = [make("span", "leaves"), make("ul", "")];
    const setOpen = (open: boolean) => {
      list.hidden = !open;
      toggle.ariaExpanded = String(open);
    };
    const toggle = button("twig", "", () => {
      setOpen(toggle.ariaExpanded === "false");
      this.grow();
    });
    toggle.ariaLabel = `Moves after ${words}`;
    setOpen(isOpen);
    const visit = button(`visit ${line.moves.at(-1)?.player ?? ""}`, words, this.onVisit.bind(this, line));
    visit.append(value);
    return { line, item: make("li", "", make("div", "", toggle, visit), list), visit, value, list, isValued: false };
  }

  private shown(branch = this.root): Branch[] {
    if (!branch) return [];
    return [branch, ...(branch.list.hidden ? [] : (branch.children ?? []).flatMap((child) => this.shown(child)))];
  }

  private mark(): void {
    const path = JSON.stringify(this.present?.moves);
    for (const { line, visit } of this.shown()) visit.ariaCurrent = String(JSON.stringify(line.moves) === path);
  }

  private grow(): void {
    this.note.textContent = "";
    this.lane.cancel();
    if (!this.details.open) return;
    this.lane.run(
      async (job) => {
        this.note.textContent = "Working…";
        for (const branch of this.shown()) if (!branch.list.hidden && !branch.children) await this.sprout(job, branch);
        this.mark();
        // The deepest are the quickest to solve.
        for (const branch of this.shown().sort((a, b) => b.line.moves.length - a.line.moves.length)) {
          if (branch.isValued) continue;
          const value = await job.ask(branch.line, "value", {}, PATIENCE);
          branch.value.textContent = value && ` → ${value}`;
          branch.isValued = true;
        }
        this.note.textContent = "";
      },
      (error) => {
        this.note.textContent = error instanceof TooSlow ? "The rest takes too long to solve." : reasonOf(error);
      },
    );
  }

  private async sprout(job: Job, branch: Branch): Promise<void> {
    const { moves, unlisted } = await job.ask(branch.line, "branches", { among: this.among.value }, PATIENCE);
    branch.children = moves.map(({ step, words }) => this.branch(after(branch.line, step), `${NAMES[step.player]}: ${words}`, false));
    const remarks = moves.length === 0 ? ["none"] : unlisted > 0 ? [`and ${String(unlisted)} more`] : [];
    branch.list.replaceChildren(...branch.children.map(({ item }) => item), ...remarks.map((text) => make("li", "remark", text)));
  }
}
