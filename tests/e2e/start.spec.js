// What keeps a start and a move quick. The times themselves are bench/browser's.
import { expect, test } from "./support/test.js";

test("a resumed game is first shown when it takes input", async ({ game, page }) => {
  await game.play();
  await game.offlineReady();
  await page.addInitScript(() => {
    // Takes away the loader's time limit, which a busy machine could reach.
    const wait = setTimeout;
    window.setTimeout = (task, delay) => (delay === 600 ? 0 : wait(task, delay));
    new MutationObserver((_, observer) => {
      window.shownEarly = document.querySelector("#board").checkVisibility();
      observer.disconnect();
    }).observe(document, { subtree: true, attributeFilter: ["data-level"] });
  });
  await game.reload();
  expect(await page.evaluate(() => window.shownEarly)).toBe(false);
  await expect(game.board).toBeVisible();
});

test("a resumed game is shown, and then played, although the database never answers", async ({ game, page }) => {
  await game.play();
  const digits = await game.digits();
  await game.offlineReady();
  await page.addInitScript(() => {
    indexedDB.open = () => Object.assign(new EventTarget(), { readyState: "pending" });
    new MutationObserver(() => {
      if (document.documentElement.hasAttribute("data-resuming")) return;
      window.shownBeforeInput ??= !document.querySelector("#board[data-state]");
    }).observe(document, { subtree: true, attributeFilter: ["data-resuming"] });
  });
  await game.reload();
  await expect(game.board).toBeVisible();
  expect(await page.evaluate(() => window.shownBeforeInput)).toBe(true);
  expect(await game.digits()).toEqual(digits);
  await game.play();
});

test("neither notes nor a start with notes makes a formatter, whose first use loads every locale", async ({
  game,
  page,
}) => {
  const watchFormatters = () => {
    window.formatters = [];
    for (const kind of ["ListFormat", "NumberFormat", "DateTimeFormat"]) {
      Intl[kind] = new Proxy(Intl[kind], {
        construct: (type, options) => formatters.push(kind) && new type(...options),
      });
    }
  };
  await page.evaluate(watchFormatters);
  await page.addInitScript(watchFormatters);
  const cell = (await game.digits()).indexOf(0);
  await game.select(cell);
  await game.tap("notes");
  for (const digit of [1, 2, 3]) await game.tap("digit", digit);
  expect(await page.evaluate(() => formatters)).toEqual([]);
  await game.reload();
  await expect(game.cell(cell)).toHaveAccessibleName(/noted 1, 2, 3/);
  expect(await page.evaluate(() => formatters)).toEqual([]);
});
