// The computer's moves and hints. What it cannot solve in a few seconds, it guesses.

import { type Job, TooSlow } from "./lane.js";
import type { Advice, Line } from "./protocol.js";

/** In milliseconds, as on the terminal. */
const PATIENCE = 3000;

export async function advise(job: Job, line: Line): Promise<{ advice: Advice | null; isGuess: boolean }> {
  try {
    return { advice: await job.ask(line, "advice", { is_guess: false }, PATIENCE), isGuess: false };
  } catch (error) {
    if (!(error instanceof TooSlow)) throw error;
    return { advice: await job.ask(line, "advice", { is_guess: true }), isGuess: true };
  }
}
