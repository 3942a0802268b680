// Fetches what follows the board: the extras, and then the engine.
import { download, downloadText } from "./download.js";
import { fetchCatalogue } from "./languages.js";
import { workers } from "./offline.js";
import { once, persist } from "./retry.js";
import { compile, instantiate } from "./wasm.js";

const { files } = PAGE;

// Each is fetched once, so a further try asks only for what is still missing.
const markup = once(() => downloadText(files.templates));
const styles = once(() => downloadText(files.styles));
const code = once(async () => files.extras && compile(files.extras));
const engineScript = once(() => downloadText(files.worker));
const engineModule = once(() => download(files.engine, (response) => response.blob()));

/**
 * Adds a script or a style sheet from its text, since an element that fetches for itself cannot be timed out.
 * The Content-Security-Policy knows both by their digests.
 * @param {string} tag
 * @param {string} textContent
 */
const include = (tag, textContent) => document.head.append(Object.assign(document.createElement(tag), { textContent }));

/** @returns {Promise<Catalogue>} */
async function catalogue() {
  const { language } = sudoku;
  try {
    return { language, messages: await fetchCatalogue(language) };
  } catch (error) {
    // An installed game has English, and sheets in English are better than none.
    if (!workers?.controller) throw error;
    return { language: "en", messages: await fetchCatalogue("en") };
  }
}

/**
 * @param {WebAssembly.Exports} primary The exports of the page's module.
 * @param {(error: unknown) => void} onFailure
 * @returns {Promise<Catalogue>}
 */
export async function awaitExtras(primary, onFailure) {
  const fetchAll = () => Promise.all([catalogue(), markup(), styles(), code()]);
  const [words, html, css, module] = await persist(fetchAll, onFailure);
  if (module) await WebAssembly.instantiate(module, { primary });
  include("style", css);
  document.body.insertAdjacentHTML("beforeend", html);
  return words;
}

/** @type {Sudoku["awaitEngine"]} */
export async function awaitEngine(onFailure) {
  await persist(() => Promise.all([engineScript(), engineModule()]), onFailure);
}

/** @type {Sudoku["loadEngine"]} */
export const loadEngine = once(async () => {
  include("script", await engineScript());
  return instantiate(createEngine, WebAssembly.compile(await (await engineModule()).arrayBuffer()));
});
