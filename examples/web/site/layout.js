// Finds the arrangement of piles that gives the largest cards.

/**
 * @typedef {{ width: number, height: number }} Room
 * @typedef {{ rows: number, columns: number, stacked: boolean }} Shape
 *   `stacked` puts the stock or discard above the piles, not beside them.
 */

/** In pixels. Below the least width the table scrolls downward. */
const WIDTH = { least: 36, most: 112 };
const LABEL = 18;
const PADDING = 8;

/**
 * The largest cards for a shape, and how many pixels are then lacking across and down.
 * @param {Room} room @param {Shape} shape @param {number} depth How many cards each pile needs room for.
 */
export function sizes(room, { rows, columns, stacked }, depth) {
  for (let width = WIDTH.most; ; width--) {
    const gap = Math.max(4, Math.round(width * 0.11));
    // How much of a covered card must show for its rank and suit.
    const strip = Math.max(18, Math.round(width * 0.32));
    const card = LABEL + width * 1.4;
    const across = columns * (width + gap) + PADDING + (stacked ? 0 : width + 2 * gap + 2 * PADDING);
    const down = rows * (card + (depth - 1) * strip + gap) + (stacked ? card : -gap) + 2 * PADDING;
    const [tooWide, tooTall] = [Math.max(0, across - room.width), Math.max(0, down - room.height)];
    if (tooWide + tooTall === 0 || width === WIDTH.least) return { width, strip, gap, tooWide, tooTall };
  }
}

/** @param {Room} room @param {number} piles @param {number} depth @returns {Shape} */
export function bestShape(room, piles, depth) {
  const shapes = Array.from({ length: piles }, (_, fewer) => piles - fewer)
    .map((columns) => Math.ceil(piles / columns))
    .flatMap((rows) => [false, true].map((stacked) => ({ rows, columns: Math.ceil(piles / rows), stacked })));
  const rated = shapes.map((shape) => ({ shape, ...sizes(room, shape, depth) }));
  return rated.sort((a, b) => a.tooWide - b.tooWide || a.tooTall - b.tooTall || b.width - a.width)[0].shape;
}
