import { button, choose, dealByNumber, delaySolver, entry, expect, expectMoves, facts, importText, message, open, prepare, save, secondTab, skip, table, test, title } from "./helpers.js";
import { after, carelessLine, firstDeal, line, winnable } from "./library.js";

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
  await expect(page.locator("#number-error")).toContainText("“seven” is not a deal");
  await page.getByLabel("Deal number").fill("pysol:7");
  await button(page, "Deal it").click();
  await expect(facts(page)).toContainText("Deal pysol:7 ·");
  await button(page, "Deals").click();
  await button(page, "Today’s deal").click();
  await expect(facts(page)).toContainText("Today’s deal · 0 moves");
  await expect(page.locator("#link")).toHaveValue(/deal=203103040000$/);
});

test("in FreeCell a typed number is Microsoft’s unless the player says otherwise, and a link keeps its meaning", async ({ page }) => {
  await open(page, "freecell", 617);
  const ours = await table(page);
  await dealByNumber(page, 617);
  await expect(facts(page)).toContainText("Microsoft deal 617 ·");
  await expect(page.locator("#tableau-0")).toHaveAccessibleName(/^Pile 1: jack of diamonds, .* on seven of diamonds\.$/);
  await button(page, "Deals").click();
  await page.getByLabel("Use Microsoft’s numbers").uncheck();
  await button(page, "Deal it").click();
  expect(await table(page)).toEqual(ours);
});

test("a new game is never stuck from the start", async ({ page }) => {
  const { deal } = await firstDeal("streets-and-alleys", (game) => game.status === "stuck" || game.isDeadEnd());
  await page.addInitScript((deal) => (crypto.getRandomValues = (array) => array.fill(deal)), deal);
  await page.goto("?game=streets-and-alleys");
  for (let time = 0; time < 2; time++) {
    await expect(message(page)).toContainText("Tap a card");
    await button(page, "New game").click();
  }
});

test("winnable-only replaces an untouched deal, in each game", async ({ page }) => {
  await prepare(page, { "patience/deal/knotty-nines/1": entry({ save: save("knotty-nines", 1) }) });
  await open(page, "knotty-nines:piles=10", 1);
  await button(page, "Deals").click();
  await page.getByLabel("Winnable deals only").check();
  await expect(facts(page)).toContainText(`Deal ${await winnable("knotty-nines:piles=10", 1)} ·`);
  await expect(page.getByLabel("Link to this deal")).toHaveValue(new RegExp(`deal=${await winnable("knotty-nines:piles=10", 1)}$`));
  await button(page, "Close").click();
  await choose(page, "Knotty Nines");
  await expect(facts(page)).toContainText(`Deal ${await winnable("knotty-nines", 1)} ·`);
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
    expect(await Promise.all(deals.map((deal) => winnable(game, deal)))).toEqual(deals);
    expect(deals).toContain(await winnable(game, 1));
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
  await expect(facts(page)).toContainText("Today’s deal · hard");
});

test("a hunt that finds no deal says so, and leaves the table", { tag: "@slow" }, async ({ page }) => {
  await open(page, "fourteen-out:piles=4", 1);
  await chooseDifficulty(page, "easy");
  await expect(message(page)).toContainText("so the game may be hopeless", { timeout: 240_000 });
  await expect(facts(page)).toContainText("Deal 1 ·");
  await expectMoves(page, 0);
});

test("the rules give the three measured odds of a preset, an interval for a classic, and none for a custom variant", async ({ page }) => {
  const odds = page.locator("#odds li");
  for (const game of ["fourteen-out", "knotty-nines"]) {
    await open(page, game, 1);
    await button(page, "Rules").click();
    await expect(odds).toHaveText([/% of deals can be won/, /% are won by following the hints/, /% are won by .* random/]);
    const known = after(game, 1).info.odds;
    const [shown, measured] = [await odds.allTextContents(), [known.winnable, known.withHints, known.careless]];
    for (const [index, words] of shown.entries()) {
      expect(Math.abs(parseFloat(words) - 100 * measured[index]), `${game}: ${words}`).toBeLessThan(0.051);
    }
  }
  await open(page, "golf", 1);
  await button(page, "Rules").click();
  await expect(odds).toHaveText([/^Between 4\d\.\d% and 4\d\.\d% of deals can be won/, /^That rests on [\d,]+ deals\.$/]);
  await open(page, "sweet-sixteen:piles=14", 1);
  await button(page, "Rules").click();
  await expect(odds).toHaveText(["The odds of this game have not been measured."]);
});

