import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumOptions } from "./browsers.js";
import { actionSelector, cellSelector, readCells } from "./game.js";

/** A move that has been on screen this long, in milliseconds, must survive. */
const PROMISED = 300;

const launch = (userDataDir) =>
  puppeteer.launch({
    executablePath: chromiumOptions.executablePath ?? chromium.executablePath(),
    args: [...chromiumOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    userDataDir,
  });

/**
 * Plays in a real profile, kills the whole browser at a random point, and opens the game again, `rounds` times.
 * Returns the rounds after which the board was older than promised, and how many moves were made.
 */
export async function killDuringPlay(url, rounds, random) {
  const profile = mkdtempSync(join(tmpdir(), "sudoku-kill-"));
  const result = { failed: [], moves: 0 };
  let acceptable;
  for (let round = 0; round <= rounds; round++) {
    const browser = await launch(profile);
    const ended = once(browser.process(), "exit");
    const boards = [];
    try {
      const page = await browser.newPage();
      await page.goto(url);
      await page.waitForSelector("#board[data-state]");
      const look = async () => {
        const cells = await page.evaluate(readCells);
        boards.push({ board: cells.map(({ digit }) => digit).join(""), since: performance.now() });
        return cells;
      };
      const open = (await look()).flatMap(({ given }, cell) => (given ? [] : [cell]));
      if (acceptable && !acceptable.includes(boards[0].board)) result.failed.push(round);
      if (round === rounds) break;
      for (let moves = 2 + Math.floor(random() * 10); moves > 0; moves--, result.moves++) {
        await page.click(cellSelector(open[Math.floor(random() * open.length)]));
        await page.click(actionSelector("digit", 1 + Math.floor(random() * 9)));
        await look();
        await sleep(random() * 100);
      }
      await sleep(random() * 400);
    } finally {
      const promised = boards.findLastIndex(({ since }) => performance.now() - since >= PROMISED);
      // The browser leads a process group of its own.
      process.kill(-browser.process().pid, "SIGKILL");
      acceptable = boards.slice(Math.max(0, promised)).map(({ board }) => board);
      await ended;
    }
  }
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  return result;
}
