// The names that the page and the service worker must agree on.

/** The site's folder. */
export const home = new URL(".", location.href);

/** Begins the name of everything stored, since other apps and other copies of this one may share the origin. */
export const prefix = `sudoku:${home.pathname}:`;

/** An empty entry of this name in a build's cache says that the pack is in use. @param {string} pack */
export const packMark = (pack) => `packs/${pack}`;
