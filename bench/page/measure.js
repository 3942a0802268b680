import { setTimeout as sleep } from "node:timers/promises";
import { actionSelector, Game } from "../../tests/e2e/support/game.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} milliseconds */
const ms = (milliseconds) => `${milliseconds.toFixed(2)} ms`;

/** The main thread's CPU time, real touches, and slowing down, for one page. @param {Page} page */
async function instrument(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return {
    /** @param {string} metric */
    async busy(metric = "TaskDuration") {
      const { metrics } = await session.send("Performance.getMetrics");
      return 1000 * metrics.find(({ name }) => name === metric).value;
    },
    /** @param {number} rate */
    slow: (rate) => session.send("Emulation.setCPUThrottlingRate", { rate }),
    /** @param {{x: number, y: number}} box */
    async touch({ x, y }) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
  };
}

/** Mean main-thread time of a tap on the pad, with its frames and its saving. @param {Page} page */
async function timeTaps(page, taps = 24) {
  await page.bringToFront();
  const keys = await Promise.all([1, 2].map((digit) => page.locator(actionSelector("digit", digit)).boundingBox()));
  const { busy, touch } = await instrument(page);
  const before = await busy();
  for (let tap = 0; tap < taps; tap++) {
    await touch(keys[tap % 2]);
    await sleep(60);
  }
  return ((await busy()) - before) / taps;
}

/** @param {Page} page @param {Page} bare */
export async function entry(page, bare) {
  const game = new Game(page);
  await game.select((await game.digits()).indexOf(0));
  const compare = async (/** @type {string} */ when) => {
    const rounds = [];
    for (let round = 0; round < 3; round++) rounds.push([await timeTaps(page), await timeTaps(bare)]);
    const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    console.log(`Digit entry, ${when}: ${ms(ours)}; bare ${ms(theirs)}; ratio ${(ours / theirs).toFixed(2)}`);
  };
  await compare("moves 1 to 72");
  await page.evaluate(async () => {
    for (let move = 72; move < 2000; move++) {
      document.querySelector(`#pad [data-value="${1 + (move % 2)}"]`).click();
      if (move % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await sleep(2000);
  await compare("from move 2,000");
}

/** Runs before the page: notes when the board takes input, layout shifts, and long tasks. */
export function watch() {
  const seen = { playable: 0, shift: 0, longTasks: [] };
  Object.assign(window, { seen });
  new MutationObserver(() => (seen.playable ||= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["data-state"],
  });
  const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  observe("layout-shift", (shift) => (seen.shift += shift.hadRecentInput ? 0 : shift.value));
  observe("longtask", (task) => seen.longTasks.push(Math.round(task.duration)));
}

/** @param {Page} page @param {Page} bare */
export async function start(page, bare) {
  const game = new Game(page);
  await game.newGame("easy");
  await game.play(20);
  const tools = await Promise.all([page, bare].map(instrument));
  const runs = [];
  for (let run = 0; run < 7; run++) {
    const times = [];
    for (const [side, tab] of [page, bare].entries()) {
      const url = tab.url();
      await tab.bringToFront();
      await tab.goto("about:blank");
      await tools[side].slow(4);
      await tab.goto(url);
      await sleep(1200);
      await tools[side].slow(1);
      times.push(
        await tab.evaluate(() => ({ ...seen, load: performance.getEntriesByType("navigation")[0].loadEventEnd })),
      );
    }
    runs.push(times);
  }
  const ours = median(runs.map(([run]) => run.playable));
  const theirs = median(runs.map(([, run]) => run.load));
  console.log(`Warm start at 4x slowdown: ${ms(ours)}; bare ${ms(theirs)}; ratio ${(ours / theirs).toFixed(2)}`);
  console.log(`Layout shift: ${Math.max(...runs.map(([run]) => run.shift))}`);
}

/** @param {Page} page */
export async function calm(page) {
  const game = new Game(page);
  const { busy, slow } = await instrument(page);
  await page.bringToFront();
  await game.newGame("medium");
  await page.evaluate(() => seen.longTasks.splice(0));
  await slow(4);
  await game.play(15);
  for (const name of ["undo", "redo", "notes", "notes", "hint", "hint-next", "hint-next"]) await game.tap(name);
  await slow(1);
  console.log(`Tasks over 50 ms in play at 4x slowdown: ${JSON.stringify(await page.evaluate(() => seen.longTasks))}`);

  const rest = async (/** @type {string} */ state) => {
    await sleep(1500);
    const before = await busy("ScriptDuration");
    await sleep(5000);
    console.log(`Script while ${state}: ${ms(((await busy("ScriptDuration")) - before) / 5)} a second`);
  };
  await rest("the clock ticks");
  await game.setHidden(true);
  await rest("hidden");
  await game.setHidden(false);
  await page.locator("#clock").tap();
  await rest("paused");
}
