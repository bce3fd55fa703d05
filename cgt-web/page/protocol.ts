// What the page and the Rust in ../src say to each other.

/** For each kind of request, its fields and its result. */
export interface Protocol {
  /** See worksheet-protocol.ts. */
  worksheet: [{ action: string }, unknown];
  /** See explorer/protocol.ts. */
  explore: [{ line: object; question: object }, unknown];
}

/** The `detail` of the event `explore`, which the worksheet dispatches on the document to open a result. */
export interface Explore {
  expression: string;
  /** The definitions that the expression needs, as `save` writes them, or nothing. */
  script: string;
}

/** After a crash the worker is of no further use. */
export type Reply = { result: unknown } | { refusal: string } | { crash: string };

export interface Envelope {
  module: WebAssembly.Module;
  request: string;
}
