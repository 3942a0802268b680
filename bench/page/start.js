import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../../tests/e2e/support/game.js";
import { instrument, median, ms } from "./instrument.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 15;

/** Loads a page again at 4x slowdown. @param {Page} tab @param {number} pause Milliseconds spent on a blank page first. */
async function timeLoad(tab, pause) {
  const url = tab.url();
  const { slow } = await instrument(tab);
  await tab.bringToFront();
  await tab.goto("about:blank");
  await sleep(pause);
  await slow(4);
  await tab.goto(url);
  await sleep(900);
  await slow(1);
  return tab.evaluate(() => ({
    ready: seen.playable || performance.getEntriesByType("navigation")[0].loadEventEnd,
    shift: seen.shift,
  }));
}

/** A start from the service worker's cache. @param {{page: Page, bare: Page, floor: Page}} pages */
export async function start({ page, bare, floor }) {
  const game = new Game(page);
  await game.newGame("easy");
  await game.play(20);
  // A browser that is still putting the last page away adds the same time to each, which lowers the ratios.
  for (const [browser, pause] of Object.entries({ idle: 400, busy: 0 })) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      runs.push([await timeLoad(page, pause), await timeLoad(bare, pause), await timeLoad(floor, pause)]);
    }
    const [ours, theirs, least] = [0, 1, 2].map((side) => median(runs.map((run) => run[side].ready)));
    const compared = (/** @type {number} */ time) => `${ms(time)}, ratio ${(time / theirs).toFixed(2)}`;
    console.log(`Warm start, ${browser} browser: bare ${ms(theirs)}; game ${compared(ours)}; floor ${compared(least)}`);
    console.log(`Layout shift: ${Math.max(...runs.map(([run]) => run.shift))}`);
  }
}
