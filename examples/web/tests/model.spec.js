// Random play in two browsers with two tabs each, with imports and full storage, against a model of what must be kept.

import { expect, expectMoves, facts, fillStorage, importText, prepareContext, skip, test } from "./helpers.js";
import { after, carelessLine, line, winnable } from "./library.js";

const GAME = "fourteen-out";
const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

/** For each deal, a line that wins and mostly one that gets stuck. */
const LINES = new Map();
for (let from = 1; LINES.size < 10; from += 10) {
  const deal = await winnable(GAME, from);
  const careless = carelessLine(GAME, deal);
  const game = after(GAME, deal);
  for (const move of careless) if (!game.isDeadEnd()) game.play(move);
  LINES.set(deal, [await line(GAME, deal), game.status === "won" ? [] : game.moves].filter((moves) => moves.length > 0));
}

function seeded(seed) {
  return (choices) => {
    seed = (seed * 1103515245 + 12345) % 2 ** 31;
    return choices[Math.floor(seed / 2 ** 16) % choices.length];
  };
}

/** What one browser must know. */
class Model {
  /** Each is `{ time, deal, kind }`, and is shared with the model that it is imported into. */
  events = new Set();
  /** Each is `{ deal, moves }`. */
  games = [];
  bestStreak = 0;

  get results() {
    const results = [];
    for (const event of [...this.events].sort((a, b) => a.time - b.time)) {
      const earlier = results.filter(({ deal }) => deal === event.deal);
      if (event.kind === "played" || event.backs?.some((back) => this.events.has(back))) continue;
      if (!earlier.some(({ kind }) => kind === "won" || kind === event.kind)) results.push(event);
    }
    return results;
  }

  has = (deal, kind) => this.results.some((event) => event.deal === deal && event.kind === kind);

  /** As the page shows them: won of played, streak, best streak. */
  figures() {
    const runs = this.results.map(({ kind }) => kind[0]).join("").split("l").map((run) => run.length);
    this.bestStreak = Math.max(this.bestStreak, ...runs);
    const played = new Set([...this.events].map(({ deal }) => deal)).size;
    return played === 0 ? [] : [`${runs.reduce((a, b) => a + b)} of ${played}`, `${runs.at(-1)}`, `${this.bestStreak}`];
  }
}

/** Runs in the page. Presses the buttons that give the statistics and the export. */
async function report() {
  let blob;
  URL.createObjectURL = (made) => ((blob = made), "#");
  HTMLAnchorElement.prototype.click = () => {};
  document.querySelector("[data-do=games]").click();
  document.querySelector("[data-do=export]").click();
  const figures = [...document.querySelectorAll("#stats-rows td:not(:nth-child(3))")].map((cell) => cell.textContent);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  return { figures, file: await blob.text() };
}

const linesIn = (file, deal) => JSON.parse(JSON.parse(file)[`patience/deal/${GAME}/${deal}`] ?? '{"lines":[]}').lines;

class Browser {
  model = new Model();
  /** While storage is full, only this tab is used, since the other cannot hear of its play. */
  squeezed = undefined;

  static async open(context, tick) {
    const browser = Object.assign(new Browser(), { tick, tabs: [] });
    for (const deal of [...LINES.keys()].slice(0, 2)) {
      browser.tabs.push({ page: await context.newPage() });
      await browser.link(browser.tabs.at(-1), deal);
    }
    return browser;
  }

  record(deal, kind) {
    this.model.events.add({ time: this.tick(), deal, kind });
  }

  /** The tab that has shown a deal longest has it, unless another has moved in it since. */
  async show(tab, deal) {
    Object.assign(tab, { deal, rank: this.tick() });
    await expect(facts(tab.page)).toContainText(`Deal ${deal} ·`);
  }

  async link(tab, deal) {
    await this.makeRoom();
    await tab.page.goto(`?game=${GAME}&deal=${deal}`);
    await this.show(tab, deal);
  }

  async replace(tab, deal) {
    if (deal === tab.deal) return;
    const hasIt = this.tabs.every((other) => other.deal !== tab.deal || other.rank >= tab.rank);
    const [first] = linesIn((await tab.page.evaluate(report)).file, tab.deal);
    const isUnderWay = first?.save.moves.length > 0 && first.end === "";
    const isLoss = hasIt && isUnderWay && !this.model.has(tab.deal, "won") && !this.model.has(tab.deal, "lost");
    if (isLoss) this.record(tab.deal, "lost");
    await tab.page.evaluate((deal) => {
      document.querySelector("[data-do=deals]").click();
      document.getElementById("number").value = deal;
      document.getElementById("by-number").requestSubmit();
    }, deal);
    await this.show(tab, deal);
    expect((await tab.page.locator("#message").textContent()).includes("counts as lost")).toBe(isLoss);
  }

