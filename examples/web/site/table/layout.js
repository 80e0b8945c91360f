// Finds the arrangement of piles that gives the largest cards. All lengths are in pixels.
// It depends on the game and the room alone, so piles and cards keep their places and size in play.

/**
 * @typedef {{ width: number, height: number }} Size
 * @typedef {{ x: number, y: number }} Point
 */

/**
 * @typedef {object} Needs
 * @property {number} piles How many, without the stock.
 * @property {boolean} hasStock
 * @property {number} depth How many cards of a pile should fit before it has to close up.
 */

/**
 * @typedef {object} Layout
 * @property {Size} card
 * @property {boolean} isSmall Whether the cards are too small for pips and figures.
 * @property {number} label The room above a pile for its number.
 * @property {number} strip How much of a covered card shows, unless its pile is closed up.
 * @property {number} reach How far below its base a pile's top may lie.
 * @property {Point} stock
 * @property {Point[]} piles Where each base lies.
 */

/**
 * The stock has a column to itself, or else takes the first place in the first row.
 * @typedef {{ rows: number, columns: number, stockColumn: boolean }} Shape
 */

const WIDEST = 190;
const NARROWEST = 16;
const SMALL = 82;
const TALLNESS = 1.4;
/** What shows of a card in a pile that is closed up, room allowing. */
const SLIVER = 3;

/** @param {number} width */
function proportions(width) {
  const isSmall = width < SMALL;
  return {
    card: { width, height: Math.round(width * TALLNESS) },
    isSmall,
    gap: Math.max(3, Math.round(width * 0.09)),
    label: isSmall ? 13 : 20,
    // The least of a covered card that shows its rank and suit well, and the most that looks right.
    strip: isSmall ? Math.min(13, width * 0.45) + Math.max(0, width - 44) * 0.22 : width * 0.255,
    widestStrip: width * (isSmall ? 0.44 : 0.28),
  };
}

/** The width of the largest cards that fit in a shape. @param {Size} room @param {Shape} shape @param {number} depth */
function widestCard(room, { rows, columns, stockColumn }, depth) {
  for (let width = WIDEST; width > NARROWEST; width--) {
    const { card, gap, label, strip } = proportions(width);
    const across = columns * (width + gap) + gap + (stockColumn ? width + 3 * gap : 0);
    const down = rows * (label + card.height + (depth - 1) * strip) + gap + 2;
    if (across <= room.width && down <= room.height) return width;
  }
  return NARROWEST;
}

/** @param {Size} room @param {Needs} needs */
function bestShape(room, { piles, hasStock, depth }) {
  const rated = [];
  for (const stockColumn of hasStock ? [true, false] : [false]) {
    const places = piles + (hasStock && !stockColumn ? 1 : 0);
    for (let rows = 1; rows <= places; rows++) {
      const shape = { rows, columns: Math.ceil(places / rows), stockColumn };
      const width = widestCard(room, shape, depth);
      // Full rows and a stock that stands apart are worth slightly smaller cards.
      const untidiness = 0.015 * (rows * shape.columns - places) + (places > piles ? 0.08 : 0);
      rated.push({ ...shape, width, rating: width * (1 - untidiness) });
    }
  }
  return rated.sort((a, b) => b.rating - a.rating)[0];
}

/** @param {Size} room @param {Needs} needs @returns {Layout} */
export function arrange(room, needs) {
  const { rows, columns, stockColumn, width } = bestShape(room, needs);
  const { card, isSmall, gap, label, widestStrip } = proportions(width);

  const stockWidth = stockColumn ? width + 3 * gap : 0;
  const pitch = Math.min((room.width - gap - stockWidth) / columns, width * 1.4);
  const left = (room.width - stockWidth - (columns - 1) * pitch - width) / 2;

  const roomBelow = Math.max(0, (room.height - gap - 2) / rows - label - card.height);
  const strip = Math.floor(Math.min(widestStrip, roomBelow / Math.max(1, needs.depth - 1)));
  // Where there is a stock the piles grow, and get all the room that there is.
  const reach = needs.hasStock ? roomBelow : Math.min(roomBelow, (needs.depth - 1) * strip + 2 * gap);
  const rowHeight = label + card.height + reach;
  const top = Math.max(2, (room.height - gap - rows * rowHeight) / 2) + label;

  /** @param {number} index */
  const place = (index) => ({
    x: Math.round(left + stockWidth + (index % columns) * pitch),
    y: Math.round(top + Math.floor(index / columns) * rowHeight),
  });
  const first = needs.hasStock && !stockColumn ? 1 : 0;
  const piles = Array.from({ length: needs.piles }, (_, index) => place(first + index));
  const stock = { x: Math.round(stockColumn ? left : place(0).x), y: Math.round(top) };
  return { card, isSmall, label, strip, reach, stock, piles };
}

/**
 * How far below the base each card of a pile lies. A pile that is too long closes up in the middle:
 * its base and the cards near its top stay readable for as long as they can.
 * @param {number} cards @param {Layout} layout
 */
export function fan(cards, { strip, reach }) {
  const covered = cards - 1;
  const besideSlivers = Math.floor((reach - covered * SLIVER) / Math.max(1, strip - SLIVER));
  const open = strip * covered <= reach ? covered : Math.max(reach > strip ? 1 : 0, besideSlivers);
  const closed = (reach - open * strip) / (covered - open);
  const offsets = [0];
  for (let card = 0; card < covered; card++) {
    const isOpen = card === 0 ? open > 0 : covered - card < open;
    offsets.push(offsets[card] + (isOpen ? strip : closed));
  }
  return offsets.slice(0, cards).map(Math.round);
}
