// All that the explorer knows of a game, and its form in a link. docs/web.md lists the fields.

import type { Line, Player, Step } from "./protocol.js";

export interface Game extends Line {
  /** What the list of games calls it. */
  name: string;
  computer: Player | null;
  isEditing: boolean;
  showsValues: boolean;
}

export const NAMES: Record<Player, string> = { left: "Left", right: "Right" };

export const opponent = (player: Player): Player => (player === "left" ? "right" : "left");

export const asPlayer = (text: string | null | undefined): Player | null => (text === "left" || text === "right" ? text : null);

export function newGame(expression: string, script = ""): Game {
  const line: Line = { script, expression, moves: [], turn: "left", is_misere: false };
  return { ...line, name: expression, computer: null, isEditing: false, showsValues: true };
}

export function after<Type extends Line>(line: Type, step: Step): Type {
  return { ...line, moves: [...line.moves, step], turn: opponent(step.player) };
}

/** The game as it stood after so many moves. */
export function earlier(game: Game, count: number): Game {
  return { ...game, moves: game.moves.slice(0, count), turn: game.moves[count]?.player ?? game.turn };
}

export function toFields(game: Game): URLSearchParams {
  const fields = new URLSearchParams({ "x.position": game.expression });
  if (game.name !== game.expression) fields.append("x.name", game.name);
  if (game.script) fields.append("x.script", game.script);
  for (const { player, code } of game.moves) fields.append(`x.${player}`, code);
  fields.append("x.turn", game.turn);
  if (game.computer) fields.append("x.computer", game.computer);
  if (game.is_misere) fields.append("x.misere", "1");
  if (game.isEditing) fields.append("x.edit", "1");
  if (game.showsValues) fields.append("x.values", "1");
  return fields;
}

export function fromFields(fields: URLSearchParams): Game | undefined {
  const expression = fields.get("x.position");
  if (expression === null) return undefined;
  const moves = [...fields].flatMap(([name, code]) => {
    const player = asPlayer(name.slice("x.".length));
    return player ? [{ player, code }] : [];
  });
  return {
    name: fields.get("x.name") ?? expression,
    script: fields.get("x.script") ?? "",
    expression,
    moves,
    turn: asPlayer(fields.get("x.turn")) ?? opponent(moves.at(-1)?.player ?? "right"),
    computer: asPlayer(fields.get("x.computer")),
    is_misere: fields.has("x.misere"),
    isEditing: fields.has("x.edit"),
    showsValues: fields.has("x.values"),
  };
}
