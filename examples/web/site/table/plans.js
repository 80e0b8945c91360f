// The ways in which a game's piles may be laid out. Most games have one, which is the library's.

/** @import { Pile, PileId } from "patience-js" */

/**
 * Where a pile lies, in the library's rows and half columns, and how many cards it has face up: as dealt, and when `grown`.
 * A pile that `heaps` up can grow far beyond that, since any card moves with all that lie on it.
 * @typedef {Pick<Pile, "id" | "kind" | "row" | "column" | "fan" | "overlaps" | "faceDown">
 *   & { faceUp: number, grown: number, heaps: boolean }} Site
 */

/** A run from King to Ace. */
const WHOLE_RUN = 13;
/** Where there is no room for a whole run, a pile that grows gets room for so many more cards. */
const GROWTH = 2;
/** The same, for a pile that is dealt one card. */
const LEAST_ROOM = 4;
/** The half columns that a waste takes with three cards fanned. */
const FAN_ROOM = 3.8;

/** @template T @param {T[]} values */
const distinct = (values) => [...new Set(values)];

/**
 * The piles that are drawn, from a game's first table. A discard that only pairs reach is left out if it would cost a row.
 * @param {Pile[]} piles
 * @param {{ mayGrow: boolean, longestLift: number, family: string }} game
 * @returns {Site[]}
 */
export function sitesOf(piles, { mayGrow, longestLift, family }) {
  const has = (/** @type {Pile["kind"]} */ kind) => piles.some((pile) => pile.kind === kind);
  const drawn = piles.filter((pile) => pile.kind !== "discard" || family === "classics" || piles.some((other) => other !== pile && other.row === pile.row));
  const spreadRows = distinct(drawn.filter(({ fan }) => fan === "down").map(({ row }) => row));
  const isFed = has("foundation") || (has("stock") && !has("waste"));
  return drawn.map(({ id, kind, row, column, fan, overlaps, faceDown, buriedFaces, cards }) => {
    const isBuiltOn = kind === "foundation" || (kind === "tableau" && (isFed || longestLift > 1 || (fan === "down" && cards.length <= 1)));
    const grows = mayGrow && isBuiltOn;
    const holdsRuns = fan === "down" && spreadRows.length === 1 && (longestLift > 1 || has("foundation"));
    const grown = holdsRuns ? Math.max(WHOLE_RUN, cards.length) : Math.max(kind === "foundation" ? WHOLE_RUN / 2 : LEAST_ROOM, cards.length + GROWTH);
    const faceUp = cards.length + buriedFaces.length;
    return { id, kind, row, column, fan, overlaps, faceDown: faceDown - buriedFaces.length, faceUp, grown: grows ? grown : faceUp, heaps: grows && longestLift > WHOLE_RUN };
  });
}

/**
 * Lays piles out in rows of so many, from a row and column on.
 * @param {Site[]} sites @param {number} across @param {number} row @param {number} column
 */
function wrapped(sites, across, row, column) {
  return sites.map((site, index) => ({ ...site, row: row + Math.floor(index / across), column: column + 2 * (index % across) }));
}

/** Moves piles to the left, as little as lets them end at a column. @param {Site[]} sites @param {number} last */
function packed(sites, last) {
  return sites.map((site) => {
    const inRow = sites.filter(({ row }) => row === site.row);
    const before = inRow.filter(({ column }) => column < site.column).length;
    const latest = last - 2 * (inRow.length - 1 - before);
    return { ...site, column: Math.max(2 * before, Math.min(site.column, latest)) };
  });
}

/** Joins rows, with the lower ones to the left. @param {Site[]} sites */
function inOneRow(sites) {
  return wrapped(sites.toSorted((a, b) => b.row - a.row || a.column - b.column), sites.length, 0, 0);
}

/** Moves piles to the right of a fanned waste, to leave it room. @param {Site[]} sites */
function besideFans(sites) {
  const fan = sites.find((site) => site.fan === "right");
  if (!fan) return sites;
  const moved = sites.filter(({ row, column }) => row === fan.row && column > fan.column);
  const shift = Math.max(0, ...moved.map(({ column }) => fan.column + FAN_ROOM - column));
  return sites.map((site) => (moved.includes(site) ? { ...site, column: site.column + shift } : site));
}

/** The numbered piles, with the others above them; in the same rows, if they fit beside a peak. @param {Site[]} block @param {Site[]} rest */
function under(block, rest) {
  const last = Math.max(...block.map(({ column }) => column));
  const above = besideFans(packed(rest, last));
  const indent = Math.max(0, ...above.map(({ column }) => column - last)) / 2;
  const top = Math.min(...block.map(({ row }) => row));
  const isClear = (/** @type {Site} */ site) => block.every(({ row, column }) => row > top + 1 || Math.abs(column - site.column) >= 2);
  const fitsBeside = block.some(({ overlaps }) => overlaps) && above.every((site) => site.row === top - 1 && isClear(site));
  return [
    ...above.map((site) => (fitsBeside ? { ...site, row: top } : site)),
    ...block.map((site) => ({ ...site, column: site.column + indent })),
  ];
}

/**
 * Piles that the library has broken into rows may be broken anywhere, to suit the screen. So may those
 * that have only one other pile with them. Each plan has a `flaw`: the share of a card's width that it
 * is worth to avoid it.
 * @param {Site[]} sites
 * @returns {{ sites: Site[], flaw: number }[]}
 */
export function plansFor(sites) {
  const [block, rest] = [sites.filter(({ kind }) => kind === "tableau"), sites.filter(({ kind }) => kind !== "tableau")];
  const rows = distinct(block.map(({ row }) => row));
  if (block.length === 0 || rest.some(({ row }) => row >= Math.min(...rows))) return [{ sites: besideFans(sites), flaw: 0 }];
  const isPlain = block.every(({ fan, overlaps }) => fan === "down" && !overlaps);
  if (!isPlain || (rows.length === 1 && rest.length > 1)) {
    const plans = distinct(rest.map(({ row }) => row)).length > 1 ? [rest, inOneRow(rest)] : [rest];
    return plans.map((above, index) => ({ sites: under(block, above), flaw: 0.05 * index }));
  }

  const row = Math.min(...rows);
  return block.flatMap((_, index) => {
    const across = block.length - index;
    const gaps = (/** @type {number} */ piles) => 0.015 * ((across - (piles % across)) % across);
    if (rest.length !== 1) return { sites: under(wrapped(block, across, row, 0), rest), flaw: gaps(block.length) };
    return [
      { sites: [{ ...rest[0], row, column: 0 }, ...wrapped(block, across, row, 2.4)], flaw: gaps(block.length) },
      { sites: wrapped([...rest, ...block], across, row, 0), flaw: 0.08 + gaps(block.length + 1) },
    ];
  });
}
