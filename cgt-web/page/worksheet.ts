// The lines that have been entered, and running them in order.
//
// Every result follows from the lines above it, as it will for whoever opens the link. So when a line is changed, those
// below it run again.

import { Calculator, Cancelled, failure, lostIn } from "./calculator.js";
import { byId, tell } from "./dom.js";
import { reasonOf } from "./engine.js";
import { saveFile } from "./export.js";
import { Line, type LineHost } from "./line.js";
import { type Entry, setWorksheetEntries } from "./link.js";
import type { Changes, Completions } from "./worksheet-protocol.js";

/** Work on the result of a line. */
interface Errand {
  line: Line;
  run(): Promise<void>;
  cancel(): void;
}

export interface WorksheetHost {
  /** The lines in a text, in the style that is now chosen. */
  split(text: string): Promise<Entry[]>;
}

export class Worksheet implements LineHost {
  private readonly list = byId("lines", HTMLOListElement);
  private readonly stopButton = byId("stop", HTMLButtonElement);
  private readonly calculator: Calculator;
  private lines: Line[] = [];
  private errands: Errand[] = [];
  /** The line that the worker is busy with, if any. */
  private current: Line | undefined;
  /** Stands for the work in hand. Work that finds another here has been cancelled. */
  private shift: symbol | undefined;

  constructor(
    module: WebAssembly.Module,
    private readonly host: WorksheetHost,
  ) {
    this.calculator = new Calculator(module, (names) => {
      tell(`These variables could not be kept: ${names.join(", ")}. To get one back, run its line again.`);
    });
  }

  get entries(): Entry[] {
    return this.lines.map((line) => line.entry);
  }

  async complete(text: string): Promise<Completions> {
    return this.current ? { stem: "", words: [] } : this.calculator.ask("complete", { text });
  }

  add(entries: readonly Entry[]): void {
    this.insert(this.lines.length, entries);
    this.linesChanged();
    this.reveal();
  }

  /** Starts again with other lines and no variables. It leaves the address alone. */
  replace(entries: readonly Entry[]): void {
    this.interrupt();
    this.lines = [];
    this.errands = [];
    this.list.replaceChildren();
    this.insert(0, entries);
    this.reveal();
    this.resume();
  }

  /** Ends the work in hand, and holds back the lines that wait behind it. */
  stop(): void {
    if (this.stopButton.disabled) return;
    if (this.current?.state === "waiting") this.current.setState("stopped");
    for (const line of this.lines) if (line.state === "waiting") line.setState("held");
    for (const errand of this.errands.splice(0)) errand.cancel();
    this.interrupt();
    this.linesChanged();
  }

  runTheRest(): void {
    const first = this.lines.findIndex((line) => line.state === "held");
    if (first >= 0) this.rewind(first);
    this.resume();
  }

  /** Puts the lines of a text, which may be none, in the place of a line. */
  async rewrite(line: Line, text: string): Promise<void> {
    const entries = await this.host.split(text);
    const place = this.lines.indexOf(line);
    if (place < 0) return;
    // So that the browser's Back button brings the line back.
    if (entries.length === 0) history.pushState(history.state, "", location.href);
    if (entries.length > 0 || line.changes || line === this.current) this.rewind(place);
    this.errands = this.errands.filter((errand) => errand.line !== line);
    this.lines.splice(place, 1);
    const hadFocus = line.element.contains(document.activeElement);
    line.element.remove();
    this.insert(place, entries.length === 1 ? entries.map((entry) => ({ ...entry, looks: line.entry.looks })) : entries);
    if (hadFocus) (this.lines[place] ?? this.lines[place - 1] ?? byId("entry", HTMLElement)).focus();
    tell(entries.length === 0 ? "Deleted. The browser's Back button brings the line back." : "");
    this.linesChanged();
  }

  look(line: Line, name: string): void {
    const run = async () => {
      if (!line.entry.looks.includes(name)) return;
      const fields = { id: line.id, function: name, style: line.entry.style };
      const outputs = await this.recall(line).then(() => this.calculator.ask("look", fields)).catch(failure);
      line.showLook(name, outputs);
    };
    this.errands.push({ line, run, cancel: () => { line.closeLook(name); } });
    this.resume();
  }

