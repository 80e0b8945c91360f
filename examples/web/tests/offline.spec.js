import { readdirSync } from "node:fs";

import { build } from "vite";

import { button, drag, expect, expectMoves, message, notices, open, skip, test, title } from "./helpers.js";
import { line } from "./library.js";
import { startHost } from "./host.js";

const hosted = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads from the pattern what a fixture needs.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.address),
});
hosted.use({ serviceWorkers: "allow", breaksDownloads: true });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function expectHint(page) {
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Hint: Move the");
}

/** Builds the page again, with other bytes and so other names for its scripts and its style sheet. */
async function buildAnother(outDir) {
  const output = { assetFileNames: "assets/next-[name]-[hash][extname]" };
  await build({ configFile: "vite.config.js", logLevel: "error", build: { outDir, minify: false, rollupOptions: { output } } });
  return outDir;
}

test("every file that the page loads is named by its content", () => {
  expect(readdirSync("dist").filter((name) => !name.startsWith("icon")).sort()).toEqual(["assets", "index.html", "manifest.json", "service-worker.js"]);
  for (const name of readdirSync("dist/assets")) expect(name).toMatch(/-[\w-]{8}\.\w+$/);
});

hosted("the page can be installed, and plays, gives its first hint and opens its panels offline", async ({ page, context, host }) => {
  await open(page, "sweet-sixteen", 42);
  await isKept(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  host.stop();
  await browser.send("Network.clearBrowserCache");

  await open(page, "sweet-sixteen", 1);
  await expectHint(page);
  await button(page, "Play it").click();
  await page.reload();
  await expectMoves(page, 1);
  for (const name of ["Help with my game", "Make your own"]) {
    await page.locator("#games").click();
    await button(page, name).click();
    await expect(page.getByRole("region", { name })).toBeVisible();
  }
  await expect.poll(() => page.locator("#table .suit use").first().evaluate((suit) => suit.getBBox().width)).toBeGreaterThan(0);
});

hosted("a new build is deployed over an old one, and the game goes on in both", async ({ page, context, host }, info) => {
  const script = (tab) => tab.locator("script[src]").getAttribute("src");
  await open(page, "sweet-sixteen", 42);
  await drag(page, 4, 8);
  await isKept(page);
  const old = await script(page);

  host.folder = await buildAnother(info.outputPath("next"));
  const returning = await context.newPage();
  await returning.goto("");
  await expectMoves(returning, 1);
  await expect(notices(returning)).toContainText("A new version of this page is ready.");
  await button(returning, "Reload").click();
  await expect.poll(() => script(returning)).not.toBe(old);
  await drag(returning, 2, 6);
  await expectHint(returning);

  // The tab that stayed open has yet to load its solver, which the host no longer has.
  await expectMoves(page, 2);
  await expectHint(page);
});

hosted("this build is deployed over the last release, and the game goes on", { tag: "@slow" }, async ({ page, host }) => {
  host.folder = process.env.RELEASED_PAGE;
  await open(page, "fourteen-out", 1);
  await skip(page, await line("fourteen-out", 1));
  // A page that is opened just as the worker takes over may be left out.
  await isKept(page);
  await open(page, "sweet-sixteen", 42);
  await drag(page, 4, 8);

  host.folder = "dist";
  await page.reload();
  await expect(notices(page)).toContainText("A new version of this page is ready.");
  await drag(page, 2, 6);
  await expect(page.locator("#shortcuts")).toHaveCount(0);
  await button(page, "Reload").click();
  await expect(page.locator("#shortcuts")).toHaveCount(1);
  await expect(title(page)).toHaveText("Sweet Sixteen");
  await expectMoves(page, 2);
  await expectHint(page);
  await button(page, "Your games").click();
  await expect(page.getByRole("row", { name: "Fourteen Out" }).locator("td")).toHaveText(["1 of 1", /:/, "1", "1"]);
  await expect(notices(page)).toBeEmpty();
});
