// Runs in the page's head. Starts everything slow at once, sets up `sudoku` (see globals.d.ts), and runs the game.
import { giveUp, watchForCrashes } from "./recovery.js";
import { keepUpdated } from "./updates.js";
import { compile, instantiate } from "./wasm.js";

const root = document.documentElement;
const { files } = PAGE;
const prefix = `sudoku:${new URL(".", location.href).pathname}:`;

/** @type {Sudoku["attempt"]} */
function attempt(object, method, ...args) {
  try {
    return { value: object[method](...args) };
  } catch {
    return undefined;
  }
}

/** Where storage is blocked, merely naming it throws. @type {Storage | null} */
const local = attempt(Reflect, "get", window, "localStorage")?.value ?? null;

/** @param {string} key @returns {string | null | undefined} */
const stored = (key) => attempt(local, "getItem", prefix + key)?.value;

/** @type {Sudoku["openDatabase"]} */
function openDatabase() {
  try {
    const request = indexedDB.open(`${prefix}games`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("saved");
    return request;
  } catch {
    return null;
  }
}

/** @type {Sudoku["chooseLanguage"]} */
function chooseLanguage(choice) {
  const wishes = [choice, ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  return wishes.find((tag) => Object.hasOwn(files.messages, tag)) ?? "en";
}

/**
 * Remembers a load, unless it fails: then the next call tries again.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>}
 */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/** @param {string} url */
async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.text();
}

/** @param {string | undefined} url None for the part that is in the page. @returns {Promise<Messages>} */
const fetchMessages = async (url) => (url ? JSON.parse(await fetchText(url)) : PAGE.messages);

/** Adds a script or a style sheet to the page. @param {string} tag @param {Record<string, string>} properties */
const include = (tag, properties) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });

/** @type {Sudoku["loadMessages"]} */
async function loadMessages(language) {
  const { play, rest } = files.messages[language];
  return Object.assign({}, ...(await Promise.all([play, rest].map(fetchMessages))));
}

/** The exports of the page's module. @type {WebAssembly.Exports} */
let primary;

async function loadRest() {
  const [markup] = await Promise.all([
    fetchText(files.templates),
    files.extras && compile(files.extras).then((module) => WebAssembly.instantiate(module, { primary })),
    include("link", { rel: "stylesheet", href: files.styles }),
  ]);
  document.body.insertAdjacentHTML("beforeend", markup);
}

async function loadEngine() {
  const [module] = await Promise.all([compile(files.engine), include("script", { src: files.worker })]);
  return instantiate(createEngine, Promise.resolve(module));
}

/** @type {Sudoku["afterFrame"]} */
function afterFrame(task) {
  // A page that is not on the screen has no frames.
  const timer = setTimeout(() => {
    cancelAnimationFrame(frame);
    task();
  }, 300);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    setTimeout(task);
  });
}

/**
 * With the module and a game at hand, a frame without the playable board would only delay it.
 * @returns {() => void} Shows the screen. Should the board be slow after all, that happens by itself.
 */
function holdScreen() {
  const show = () => root.removeAttribute("data-resuming");
  if (stored("current") && navigator.serviceWorker?.controller) {
    root.setAttribute("data-resuming", "");
    setTimeout(show, 600);
  }
  return show;
}

async function start() {
  const compiled = compile(files.page).catch(reportError);
  const theme = stored("theme");
  if (theme) root.dataset.theme = theme;
  const show = holdScreen();
  const stop = () => giveUp(sudoku.language);
  const { recovering, crash } = watchForCrashes(stop);
  globalThis.sudoku = {
    files,
    prefix,
    local,
    recovering,
    database: openDatabase(),
    language: chooseLanguage(stored("language") ?? ""),
    messages: PAGE.messages,
    attempt,
    callback: (run, handler, data) => (argument) => run(handler, data, argument),
    afterFrame,
    openDatabase,
    chooseLanguage,
    loadMessages,
    loadRest: once(loadRest),
    loadEngine: once(loadEngine),
  };
  // It may come before the game can listen. Holding it also keeps the browser's own banner off the board.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    sudoku.installPrompt = event;
  });
  const worded = fetchMessages(files.messages[sudoku.language].play).then(
    (messages) => Object.assign(sudoku, { messages }),
    () => Object.assign(sudoku, { language: "en" }),
  );
  const module = Promise.all([compiled, worded]).then(([module]) => {
    root.lang = sudoku.language;
    return module ?? Promise.reject();
  });

  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const board = /** @type {Element} */ (document.getElementById("board"));
  const playable = new Promise((resolve) =>
    new MutationObserver(resolve).observe(board, { attributeFilter: ["data-state"] }),
  );
  await instantiate(createPage, module, ({ exports }) => (primary = exports)).catch((error) => {
    if (!error) return stop();
    reportError(error);
    crash();
  });
  await playable;
  show();
  afterFrame(() => keepUpdated(() => !sudoku.unsaved && !document.querySelector("dialog[open], #hint:not([hidden])")));
}

if (!root.hasAttribute("data-unsupported")) start();