test.describe("with winnable deals only, an unwinnable one does not stay", () => {
  const winnableOnly = { "patience/settings": entry({ game: "knotty-nines", winnableOnly: true }) };
  const unwinnable = { "patience/deal/knotty-nines/1": entry({ save: save("knotty-nines", 1) }) };
  const expectWinnable = async (page) => expect(facts(page)).toContainText(`Deal ${await winnable("knotty-nines", 1)} ·`);

  test("when a link names the game", async ({ page }) => {
    await prepare(page, { ...winnableOnly, ...unwinnable });
    await page.goto("?game=knotty-nines");
    await expectWinnable(page);
  });

  test("when the player asks for a hint or moves during the search", async ({ page, context }) => {
    const arrive = await delaySolver(context);
    await prepare(page, { ...winnableOnly, ...unwinnable });
    await page.goto("");
    await expect(message(page)).toContainText("Looking for a deal");
    await button(page, "Hint").click();
    await skip(page, carelessLine("knotty-nines", 1).slice(0, 1));
    arrive();
    await expectWinnable(page);
  });

  test("when the box is ticked in another tab", async ({ page }) => {
    await open(page, "knotty-nines", 1);
    const other = await secondTab(page, "juvenile", 1);
    await button(other, "Deals").click();
    await other.getByLabel("Winnable deals only").check();
    await expectWinnable(page);
  });

  test("when the setting is imported", async ({ page }) => {
    await prepare(page, unwinnable);
    await page.goto("?game=knotty-nines");
    await button(page, "Your games").click();
    await importText(page, JSON.stringify(winnableOnly));
    await expectWinnable(page);
  });

  test.describe("when the page is reloaded during the search", () => {
    test.use({ breaksDownloads: true });

    for (const moves of [0, 1]) {
      test(`after ${moves} moves`, async ({ page, context }) => {
        const arrive = await delaySolver(context);
        await open(page, "knotty-nines", 1);
        await skip(page, carelessLine("knotty-nines", 1).slice(0, moves));
        await button(page, "Deals").click();
        await page.getByLabel("Winnable deals only").check();
        await button(page, moves === 0 ? "Close" : "New deal").click();
        await expect(message(page)).toContainText("Looking for a deal");
        await page.reload();
        arrive();
        await expect(facts(page)).toContainText(/^Deal (?!1 )/);
        const [deal] = (await facts(page).textContent()).match(/\d+/);
        expect(await winnable("knotty-nines", deal)).toBe(deal);
      });
    }
  });
});

test("after a move, Deal it deals the new difficulty, or says that the deal is on the table", async ({ page }) => {
  await open(page, "sweet-sixteen", 42);
  await skip(page, ["4-8"]);
  await button(page, "Deals").click();
  await button(page, "Deal it").click();
  await expect(page.locator("#number-error")).toContainText("Deal 42 is on the table already.");
  await page.getByLabel("Difficulty").selectOption("easy");
  await button(page, "Deal it").click();
  await expect(facts(page)).toContainText(" · easy · 0 moves");
});

test("with a difficulty, a deal that was chosen by number survives a switch and a reload", async ({ page }) => {
  await prepare(page, { "patience/settings": entry({ difficulty: "easy" }) });
  await open(page, "knotty-nines", 1);
  await dealByNumber(page, 3);
  await choose(page, "Fourteen Out");
  await expect(title(page)).toHaveText("Fourteen Out");
  await choose(page, "Knotty Nines");
  await expect(facts(page)).toContainText("Deal 3 ·");
  await page.reload();
  await expect(facts(page)).toContainText("Deal 3 ·");
  await expect(message(page)).not.toContainText("Looking");
});

test("today’s deal says that it was won", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2031, 2, 4, 12));
  const deal = await winnable("fourteen-out", "203103040000");
  await prepare(page, { "patience/settings": entry({ winnableOnly: true }) });
  await page.goto(`?game=fourteen-out&deal=${deal}`);
  await expectMoves(page, 0);
  await skip(page, await line("fourteen-out", deal));
  await page.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  await expectMoves(page, 0);
  await button(page, "Deals").click();
  await expect(page.getByText("You have won today’s deal")).toBeVisible();
  await button(page, "Today’s deal").click();
  await expect(facts(page)).toContainText("Today’s deal, won · 0 moves");
  await expect(message(page)).toContainText("You have won this deal before.");
});
