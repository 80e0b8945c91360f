import { readFileSync } from "node:fs";

import { button, drag, expect, expectMoves, open, table, test } from "./helpers.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Fills the storage before the page's first visit. */
async function prepare(page, entries) {
  await page.addInitScript((entries) => Object.entries(entries).forEach((entry) => localStorage.setItem(...entry)), entries);
}

test("the page opens on Triple Fourteens, and each game survives a reload and a switch", async ({ page }) => {
  await page.goto("");
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("triple-fourteens");
  await open(page, "sweet-sixteen", 42);
  await drag(page, 4, 8);
  await drag(page, 2, 6);
  await button(page, "Undo").click();
  const before = await table(page);
  await page.reload();
  await expectMoves(page, 1);
  await page.getByLabel("Game", { exact: true }).selectOption("juvenile");
  await expect(page.locator("#facts")).toContainText("Won 0 of 0");
  await page.getByLabel("Game", { exact: true }).selectOption("sweet-sixteen");
  expect(await table(page)).toEqual(before);
  await button(page, "Redo").click();
  await expect(page.locator("#facts")).toHaveText("Deal 42 · 2 moves · Won 0 of 1");
});

// Players have storage like this. Never change the fixture: add one for each new version.
test("storage of version 1 always opens", async ({ page }) => {
  await prepare(page, JSON.parse(readFileSync(new URL("storage-v1.json", import.meta.url))));
  await page.goto("");
  await expect(page.locator("#facts")).toHaveText("Deal 42 · 1 move · Won 3 of 5");
  await expect(page.locator("#winnable")).toBeChecked();
  await button(page, "Redo").click();
  await expect(page.locator("#facts")).toHaveText("Deal 42 · 2 moves · Won 3 of 5");
});

test("a link opens the same deal for someone else", async ({ page, browser }) => {
  await open(page, "sweet-sixteen:piles=14", "pysol:617");
  await button(page, "Deals").click();
  const other = await browser.newPage();
  await other.goto(await page.getByLabel("Link to this deal").inputValue());
  await expectMoves(other, 0);
  expect(await table(other)).toEqual(await table(page));
  await other.close();
});

test("a game that a link replaces can be had back", async ({ page }) => {
  await open(page, "sweet-sixteen", 41);
  await open(page, "sweet-sixteen", 42);
  await expect(page.locator("#notices")).toBeEmpty();
  await drag(page, 4, 8);
  const begun = await table(page);
  await open(page, "sweet-sixteen", 43);
  await button(page, "Back to your game").click();
  await expect(page.locator("#notices")).toBeEmpty();
  await page.reload();
  await expectMoves(page, 1);
  expect(await table(page)).toEqual(begun);
});

test("a bad link is shown as text, and costs no game", async ({ page }) => {
  await open(page, "sweet-sixteen", 42);
  await drag(page, 4, 8);
  for (const query of ["game=<b id=x>hi</b>&deal=1", "game=sweet-sixteen&deal=<b id=x>hi</b>"]) {
    await page.goto(`?${query}`);
    await expect(page.locator("#notices")).toContainText("<b id=x>hi</b>");
    await expect(page.locator("#x")).toHaveCount(0);
    await expectMoves(page, 1);
  }
});

const save = { version: 1, game: "triple-fourteens", start: { deal: "1" }, moves: [], undone: [] };
const damaged = [
  ["game/triple-fourteens", '{"version":1,"sa', "could not be read"],
  ["game/triple-fourteens", '{"version":2}', "from a newer page"],
  ["game/triple-fourteens", JSON.stringify({ version: 1, save: { ...save, version: 2 } }), "has version 2"],
  ["game/triple-fourteens", JSON.stringify({ version: 1, save: { ...save, moves: ["<i>"] } }), "`<i>` is not a move"],
  ["stats/triple-fourteens", '{"version":1,"played":"many"}', "tally of wins"],
  ["settings", "null", "choice of game"],
];
for (const [name, text, words] of damaged) {
  test(`a bad entry is kept aside: ${words}`, async ({ page }) => {
    await prepare(page, { [`patience/${name}`]: text });
    await page.goto("");
    await expect(page.locator("#notices")).toContainText(words);
    await expect(page.locator("#table .card")).toHaveCount(156);
    const aside = Object.entries(await stored(page)).filter(([key]) => key.startsWith(`patience/aside/${name}/`));
    expect(aside.map(([, kept]) => kept)).toEqual([text]);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download it").click()]);
    expect(readFileSync(await download.path(), "utf8")).toBe(text);
  });
}

test("a bad entry stays where it is if there is no room aside", async ({ page }) => {
  await prepare(page, { "patience/game/triple-fourteens": "damaged" });
  await page.addInitScript(() => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes("aside")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await page.goto("");
  await expectMoves(page, 0);
  expect((await stored(page))["patience/game/triple-fourteens"]).toBe("damaged");
});

test("blocked storage does not stop play", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await open(page, "sweet-sixteen", 42);
  await expect(page.locator("#notices")).toContainText("will not survive a reload");
  await button(page, "Dismiss").click();
  await drag(page, 4, 8);
  await expect(page.locator("#facts")).toHaveText("Deal 42 · 1 move · Won 0 of 1");
});
