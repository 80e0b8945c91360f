// The data that the package gives and takes. All of it is plain, so it can be cloned, stored and posted.

type Rank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K";

/** A rank and a suit, such as `QH`. The ten is `T`. */
export type Card = `${Rank}${"C" | "D" | "H" | "S"}`;

/** How to draw and speak a card. */
export interface CardInfo {
  /** As it is printed on the card: `A`, `2` to `10`, `J`, `Q` or `K`. */
  rank: string;
  /** From 1 for the Ace to 13 for the King. */
  value: number;
  suit: "clubs" | "diamonds" | "hearts" | "spades";
  /** As in "queen of hearts". */
  name: string;
}

/**
 * A deal number, such as `42` or `"pysol:617"`. The package gives them as strings. It refuses a `number`
 * that is not whole, or too large to be exact.
 */
export type Deal = string | bigint | number;

/** A game's rules. */
export interface GameInfo {
  /** Its usual name with any settings, such as `klondike:draw=3`. */
  name: string;
  /** For a heading: "Klondike (draw 3)". */
  title: string;
  /** Other names that people know it by. */
  otherNames: string[];
  /** The crate that it comes from. A rule file is played as one of the classics. */
  family: "fourteens" | "trusty-twelve" | "classics";
  /** The heading under which a menu lists it, such as "Spider". */
  kind: string;
  /** How to play in one line, if the rules are that short. */
  summary: string | null;
  /** How to play, in paragraphs with a blank line between them. */
  rules: string;
  /** The text of the rule file that it was defined by. A built-in game has none. */
  ruleFile: string | null;
  settings: Setting[];
  /** The most cards that one drag can carry. */
  longestLift: number;
  /** Null if they have not been measured. */
  odds: Odds | null;
  /** The 95% interval for the share of winnable deals, from so many. Null if it has not been measured. */
  winnability: { deals: number; low: number; high: number } | null;
}

/** Something about a game that can be chosen, such as Klondike's `draw`. */
export interface Setting {
  name: string;
  /** What it sets, in words. */
  meaning: string;
  value: string;
  /** The values that it can have. */
  choices: string[];
}

/** Shares of all deals, from 0 to 1. */
export interface Odds {
  /** Those that can be won, with every card known. */
  winnable: number;
  /** Those that are won by following the hints. */
  withHints: number;
  /** Those that are won by playing at random. */
  careless: number;
}

/** What a pile is for. The discard counts cards that have left the game. */
export type PileKind = "tableau" | "stock" | "waste" | "foundation" | "cell" | "reserve" | "discard";

/** A pile's kind, and which of that kind it is from 0, such as `tableau-0`. */
export type PileId = `${PileKind}-${number}`;

/** What a player sees of a pile, and where it lies. It keeps its place throughout a game. */
export interface Pile {
  id: PileId;
  kind: PileKind;
  /** Which of its kind it is to a player, from 1. */
  number: number;
  /** As in "pile 3" or "the stock". */
  name: string;
  /** How many cards lie face down, under the others. */
  faceDown: number;
  /** Those of them that lie face up all the same, under one that does not. Most games have none. */
  buriedFaces: { index: number; card: Card }[];
  /** The cards that lie face up. The top comes last. */
  cards: Card[];
  /** From 0 at the top. A row is as tall as its cards need. */
  row: number;
  /** The left edge of its base, in **half** card widths. Piles side by side differ by 2. */
  column: number;
  /**
   * How it is spread: not at all; so that every card shows, `down`, `left` or `across` to the right; or
   * with its top few cards to the `right`.
   */
  fan: "squared" | "down" | "left" | "across" | "right";
  /** Whether its row lies half over the row above, as in a pyramid. */
  overlaps: boolean;
}

/** What a player sees of the table. It holds no hidden card. */
export interface View {
  /** Empty ones too, in an order that stays the same throughout a game. */
  piles: Pile[];
  /** How many cards are in the game but cannot be seen. */
  hidden: number;
  /** How many more times the stock may go round, in a game that counts that. */
  redealsLeft: number | null;
}

/** A game that is `playing` has a legal move, but may be impossible to win. */
export type Status = "playing" | "won" | "stuck";

/** What a player does: carry the top `count` cards of a pile to another, or tap a pile such as the stock. */
export type Action = { from: PileId; count: number; to: PileId } | { tap: PileId };

/** A legal move. */
export interface Move {
  /** As saves and records have it, such as `3-f1`. */
  notation: string;
  /** A way to make it. */
  action: Action;
  /** The cards that the action carries, with the top last. A tap carries none. */
  cards: Card[];
  /** A sentence that can be read aloud. */
  words: string;
}

/** Where one card lies. */
export interface Place {
  pile: PileId;
  /** How many cards lie under it, face up or down. */
  index: number;
}

/** One thing to animate. `move` is the place in the game, from 0, of the move that is played or undone. */
export type Step =
  | {
      type: "moved";
      move: number;
      /** Null if it is face down at both ends. */
      card: Card | null;
      from: Place;
      to: Place;
      /** Whether it now lies face up. */
      shown: boolean;
    }
  | {
      type: "turned";
      move: number;
      pile: PileId;
      /** The uppermost face-down card, now turned up; or null when the lowest face-up card is turned down. */
      card: Card | null;
    };

/** The points by one way of counting. */
export interface Score {
  /** A label, such as "Score" or "Vegas". */
  name: string;
  points: number;
  /** Whether the aim is few points, as in Golf. */
  lowerIsBetter: boolean;
}

/** A saved game. As JSON, it is what the Rust crates and the command read and write. */
export interface Save {
  version: number;
  game: string;
  start: { deal: string } | { position: string };
  moves: string[];
  undone: string[];
  /** The text of the game's rule file, if it has one. */
  rules?: string;
}
