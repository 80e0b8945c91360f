import { button, cards, expect, isWon, message, open, skip, test, top } from "./helpers.js";
import { GAMES, hints, line, patience } from "./native.js";
import { faultsOfLayout, SIZES } from "./sight.js";

const winnable = (game) => patience(`deal ${game} 1 --winnable`)[0].deal;

// The screenshots are left in test-results, to be looked at.
for (const game of GAMES) {
  test(`${game} is all in sight on every screen, early and late`, async ({ page }, info) => {
    const deal = winnable(game);
    const moves = line(game, deal);
    await open(page, game, deal);
    for (const [when, played] of [["early", 0], ["late", Math.floor(moves.length * 0.65)]]) {
      await skip(page, moves.slice(0, played));
      if (await isWon(page)) {
        await button(page, "See the table").click();
        await button(page, "Undo").click();
      }
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await expect.poll(() => page.evaluate(faultsOfLayout), `${when}, at ${size.width}`).toEqual([]);
        await page.screenshot({ path: info.outputPath(`${size.width}-${when}.png`) });
      }
    }
  });
}

test("the menu has room for the longest preset's name", async ({ page }) => {
  await open(page, "double-fourteens", 1);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const missing = await page.locator("#games").evaluate((menu) => {
      const roomy = menu.cloneNode(true);
      roomy.style.cssText = "position: absolute; max-width: none";
      menu.after(roomy);
      const extra = roomy.offsetWidth - menu.offsetWidth;
      roomy.remove();
      return extra;
    });
    expect(missing, `at ${size.width}`).toBeLessThanOrEqual(0);
  }
});

test("a large screen is filled", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const game of GAMES) {
    await open(page, game, 1);
    expect((await top(page, 1).boundingBox()).width, game).toBeGreaterThanOrEqual(125);
  }
});

for (const deal of [8, 9, 107, 161]) {
  test(`a long pile closes up, and no card shrinks: Up and Up, deal ${deal}`, async ({ page }, info) => {
    const turns = hints("up-and-up", deal);
    await page.setViewportSize(SIZES[deal % SIZES.length]);
    await open(page, "up-and-up", deal);
    const start = await top(page, 1).boundingBox();
    for (const turn of turns.slice(0, -2)) {
      await skip(page, turn);
      expect(await page.evaluate(faultsOfLayout)).toEqual([]);
      expect(await cards(page, 1).first().boundingBox()).toEqual(start);
    }
    await page.screenshot({ path: info.outputPath("long.png") });
    await button(page, "Restart").click();
    expect(await top(page, 1).boundingBox()).toEqual(start);
  });
}

test("long advice neither moves the table nor leaves the screen", async ({ page }, info) => {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await open(page, "sweet-sixteen", 42);
    const felt = await page.locator("#felt").boundingBox();
    await button(page, "Can I still win?").click();
    await button(page, "Show a win").click();
    await expect(message(page)).toContainText("using hidden cards");
    expect(await page.locator("#felt").boundingBox()).toEqual(felt);
    expect(await page.evaluate(faultsOfLayout)).toEqual([]);
    await page.screenshot({ path: info.outputPath(`${size.width}.png`) });
  }
});

test("the largest and smallest custom variants fit a phone", async ({ page }, info) => {
  await page.setViewportSize(SIZES[0]);
  for (const [index, game] of ["fourteen-out:decks=4,piles=32", "fourteen-out:piles=4", "up-and-up:piles=24"].entries()) {
    await open(page, game, 1);
    expect(await page.evaluate(faultsOfLayout), game).toEqual([]);
    await page.screenshot({ path: info.outputPath(`${index}.png`) });
  }
});

test("cards have pips and figures, which give way to large indices when small", async ({ page }) => {
  await open(page, "fourteen-out", 1);
  const [nine, queen] = ["9H", "QS"].map((card) => page.locator(`#table [data-card="${card}"] .picture`));
  await expect(nine.locator('use[href$="#hearts"]')).toHaveCount(9);
  await expect.poll(() => queen.evaluate((picture) => picture.getBBox().height)).toBeGreaterThan(100);
  await page.setViewportSize(SIZES[0]);
  await expect(nine).toBeHidden();
  await expect(cards(page, 1).last().locator(".large-pip")).toBeVisible();
});
