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
  return tab.evaluate(() => seen);
}

/** A start from the service worker's cache. @param {{page: Page, bare: Page}} pages */
export async function start({ page, bare }) {
  const game = new Game(page);
  await game.newGame("easy");
  await game.play(20);
  // A browser that is still putting the last page away adds the same time to each, which lowers the ratios.
  for (const [browser, pause] of Object.entries({ idle: 400, busy: 0 })) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      runs.push([await timeLoad(page, pause), await timeLoad(bare, pause)]);
    }
    for (const moment of ["ready", "drawn"]) {
      const [ours, theirs] = [0, 1].map((side) => median(runs.map((run) => run[side][moment])));
      const ratio = (ours / theirs).toFixed(2);
      console.log(`Warm start, ${browser} browser, ${moment}: ${ms(ours)}; bare ${ms(theirs)}; ratio ${ratio}`);
    }
    console.log(`Layout shift: ${Math.max(...runs.map(([run]) => run.shift))}`);
  }
}
