// Succeeds if the tests have an installed Chromium to use.
import { chromiumOptions } from "./browsers.js";

process.exitCode = chromiumOptions.executablePath ? 0 : 1;
