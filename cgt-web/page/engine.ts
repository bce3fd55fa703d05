// One worker, seen from the page.

import type { Envelope, Protocol, Reply } from "./protocol.js";

/** The worker has been ended, and all its variables with it. */
export class Ended extends Error {}

interface Waiter {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class Engine {
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  private readonly waiters: Waiter[] = [];
  private ending: Ended | undefined;

  constructor(private readonly module: WebAssembly.Module) {
    this.worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("crash" in data) this.end(data.crash);
      else if ("refusal" in data) this.waiters.shift()?.reject(new Error(data.refusal));
      else this.waiters.shift()?.resolve(data.result);
    });
    this.worker.addEventListener("error", () => {
      this.end("the calculator could not be started");
    });
  }

  get hasEnded(): boolean {
    return this.ending !== undefined;
  }

  ask<Kind extends keyof Protocol>(kind: Kind, fields: Protocol[Kind][0]): Promise<Protocol[Kind][1]> {
    if (this.ending) return Promise.reject(this.ending);
    // Half of a surrogate pair is not text that Rust can hold.
    const whole = (_: string, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value);
    const envelope: Envelope = { module: this.module, request: JSON.stringify({ kind, ...fields }, whole) };
    this.worker.postMessage(envelope);
    return new Promise((resolve: (result: Protocol[Kind][1]) => void, reject) => this.waiters.push({ resolve, reject }));
  }

  /** Stops whatever is running, and fails every request that has not been answered. */
  end(reason: string): void {
    this.worker.terminate();
    this.ending ??= new Ended(reason);
    for (const waiter of this.waiters.splice(0)) waiter.reject(this.ending);
  }
}

/** An engine for requests that need no variables. It is replaced if it ends. */
export function renewable(module: WebAssembly.Module): () => Engine {
  let engine = new Engine(module);
  return () => (engine.hasEnded ? (engine = new Engine(module)) : engine);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
