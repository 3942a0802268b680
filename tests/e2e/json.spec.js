// The page reads and writes JSON with the browser's parser, which no native test reaches.
import { expect, test } from "./support/test.js";

const savedLocally = (page) =>
  page.evaluate(() => Object.values(localStorage).filter((value) => value.startsWith("{")));

/** As nlohmann/json writes it: compact, with names in order. */
const canonical = (text) =>
  JSON.stringify(JSON.parse(text), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

test("the page saves the same bytes as the other builds would", async ({ game, page }) => {
  await game.play(2);
  const saved = await savedLocally(page);
  expect(saved.length).toBeGreaterThan(1);
  expect(saved).toEqual(saved.map(canonical));
});

const nested = (depth) => `${"[".repeat(depth)}1.5${"]".repeat(depth)}`;

for (const [what, member, opens] of [
  ["odd members that nothing reads", `"__proto__":{"version":9},"é\\u0000":[null,true,1e400],"x":${nested(31)}`, true],
  ["a member that nests too deep", `"x":${nested(32)}`, false],
  ["a fraction for its version", '"version":1.5', false],
  ["a string for its version", '"version":"1"', false],
]) {
  test(`a save with ${what} ${opens ? "opens" : "is refused"}`, async ({ game, page, site }) => {
    await game.play(2);
    const before = await game.cells();
    await page.goto(`${site.url}licenses.txt`);
    await page.evaluate(async (added) => {
      for (const [key, value] of Object.entries(localStorage)) {
        if (key.includes(":log/")) localStorage[key] = `${value.slice(0, -1)},${added}}`;
      }
      const [{ name }] = await indexedDB.databases();
      await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess }));
    }, member);
    await game.open(site.url);
    if (opens) expect(await game.cells()).toEqual(before);
    else await expect(game.message).toContainText("set aside");
  });
}
