import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, Game, test } from "./support/test.js";

const PUZZLE = "060052000380000704001003260903000600000010000008000903026100400704000081000840020";
const BACKUP = readFileSync("tests/fixtures/backups/backup-1.json");

const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);
const clues = async (game) => (await game.givens()).join("");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function openFile(game, name, content) {
  const choosing = game.page.waitForEvent("filechooser");
  await game.tap("open-file");
  await (await choosing).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a puzzle is typed in, played and shared with its progress", async ({ game, page, browser }) => {
  await game.tap("new-game");
  await game.tap("own");
  await game.tap("entry");
  await game.tap("entry-digit", 0);
  await page.keyboard.type(PUZZLE.slice(1));
  await expect(page.locator("dialog")).toContainText("Ready to play");
  expect(await violations(page)).toEqual([]);
  await game.tap("entry-play");
  await expect.poll(() => clues(game)).toBe(PUZZLE);

  await game.play(2);
  await game.tap("menu");
  await game.tap("share");
  await game.tap("share-link", "progress");
  await expect(page.locator("dialog")).toContainText("copied");
  await page.locator("dialog summary").tap();
  expect(await violations(page)).toEqual([]);
  const friend = await new Game(await browser.newPage()).open(await clipboard(page));
  expect(await friend.digits()).toEqual(await game.digits());
});

test("a file becomes a collection whose name stays text", async ({ game, page }) => {
  await game.tap("new-game");
  await game.tap("own");
  expect(await violations(page)).toEqual([]);
  await openFile(game, "<i>Sunday.sdm", `${PUZZLE}\n`.repeat(101) + PUZZLE.slice(1));
  await expect(page.locator("dialog h2")).toHaveText("<i>Sunday");
  await page.locator("dialog summary").tap();
  await expect(page.locator("dialog")).toContainText("80 squares");
  expect(await violations(page)).toEqual([]);
  await game.tap("collection-play", 0);
  await expect.poll(() => clues(game)).toBe(PUZZLE);
});

test("a puzzle is pasted or dropped on the board", async ({ game, page }) => {
  await game.tap("menu");
  await game.tap("back");
  await page.evaluate((text) => navigator.clipboard.writeText(text), PUZZLE);
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(() => clues(game)).toBe(PUZZLE);

  const turned = [...PUZZLE].reverse().join("");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "turned.txt"));
    return transfer;
  }, turned);
  await game.board.dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => clues(game)).toBe(turned);
});

test("a backup is restored, saved, copied and pasted", async ({ game, page }) => {
  await game.tap("menu");
  await game.tap("backup");
  expect(await violations(page)).toEqual([]);
  await openFile(game, "backup.json", BACKUP);
  await expect(game.message).toContainText("restored");
  await expect.poll(() => clues(game)).toBe(PUZZLE);

  await game.tap("menu");
  await game.tap("backup");
  const downloading = page.waitForEvent("download");
  await game.tap("backup-save");
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^sudoku-backup-\d{4}-\d\d-\d\d\.json$/);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).items).toContainEqual({ current: 1781524700002417 });

  await game.tap("copy-games");
  await expect(page.locator("dialog")).toContainText("Your games are copied");
  await game.tap("paste");
  await expect(page.locator("dialog")).toContainText("already here");
});

test("the dots on squares that could go either way lie in those squares", async ({ game, page }) => {
  await game.tap("new-game");
  await game.tap("own");
  await game.tap("entry");
  await game.tap("entry-digit", 0);
  await page.keyboard.type(PUZZLE.slice(1, 9) + "0".repeat(9) + PUZZLE.slice(18));
  const square = page.locator("dialog [data-tinted]").first();
  const [left, width] = await square.evaluate((it) => [getComputedStyle(it, "::after").left, it.clientWidth]);
  expect(Number.parseFloat(left)).toBeLessThan(width / 2);
});
