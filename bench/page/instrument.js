/** @typedef {import("@playwright/test").Page} Page */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} milliseconds */
export const ms = (milliseconds) => `${milliseconds.toFixed(2)} ms`;

/** Runs before each page: notes when it is ready and when that is drawn, layout shifts, and long tasks. */
export function watch() {
  const seen = { ready: 0, drawn: 0, shift: 0, longTasks: [] };
  Object.assign(window, { seen });
  const ready = () => {
    if (seen.ready) return;
    seen.ready = performance.now();
    requestAnimationFrame(() =>
      scheduler.postTask(() => (seen.drawn = performance.now()), { priority: "user-blocking" }),
    );
  };
  new MutationObserver(ready).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  addEventListener("load", () => document.title === "Bare" && ready());
  const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  observe("layout-shift", (shift) => (seen.shift += shift.hadRecentInput ? 0 : shift.value));
  observe("longtask", (task) => seen.longTasks.push(Math.round(task.duration)));
}

/** The main thread's CPU time, real touches, and slowing down, for one page. @param {Page} page */
export async function instrument(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return {
    /** @param {string} metric */
    async busy(metric = "TaskDuration") {
      const { metrics } = await session.send("Performance.getMetrics");
      return 1000 * metrics.find(({ name }) => name === metric).value;
    },
    /** @param {number} rate */
    slow: (rate) => session.send("Emulation.setCPUThrottlingRate", { rate }),
    /** @param {{x: number, y: number}} box */
    async touch({ x, y }) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
  };
}
