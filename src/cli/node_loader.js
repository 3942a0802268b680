// Below a package.json that says "type": "module", Node runs the command without CommonJS's two names.
if (typeof require === "undefined") {
  const script = process.getBuiltinModule("fs").realpathSync(process.argv[1]);
  globalThis.require = process.getBuiltinModule("module").createRequire(script);
  globalThis.__dirname = require("path").dirname(script);
}
