// The native command, which tells the tests what the page should do.

import { execFileSync } from "node:child_process";

/** Runs it, and gives one value for each line of its JSON. */
export function patience(args, input = "") {
  const lines = execFileSync(process.env.PATIENCE, [...args.split(" "), "--json"], { input, encoding: "utf8" });
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

export const GAMES = patience("list").map(({ game }) => game);

/** The two piles that a move joins. */
export const pilesOf = (move) => move.split(/[+-]/);

/** A winning line. */
export const line = (game, deal) => patience(`solve --game ${game} --deal ${deal}`)[0].moves;

export const record = (game, deal, moves) => `game: ${game}\ndeal: ${deal}\nmoves: ${moves.join(" ")}`;

/** The hints from the start to the end of a game, each a list of moves. */
export function hints(game, deal) {
  const turns = [];
  for (;;) {
    const [{ moves }] = patience("hint", record(game, deal, turns.flat()));
    if (moves.length === 0) return turns;
    turns.push(moves);
  }
}

/** Plays the first legal move until there is none. */
export function carelessLine(game, deal) {
  const moves = [];
  for (;;) {
    const [move] = patience("replay", record(game, deal, moves))[0].legal;
    if (!move) return moves;
    moves.push(move);
  }
}
