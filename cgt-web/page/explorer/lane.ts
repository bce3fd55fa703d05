// A worker that does one job at a time. WebAssembly cannot be interrupted, so a worker that is too slow is ended.

import { Engine } from "../engine.js";
import type { Line, Questions } from "./protocol.js";

/** How long a question that is no longer wanted may go on, in milliseconds. Ending it loses what has been solved. */
const GRACE = 500;

export class TooSlow extends Error {}
class Overtaken extends Error {}

export interface Job {
  /** Fails with `TooSlow` after `patience` milliseconds. */
  ask<Name extends keyof Questions>(line: Line, name: Name, fields: Questions[Name][0], patience?: number): Promise<Questions[Name][1]>;
  /** Waits for something else. Like `ask`, it goes no further if the job has been overtaken. */
  wait(event: Promise<unknown>): Promise<void>;
}

export class Lane {
  private engine: Engine | undefined;
  private unanswered: Promise<void> | undefined;
  private latest = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Starts a job in place of the one before. */
  run(work: (job: Job) => Promise<void>, onFailure: (error: unknown) => void): void {
    this.cancel();
    const ticket = this.latest;
    const wait = async (event: unknown) => {
      await event;
      if (ticket !== this.latest) throw new Overtaken();
    };
    const ask: Job["ask"] = async (line, name, fields, patience) => {
      await wait(this.unanswered);
      const answer = this.send(line, { name, ...fields }, patience);
      await wait(answer);
      return answer as Promise<never>;
    };
    work({ ask, wait }).catch((error: unknown) => {
      if (ticket === this.latest) onFailure(error);
    });
  }

  cancel(): void {
    this.latest++;
    const { unanswered } = this;
    if (!unanswered) return;
    setTimeout(() => {
      if (this.unanswered === unanswered) this.engine?.end("it is no longer wanted");
    }, GRACE);
  }

  private send(line: Line, question: object, patience = Infinity): Promise<unknown> {
    if (!this.engine || this.engine.hasEnded) this.engine = new Engine(this.module);
    const { engine } = this;
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        reject(new TooSlow());
        engine.end("it took too long");
      };
      const timer = patience === Infinity ? undefined : setTimeout(giveUp, patience);
      const answer = engine.ask("explore", { line, question });
      const finish = () => {
        clearTimeout(timer);
        this.unanswered = undefined;
      };
      this.unanswered = answer.then(finish, finish);
      answer.then(resolve, reject);
    });
  }
}
