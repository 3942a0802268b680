// Follows the engine's glue in one file. A page that cannot start workers loads that file for the glue alone.
import { compile, instantiate } from "./wasm.js";

if (!("document" in self)) {
  const engine = instantiate(createEngine, compile(WORKER.engine));
  // reportError raises the worker's `error` event, which a rejected promise does not.
  engine.catch(reportError);
  // The first formatter in a process loads the data of every locale. Made here, it does not hold up a hint.
  new Intl.ListFormat();
  addEventListener("message", ({ data: { ticket, request, payload = "" } }) => {
    engine.then((loaded) => postMessage({ ticket, reply: loaded.run_job(request, payload) })).catch(reportError);
  });
}
