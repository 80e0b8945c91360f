import { button, drag, expect, expectMoves, line, message, middle, open, patience, pile, skip, table, test, top } from "./helpers.js";

for (const [game, deal] of [["triple-fourteens", 1], ["sweet-sixteen", 42]]) {
  test(`${game} is won by dragging, and the win is counted once`, async ({ page }) => {
    await open(page, game, deal);
    for (const [from, to] of line(game, deal)) await drag(page, from, to);
    await expect(page.getByRole("dialog", { name: "You won!" })).toContainText("You have won 1 of 1 game.");
    await button(page, "See the table").click();
    await button(page, "Undo").click();
    await button(page, "Redo").click();
    await page.reload();
    await expect(page.locator("#facts")).toContainText("Won 1 of 1");
  });
}

test("a held card's places are marked, and a refused drop goes back and says why", async ({ page }) => {
  await open(page, "sweet-sixteen", 42);
  await top(page, 4).click();
  expect(await page.locator(".target .label").allTextContents()).toEqual(["8", "14"]);
  await top(page, 4).click();
  const home = await top(page, 4).boundingBox();
  await drag(page, 4, 2);
  await expect(message(page)).toHaveText("4♦ cannot go on 5♦: it needs the other colour.");
  expect(await top(page, 4).boundingBox()).toEqual(home);
  await expect(page.locator(".target, .held")).toHaveCount(0);
  await expectMoves(page, 0);
});

test("the keyboard alone plays, and moves are announced", async ({ page }) => {
  await open(page, "sweet-sixteen", 42);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab ".repeat(10) + "ArrowUp");
  await expect(page.locator(":focus")).toHaveAccessibleName("The stock: 36 cards face down.");
  await press("ArrowRight ArrowRight ArrowRight ArrowRight Enter");
  await expect(page.locator(":focus")).toHaveAccessibleName("Pile 4: four of diamonds.");
  await expect(page.locator("#announcer")).toHaveText("Holding the four of diamonds. It fits on pile 8, pile 14.");
  await press("Escape Space ArrowRight ArrowRight ArrowRight ArrowRight Enter");
  await expect(page.locator("#announcer")).toHaveText(
    "Move the four of diamonds from pile 4 onto the five of clubs on pile 8, which draws a card. The three of clubs comes up.",
  );
  await press("Control+z");
  await expectMoves(page, 0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("taps and touch drags play", async ({ page }) => {
    await open(page, "up-and-up", 1);
    await top(page, 2).tap();
    await top(page, 4).tap();
    await expectMoves(page, 1);

    const touch = await page.context().newCDPSession(page);
    const [start, end] = [await middle(top(page, 6)), await middle(top(page, 1))];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(pile(page, 1)).toHaveAccessibleName("Pile 1: ten of diamonds, on nine of clubs.");
  });
});

test("undo takes a refill back, and redo and restart deal the same cards", async ({ page }) => {
  await open(page, "up-and-up", 1);
  const start = await table(page);
  await drag(page, 2, 4);
  const after = await table(page);
  await expect(top(page, 2)).toHaveAccessibleName("three of clubs");
  await expect(pile(page, "s")).toContainText("stock 41");
  for (const [name, expected] of [["Undo", start], ["Redo", after], ["Restart", start]]) {
    await button(page, name).click();
    expect(await table(page)).toEqual(expected);
  }
  await expect(top(page, 2)).toHaveAccessibleName("five of spades");
  await expect(top(page, "s")).toHaveAccessibleName("three of clubs");
  await expect(pile(page, "s").locator(".down")).toHaveCount(41);
});

test("moves are animated unless reduced motion is preferred", async ({ page }) => {
  await open(page, "sweet-sixteen", 42);
  const animations = (id) => page.evaluate((id) => (document.querySelector(id).click(), document.getAnimations().length), id);
  await drag(page, 4, 8);
  expect(await animations("nav [data-do=undo]")).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animations("nav [data-do=redo]")).toBe(2);
});

test("a stuck game is reviewed and rescued, with the solving done in a worker", async ({ page }) => {
  await open(page, "fourteen-out", 1);
  const moves = [];
  for (let legal; (legal = patience("replay", `game: fourteen-out\ndeal: 1\nmoves: ${moves.join(" ")}`)[0].legal[0]); ) moves.push(legal);
  await skip(page, moves.map((move) => move.split("+")));
  await expect(page.getByRole("dialog", { name: "Stuck" })).toBeVisible();
  await button(page, "Where did I go wrong?").click();
  await expect(message(page)).toContainText("lost it");
  await page.getByRole("button", { name: /^Go back/ }).click();
  await button(page, "Can I still win?").click();
  await expect(message(page)).toHaveText("This game can still be won.");
  await button(page, "Hint").click();
  await expect(page.locator(".hinted")).toHaveCount(2);
  expect(page.workers()).toHaveLength(1);
});

test("a hint with hops stays on show until its draw is made", async ({ page }) => {
  const [played, hint] = [[], () => patience("hint", `game: up-and-up\ndeal: 2\nmoves: ${played.join(" ")}`)[0]];
  while (hint().moves.length === 1) played.push(...hint().moves);
  await open(page, "up-and-up", 2);
  await skip(page, played.map((move) => move.split("-")));
  await button(page, "Hint").click();
  for (const move of hint().moves) {
    const [from, to] = move.split("-");
    await expect(page.locator(".hinted")).toHaveCount(2);
    await top(page, from).click();
    await expect(message(page)).toHaveText(hint().words);
    await top(page, to).click();
    played.push(move);
  }
  await expect(message(page)).toBeEmpty();
});

test("deals come by number, by date, and winnable only", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2031, 2, 4, 12));
  await open(page, "knotty-nines", 1);
  await button(page, "Deals").click();
  await page.getByLabel("Deal number").fill("seven");
  await button(page, "Deal it").click();
  await expect(page.locator("#number-error")).toContainText("is not a deal");
  await page.getByLabel("Deal number").fill("pysol:7");
  await button(page, "Deal it").click();
  await expect(page.locator("#facts")).toContainText("Deal pysol:7 ");

  const today = async (deal) => {
    await button(page, "Today’s deal").click();
    await expect(page.locator("#facts")).toContainText(`Deal ${deal} `);
  };
  await button(page, "Deals").click();
  await today("203103040000");
  await button(page, "Deals").click();
  await page.getByLabel("Winnable deals only").check();
  await today(patience("deal knotty-nines 203103040000 --winnable")[0].deal);
});
