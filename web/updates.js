// Looks for a new build, and moves to it while nobody is looking.
import { becomeOfflineReady, keep, ownRegistration, workers } from "./offline.js";
import { persist } from "./retry.js";

/** Time for the game to finish saving once it is hidden. */
const SAVE_MS = 500;

/**
 * @param {() => string} language The one that the player wants.
 * @param {() => boolean} mayReload Whether a reload now would cost the player nothing.
 */
export function keepUpdated(language, mayReload) {
  if (!workers) return;
  let outdated = false;
  let replaced = false;
  const introduce = async () => (await ownRegistration())?.active?.postMessage(PAGE.build);
  // Being offline is no fault.
  const look = async () => (await ownRegistration())?.update().catch(() => {});
  const reloadUnseen = () => setTimeout(() => document.hidden && mayReload() && location.reload(), SAVE_MS);

  workers.onmessage = ({ data: build }) => {
    outdated = build !== PAGE.build;
    // Only after a change of worker, so that a reload that brings the same page again cannot loop.
    if (outdated && replaced) reloadUnseen();
  };
  workers.oncontrollerchange = () => {
    replaced = true;
    introduce();
    // It may have been chosen while the new worker was being installed.
    persist(() => keep(language()));
  };
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) look();
    else if (outdated) reloadUnseen();
  });
  becomeOfflineReady(language, introduce);
}
