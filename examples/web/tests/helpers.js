import { execFileSync } from "node:child_process";

import { test as base, expect } from "@playwright/test";

/** Runs the native command, and gives one value for each line of its JSON. */
export function patience(args, input = "") {
  const lines = execFileSync(process.env.PATIENCE, [...args.split(" "), "--json"], { input, encoding: "utf8" });
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

export const GAMES = patience("list").map(({ game }) => game);

/** A winning line, each move as the two piles that it joins. */
export const line = (game, deal) => patience(`solve --game ${game} --deal ${deal}`)[0].moves.map((move) => move.split(/[+-]/));

export const pile = (page, name) => page.locator(name === "s" ? "#stock-0" : `#tableau-${name - 1}`);
export const top = (page, name) => pile(page, name).locator(".card").last();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const message = (page) => page.locator("#message");
export const expectMoves = (page, moves) => expect(page.locator("#facts")).toContainText(` ${moves} move`);

/** What each pile is spoken as. */
export const table = (page) => page.locator(".pile").evaluateAll((piles) => piles.map((pile) => pile.ariaLabel));

export async function open(page, game, deal) {
  await page.goto(`?game=${game}&deal=${deal}`);
  await expect(page.locator("#facts")).toContainText(`Deal ${deal} `);
}

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, from, to) {
  const [start, end] = [await middle(top(page, from)), await middle(top(page, to))];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

/** Plays moves at once, to get to a later position. */
export function skip(page, moves) {
  const click = (names) => names.forEach((name) => document.getElementById(name === "s" ? "stock-0" : `tableau-${name - 1}`).click());
  return page.evaluate(click, moves.flat());
}

/** Every test also fails on a console error, or on a request that leaves the site's folder. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("console", (entry) => entry.type() === "error" && faults.push(entry.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };
