// What the classics bring to the table: runs, the stock, one tap, safe cards, scores and dead ends.

import { announcer, button, cards, entry, expect, expectMoves, held, message, middle, open, prepare, reload, save, setSetting, skip, test, title, top } from "./helpers.js";
import { after, firstDeal } from "./library.js";
import { mouse, pointOn, UNAIDED, WINS } from "./players.js";
import { faultsOfLayout, unreadableCards } from "./sight.js";
import { longestRun } from "./tables.js";

/** Opens a kept win just before the first move that suits a test, and gives that move. */
async function openBefore(page, name, suits, settings = {}) {
  const { deal, moves } = WINS[name];
  const game = after(name, deal);
  for (const notation of moves.split(" ")) {
    const move = game.legalMoves().find((move) => suits(move, game));
    if (move) {
      await prepare(page, { ...settings, [`patience/deal/${name}/${deal}`]: entry({ save: game.save() }) });
      await open(page, name, deal);
      return { game, move };
    }
    game.play(notation);
  }
  throw new Error(`no move of ${name} suits this test`);
}

const isRun = ({ cards }) => cards.length > 2;

test("a run is carried as one, and one tap plays it", async ({ page }) => {
  const { game, move } = await openBefore(page, "klondike", isRun, { "patience/settings": entry({ sendHome: false }) });
  const { from, count, to } = move.action;
  const { x, y } = await page.evaluate(pointOn, [from, count]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 60);
  await expect(page.locator(".carried")).toHaveCount(count);
  await expect(top(page, to)).toHaveAccessibleDescription("The card that you hold fits here.");
  await page.keyboard.press("Escape");
  await page.mouse.up();

  await page.mouse.click(x, y);
  await expect(announcer(page)).toContainText(game.bestMove(from, count).words);
});

test("one tap is a setting", async ({ page }) => {
  const { deal, found } = await firstDeal("golf", (game) => game.legalMoves().find(({ action }) => action.from));
  await open(page, "golf", deal);
  await button(page, "Settings").click();
  await page.getByLabel("One tap plays the best move").selectOption("never");
  await button(page, "Close").click();
  await top(page, found.action.from).click();
  await expect(held(page)).toHaveId(found.action.from);
});

test("safe cards go home by themselves, and one undo takes them back with the move, after a reload too", async ({ page }) => {
  const sendsHome = (move, game) => "from" in move.action && after("freecell", game.deal, [...game.moves, move]).playSafeMoves().length > 0;
  const { game, move } = await openBefore(page, "freecell", sendsHome);
  const before = game.moves.length;
  await mouse(page)(move.action);
  game.play(move);
  game.playSafeMoves();
  await expect(announcer(page)).toContainText("went home.");
  await reload(page);
  for (const [name, moves] of [["Undo", before], ["Redo", game.moves.length], ["Undo", before]]) {
    await button(page, name).click();
    await expectMoves(page, moves);
  }
  await button(page, "Settings").click();
  await page.getByLabel("Safe cards go home by themselves").uncheck();
  await button(page, "Close").click();
  await mouse(page)(move.action);
  await expectMoves(page, before + 1);
});

test("draw three is a control, fans the waste, and shows the score and the redeals", async ({ page }) => {
  await prepare(page, UNAIDED);
  await open(page, "klondike", 1);
  await button(page, "Settings").click();
  await setSetting(page, "draw", "3");
  await setSetting(page, "passes", "2");
  await button(page, "Close").click();
  await expect(title(page)).toHaveText("Klondike (draw 3, 2 passes)");
  // The new deal is a random one, and may be a dead end once its stock has been seen.
  await open(page, "klondike:draw=3,passes=2", 1);
  await expect(page.locator("#score")).toHaveText("Score 0 1 redeal left");
  for (let turn = 0; turn < 2; turn++) await top(page, "s").click();
  const lefts = await cards(page, "waste-0").evaluateAll((all) => all.map((card) => card.offsetLeft));
  expect(new Set(lefts).size).toBe(3);
  while ((await cards(page, "s").count()) > 0) await top(page, "s").click();
  await expect(page.locator(".stock.can-tap")).toHaveCount(1);
  await top(page, "s").click();
  await expect(page.locator("#score")).toContainText("0 redeals left");
});

test("the win card has the chosen score, and Klondike’s usual one gets Windows’s time bonus", async ({ page }) => {
  const { deal, moves } = WINS.klondike;
  const game = after("klondike", deal, moves.split(" "));
  const [usual, vegas] = game.scores();
  game.undo();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1e9);
  await prepare(page, { [`patience/deal/klondike/${deal}`]: entry({ save: game.save(), seconds: 200 }) });
  await open(page, "klondike", deal);
  await button(page, "Redo").click();
  await page.clock.runFor(100);
  await expect(page.locator("#figures")).toContainText(`Score${usual.points + 3500}Of that, time bonus3500`);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await button(page, "Settings").click();
  await page.getByLabel("The score that is shown").selectOption("Vegas");
  await button(page, "Close").click();
  await button(page, "Redo").click();
  await page.clock.runFor(100);
  await expect(page.locator("#figures")).toContainText(`Vegas${vegas.points}Time`);
});

test("a score says when lower is better", async ({ page }) => {
  await open(page, "golf", 1);
  await expect(page.locator("#score")).toHaveText("Score 35 lower is better");
});

test("a fast press on the stock turns it again, and does not grab the card in flight", async ({ page }) => {
  await prepare(page, UNAIDED);
  await open(page, "klondike", 1);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const { x, y } = await middle(top(page, "s"));
  for (const turns of [1, 2, 3]) {
    await page.mouse.click(x, y);
    await expectMoves(page, turns);
    await page.evaluate(() => document.getAnimations().forEach((animation) => (animation.pause(), (animation.currentTime = 40))));
  }
  await expect(held(page)).toHaveCount(0);
});

test("a stock that only goes round is told to be a dead end", async ({ page }) => {
  const name = "klondike:draw=3";
  const { deal, found: moves } = await firstDeal(name, (game) => {
    while (game.moves.length < 12 && !game.isDeadEnd()) game.play({ tap: "stock-0" });
    return game.isDeadEnd() && game.moves;
  });
  await prepare(page, { ...UNAIDED, [`patience/deal/${name}/${deal}`]: entry({ save: save(name, deal, moves.slice(0, -1)) }) });
  await open(page, name, deal);
  await top(page, "s").click();
  await expect(message(page)).toHaveText("Stuck: no move gets any further.");
  await expect(page.getByRole("dialog", { name: "Stuck" })).toBeVisible();
});

test("the keys take a pile’s longest run, then shorter ones, and play the best move", async ({ page }) => {
  const hasShorter = ({ action: { from, count } }, game) => count > 1 && game.targets(from, count - 1).length > 0 && game.targets(from, count + 1).length === 0;
  const { game, move } = await openBefore(page, "freecell", (move, game) => move.cards.length === 2 && hasShorter(move, game), UNAIDED);
  const pile = top(page, move.action.from);
  await pile.press("Enter");
  await expect(announcer(page)).toContainText(/^Holding the \w+ of \w+ and \d+ more\. It fits on .* again for fewer cards\./);
  while ((await page.locator(".card.held").count()) > 1) await pile.press("Enter");
  await pile.press("Shift+Enter");
  await expect(announcer(page)).toContainText(game.bestMove(move.action.from).words);
});

for (const [width, height] of [[360, 640], [640, 360]]) {
  test(`Klondike’s longest run and Spider’s ten piles can be read at ${width} by ${height}`, async ({ page }, info) => {
    await page.setViewportSize({ width, height });
    await prepare(page, { "patience/deal/klondike/position": entry({ save: longestRun().save() }) });
    for (const [index, query] of ["game=klondike", "game=spider&deal=1"].entries()) {
      await page.goto(`?${query}`);
      await expectMoves(page, 0);
      if (index === 0) await expect(cards(page, 7)).toHaveCount(19);
      else await skip(page, ["s", "s", "s", "s"]);
      await page.screenshot({ path: info.outputPath(`${index}.png`) });
      expect(await page.evaluate(faultsOfLayout)).toEqual([]);
      expect(await page.evaluate(unreadableCards)).toEqual([]);
    }
  });
}
