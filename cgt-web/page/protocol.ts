// What the page and the Rust in ../src say to each other.

export interface Piece {
  look: string;
  choice: { code: string; words: string; changes: [number, number][] } | null;
  is_advised: boolean;
}

export interface Columns {
  rows: { label: string; size: string; digits: number[] }[];
  ones: number[];
  unbalanced: number[];
  summary: string;
}

export interface View {
  moves: string[];
  log: string[];
  rows: Piece[][];
  state: "visitor_moves" | "computer_moves" | "visitor_won" | "computer_won";
  value: string;
  columns: Columns | null;
  hint: string | null;
}

export type Action = "look" | "reply" | "hint";

/** For each kind of request, its fields and its result. */
export interface Protocol {
  /** See worksheet-protocol.ts. */
  worksheet: [{ action: string }, unknown];
  play: [{ setup: Record<string, string>; computer_starts: boolean; moves: string[]; action: Action }, View];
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
