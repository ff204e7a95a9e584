// Runs `bytecode.py` in Pyodide, with a zip on standard input and another on standard output.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")));
const source = await buffer(process.stdin);
const env = { PYTHONHASHSEED: "0", PYDANTIC_DISABLE_PLUGINS: "1" };
const pyodide = await loadPyodide({ env, stdout: console.error });
pyodide.FS.writeFile("source.zip", source);
try {
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
  process.stdout.write(pyodide.FS.readFile("bytecode.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
