import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, ROOT } from "./support/server.js";
import { expect, Game, test } from "./support/test.js";

/** In bytes after gzip at its default level. */
const BUDGETS = { playable: 90_000, offline: 600_000 };
const LANGUAGES = readdirSync(join(ROOT, "web/messages"));

/** Prints the sizes of these files of the site, and returns their sum. */
function weigh(title, names) {
  const sizes = names.map((name) => [name, gzipSync(readFileSync(join(DIST, name))).length]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  console.log(`${title}: ${total} bytes (${sizes.map((entry) => entry.join(" ")).join(", ")})`);
  return total;
}

for (const language of LANGUAGES) {
  const needed = new RegExp(`^(|index\\.html|page\\.\\w+\\.wasm|${language}-play\\.\\w+\\.json)$`);

  test.describe(language, () => {
    test.use({ locale: language });

    test("a playable board needs the page, one module and at most one catalogue", async ({ page, site }) => {
      // All else is held back, so the board is shown to work without it.
      const names = () => site.requests.map((path) => path.slice(site.path.length));
      site.intercept = (path) => !needed.test(path.slice(site.path.length));
      const game = await new Game(page).open(site.url);
      await game.play();
      await expect(page.locator("html")).toHaveAttribute("lang", language);

      const fetched = [...new Set(names())].filter((name) => needed.test(name)).map((name) => name || "index.html");
      expect(weigh(`To a playable board (${language})`, fetched)).toBeLessThanOrEqual(BUDGETS.playable);
    });

    test("all else that it needs offline is within its budget", () => {
      const isForeign = (name) => LANGUAGES.some((other) => other !== language && name.startsWith(`${other}-`));
      const names = readdirSync(DIST, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(DIST, join(entry.parentPath, entry.name)))
        // Only an install dialog fetches the screenshots.
        .filter((name) => !name.startsWith("screenshots/") && !needed.test(name) && !isForeign(name));
      expect(weigh(`All else (${language})`, names)).toBeLessThanOrEqual(BUDGETS.offline);
    });
  });
}
