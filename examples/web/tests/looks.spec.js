import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import AxeBuilder from "@axe-core/playwright";

import { button, expect, GAMES, line, open, patience, skip, test, top } from "./helpers.js";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual([]);
}

/** Whether anything scrolls, and the cards whose rank is covered or off the screen. */
function measure() {
  const boxes = [document.documentElement, document.querySelector("main")];
  const unreadable = [...document.querySelectorAll("#table .card b")].filter((rank) => {
    const { left, right, top, bottom } = rank.getBoundingClientRect();
    const corners = [[left + 1, top + 2], [right - 1, bottom - 2]];
    return corners.some(([x, y]) => document.elementFromPoint(x, y)?.closest(".card") !== rank.parentElement);
  });
  return { scrolls: boxes.some((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight), unreadable: unreadable.length };
}

for (const viewport of [{ width: 1280, height: 720 }, { width: 390, height: 844 }]) {
  test.describe(`at ${viewport.width} pixels`, () => {
    test.use({ viewport });

    // The screenshots are left in test-results, to be looked at.
    test("every game is readable without scrolling, at the start and late in play", async ({ page }, info) => {
      for (const game of GAMES) {
        const { deal } = patience(`deal ${game} 1 --winnable`)[0];
        const moves = line(game, deal);
        await open(page, game, deal);
        for (const [when, played] of [["start", 0], ["late", Math.floor(moves.length * 0.8)]]) {
          await skip(page, moves.slice(0, played));
          expect(await page.evaluate(measure), `${game}, ${when}`).toEqual({ scrolls: false, unreadable: 0 });
          await page.screenshot({ path: info.outputPath(`${game}-${when}.png`) });
        }
      }
    });

    test("axe finds nothing serious on the table or in a dialog", async ({ page }, info) => {
      const check = async (name) => {
        await expectAccessible(page);
        await page.screenshot({ path: info.outputPath(`${name}.png`) });
      };
      await open(page, "sweet-sixteen", 42);
      await button(page, "Hint").click();
      await expect(page.locator(".hinted")).toHaveCount(2);
      await top(page, 4).click();
      await check("held");
      for (const name of ["Rules", "Deals"]) {
        await button(page, name).click();
        await check(name);
        await page.keyboard.press("Escape");
      }
      await expect(page.locator("#odds")).toContainText("86.4% of a million deals");
      await page.reload();
      await expect(page.locator(".pile")).toHaveCount(17);
      await skip(page, line("sweet-sixteen", 42));
      await expect(page.locator("#ending")).toBeVisible();
      await check("won");
    });
  });
}

test("wasm deals match native ones", async ({ page }) => {
  await page.goto("");
  const deals = ["0", "120648", "18446744073709551615", "pysol:617", "pysol:ms4294967296", "pysol:99999999999999999999"];
  const cases = GAMES.flatMap((game) => deals.map((deal) => patience(`deal ${game} ${deal}`)[0]));
  const records = await page.evaluate(async (cases) => {
    const wasm = await import("./pkg/patience_web.js");
    await wasm.default();
    return cases.map(({ game, deal }) => wasm.Game.deal(game, deal).record().replace(/deal: .*\n/, ""));
  }, cases);
  expect(records).toEqual(cases.map(({ position }) => position));
});

test("the site is under 300 KB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`${file.parentPath ?? file.path}/${file.name}`)).length, 0);
  console.log(`${bytes} bytes gzipped`);
  expect(bytes).toBeLessThan(300_000);
});
