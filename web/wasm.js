/**
 * Fetches and compiles a module, as it arrives unless the host sends the wrong type.
 * @param {string} url
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(url) {
  const response = await fetch(url);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Joins a compiled module to its Emscripten glue, and starts it.
 * @template T
 * @param {ModuleFactory<T>} create
 * @param {WebAssembly.Module} module
 * @returns {Promise<T>}
 */
export function instantiate(create, module) {
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
