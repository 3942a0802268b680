// Every download of the page and its two workers, so that none waits for ever on a dead connection.

const FIRST_PATIENCE_MS = 5000;
const MOST_PATIENCE_MS = 15_000;
const SECOND_TRY_MS = 300;

/** How long all may be silent. It grows each time it runs out, in case the network is only very slow. */
let patience = FIRST_PATIENCE_MS;
/** Downloads share one watch, since a file that queues behind others is silent without being stalled. */
let connection = new AbortController();
let underWay = 0;
let watchdog = 0;

/** For where nobody is waiting for the outcome. */
export function bePatient() {
  patience = MOST_PATIENCE_MS;
}

function noteProgress() {
  clearTimeout(watchdog);
  if (underWay === 0) return;
  watchdog = setTimeout(() => {
    connection.abort();
    connection = new AbortController();
    patience = Math.min(patience + FIRST_PATIENCE_MS, MOST_PATIENCE_MS);
  }, patience);
}

/** @param {Response} response */
async function followProgress(response) {
  const reader = response.body?.getReader();
  while (reader && !(await reader.read()).done) noteProgress();
}

/**
 * @typedef {object} Options
 * @property {boolean} [fresh] Whether to pass by the browser's HTTP cache.
 * @property {boolean} [local] Whether the file should be on the device, so that following its progress would only cost.
 */

/**
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {Options} options
 */
async function tryOnce(url, read, { fresh, local }) {
  if (underWay++ === 0) noteProgress();
  try {
    const response = await fetch(url, { cache: fresh ? "reload" : "default", signal: connection.signal });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    noteProgress();
    if (!local) followProgress(response.clone()).catch(() => {});
    return await read(response);
  } finally {
    --underWay;
    noteProgress();
  }
}

/**
 * Fetches a file and reads it. A failure of either gets a second try; a stall rejects, since it has taken long enough.
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export async function download(url, read, options = {}) {
  const { signal } = connection;
  try {
    return await tryOnce(url, read, options);
  } catch (error) {
    if (signal.aborted) throw error;
    await new Promise((resolve) => setTimeout(resolve, SECOND_TRY_MS));
    return tryOnce(url, read, { fresh: true });
  }
}

/** @param {string} url */
export const downloadText = (url) => download(url, (response) => response.text());
