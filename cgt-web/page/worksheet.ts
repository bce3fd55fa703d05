// The lines that have been entered, and running them in order.
//
// WebAssembly cannot be interrupted, so Stop ends the worker. A new one gets the variables back by replaying the lines
// that had finished.

import { button, byId, make } from "./dom.js";
import { Engine, reasonOf } from "./engine.js";
import { type Entry, setWorksheetEntries } from "./link.js";
import { render } from "./outputs.js";
import type { Output } from "./protocol.js";

interface Line extends Entry {
  result: HTMLElement;
  /** Unknown until it has run to its end. */
  failed?: boolean;
}

export class Worksheet {
  private readonly list = byId("lines", HTMLOListElement);
  private readonly stopButton = byId("stop", HTMLButtonElement);
  private lines: Line[] = [];
  private engine: Engine;
  private isBusy = false;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly onEdit: (text: string) => void,
  ) {
    this.engine = new Engine(module);
  }

  get history(): string[] {
    return this.lines.map((line) => line.text);
  }

  async complete(text: string): Promise<{ stem: string; words: string[] }> {
    return this.isBusy ? { stem: "", words: [] } : this.engine.ask("complete", { text });
  }

  add(entries: readonly Entry[]): void {
    for (const entry of entries) {
      const line = { ...entry, result: make("div", "result", make("p", "remark", "working…")) };
      const input = button("input", entry.text, () => {
        this.onEdit(entry.text);
      });
      input.title = "Edit a copy of this line";
      this.lines.push(line);
      this.list.append(make("li", "", input, line.result));
      if (line.isStopped) this.markStopped(line);
    }
    this.changed();
    if (!this.isBusy) void this.work(this.engine);
  }

  /** Ends the line that is running, and those that wait behind it. */
  stop(): void {
    if (!this.isBusy) return;
    for (const line of this.lines.filter(isWaiting)) this.markStopped(line);
    this.restart();
    this.changed();
  }

  /** Starts again with other lines and no variables. */
  replace(entries: readonly Entry[]): void {
    this.lines = [];
    this.list.replaceChildren();
    this.restart();
    this.add(entries);
  }

  private async work(engine: Engine): Promise<void> {
    this.setBusy(true);
    for (let line = this.lines.find(isWaiting); line; line = this.lines.find(isWaiting)) {
      const { text, style } = line;
      const outputs = await engine.ask("run", { text, style }).catch(asOutputs);
      if (engine !== this.engine) return;
      const onOffer = (name: string) => {
        this.add([{ text: `${name}(${text})`, style, isStopped: false }]);
      };
      line.result.replaceChildren(...outputs.map((output) => render(output, onOffer)));
      this.reveal();
      if (engine.hasEnded) {
        line.isStopped = true;
        this.restart();
        this.add([]);
        return;
      }
      line.failed = outputs.some((output) => output.kind === "error");
    }
    this.setBusy(false);
  }

  private restart(): void {
    this.engine.end("stopped");
    this.engine = new Engine(this.module);
    this.setBusy(false);
    for (const { text, style, failed } of this.lines) {
      // If a replay is cut short, so is the next line to run, and that reports it.
      if (failed !== undefined) this.engine.ask("replay", { text, style, failed }).catch(() => undefined);
    }
  }

  private markStopped(line: Line): void {
    line.isStopped = true;
    line.result.replaceChildren(make("p", "remark stopped", "Stopped. This line changed nothing."));
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    if (!isBusy && document.activeElement === this.stopButton) byId("entry", HTMLElement).focus();
    this.stopButton.disabled = !isBusy;
  }

  private changed(): void {
    setWorksheetEntries(this.lines);
    this.reveal();
  }

  private reveal(): void {
    const scroll = () => {
      this.list.scrollTop = this.list.scrollHeight;
    };
    scroll();
    this.list.lastElementChild?.querySelector("img")?.addEventListener("load", scroll);
  }
}

function isWaiting(line: Line): boolean {
  return !line.isStopped && line.failed === undefined;
}

function asOutputs(error: unknown): Output[] {
  return [{ kind: "error", text: reasonOf(error), place: null, remarks: [] }];
}
