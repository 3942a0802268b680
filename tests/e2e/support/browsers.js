import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/** The path of the first of these programs that is installed. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names
    .filter(Boolean)
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find(existsSync);
}

/** Without an installed Chromium, Playwright uses its own. */
export const chromiumOptions = {
  executablePath: findProgram(process.env.CHROMIUM, "chromium", "chromium-browser", "google-chrome"),
  channel: "chromium",
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    // The browser's own toolbar would otherwise run pages of its own, which costs more than the game does.
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton",
  ],
};

/** Options of a browser context like a mid-sized phone. */
export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, locale: "en-GB" };
