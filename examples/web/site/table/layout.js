// Finds the arrangement of piles that gives the largest cards. All lengths are in pixels.
// It depends on the game and the room alone, so piles and cards keep their places and size in play.

/**
 * @typedef {{ width: number, height: number }} Size
 * @typedef {{ x: number, y: number }} Point
 */

/**
 * @typedef {object} Needs
 * @property {boolean} hasStock
 * @property {number[]} depths For each other pile, how many cards should fit before it has to close up.
 */

/**
 * @typedef {object} Layout
 * @property {Size} card
 * @property {boolean} isSmall Whether the cards are too small for pips and figures.
 * @property {number} label The room above a pile for its number.
 * @property {number} strip How much of a covered card shows, unless its pile is closed up.
 * @property {Spot} stock
 * @property {Spot[]} piles
 */

/** @typedef {Point & { reach: number }} Spot Where a pile's base lies, and how far below that its top may. */

/**
 * @typedef {object} Shape
 * @property {number} columns
 * @property {boolean} stockColumn Whether a stock has a column to itself, and not the first row's first place.
 * @property {number[]} rows For each, how many covered cards it needs room for.
 */

const WIDEST = 190;
const NARROWEST = 16;
const SMALL = 82;
const TALLNESS = 1.4;
/** What shows of a card in a pile that is closed up, room allowing. */
const SLIVER = 3;
/** The room above the first row's labels. */
const RIM = 2;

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

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The width of the largest cards that fit in a shape. @param {Size} room @param {Shape} shape */
function widestCard(room, { rows, columns, stockColumn }) {
  for (let width = WIDEST; width > NARROWEST; width--) {
    const { card, gap, label, strip } = proportions(width);
    const across = columns * (width + gap) + gap + (stockColumn ? width + 3 * gap : 0);
    const down = rows.length * (label + card.height) + sum(rows) * strip + gap + RIM;
    if (across <= room.width && down <= room.height) return width;
  }
  return NARROWEST;
}

/** @param {Size} room @param {Needs} needs */
function bestShape(room, { hasStock, depths }) {
  const rated = [];
  for (const stockColumn of hasStock ? [true, false] : [false]) {
    const isStockInRow = hasStock && !stockColumn;
    const places = isStockInRow ? [1, ...depths] : depths;
    for (let columns = places.length; columns > 0; columns--) {
      const covered = (/** @type {number} */ row) => Math.max(...places.slice(row * columns, (row + 1) * columns)) - 1;
      const rows = Array.from({ length: Math.ceil(places.length / columns) }, (_, row) => Math.max(0, covered(row)));
      const width = widestCard(room, { rows, columns, stockColumn });
      // Full rows and a stock that stands apart are worth slightly smaller cards.
      const untidiness = 0.015 * (rows.length * columns - places.length) + (isStockInRow ? 0.08 : 0);
      rated.push({ rows, columns, stockColumn, width, rating: width * (1 - untidiness) });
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

  const free = Math.max(0, room.height - gap - RIM - rows.length * (label + card.height));
  const strip = Math.floor(Math.min(widestStrip, free / Math.max(1, sum(rows))));
  const spare = free - sum(rows) * strip;
  // Where there is a stock the piles grow, and get all the room that there is.
  const extra = needs.hasStock ? spare / rows.length : Math.min(spare / rows.length, 2 * gap);
  const reaches = rows.map((covered) => covered * strip + extra);
  const top = RIM + label + (spare - extra * rows.length) / 2;

  /** @param {number} index @returns {Spot} */
  const spot = (index) => {
    const row = Math.floor(index / columns);
    return {
      x: Math.round(left + stockWidth + (index % columns) * pitch),
      y: Math.round(top + row * (label + card.height) + sum(reaches.slice(0, row))),
      reach: reaches[row],
    };
  };
  const first = needs.hasStock && !stockColumn ? 1 : 0;
  const piles = needs.depths.map((_, index) => spot(first + index));
  return { card, isSmall, label, strip, stock: { ...spot(0), x: Math.round(left) }, piles };
}

/**
 * How far below the base each card of a pile lies. A pile that is too long closes up in the middle:
 * its base and the cards near its top stay readable for as long as they can.
 * @param {number} cards @param {number} strip @param {number} reach
 */
export function fan(cards, strip, reach) {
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
