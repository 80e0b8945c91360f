import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { button, drag, expect, expectMoves, facts, menu, message, open, test } from "./helpers.js";
import { GAMES, patience } from "./native.js";

test("wasm deals match native ones", async ({ page }) => {
  await open(page, "fourteen-out", 1);
  const deals = ["0", "120648", "18446744073709551615", "pysol:617", "pysol:ms4294967296", "pysol:99999999999999999999"];
  const cases = GAMES.flatMap((game) => deals.map((deal) => patience(`deal ${game} ${deal}`)[0]));
  const records = await page.evaluate(async (cases) => {
    const wasm = await import("./pkg/patience_web.js");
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

test.describe("on a bad connection", () => {
  test.use({ breaksDownloads: true });

  test("a failed download of the rules can be tried again, and hints need no second one", async ({ page, context }) => {
    await context.route("**/*.wasm", (route) => route.abort());
    await page.goto("?game=sweet-sixteen&deal=42");
    await expect(message(page)).toHaveText("The games could not be downloaded.");
    await context.unroute("**/*.wasm");
    await button(page, "Try again").click();
    await expectMoves(page, 0);
    await context.route("**/*.wasm", (route) => route.abort());
    await button(page, "Hint").click();
    await expect(message(page)).toContainText("Hint: Move the");
  });

  test("a failed download of the solver can be tried again", async ({ page, context }) => {
    await open(page, "sweet-sixteen", 42);
    await context.route("**/worker.js", (route) => route.abort());
    await button(page, "Hint").click();
    await expect(message(page)).toHaveText("The solver could not be downloaded.");
    await context.unroute("**/worker.js");
    await button(page, "Try again").click();
    await expect(message(page)).toContainText("Hint: Move the");
  });

  test("while the solver is slow, the menu names the game on the table", async ({ page, context }) => {
    await open(page, "sweet-sixteen", 42);
    await drag(page, 4, 8);
    await button(page, "Deals").click();
    await page.getByLabel("Winnable deals only").check();
    await button(page, "Close").click();
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await context.route("**/worker.js", (route) => arrival.then(() => route.continue()));
    await menu(page).selectOption("juvenile");
    await expect(message(page)).toContainText("Looking for a deal of Juvenile");
    await expect(menu(page)).toHaveValue("sweet-sixteen");
    await expect(facts(page)).toContainText("Deal 42 ");
    arrive();
    await expect(menu(page)).toHaveValue("juvenile");
    await expect(page.locator("#table .card")).toHaveCount(104);
  });
});
