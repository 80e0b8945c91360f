// Whole games, by each kind of input. The quick run has one of each, and the slow run all.

import { expect, open, prepare, test } from "./helpers.js";
import { finger, keyboard, ONE_OF_EACH_KIND, playLine, quickMouse, UNAIDED, WINS } from "./players.js";

// Drawing takes most of the time.
test.use({ viewport: { width: 640, height: 500 } });

function testWins(names, quick, by, input) {
  for (const name of names) {
    test(`${name} is won by ${by}`, { tag: quick.includes(name) ? [] : "@slow" }, async ({ page }) => {
      test.slow();
      await prepare(page, UNAIDED);
      await open(page, name, WINS[name].deal);
      await playLine(page, await input(page), name, WINS[name]);
      await expect(page.getByRole("dialog", { name: "You won!" })).toContainText("You have won 1 of 1 game");
    });
  }
}

// Spider's win takes a run from a pile that is spread out over its neighbour, and puts it there.
testWins(Object.keys(WINS), ["sweet-sixteen", "klondike", "spider"], "mouse", quickMouse);
testWins(ONE_OF_EACH_KIND, ["fourteen-out", "pyramid"], "keyboard", keyboard);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  testWins([...ONE_OF_EACH_KIND, "montana", "la-belle-lucie"], ["montana", "la-belle-lucie"], "touch", finger);
});
