// Takes the screenshots for scripts/pictures.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { chromiumOptions, phone } from "./browsers.js";
import { Game } from "./game.js";
import { ROOT, Site } from "./server.js";

const PUZZLE = "900700000016209000007060901000040020241090587070050000102070300000403170000005002";

async function playing(game) {
  await game.play(4);
  await game.select((await game.givens()).indexOf(6));
}

async function hinting(game) {
  await game.play(4);
  await game.tap("hint");
  await game.tap("hint-next");
  await expect(game.hint).toBeVisible();
}

async function choosing(game) {
  await game.tap("new-game");
  await expect(game.action("start")).toBeVisible();
}

/** Playwright itself writes no WebP, which is a fifth of a PNG's size. */
async function capture(page) {
  await page.waitForTimeout(600);
  const devtools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...page.viewportSize(), scale: await page.evaluate(() => devicePixelRatio) };
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 80, clip });
  await page.context().close();
  return data;
}

function save(path, base64) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), base64, "base64");
}

const site = await Site.serve();
const browser = await chromium.launch(chromiumOptions);

async function scene(steps, options) {
  const page = await browser.newPage({ ...phone, deviceScaleFactor: 2, ...options });
  await steps(await new Game(page).open(`${site.url}#p=${PUZZLE}`));
  return capture(page);
}

async function sideBySide(pictures) {
  const { width, height } = phone.viewport;
  const viewport = { width: pictures.length * (width + 16) + 16, height: height + 32 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await page.setContent(`<body style="margin: 16px; display: flex; gap: 16px; background: #868c96">
    ${pictures.map((data) => `<img width=${width} style="border-radius: 16px" src="data:image/webp;base64,${data}">`).join("")}`);
  return capture(page);
}

try {
  const [play, hint] = [await scene(playing), await scene(hinting)];
  save("web/screenshots/play.webp", play);
  save("web/screenshots/hint.webp", hint);
  save(
    "web/screenshots/wide.webp",
    await scene(playing, { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 }),
  );
  save("docs/images/screens.webp", await sideBySide([play, hint, await scene(choosing, { colorScheme: "dark" })]));
} finally {
  await browser.close();
  await site.stop();
}
