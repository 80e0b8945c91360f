// Make your own.

import AxeBuilder from "@axe-core/playwright";
import { defineGame } from "patience-js";

import { button, choose, expect, expectMoves, exported, facts, importText, notices, open, prepare, reload, stored, table, test, title } from "./helpers.js";
import { line, winnable } from "./library.js";
import { finger, playLine, UNAIDED } from "./players.js";

const TITLE = "<b id=x>Round</b> Golf";
const RULES = `title = "${TITLE}"\nlike = "golf:wrap=yes"\n`;

const text = (page) => page.getByLabel("Rule file");
const status = (page) => page.locator("#panel [role=status]");

async function openEditor(page) {
  await button(page, "Rules").click();
  await button(page, "Make your own").click();
}

async function make(page) {
  await open(page, "klondike", 1);
  await openEditor(page);
  await text(page).fill(RULES);
  await expect(title(page)).toHaveText(TITLE);
}

test("a change is dealt at once, a mistake is shown at its line, and only the last version is kept", async ({ page }) => {
  await open(page, "freecell", 1);
  await openEditor(page);
  await expect(text(page)).toHaveValue(/^title = "My FreeCell"/);
  for (const piles of [6, 9]) {
    await text(page).fill(`title = "Mine"\nlike = "freecell"\n\n[cells]\ncount = ${piles}\n`);
    await expect(page.locator(".pile.cell")).toHaveCount(piles);
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const wrong = `title = "Mine"\nlike = "freecell"\n\n[cells]\ncuont = 2\n`;
  await text(page).fill(wrong);
  await expect(status(page)).toContainText(/^Line 5: .*cuont/);
  await expect(page.locator(".gutter .mistake")).toHaveText("5");

  await page.reload();
  await expect(page.locator(".pile.cell")).toHaveCount(9);
  await openEditor(page);
  await expect(text(page)).toHaveValue(wrong);
  expect(Object.keys(await stored(page)).filter((key) => key.startsWith("patience/rules/"))).toHaveLength(1);
});

test("a card that lies face up under a face-down one is shown and spoken", async ({ page }) => {
  await open(page, "klondike", 1);
  await openEditor(page);
  await text(page).fill('title = "Athena"\nlike = "klondike"\n\n[tableau]\ndealt = 4\nface-down = "alternate"\n');
  await expect(page.locator(".pile.tableau .card:not(.down)")).toHaveCount(2 * 7);
  await expect(page.locator("#tableau-0")).toHaveAccessibleName(/^Pile 1: \w+ of \w+, on 1 card face down, on \w+ of \w+, on 1 card face down\.$/);
});

test("one button measures how often it can be won", async ({ page }) => {
  await open(page, "klondike", 1);
  await openEditor(page);
  await text(page).fill('title = "Easy"\nlike = "freecell"\n\n[cells]\ncount = 10\n');
  await button(page, "How often can it be won?").click();
  await expect(status(page)).toHaveText("Of the first 100 deals, 100 can be won with every card known.", { timeout: 200_000 });
});

test("it is kept, shared by a link, exported and deleted, and its words stay text", async ({ page, browser, baseURL }) => {
  await make(page);
  const dealt = await table(page);
  await button(page, "Close").click();
  await button(page, "Deals").click();
  const link = await page.getByLabel("Link to this deal").inputValue();
  await button(page, "Close").click();
  await choose(page, "Golf");
  await reload(page);
  await button(page, "Your games").click();
  const file = await exported(page);

  const [friend, other] = [await browser.newPage(), await browser.newPage({ baseURL })];
  await friend.goto(link);
  await expect(title(friend)).toHaveText(TITLE);
  await friend.reload();
  await expectMoves(friend, 0);
  expect(await table(friend)).toEqual(dealt);
  await open(other, "golf", 1);
  await button(other, "Your games").click();
  await importText(other, file);
  await expect(other.locator("#imported")).toContainText("Imported.");
  await button(other, "Close").click();
  await choose(other, TITLE);
  expect(await table(other)).toEqual(dealt);
  await expect(other.locator("#x")).toHaveCount(0);

  await openEditor(other);
  other.on("dialog", (question) => question.accept());
  await button(other, "Delete").click();
  await expect(title(other)).not.toHaveText(TITLE);
  expect(JSON.stringify(await stored(other))).not.toContain("Round");
  await Promise.all([friend.close(), other.close()]);
});

test("a link with a bad rule file says so, and another tab’s game disturbs nothing", async ({ page, context }) => {
  await page.goto(`?game=mine&deal=1#${new URLSearchParams({ rules: "title = 5" })}`);
  await expect(notices(page)).toContainText("This link does not lead to a deal.");
  await open(page, "golf", 1);
  await make(await context.newPage());
  await button(page, "New game").click();
  await expect(async () => {
    await page.keyboard.press("Escape");
    await page.locator("#games").click();
    expect(await button(page, TITLE).count()).toBeGreaterThan(0);
  }).toPass();
  await expect(notices(page)).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a game of one’s own making is won by touch", async ({ page }, info) => {
    const { name } = defineGame(RULES);
    const deal = await winnable(name);
    await prepare(page, UNAIDED);
    await open(page, "golf", deal);
    await openEditor(page);
    await text(page).fill(RULES);
    await expect(title(page)).toHaveText(TITLE);
    await page.screenshot({ path: info.outputPath("editor.png") });
    await button(page, "Close").tap();
    await playLine(page, await finger(page), name, { deal, moves: (await line(name, deal)).join(" ") });
    await expect(page.getByRole("dialog", { name: "You won!" })).toContainText(`1 of 1 game of ${TITLE}`);
    await page.reload();
    await expect(facts(page)).toContainText("Won 1 of 1");
  });
});
