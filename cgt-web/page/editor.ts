// The box that lines are typed in, with history and completion.

import { byId, make } from "./dom.js";

const MOST_COMPLETIONS = 8;

export interface EditorHost {
  history(): string[];
  complete(text: string): Promise<{ stem: string; words: string[] }>;
  submit(text: string): void;
}

export class Editor {
  private readonly box = byId("entry", HTMLTextAreaElement);
  private readonly menu = byId("completions", HTMLUListElement);
  private stem = "";
  private words: string[] = [];
  /** The word that the arrows have reached, or -1. */
  private chosen = -1;
  /** How many lines back in the history the box is, and what it held before it went there. */
  private stepsBack = 0;
  private draft = "";

  constructor(private readonly host: EditorHost) {
    this.box.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.handle(event)) event.preventDefault();
    });
    this.box.addEventListener("input", () => {
      this.stepsBack = 0;
      this.changed();
      void this.suggest();
    });
    for (const name of ["blur", "click"]) {
      this.box.addEventListener(name, () => {
        this.offer([]);
      });
    }
    byId("entry-form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
  }

  edit(text: string): void {
    this.box.value = text;
    this.box.focus();
    this.changed();
  }

  /** Acts on a key, and says whether it did. */
  private handle({ key, shiftKey }: KeyboardEvent): boolean {
    const { value, selectionStart, selectionEnd } = this.box;
    const count = this.words.length;
    if (shiftKey) return false;
    if (count > 0 && (key === "Tab" || (key === "Enter" && this.chosen >= 0))) this.accept(Math.max(this.chosen, 0));
    else if (count > 0 && key === "ArrowDown") this.offer(this.words, (this.chosen + 1) % count);
    else if (count > 0 && key === "ArrowUp") this.offer(this.words, (Math.max(this.chosen, 0) + count - 1) % count);
    else if (key === "Enter") this.submit();
    else if (key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) this.recall(1);
    else if (key === "ArrowDown" && !value.slice(selectionEnd).includes("\n")) this.recall(-1);
    else {
      this.offer([]);
      return false;
    }
    return true;
  }

  private submit(): void {
    if (this.box.value.trim()) this.host.submit(this.box.value);
    this.stepsBack = 0;
    this.edit("");
  }

  private recall(steps: number): void {
    if (this.stepsBack === 0) this.draft = this.box.value;
    const texts = [this.draft, ...this.host.history().reverse()];
    this.stepsBack = Math.max(0, Math.min(this.stepsBack + steps, texts.length - 1));
    this.edit(texts[this.stepsBack] ?? "");
  }

  private changed(): void {
    this.box.rows = Math.min(this.box.value.split("\n").length, 8);
    this.offer([]);
  }

  private async suggest(): Promise<void> {
    const beforeCursor = () => this.box.value.slice(0, this.box.selectionStart);
    const text = beforeCursor();
    const { stem, words } = await this.host.complete(text).catch(() => ({ stem: "", words: [] }));
    if (text !== beforeCursor() || stem.length < 2 || document.activeElement !== this.box) return;
    this.stem = stem;
    this.offer(words.filter((word) => word !== stem).slice(0, MOST_COMPLETIONS));
  }

  private offer(words: string[], chosen = -1): void {
    this.words = words;
    this.chosen = chosen;
    const option = (word: string, index: number) => {
      const item = make("li", "", word);
      item.id = `completion-${String(index)}`;
      item.role = "option";
      item.ariaSelected = String(index === chosen);
      // A click would come only after the box had lost the focus and the menu had closed.
      item.addEventListener("mousedown", (event) => {
        event.preventDefault();
        this.accept(index);
      });
      return item;
    };
    this.menu.replaceChildren(...words.map(option));
    this.menu.hidden = words.length === 0;
    this.box.setAttribute("aria-activedescendant", this.menu.children[chosen]?.id ?? "");
  }

  private accept(index: number): void {
    const end = this.box.selectionStart;
    this.box.setRangeText(this.words[index] ?? this.stem, end - this.stem.length, end, "end");
    this.changed();
  }
}
