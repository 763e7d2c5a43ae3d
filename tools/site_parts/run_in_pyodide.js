// Runs a Python script in Pyodide, with a folder mounted as /parts: node run_in_pyodide.js PYODIDE FOLDER SCRIPT

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/parts", folder);
try {
  pyodide.runPython(readFileSync(script, "utf-8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
