import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { button, choose, delaySolver, drag, expect, expectMoves, facts, message, open, test, title } from "./helpers.js";

test("the first table needs under 300 KB gzipped, and no solver", async ({ page, baseURL }) => {
  const files = new Set();
  page.on("request", (request) => files.add(request.url().slice(baseURL.length).replace(/#.*/, "") || "index.html"));
  await page.goto("", { waitUntil: "networkidle" });
  await expectMoves(page, 0);
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  console.log(`${bytes} bytes gzipped`);
  expect([...files].filter((file) => file.endsWith(".wasm"))).toEqual([expect.stringContaining("minimal")]);
  expect(bytes).toBeLessThan(300_000);
});

test.describe("on a bad connection", () => {
  test.use({ breaksDownloads: true });

  test("a failed download of the rules can be tried again", async ({ page, context }) => {
    await context.route("**/*.wasm", (route) => route.abort());
    await page.goto("?game=sweet-sixteen&deal=42");
    await expect(message(page)).toHaveText("The games could not be downloaded.");
    await expect(page.locator("body > [inert]")).toHaveCount(2);
    await context.unroute("**/*.wasm");
    await button(page, "Try again").click();
    await expectMoves(page, 0);
    await expect(page.locator("body > [inert]")).toHaveCount(0);
  });

  for (const files of ["**/worker-*.js", "**/solver*.wasm"]) {
    test(`a failed download of ${files} can be tried again`, async ({ page, context }) => {
      await open(page, "sweet-sixteen", 42);
      await context.route(files, (route) => route.abort());
      await button(page, "Hint").click();
      await expect(message(page)).toHaveText("The solver could not be downloaded.");
      await context.unroute(files);
      await button(page, "Try again").click();
      await expect(message(page)).toContainText("Hint: Move the");
    });
  }

  test("while the solver is slow, the page names the game on the table", async ({ page, context }) => {
    await open(page, "sweet-sixteen", 42);
    await drag(page, 4, 8);
    await button(page, "Deals").click();
    await page.getByLabel("Winnable deals only").check();
    await button(page, "Close").click();
    const arrive = await delaySolver(context);
    await choose(page, "Juvenile");
    await expect(message(page)).toContainText("Looking for a deal of Juvenile");
    await expect(title(page)).toHaveText("Sweet Sixteen");
    await expect(facts(page)).toContainText("Deal 42 ·");
    arrive();
    await expect(title(page)).toHaveText("Juvenile");
    await expect(page.locator("#table .card")).toHaveCount(104);
  });
});
