import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

const GLUE = ["build/page/page.js", "build/wasm/engine.js"];
const MODULES = ["page/page", "page/play", "page/extras", "wasm/engine"]
  .map((name) => `build/${name}.wasm`)
  .filter((path) => existsSync(join(ROOT, path)));
const SOURCES = ["web", "manifest.json", "service-worker.js", "LICENSE", "NOTICE"];

function edit(path, change) {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

/**
 * Assembles another build in `folder`, and returns its site. Its page has `<html data-release=NAME>`,
 * and its wasm, worker, sheets and English catalogue all differ from those of dist/.
 */
export function assembleRelease(folder, name) {
  for (const source of [...SOURCES, ...GLUE, ...MODULES]) {
    cpSync(join(ROOT, source), join(folder, source), { recursive: true });
  }
  const customSection = Buffer.from([0, name.length + 1, name.length, ...Buffer.from(name)]);
  for (const module of MODULES) appendFileSync(join(folder, module), customSection);
  edit(join(folder, "web/index.html"), (page) => page.replace("<html", `<html data-release="${name}"`));
  writeFileSync(join(folder, "web/styles/sheets/release.css"), `.${name} { top: 0 }`);
  writeFileSync(join(folder, "web/templates/release.html"), `<template id="${name}"></template>`);
  writeFileSync(join(folder, "web/messages/en/release.json"), JSON.stringify({ release: name }));
  execFileSync("python3", [join(ROOT, "scripts/lib/assembler"), folder]);
  return join(folder, "dist");
}
