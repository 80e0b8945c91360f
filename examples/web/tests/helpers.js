import { test as base, expect } from "@playwright/test";

import { pilesOf } from "./native.js";

export const pileId = (name) => (name === "s" ? "stock-0" : `tableau-${name - 1}`);

/** The button that lies over a pile's top. */
export const top = (page, name) => page.locator(`#${pileId(name)}`);
export const cards = (page, name) => page.locator(`.pile:has(#${pileId(name)}) .card`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const menu = (page) => page.getByLabel("Game", { exact: true });
export const message = (page) => page.locator("#message");
export const facts = (page) => page.locator("#facts");
export const notices = (page) => page.locator("#notices");
export const held = (page) => page.locator("#table [aria-pressed=true]");
export const expectMoves = (page, moves) => expect(facts(page)).toContainText(` ${moves} move`);

/** What each pile is spoken as. */
export const table = (page) => page.locator(".top").evaluateAll((tops) => tops.map((top) => top.ariaLabel));

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Fills the storage from a page of the site that runs no script. */
export async function prepare(page, entries) {
  await page.goto("icon.svg");
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, entries);
}

export async function open(page, game, deal) {
  await page.goto(`?game=${game}&deal=${deal}`);
  await expect(facts(page)).toContainText(`Deal ${deal} `);
}

/** Opens the same in another tab of the same browser. */
export async function secondTab(page, game, deal) {
  const tab = await page.context().newPage();
  await open(tab, game, deal);
  return tab;
}

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses on one pile and moves to another, without letting go. */
export async function carry(page, from, to) {
  const [start, end] = [await middle(top(page, from)), await middle(top(page, to))];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
}

export async function drag(page, from, to) {
  await carry(page, from, to);
  await page.mouse.up();
}

export const isWon = async (page) => (await message(page).textContent()) === "You won!";

/** Plays moves at once, to get to a later position. It stops if the game plays itself out. */
export function skip(page, moves) {
  const click = (moves) => {
    for (const ids of moves) {
      if (document.getElementById("message").textContent === "You won!") return;
      for (const id of ids) document.getElementById(id).click();
    }
  };
  return page.evaluate(click, moves.map((move) => pilesOf(move).map(pileId)));
}

/** A headless tab is never hidden, so the page is told that it is. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Every test also fails on an error in any tab, or on a request that leaves the site's folder. */
export const test = base.extend({
  breaksDownloads: [false, { option: true }],
  context: async ({ context, baseURL, breaksDownloads }, use) => {
    const faults = [];
    const isOwn = (url) => url.startsWith(baseURL) || url.startsWith("blob:") || url.endsWith("/favicon.ico");
    context.on("console", (entry) => {
      const isExpected = breaksDownloads || entry.location().url.endsWith("/favicon.ico");
      if (entry.type() === "error" && !isExpected) faults.push(entry.text());
    });
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };
