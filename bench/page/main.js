import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions, phone } from "../../tests/e2e/support/browsers.js";
import { Game } from "../../tests/e2e/support/game.js";
import { Site } from "../../tests/e2e/support/server.js";
import { calm, entry, start, watch } from "./measure.js";

/** Lighthouse is large and only this needs it, so npx fetches it on first use. @param {string} url */
async function lighthouse(url) {
  const flags = ["--headless", ...chromiumOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const { stdout } = await promisify(execFile)(
    "npx",
    [
      "--yes",
      "lighthouse@13",
      url,
      "--quiet",
      "--output=json",
      "--no-enable-error-reporting",
      `--chrome-flags=${flags.join(" ")}`,
    ],
    {
      env: { ...process.env, CHROME_PATH: chromiumOptions.executablePath ?? chromium.executablePath() },
      maxBuffer: 2 ** 26,
    },
  );
  const { categories, audits } = JSON.parse(stdout);
  for (const name of ["performance", "accessibility", "best-practices"]) {
    const missed = categories[name].auditRefs.filter(({ id, weight }) => weight && (audits[id].score ?? 1) < 1);
    const reasons = missed.map(({ id }) => `${id} ${audits[id].displayValue ?? ""}`);
    console.log(`Lighthouse ${name}: ${Math.round(100 * categories[name].score)} ${reasons.join(", ")}`);
  }
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["start", "entry", "calm", "lighthouse"];
const site = await Site.serve();
const bareSite = await Site.serve(join(import.meta.dirname, "bare"));
// A profile on disk, as a player has: without one, the stores live in memory.
const profile = mkdtempSync(join(tmpdir(), "sudoku-bench-"));
const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions, ...phone });
await context.addInitScript(watch);
const [page, bare] = [await context.newPage(), await context.newPage()];
await bare.goto(bareSite.url);
await bare.waitForFunction(() => navigator.serviceWorker.controller);
await (await new Game(page).open(site.url)).offlineReady();

for (const [name, measure] of Object.entries({ entry, start, calm })) {
  await page.bringToFront();
  if (wanted.includes(name)) await measure(page, bare);
}
await context.close();
rmSync(profile, { recursive: true });
if (wanted.includes("lighthouse")) await lighthouse(site.url);
await Promise.all([site.stop(), bareSite.stop()]);
