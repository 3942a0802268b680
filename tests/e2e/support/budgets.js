import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** In bytes after gzip at its default level. A language's pack counts towards the first two. */
export const BUDGETS = { playable: 90_000, offline: 600_000, packs: { "photo-reader": 300_000 } };

/** Prints the sizes of these files of the site in `folder`, and returns their sum. */
export function weigh(folder, title, names) {
  const sizes = names.map((name) => [name, gzipSync(readFileSync(join(folder, name))).length]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  console.log(`${title}: ${total} bytes (${sizes.map((entry) => entry.join(" ")).join(", ")})`);
  return total;
}

/** A sentence for each pack, bar the languages, that is over its budget or has none. */
export function packsOverBudget(folder, packs, languages) {
  return Object.entries(packs).flatMap(([name, files]) => {
    if (languages.includes(name)) return [];
    const budget = BUDGETS.packs[name];
    if (budget === undefined) return `${name} has no budget`;
    return weigh(folder, `The pack ${name}`, Object.values(files)) > budget ? `${name} is over ${budget} bytes` : [];
  });
}
