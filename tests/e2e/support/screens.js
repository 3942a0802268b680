/** Each sheet, by the controls that lead to it from the board. */
export const SHEETS = [
  ["new-game"],
  ["menu"],
  ...["games", "daily", "learn", "statistics", "own", "share", "print", "backup", "settings", "install", "about"].map(
    (name) => ["menu", name],
  ),
  ["menu", "own", "entry"],
  ["menu", "learn", "lesson"],
];

/** Opens each sheet in turn, and calls `visit` with its name. It uses the pointer, whatever the language. */
export async function visitSheets(game, visit) {
  for (const path of SHEETS) {
    for (const name of path) await game.action(name).click();
    await game.page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
    await visit(path.at(-1));
    for (const _ of path) await game.page.keyboard.press("Escape");
  }
}

/** Changes settings, such as `theme:dark`, and goes back to the board. */
export async function choose(game, ...choices) {
  await game.action("menu").click();
  await game.action("settings").click();
  for (const choice of choices) await game.action("set", choice).click();
  await game.action("back").click();
  await game.action("back").click();
}

/** Runs in the page: the visible controls whose words spill out of them, or which leave the screen sideways. */
export const overflowing = () =>
  [...document.querySelectorAll(`${document.querySelector("dialog[open]") ? "dialog" : "main"} :is(button, h2, h3)`)]
    .filter((element) => element.offsetParent)
    .filter((element) => {
      const box = element.getBoundingClientRect();
      const words = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const range = document.createRange();
      while (words.nextNode()) {
        // The digits of a board's picture are no word.
        if (words.currentNode.parentElement.closest(".unseen, .picture")) continue;
        // A word that is broken over two lines did not fit either.
        for (const { index, 0: word } of words.currentNode.data.matchAll(/[\p{L}\d]+/gu)) {
          range.setStart(words.currentNode, index);
          range.setEnd(words.currentNode, index + word.length);
          const lines = [...range.getClientRects()];
          if (lines.length > 1 || lines.some(({ left, right }) => left < box.left - 1 || right > box.right + 1))
            return true;
        }
      }
      return box.left < -1 || box.right > innerWidth + 1;
    })
    .map((element) => element.textContent);
