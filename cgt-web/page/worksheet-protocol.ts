// What the worksheet and the Rust in ../src/worksheet say to each other.

import type { Engine } from "./engine.js";
import type { Explore } from "./protocol.js";

export interface Message {
  text: string;
  /** What stands before, in and after the cause. */
  place: [string, string, string] | null;
  remarks: string[];
}

/** A part of a value as the books print it. */
export type Type = string | { set: "raised" | "lowered" | "bold" | "fraction" | "term"; parts: Type[] };

export interface Drawing {
  svg: string;
  description: string;
}

export type HelpBlock = { kind: "code" | "prose"; text: string } | { kind: "table"; rows: string[][] };

export interface ValueOutput {
  kind: "value";
  text: string;
  book: Type[] | null;
  is_table: boolean;
  is_cut: boolean;
  remarks: string[];
  /** The functions that the value can be passed to for a closer look. */
  looks: string[];
}

export type Output =
  | ValueOutput
  | { kind: "boards"; boards: (Drawing & { caption: string | null })[] }
  | ({ kind: "picture"; tikz: string } & Drawing)
  | { kind: "help"; blocks: HelpBlock[] }
  | { kind: "print"; text: string; rest: string }
  | ({ kind: "note" | "error" } & Message);

/** What a line did to the variables, in a form that another worker can repeat without the work. */
export interface Changes {
  names: string[];
  script: string;
  /** The variables that could not be written down. */
  lost: string[];
  /** Whether the script stands for all earlier changes too. */
  is_whole: boolean;
}

export interface Completions {
  stem: string;
  words: string[];
}

/** For each action, its fields and its result. */
export interface Actions {
  split: [{ text: string }, string[]];
  complete: [{ text: string }, Completions];
  run: [{ id: number; text: string; style: string }, { outputs: Output[]; names: string[] }];
  save: [{ id: number; names: string[] }, { changes: Changes | null; explore: Explore | null }];
  restore: [{ changes: Changes }, null];
  recall: [{ id: number; log: readonly Changes[] }, null];
  look: [{ id: number; function: string; style: string }, Output[]];
  whole: [{ id: number; function: string | null; style: string }, [text: string, isShared: boolean]];
  read_file: [{ bytes: number[] }, string[]];
  write_file: [{ lines: { text: string; is_stopped: boolean }[] }, { script: string; commented: number }];
}

export function request<Action extends keyof Actions>(
  engine: Engine,
  action: Action,
  fields: Actions[Action][0],
): Promise<Actions[Action][1]> {
  return engine.ask("worksheet", { action, ...fields }) as Promise<Actions[Action][1]>;
}
