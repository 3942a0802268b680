const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const sees = (a, b) => a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || box(a) === box(b);
const CELLS = [...Array(81).keys()];
const PEERS = CELLS.map((cell) => CELLS.filter((other) => other !== cell && sees(cell, other)));

/** A solution of 81 digits (0 for a blank), or undefined. It shares no code with the game, so it can judge it. */
export function solve(digits) {
  const choices = CELLS.filter((cell) => !digits[cell]).map((cell) => ({
    cell,
    fitting: [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => PEERS[cell].every((peer) => digits[peer] !== digit)),
  }));
  if (choices.length === 0) return digits;
  const { cell, fitting } = choices.reduce((a, b) => (b.fitting.length < a.fitting.length ? b : a));
  for (const digit of fitting) {
    const solution = solve(digits.with(cell, digit));
    if (solution) return solution;
  }
}
