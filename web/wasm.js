import { download } from "./download.js";

/** @param {Response} response */
const compileResponse = async (response) =>
  response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());

/**
 * Fetches and compiles a module, as it arrives unless the host sends the wrong type.
 * @param {string} url
 * @param {import("./download.js").Options} [options]
 * @returns {Promise<WebAssembly.Module>}
 */
export const compile = (url, options) => download(url, compileResponse, options);

function tooEarly() {
  throw new WebAssembly.RuntimeError("a function was called before its module had loaded");
}

/**
 * Sets up Emscripten's glue while its module is on the way, then joins the two and starts them.
 * @template T
 * @param {ModuleFactory<T>} create
 * @param {Promise<WebAssembly.Module>} module
 * @param {(instance: WebAssembly.Instance) => void} [keep] Is handed the instance before it runs.
 * @returns {Promise<T>}
 */
export function instantiate(create, module, keep) {
  // Stands in for each function that was split off, until the module that holds them takes their places.
  const later = new Proxy({}, { get: () => tooEarly });
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, receive) {
        module
          .then((compiled) => WebAssembly.instantiate(compiled, { ...imports, later }))
          .then((instance) => {
            keep?.(instance);
            receive(instance);
          })
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
