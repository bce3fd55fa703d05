// The worker that holds the worksheet's variables.
//
// WebAssembly cannot be interrupted, so Stop ends the worker. What each line does to the variables is therefore written
// down, and a log of those changes brings any worker to the state before any line, with nothing calculated again.

import { Engine, reasonOf } from "./engine.js";
import type { Explore } from "./protocol.js";
import { type Actions, type Changes, type Output, request } from "./worksheet-protocol.js";

/** The work was cancelled, and whoever asked for it should do no more. */
export class Cancelled extends Error {}

export interface Outcome {
  outputs: Output[];
  changes: Changes | null;
  explore: Explore | null;
  /** Whether the line ended its worker. */
  hasCrashed: boolean;
}

const NO_VARIABLES: Changes = { names: [], script: "", lost: [], is_whole: true };

export class Calculator {
  private engine: Engine;
  /** The changes that the worker's variables have been through. */
  private applied: Changes[] = [];
  /** The lines whose results the worker holds. */
  private readonly results = new Set<number>();

  /** `onLoss` is told of the variables that a log could not bring back. */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly onLoss: (names: string[]) => void,
  ) {
    this.engine = new Engine(module);
  }

  /** Ends the work in hand, and every variable with it. */
  restart(): void {
    this.engine.end("stopped");
    this.engine = new Engine(this.module);
    this.applied = [];
    this.results.clear();
  }

  async ask<Action extends keyof Actions>(action: Action, fields: Actions[Action][0]): Promise<Actions[Action][1]> {
    const engine = this.engine;
    const [reply] = await Promise.allSettled([request(engine, action, fields)]);
    if (engine !== this.engine) throw new Cancelled();
    if (reply.status === "rejected") throw reply.reason;
    return reply.value;
  }

  isAt(log: readonly Changes[]): boolean {
    return log.length === this.applied.length && this.applied.every((changes, place) => changes === log[place]);
  }

  /** Makes the variables those that the log leaves. */
  async reach(log: readonly Changes[]): Promise<void> {
    let hasRestored = false;
    for (;;) {
      if (this.engine.hasEnded) this.restart();
      const isOnTheWay = this.isAt(log.slice(0, this.applied.length));
      const changes = isOnTheWay ? log[this.applied.length] : NO_VARIABLES;
      if (!changes) break;
      hasRestored = true;
      try {
        await this.ask("restore", { changes });
        this.applied = isOnTheWay ? [...this.applied, changes] : [];
      } catch (error) {
        if (error instanceof Cancelled || !changes.script) throw error;
        changes.script = "";
        changes.lost = [...changes.lost, ...changes.names];
      }
    }
    const lost = hasRestored ? [...lostIn(log).keys()].filter((name) => name !== "ans") : [];
    if (lost.length > 0) this.onLoss(lost);
  }

  /** Runs a line after the changes in the log. */
  async run(line: Actions["run"][0], log: readonly Changes[], saves = true): Promise<Outcome> {
    let ran: Actions["run"][1];
    try {
      await this.reach(log);
      ran = await this.ask("run", line);
    } catch (error) {
      return { outputs: failure(error), changes: null, explore: null, hasCrashed: this.engine.hasEnded };
    }
    const { outputs, names } = ran;
    let saved: Actions["save"][1] = { changes: { names, script: "", lost: names, is_whole: false }, explore: null };
    try {
      if (saves) saved = await this.ask("save", { id: line.id, names });
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      // A value may be too deep to write down, and still be of use.
      if (this.engine.hasEnded) return this.run(line, log, false);
    }
    if (saved.changes) this.applied.push(saved.changes);
    this.results.add(line.id);
    return { outputs, ...saved, hasCrashed: false };
  }

  /** Makes sure that the worker holds a line's result. The log ends with that line's changes. */
  async recall(id: number, log: readonly Changes[]): Promise<void> {
    if (this.engine.hasEnded) this.restart();
    if (!this.results.has(id)) await this.ask("recall", { id, log });
    this.results.add(id);
  }
}

/** The variables that a log leaves without their values, each with the changes that first lost it. */
export function lostIn(log: readonly Changes[]): Map<string, Changes> {
  const lost = new Map<string, Changes>();
  for (const changes of log) {
    for (const name of changes.names) lost.delete(name);
    for (const name of changes.lost) lost.set(name, lost.get(name) ?? changes);
  }
  return lost;
}

/** What to show for a request that failed. A cancellation is passed on. */
export function failure(error: unknown): Output[] {
  if (error instanceof Cancelled) throw error;
  return [{ kind: "error", text: reasonOf(error), place: null, remarks: [] }];
}
