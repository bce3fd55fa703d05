// What the explorer and the Rust in ../../src/explorer say to each other.

import type { Type } from "../worksheet-protocol.js";

export type Player = "left" | "right";

export interface Step {
  player: Player;
  code: string;
}

/** Where play starts, and the moves so far. */
export interface Line {
  script: string;
  expression: string;
  moves: Step[];
  turn: Player;
  is_misere: boolean;
}

/** A place in a diagram, and the same after the number of its part. */
export type Place = [number, number];
export type Spot = [number, ...Place];
export type Point = [number, number];

export interface Thing {
  spot: Spot | null;
  look: string;
  text: string;
  name: string;
}

export type Scene =
  | { kind: "board"; labels: { columns: string[]; rows: string[]; has_points: boolean }; rows: Thing[][]; prisoners: [number, number] | null }
  | { kind: "heaps"; heaps: { label: string; counters: Thing[] }[] }
  | { kind: "drawing"; size: Point; things: (Thing & { at: Point; line: Point[] })[]; colours: (string | null)[] | null }
  | { kind: "text"; text: string };

/** A button's action is only passed back. */
export type Action = string | Record<string, unknown>;

export interface Part {
  is_negated: boolean;
  scene: Scene;
  guide: string;
  tools: { label: string; action: Action }[];
}

export interface Choice {
  step: Step;
  words: string;
  /** Each way to choose it, as the spots to click in order. */
  routes: Spot[][];
  changes: Spot[];
}

export interface View {
  parts: Part[];
  moves: Choice[];
  has_more: boolean;
  winner: Player | null;
  log: string[];
  rules: string[];
}

export interface Columns {
  rows: { label: string; size: string; digits: number[] }[];
  ones: number[];
  unbalanced: number[];
  summary: string;
}

export interface Appraisal {
  value: string;
  book: Type[] | null;
  whole: string | null;
  thermograph: { svg: string; description: string } | null;
  columns: Columns | null;
  earlier_columns: Columns | null;
}

export interface Advice {
  step: Step;
  hint: string;
}

export type Result = "wins" | "draws" | "loses";

/** For each question about a line, its fields and its answer. */
export interface Questions {
  view: [{ is_editing: boolean }, View];
  edit: [{ part: number; action: Action; selected: Place | null }, { expression: string | null; part: number; selected: Place | null }];
  verdict: [object, string];
  result: [object, Result];
  value: [object, string];
  appraisal: [object, Appraisal];
  advice: [{ is_guess: boolean }, Advice | null];
  branches: [{ among: string }, { moves: { step: Step; words: string }[]; unlisted: number }];
}
