import { readFileSync } from "node:fs";

import { button, expect, expectMoves, facts, menu, message, open, skip, test } from "./helpers.js";
import { GAMES, patience } from "./native.js";

const winnable = (game, from) => patience(`deal ${game} ${from} --winnable`)[0].deal;

async function chooseDifficulty(page, difficulty) {
  await button(page, "Deals").click();
  await page.getByLabel("Difficulty").selectOption(difficulty);
  await button(page, "Close").click();
}

test("deals come by number and by date", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2031, 2, 4, 12));
  await open(page, "knotty-nines", 1);
  await button(page, "Deals").click();
  await page.getByLabel("Deal number").fill("seven");
  await button(page, "Deal it").click();
  await expect(page.locator("#number-error")).toHaveText("“seven” is not a deal number. Use digits only, as in 42.");
  await page.getByLabel("Deal number").fill("pysol:7");
  await button(page, "Deal it").click();
  await expect(facts(page)).toContainText("Deal pysol:7 ");
  await button(page, "Deals").click();
  await button(page, "Today’s deal").click();
  await expect(facts(page)).toContainText("Deal 203103040000 ");
});

test("winnable-only replaces an untouched deal, in each game", async ({ page }) => {
  await open(page, "knotty-nines", 1);
  await open(page, "knotty-nines:piles=10", 1);
  await button(page, "Deals").click();
  await page.getByLabel("Winnable deals only").check();
  await expect(facts(page)).toContainText(`Deal ${winnable("knotty-nines:piles=10", 1)} `);
  await expect(page.getByLabel("Link to this deal")).toHaveValue(new RegExp(`deal=${winnable("knotty-nines:piles=10", 1)}$`));
  await button(page, "Close").click();
  await menu(page).selectOption("knotty-nines");
  await expect(facts(page)).toContainText(`Deal ${winnable("knotty-nines", 1)} `);
});

for (const game of ["sweet-sixteen", "fourteen-out"]) {
  test(`the four difficulties share out the winnable deals of ${game}`, async ({ page }) => {
    const deals = [];
    for (const difficulty of ["easy", "medium", "hard", "expert"]) {
      await open(page, game, 1);
      await chooseDifficulty(page, difficulty);
      await expect(facts(page)).toContainText(` · ${difficulty} · 0 moves`);
      deals.push((await facts(page).textContent()).match(/^Deal (\d+)/)[1]);
    }
    expect(new Set(deals).size).toBe(4);
    expect(deals.map((deal) => winnable(game, deal))).toEqual(deals);
    expect(deals).toContain(winnable(game, 1));
    expect(page.workers()).toHaveLength(1);
  });
}

test("a difficulty leaves a game that is under way, and holds for later deals", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2031, 2, 4, 12));
  await open(page, "sweet-sixteen", 42);
  await skip(page, ["4-8"]);
  await chooseDifficulty(page, "hard");
  await page.reload();
  await expect(facts(page)).toContainText("Deal 42 · 1 move");
  await button(page, "Deals").click();
  await button(page, "Today’s deal").click();
  await expect(facts(page)).toContainText(/^Deal 20310304\d{4} · hard/);
});

test("a hunt that finds no deal says so, and leaves the table", async ({ page }) => {
  await open(page, "fourteen-out:piles=4", 1);
  await chooseDifficulty(page, "easy");
  await expect(message(page)).toContainText("No easy deal of this game was found.", { timeout: 240_000 });
  await expect(facts(page)).toContainText("Deal 1 ");
  await expectMoves(page, 0);
});

/** The three percentages that follow from a game's row of measured counts. */
function measuredOdds(game) {
  const table = readFileSync(new URL("../../../crates/patience/odds.md", import.meta.url), "utf8");
  const cellsOf = (row) => row.split("|").map((cell) => cell.trim().replaceAll(",", ""));
  const [headings, ...rows] = table.split("\n").filter((row) => row.startsWith("|")).map(cellsOf);
  const count = (heading) => Number(rows.find((cells) => cells[1] === game)[headings.indexOf(heading)]);
  const winnable = (100 * count("winnable")) / count("deals");
  const share = (heading) => (winnable * count(heading)) / count("winnable deals played");
  return [winnable, share("won by hints"), share("won by careless play")];
}

test("the rules give the three measured odds of each preset, and none for a custom variant", async ({ page }) => {
  const odds = page.locator("#odds li");
  for (const game of GAMES) {
    await open(page, game, 1);
    await button(page, "Rules").click();
    await expect(odds).toHaveText([/% of deals can be won/, /% are won by following the hints/, /% are won by .* random/]);
    const [shown, measured] = [await odds.allTextContents(), measuredOdds(game)];
    for (const [index, words] of shown.entries()) {
      expect(Math.abs(parseFloat(words) - measured[index]), `${game}: ${words}`).toBeLessThan(0.051);
    }
  }
  await open(page, "sweet-sixteen:piles=14", 1);
  await button(page, "Rules").click();
  await expect(odds).toHaveText(["Nobody has measured this variant."]);
});
