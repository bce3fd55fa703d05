// A box that lines are typed in, with history and completion.

import { make } from "./dom.js";
import type { Completions } from "./worksheet-protocol.js";

const MOST_COMPLETIONS = 8;
/** The least room between the menu and the edge of the screen, in pixels. */
const MARGIN = 6;

export interface EditorHost {
  history(): string[];
  complete(text: string): Promise<Completions>;
  submit(text: string): void;
  /** What Escape does. A box that has this may be submitted empty. */
  cancel?: () => void;
}

let menusMade = 0;

export class Editor {
  private readonly menu = make("ul", "completions");
  private stem = "";
  private words: string[] = [];
  /** The word that the arrows have reached, or -1. */
  private chosen = -1;
  /** How many lines back in the history the box is, and what it held before it went there. */
  private stepsBack = 0;
  private draft = "";
  private readonly followBox = () => {
    if (this.words.length > 0) this.placeMenu();
  };

  constructor(
    form: HTMLFormElement,
    private readonly box: HTMLTextAreaElement,
    private readonly host: EditorHost,
  ) {
    Object.assign(this.menu, { id: `completions-${String(++menusMade)}`, role: "listbox", ariaLabel: "Completions" });
    Object.assign(box, { rows: 1, ariaAutoComplete: "list", spellcheck: false, enterKeyHint: "go" });
    for (const name of ["autocapitalize", "autocomplete", "autocorrect"]) box.setAttribute(name, "off");
    box.setAttribute("aria-controls", this.menu.id);
    form.append(this.menu);
    this.offer([]);
    // Lines wrap at other places when the width changes.
    new ResizeObserver(() => {
      requestAnimationFrame(() => {
        this.fit();
      });
    }).observe(form);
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
    // The menu is fixed to the screen, so that no scrolled list cuts it off.
    box.addEventListener("focus", () => {
      addEventListener("scroll", this.followBox, { capture: true, passive: true });
    });
    box.addEventListener("blur", () => {
      removeEventListener("scroll", this.followBox, { capture: true });
    });
    form.addEventListener("submit", (event) => {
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
    else if (count > 0 && key === "Escape") this.offer([]);
    else if (key === "Escape" && this.host.cancel) this.host.cancel();
    else if (key === "Enter") this.submit();
    else if (key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) return this.recall(1);
    else if (key === "ArrowDown" && !value.slice(selectionEnd).includes("\n")) return this.recall(-1);
    else {
      this.offer([]);
      return false;
    }
    return true;
  }

  private submit(): void {
    if (this.box.value.trim() || this.host.cancel) this.host.submit(this.box.value);
    this.stepsBack = 0;
    this.edit("");
  }

  /** Says whether the history goes that far. If not, the arrow is left to move about a wrapped line. */
  private recall(steps: number): boolean {
    if (this.stepsBack === 0) this.draft = this.box.value;
    const texts = [this.draft, ...this.host.history().reverse()];
    const text = texts[this.stepsBack + steps];
    if (text === undefined) return false;
    this.stepsBack += steps;
    this.edit(text);
    return true;
  }

  private changed(): void {
    this.fit();
    this.offer([]);
  }

  /** Makes the box as tall as its text, up to the height that the style sheet allows. */
  private fit(): void {
    const { box } = this;
    box.style.height = "";
    if (box.value) box.style.height = `${String(box.scrollHeight + box.offsetHeight - box.clientHeight)}px`;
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
      item.id = `${this.menu.id}-${String(index)}`;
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
    if (words.length > 0) this.placeMenu();
    this.menu.children[chosen]?.scrollIntoView({ block: "nearest" });
  }

  /** Opens the menu below the box, or above it if that has more room, and keeps it on the screen. */
  private placeMenu(): void {
    // On a phone, the keyboard covers part of the window.
    const { offsetTop, height } = visualViewport ?? { offsetTop: 0, height: innerHeight };
    const { top, bottom, left } = this.box.getBoundingClientRect();
    const [above, below] = [top - offsetTop - MARGIN, offsetTop + height - bottom - MARGIN];
    const wanted = this.menu.scrollHeight + 2;
    const isAbove = wanted > below && above > below;
    const room = Math.min(wanted, isAbove ? above : below);
    const px = (length: number) => `${String(length)}px`;
    Object.assign(this.menu.style, { left: px(left), top: px(isAbove ? top - room : bottom), maxHeight: px(room) });
  }

  private accept(index: number): void {
    const end = this.box.selectionStart;
    this.box.setRangeText(this.words[index] ?? this.stem, end - this.stem.length, end, "end");
    this.changed();
  }
}
