// Installs the service worker, and moves to a new build while nobody is looking.

/** Time for the game to finish saving once it is hidden. */
const SAVE_MS = 500;

/** @param {() => boolean} mayReload Whether a reload now would cost the player nothing. */
export async function keepUpdated(mayReload) {
  const workers = navigator.serviceWorker;
  // Without HTTPS, or in some private modes, the game plays but does not install.
  const registration = await workers?.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
  if (!registration) return;

  let outdated = false;
  let replaced = false;
  const introduce = () => registration.active?.postMessage(PAGE.build);
  const reloadUnseen = () => setTimeout(() => document.hidden && mayReload() && location.reload(), SAVE_MS);

  workers.onmessage = ({ data: build }) => {
    outdated = build !== PAGE.build;
    // Only after a change of worker, so that a reload that brings the same page again cannot loop.
    if (outdated && replaced) reloadUnseen();
  };
  workers.oncontrollerchange = () => {
    replaced = true;
    introduce();
  };
  document.addEventListener("visibilitychange", () => {
    // Being offline is no fault.
    if (!document.hidden) registration.update().catch(() => {});
    else if (outdated) reloadUnseen();
  });
  introduce();
}
