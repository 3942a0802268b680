// Waiting, and trying again until the connection is back.

const SHORTEST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 120_000;

/** @type {Set<() => void>} */
const sleepers = new Set();

/** Ends every `pause`. @type {Sudoku["retryNow"]} */
export function retryNow() {
  for (const wake of sleepers) wake();
}

/** Waits that long, or until there is reason to think that a download would work. @param {number} milliseconds */
export const pause = (milliseconds) =>
  new Promise((resolve) => {
    const wake = () => resolve(sleepers.delete(wake));
    sleepers.add(wake);
    setTimeout(wake, milliseconds);
  });

addEventListener("online", retryNow);
addEventListener("visibilitychange", () => document.hidden || retryNow());

/**
 * Runs `task` until it succeeds. The longer it has failed, the longer the pauses.
 * @template T
 * @param {() => Promise<T>} task
 * @param {(error: unknown) => void} [onFailure]
 * @returns {Promise<T>}
 */
export async function persist(task, onFailure) {
  const began = performance.now();
  for (;;) {
    try {
      return await task();
    } catch (error) {
      onFailure?.(error);
    }
    await pause(Math.min(SHORTEST_PAUSE_MS + (performance.now() - began) / 5, LONGEST_PAUSE_MS));
  }
}

/**
 * Rejects unless `promise` settles in time.
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export const within = (milliseconds, promise) =>
  new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    setTimeout(() => reject(new Error("No answer in time")), milliseconds);
  });

/**
 * Remembers a load, unless it fails: then the next call tries again.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>}
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}
