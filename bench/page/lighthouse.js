import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/e2e/support/browsers.js";

const RUNS = 5;

/** Lighthouse is large and only this needs it, so npx fetches it on first use. @param {string} url */
async function audit(url) {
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
  return JSON.parse(stdout);
}

/** A first visit on Lighthouse's phone profile. @param {string} url */
export async function lighthouse(url) {
  for (let run = 0; run < RUNS; run++) {
    const { categories, audits, environment } = await audit(url);
    const scores = ["performance", "accessibility", "best-practices"].map(
      (name) => `${name} ${Math.round(100 * categories[name].score)}`,
    );
    const blocking = audits["total-blocking-time"].displayValue;
    console.log(`Lighthouse: ${scores.join(", ")}; blocking time ${blocking}; CPU index ${environment.benchmarkIndex}`);
  }
}