  saveWhole(line: Line, look: string | null): void {
    const run = async () => {
      try {
        await this.recall(line);
        const fields = { id: line.id, function: look, style: line.entry.style };
        const [text, isShared] = await this.calculator.ask("whole", fields);
        saveFile("result.txt", `${text}\n`);
        tell(isShared ? "The result is so long that it was saved in the shared style." : "");
      } catch (error) {
        if (error instanceof Cancelled) throw error;
        tell(`The result could not be saved: ${reasonOf(error)}.`);
      }
    };
    tell("Writing the whole result…");
    this.errands.push({ line, run, cancel: () => { tell(""); } });
    this.resume();
  }

  linesChanged(): void {
    setWorksheetEntries(this.entries);
    this.resume();
  }

  private insert(place: number, entries: readonly Entry[]): void {
    const [lines, next] = [entries.map((entry) => new Line(entry, this)), this.lines[place]];
    for (const line of lines) this.list.insertBefore(line.element, next?.element ?? null);
    this.lines = [...this.lines.slice(0, place), ...lines, ...this.lines.slice(place)];
  }

  /** The changes of the lines before a place. */
  private log(end: number): Changes[] {
    return this.lines.slice(0, end).flatMap((line) => line.changes ?? []);
  }

  private recall(line: Line): Promise<void> {
    return this.calculator.recall(line.id, this.log(this.lines.indexOf(line) + 1));
  }

  /** Has the lines from a place on run again, all but those that were stopped. */
  private rewind(place: number): void {
    const lines = this.lines.slice(place);
    const isRunning = lines.some((line) => line === this.current);
    if (isRunning || lines.some((line) => line.changes)) {
      // The variables will be restored, so one that could not be written down must be made again.
      const usesAns = lines.some((line) => /\bans\b/.test(line.entry.text));
      const [loss] = [...lostIn(this.log(place))].filter(([name]) => name !== "ans" || usesAns);
      if (loss) {
        this.rewind(this.lines.findIndex((line) => line.changes === loss[1]));
        return;
      }
    }
    if (isRunning) this.interrupt();
    this.errands = this.errands.filter((errand) => !lines.includes(errand.line));
    for (const line of lines) if (line.state !== "stopped") line.setState("waiting");
  }

  private interrupt(): void {
    this.calculator.restart();
    this.shift = this.current = undefined;
  }

  private resume(): void {
    const held = this.lines.filter((line) => line.state === "held").length;
    byId("held", HTMLElement).hidden = held === 0;
    byId("held-count", HTMLElement).textContent = held === 1 ? "1 line has" : `${String(held)} lines have`;
    if (this.errands.length > 0 || this.lines.some((line) => line.state === "waiting")) this.allowStop(true);
    if (this.shift) return;
    const shift = (this.shift = Symbol());
    this.work(shift).catch((error: unknown) => {
      if (shift !== this.shift) return;
      this.shift = this.current = undefined;
      this.allowStop(false);
      tell(`The worksheet could not go on: ${reasonOf(error)}.`);
    });
  }

  private async work(shift: symbol): Promise<void> {
    // Whoever asked for the work may have more changes to make first.
    await Promise.resolve();
    while (shift === this.shift) {
      const [errand] = this.errands;
      const line = (this.current = errand?.line ?? this.lines.find((line) => line.state === "waiting"));
      const log = this.log(line ? this.lines.indexOf(line) : this.lines.length);
      this.allowStop(line !== undefined);
      if (errand) await errand.run();
      else if (line) await this.run(line, log);
      // Completion needs the variables too.
      else if (!this.calculator.isAt(log)) await this.calculator.reach(log);
      else this.shift = undefined;
      this.errands = this.errands.filter((other) => other !== errand);
    }
  }

  private async run(line: Line, log: Changes[]): Promise<void> {
    const { text, style } = line.entry;
    const outcome = await this.calculator.run({ id: line.id, text, style }, log);
    line.finish(outcome);
    if (outcome.hasCrashed) setWorksheetEntries(this.entries);
    if (line === this.lines.at(-1) && !this.list.contains(document.activeElement)) this.reveal();
  }

  private allowStop(isAllowed: boolean): void {
    if (!isAllowed && document.activeElement === this.stopButton) byId("entry", HTMLElement).focus();
    this.stopButton.disabled = !isAllowed;
  }

  /** Scrolls to the end, or to the start of the last line if that is too tall to show whole. */
  private reveal(): void {
    this.list.scrollTop = this.lines.at(-1)?.element.offsetTop ?? 0;
  }
}
