// Where each card of a pile lies, from its base.

/** @import { Card, Pile } from "patience-js" */
/** @import { Layout, Point, Spot } from "./layout.js" */

/** What shows of a card in a pile that is closed up, room allowing. */
const SLIVER = 3;
/** The room between a pile that is spread out and the edge of the table. */
const MARGIN = 3;

/** How many of a pile's cards show. @param {Pile["fan"]} fan */
export const inSight = (fan) => (fan === "squared" ? 1 : fan === "right" ? 3 : Infinity);

/** Whether the place of one pile lies over that of another, as in a pyramid. @param {Pile} pile @param {Pile} under */
export const liesOver = (pile, under) => pile.overlaps && pile.row === under.row + 1 && Math.abs(pile.column - under.column) < 2;

/** @param {Pile} pile */
const sizeOf = ({ faceDown, cards }) => faceDown + cards.length;

/** Each card of a pile from its base, or null if it lies face down. @param {Pile} pile */
export function facesOf({ faceDown, buriedFaces, cards }) {
  /** @type {(Card | null)[]} */
  const faces = [...Array(faceDown).fill(null), ...cards];
  for (const { index, card } of buriedFaces) faces[index] = card;
  return faces;
}

/** Whether a pile has a card on which that of another lies. @param {Pile} pile @param {Pile[]} piles */
export const isCovered = (pile, piles) => sizeOf(pile) > 0 && piles.some((other) => sizeOf(other) > 0 && liesOver(other, pile));

/** How much of a covered card shows: the `least` that can be read, the `usual`, and the `most`. @param {Pile["fan"]} fan @param {Layout} layout */
export function stripOf(fan, { leastStrip, strip, wideStrip, side }) {
  return fan === "down" ? { least: leastStrip, usual: strip, most: wideStrip } : { least: leastStrip * 1.15, usual: side, most: side };
}

/** A point so far along a fan, and so far to its side. @param {Pile["fan"]} fan @param {number} along @param {number} aside */
function pointAt(fan, along, aside = 0) {
  const [x, y] = fan === "down" ? [aside, along] : [fan === "left" ? -along : along, aside];
  return { x: Math.round(x), y: Math.round(y) };
}

/**
 * How much shows of each of so many covered cards. If they are too many for the room, the pile closes up
 * in the middle: its first card and those near its top stay readable for as long as they can.
 * @param {number} covered @param {number} room @param {{ least: number, most: number }} strip
 */
function strips(covered, room, { least, most }) {
  if (least * covered <= room + 0.5) return Array.from({ length: covered }, () => Math.min(most, room / covered));
  const open = Math.max(room > least ? 1 : 0, Math.floor((room - covered * SLIVER) / Math.max(1, least - SLIVER)));
  const isOpen = (/** @type {number} */ card) => (card === 0 ? open > 0 : covered - card < open);
  return Array.from({ length: covered }, (_, card) => (isOpen(card) ? least : (room - open * least) / (covered - open)));
}

/** The step from each card to the next. @param {Pile} pile @param {number} reach @param {Layout} layout */
function steps(pile, reach, layout) {
  const [{ fan }, faces] = [pile, facesOf(pile)];
  const faceUp = faces.filter(Boolean).length;
  const [faceDown, spread] = [faces.length - faceUp, Math.min(faceUp, inSight(fan))];
  const [covered, buried] = [Math.max(0, spread - 1), faceUp - spread];
  const strip = stripOf(fan, layout);
  // Cards that lie face down give way first.
  const forBacks = (reach - covered * strip.usual) / Math.max(1, faceDown);
  const ofBack = fan === "right" ? 0 : Math.min(layout.back * 1.6, Math.max(Math.min(2, reach / 60), forBacks));
  const ofFaces = [...Array(buried).fill(0), ...strips(covered, reach - faceDown * ofBack, strip)];
  return faces.map((face) => (face ? (ofFaces.shift() ?? 0) : ofBack));
}

/** In how many lanes a pile's face-up cards can all be read. @param {Pile} pile @param {number} reach @param {Layout} layout */
const lanesFor = ({ fan, cards }, reach, layout) => Math.ceil(cards.length / (1 + Math.floor(reach / stripOf(fan, layout).least)));

/**
 * Lays the face-up cards out in lanes side by side, like lines of text.
 * @param {Pile} pile @param {Layout} layout
 * @param {{ ahead: number, behind: number, apart: number }} room From the base, and from one lane to the next.
 */
function inLanes(pile, layout, { ahead, behind, apart }) {
  const perLane = Math.ceil(pile.cards.length / lanesFor(pile, ahead + behind, layout));
  const step = Math.min(stripOf(pile.fan, layout).most, (ahead + behind) / Math.max(1, perLane - 1));
  const start = Math.min(0, ahead - step * (perLane - 1));
  const faces = pile.cards.map((_, index) => pointAt(pile.fan, start + (index % perLane) * step, Math.floor(index / perLane) * apart));
  return [...Array(pile.faceDown).fill(faces[0]), ...faces];
}

/** At rest. A long pile takes any bare felt first, then narrower strips, and only then closes up. @param {Pile} pile @param {Spot} spot @param {Layout} layout @returns {Point[]} */
export function offsets(pile, spot, layout) {
  const { fan, cards } = pile;
  if (fan === "squared") {
    // A slight offset gives it thickness.
    return Array.from({ length: sizeOf(pile) }, (_, index) => ({ x: 0, y: Math.round((Math.min(index, 40) * layout.card.width) / 700) }));
  }
  const lanes = fan === "down" || fan === "right" ? 1 : lanesFor(pile, spot.reach, layout);
  const apart = Math.min(layout.card.height, spot.below / Math.max(1, lanes - 1));
  if (lanes > 1 && apart >= layout.side * 1.7) return inLanes(pile, layout, { ahead: spot.reach, behind: 0, apart });

  const isLong = fan === "down" && spot.isLowest && (cards.length - 1) * layout.strip > spot.reach;
  const distances = [0];
  for (const step of steps(pile, spot.reach + (isLong ? layout.band : 0), layout)) distances.push(distances[distances.length - 1] + step);
  return distances.slice(0, sizeOf(pile)).map((distance) => pointAt(fan, distance));
}

/** Spread out over the other piles, so that every face-up card can be read. @param {Pile} pile @param {Spot} spot @param {Layout} layout @returns {Point[]} */
export function spreadOffsets(pile, { x, y }, layout) {
  const { room, card, band } = layout;
  const [left, above] = [x - MARGIN, y - MARGIN];
  const [right, below] = [room.width - x - card.width - MARGIN, room.height + band - y - card.height - MARGIN];
  if (pile.fan === "down") return inLanes(pile, layout, { ahead: below, behind: above, apart: right > left ? card.width : -card.width });
  const [ahead, behind] = pile.fan === "left" ? [left, right] : [right, left];
  return inLanes(pile, layout, { ahead, behind, apart: below > above ? card.height : -card.height });
}
