// The game in words: the moves so far, and whose turn it is.

import { type Game, NAMES, opponent } from "./game.js";
import type { Player, View } from "./protocol.js";

export const GUESS = "That was a guess: the position is too large to solve in a few seconds.";

export function nameOf(player: Player, { computer }: Game): string {
  return computer ? (player === computer ? "Computer" : "You") : NAMES[player];
}

export function log(game: Game, view: View): string[] {
  return game.moves.map(({ player }, index) => `${nameOf(player, game)}: ${view.log[index] ?? ""}`);
}

export function standing({ computer, turn }: Game, { winner }: View): string {
  if (!computer) return winner ? `${NAMES[turn]} has no move. ${NAMES[winner]} wins.` : `${NAMES[turn]} to move.`;
  if (!winner) return turn === computer ? "The computer is thinking…" : "Your move.";
  const stuck = turn === computer ? "The computer has no move." : "You have no move.";
  return `${stuck} ${winner === opponent(computer) ? "You win!" : "The computer wins."}`;
}
