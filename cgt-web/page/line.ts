// One line of the worksheet: what was typed, its result, and the closer looks that are open under it.

import type { Outcome } from "./calculator.js";
import { button, make } from "./dom.js";
import { Editor } from "./editor.js";
import type { Entry } from "./link.js";
import { remark, render } from "./outputs.js";
import type { Explore } from "./protocol.js";
import type { Changes, Completions, Output } from "./worksheet-protocol.js";

/** A line is held if it was waiting when another was stopped. */
type State = "waiting" | "held" | "stopped" | "done";

const REMARKS = { waiting: "working…", held: "Not run yet.", stopped: "Stopped. This line changed nothing." };

export interface LineHost {
  complete(text: string): Promise<Completions>;
  rewrite(line: Line, text: string): Promise<void>;
  look(line: Line, name: string): void;
  saveWhole(line: Line, look: string | null): void;
  linesChanged(): void;
}

let linesMade = 0;

export class Line {
  readonly id = ++linesMade;
  readonly element = make("li", "");
  state: State = "waiting";
  changes: Changes | null = null;
  private readonly head = make("div", "head");
  private readonly result = make("div", "result");
  private readonly editButton: HTMLButtonElement;
  /** The names of the open looks, and the buttons and panels of all that are offered. */
  private open: string[];
  private readonly looks = new Map<string, { toggle: HTMLElement; panel: HTMLElement }>();

  constructor(
    private readonly source: Entry,
    private readonly host: LineHost,
  ) {
    this.open = [...new Set(source.looks)];
    const input = make("div", "input", source.text);
    input.addEventListener("click", () => {
      if (getSelection()?.isCollapsed !== false) this.edit();
    });
    this.editButton = tool("✎", "Edit this line", () => {
      this.edit();
    });
    const again = tool("↻", "Run this line again", () => void host.rewrite(this, source.text));
    const remove = tool("✕", "Delete this line", () => void host.rewrite(this, ""));
    this.head.append(input, this.editButton, again, remove);
    this.element.append(this.head, this.result);
    this.setState(source.isStopped ? "stopped" : "waiting");
  }

  get entry(): Entry {
    return { ...this.source, isStopped: this.state === "stopped", looks: this.open };
  }

  focus(): void {
    this.editButton.focus();
  }

  setState(state: Exclude<State, "done">): void {
    this.state = state;
    this.changes = null;
    this.looks.clear();
    this.result.replaceChildren(make("p", `remark ${state}`, REMARKS[state]));
  }

  finish({ outputs, changes, explore, hasCrashed }: Outcome): void {
    this.state = hasCrashed ? "stopped" : "done";
    this.changes = changes;
    const offered = outputs.flatMap((output) => (output.kind === "value" ? output.looks : []));
    const buttons = [...offered.map((name) => this.offer(name)), ...(explore ? [exploreButton(explore)] : [])];
    const panels = [...this.looks.values()].map(({ panel }) => panel);
    this.result.replaceChildren(...this.rendered(outputs, null, buttons), ...panels);
    this.open = this.open.filter((name) => offered.includes(name));
    for (const name of this.open) this.openLook(name);
  }

  showLook(name: string, outputs: Output[]): void {
    const panel = this.looks.get(name)?.panel;
    panel?.replaceChildren(...this.rendered(outputs, name, []));
    if (this.element.contains(document.activeElement)) panel?.scrollIntoView({ block: "nearest" });
  }

  closeLook(name: string): void {
    this.open = this.open.filter((other) => other !== name);
    this.setLook(name, []);
  }

  private openLook(name: string): void {
    this.setLook(name, [remark(REMARKS.waiting)]);
    this.host.look(this, name);
  }

  private setLook(name: string, contents: HTMLElement[]): void {
    const look = this.looks.get(name);
    if (!look) return;
    look.panel.replaceChildren(...contents);
    look.panel.hidden = contents.length === 0;
    look.toggle.ariaExpanded = String(contents.length > 0);
  }

  private offer(name: string): HTMLElement {
    const toggle = button("quiet", name, () => {
      if (this.open.includes(name)) {
        this.closeLook(name);
      } else {
        this.open = [...this.open, name];
        this.openLook(name);
      }
      this.host.linesChanged();
    });
    this.looks.set(name, { toggle, panel: make("div", "look") });
    this.setLook(name, []);
    return toggle;
  }

  private rendered(outputs: Output[], look: string | null, buttons: HTMLElement[]): HTMLElement[] {
    const saveWhole = () => {
      this.host.saveWhole(this, look);
    };
    return outputs.map((output) => render(output, { buttons, saveWhole }));
  }

  /** Puts a box in the place of the text, until it is run or given up. */
  private edit(): void {
    const box = make("textarea", "entry");
    box.ariaLabel = "Line being edited";
    const close = () => {
      form.replaceWith(this.head);
      this.focus();
    };
    const form = make("form", "entry-form", box, make("button", "primary", "Run"), button("", "Cancel", close));
    const submit = (text: string) => {
      close();
      void this.host.rewrite(this, text);
    };
    this.head.replaceWith(form);
    const complete = (text: string) => this.host.complete(text);
    new Editor(form, box, { history: () => [], complete, submit, cancel: close }).edit(this.source.text);
  }
}

function tool(sign: string, label: string, action: () => void): HTMLButtonElement {
  const element = make("button", "tool", sign);
  element.type = "button";
  element.ariaLabel = element.title = label;
  element.addEventListener("click", ({ detail }) => {
    // The second half of a double click may land on a line that has moved up.
    if (detail < 2) action();
  });
  return element;
}

function exploreButton(detail: Explore): HTMLElement {
  return button("quiet", "Explore", () => document.dispatchEvent(new CustomEvent("explore", { detail })));
}
