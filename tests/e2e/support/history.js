/**
 * Runs in the page: stores the summaries of `count` games, an hour apart, of which every fourth is
 * unfinished. They have no logs, so they can be listed but not resumed.
 */
export async function fillHistory({ count, solution }) {
  const opening = indexedDB.open(`${sudoku.prefix}games`);
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const transaction = opening.result.transaction("saved", "readwrite");
  const today = Math.floor(Date.now() / 86_400_000);
  for (let index = 1; index <= count; index++) {
    const id = (Date.now() - index * 3_600_000) * 1000;
    // The first squares spell the index in binary, since a puzzle that came twice would count as a replay.
    const rank = (cell) => (cell < 16 ? 82 * ((index >> cell) & 1) : (cell * cell + index * cell) % 83);
    const board = (shown) => solution.map((digit, cell) => (rank(cell) < shown ? digit : ".")).join("");
    const solved = index % 4 !== 0;
    const game = { id, puzzle: board(32), level: ["gentle", "easy", "hard"][index % 3] };
    if (index < 40 && index % 5 < 3) game.day = today - Math.floor(index / 3);
    const summary = {
      version: 1,
      game,
      digits: board(solved ? 83 : 50),
      ms: 180_000 + ((index * 7919) % 600) * 1000,
      hints: index % 7 === 0 ? 2 : 0,
      mistakes: 0,
      touched: true,
      solved,
      played: id + 1000,
    };
    transaction.objectStore("saved").put(JSON.stringify(summary), `summary/${game.puzzle}/${id}`);
  }
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  opening.result.close();
}
