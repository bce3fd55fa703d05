// The positions that the list of games starts with.

import { type Game, newGame } from "./game.js";

export interface Example {
  game: Game;
  about: string;
  /** A class for the board. */
  look?: string;
}

function example(name: string, expression: string, about: string, script = ""): Example {
  return { game: { ...newGame(expression, script), name }, about };
}

/** Against the computer, with the answers hidden. */
function lesson(name: string, expression: string, about: string): Example {
  return { game: { ...newGame(expression), name, computer: "right", showsValues: false }, about };
}

const SLIDE = `ruleset slide = patterns([".x -> x.", ".ox -> xo."], ["o. -> .o", "ox. -> .xo"])`;

export const EXAMPLES: Record<string, Example[]> = {
  "First games": [
    lesson("Nim", "nim(3, 5, 7)", "Click a counter to take it and those after it."),
    { ...lesson("Matches", "subtraction([1, 2, 3], 21)", "Click a match to take it and those after it. The list in brackets says how many may be taken."), look: "matches" },
    lesson("Hackenbush", 'hackenbush("BRRB")', "Left cuts blue (solid) edges, Right red (hollow) ones, and either green (dotted) ones. What stood on a cut edge falls."),
    lesson("Domineering", "domineering(4, 4)", "Left places upright dominoes, and Right level ones. Click a domino's first square."),
  ],
  "More to explore": [
    example("Amazons", 'amazons("x...|.#.o")', "Click an amazon, where it goes, and where its arrow lands. Both move like chess queens."),
    example("Clobber", 'clobber("xox|oxo")', "Click a stone, and the enemy stone beside it that it takes."),
    example("Toads and Frogs", 'toads_and_frogs("TT..FF")', "Left's toads go right and Right's frogs go left, by a step or by a jump over one enemy."),
    example("Kayles", "kayles(5, 3)", "Take one counter or two neighbours. A gap splits the heap."),
    example("Snort", 'snort("0-1 1-2 2-3 3-0 3-4")', "Colour a vertex that is not next to one of the other colour."),
    example("A Hackenbush drawing", 'hackenbush("0-1:B 0-2:R 1-2:G 2-3:B 3-3:R")', "Cut an edge of your colour, or a green one. What no longer reaches the ground falls."),
    example("A Go endgame", 'go("XXXXX|X...O|XXXXX|Xo..O|XXXXO")', "Left is Black. Small letters are stones that can be captured, and a prisoner is a spare move."),
    example("A sum", "domineering(2, 3) + nim(2) + {1|-1}", "A move is made in any one part."),
    example("A ruleset of your own", 'slide("o.o.x.x")', "Its rules are under Definitions. Change them, and press Open.", SLIDE),
  ],
};

const ALL_EXAMPLES = Object.values(EXAMPLES).flat();

export const exampleCalled = (name: string): Example | undefined => ALL_EXAMPLES.find(({ game }) => game.name === name);

/** A game stays in the list as it was, beside its edited copy. */
export const editedName = (name: string): string => (name.endsWith(", edited") ? name : `${name}, edited`);

/** The example that a game is a position of, whatever has been done to it. */
export function exampleOf({ name, script, expression }: Game): Example | undefined {
  const ruleset = (text: string) => text.split("(")[0];
  const kin = ALL_EXAMPLES.filter(({ game }) => ruleset(game.expression) === ruleset(expression));
  return kin.find(({ game }) => game.name === name) ?? kin.find(({ game }) => !game.script && !script);
}
