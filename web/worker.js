// Follows the engine's glue in one file. A page that cannot start workers loads that file for the glue alone.
import { compile, instantiate } from "./wasm.js";

if (!("document" in self)) {
  const engine = compile(WORKER.engine).then((module) => instantiate(createEngine, module));
  // reportError raises the worker's `error` event, which a rejected promise does not.
  engine.catch(reportError);
  addEventListener("message", ({ data: { ticket, request, payload = "" } }) => {
    engine.then((loaded) => postMessage({ ticket, reply: loaded.run_job(request, payload) })).catch(reportError);
  });
}
