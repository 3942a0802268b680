/** A seeded source of numbers from 0 up to 1: a linear congruential generator. It can also run in a page. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
