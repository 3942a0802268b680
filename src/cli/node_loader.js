// Emscripten puts this at the top of sudoku.js, where Module and FS are its own.

// Below a package.json that says "type": "module", Node runs the command without CommonJS's two names.
if (typeof require === "undefined") {
  const script = process.getBuiltinModule("node:fs").realpathSync(process.argv[1]);
  globalThis.require = process.getBuiltinModule("node:module").createRequire(script);
  globalThis.__dirname = require("node:path").dirname(script);
}

// Emscripten takes each standard stream for a terminal, and each file for one that it can seek in.
Module.onRuntimeInitialized = () => {
  for (const descriptor of [0, 1, 2]) {
    const isDevice = require("node:fs").fstatSync(descriptor).isCharacterDevice();
    FS.getStream(descriptor).tty = isDevice && require("node:tty").isatty(descriptor);
  }
  const open = FS.open;
  FS.open = (/** @type {unknown[]} */ ...call) => Object.assign(open(...call), { seekable: false });
};