  async play(tab, pick) {
    const { deal, page } = tab;
    const [first] = linesIn((await page.evaluate(report)).file, deal);
    const played = first?.save.moves ?? [];
    const whole = pick(LINES.get(deal).filter((moves) => startsWith(moves, played) && moves.length > played.length));
    if (!first || !whole || first.end === "won") return;
    await expectMoves(page, played.length);
    const moves = whole.slice(0, played.length + pick([1, 2, 99]));
    await skip(page, moves.slice(played.length));

    const { model } = this;
    const last = model.results.at(-1);
    const game = after(GAME, deal, moves);
    const isStuck = game.status === "stuck" || game.isDeadEnd();
    if (last?.deal === deal && last.kind === "lost" && !(isStuck && moves.length === played.length + 1)) {
      const back = { time: this.tick(), deal, kind: "played" };
      model.events.add(back);
      last.backs = [...(last.backs ?? []), back];
    }
    this.record(deal, "played");
    game.finish();
    if (game.status === "won") this.record(deal, "won");
    else if (isStuck && !model.has(deal, "lost")) this.record(deal, "lost");
    model.games.push({ deal, moves });
    tab.rank = -this.tick();
  }

  async importFrom(tab, other) {
    await this.makeRoom();
    const { file } = await (other.squeezed ?? other.tabs[0]).page.evaluate(report);
    await tab.page.evaluate(() => document.querySelector("[data-do=games]").click());
    await importText(tab.page, file);
    await expect(tab.page.locator("#imported")).toContainText("Imported.");
    this.model.events = new Set([...this.model.events, ...other.model.events]);
    this.model.games.push(...other.model.games);
    this.model.bestStreak = Math.max(this.model.bestStreak, other.model.bestStreak);
  }

  async squeeze(tab, room) {
    this.squeezed = tab;
    await tab.page.evaluate(fillStorage, room);
  }

  async makeRoom() {
    await this.squeezed?.page.evaluate(() => {
      for (const key of Object.keys(localStorage)) if (!key.startsWith("patience/")) localStorage.removeItem(key);
      dispatchEvent(new Event("pagehide"));
    });
    this.squeezed = undefined;
  }

  async check(story) {
    const figures = this.model.figures();
    // The moves of a win are dropped when it is left.
    const kept = this.model.games.filter(({ deal, moves }) => !(this.model.has(deal, "won") && startsWith(LINES.get(deal)[0], moves)));
    const files = new Set();
    await expect(async () => {
      files.clear();
      for (const { page } of this.squeezed ? [this.squeezed] : this.tabs) {
        const shown = await page.evaluate(report);
        const missing = kept.filter(({ deal, moves }) => !linesIn(shown.file, deal).some(({ save }) => startsWith(save.moves, moves)));
        expect({ figures: shown.figures, missing }, story).toEqual({ figures, missing: [] });
        files.add(JSON.stringify(Object.entries(JSON.parse(shown.file)).sort()));
      }
      expect(files.size, "both tabs have heard of everything").toBe(1);
    }).toPass({ timeout: 20_000, intervals: [30, 200] });
  }
}

for (const seed of [1, 2, 3, 4, 5, 6]) {
  test(`no game or result is lost in random play, seed ${seed}`, { tag: seed > 1 ? "@slow" : [] }, async ({ context, browser, baseURL }) => {
    const second = await browser.newContext({ baseURL, reducedMotion: "reduce", serviceWorkers: "block" });
    const faults = await prepareContext(second, { baseURL });
    const pick = seeded(seed);
    let time = 0;
    const browsers = [await Browser.open(context, () => ++time), await Browser.open(second, () => ++time)];
    const story = [];
    for (let step = 0; step < 100; step++) {
      const here = pick(browsers);
      const [tab, deal] = [here.squeezed ?? pick(here.tabs), pick([...LINES.keys()])];
      const actions = {
        play: () => here.play(tab, pick),
        replace: () => here.replace(tab, deal),
        link: () => here.link(tab, deal),
        join: () => here.link(tab, here.tabs.find((other) => other !== tab).deal),
        import: () => here.importFrom(tab, browsers.find((other) => other !== here)),
        squeeze: () => here.squeeze(tab, pick([0, 100, 600])),
      };
      const action = pick(["play", "play", "play", "play", "replace", "replace", "replace", "link", "join", "import", "squeeze"]);
      story.push(`${browsers.indexOf(here)}.${here.tabs.indexOf(tab)} in ${tab.deal}: ${action} ${deal}`);
      await actions[action]();
      await here.check(story.join("\n"));
    }
    for (const here of browsers) {
      for (const tab of here.tabs) await here.link(tab, tab.deal);
      await here.check("after a reload");
      expect(new Set(here.model.results.map(({ kind }) => kind))).toEqual(new Set(["won", "lost"]));
    }
    expect(faults).toEqual([]);
    await second.close();
  });
}
