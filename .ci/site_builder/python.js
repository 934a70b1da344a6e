// Runs a Python script in Pyodide: node python.js PREPARED_FOLDER SCRIPT [/PLACE=FOLDER]...
import { pathToFileURL } from "node:url";

const [prepared, script, ...mounts] = process.argv.slice(2);

async function main() {
  const { loadPyodide } = await import(pathToFileURL(`${prepared}/node_modules/pyodide/pyodide.mjs`));
  // A fixed seed makes the same bytecode from the same source, so an update downloads only what has changed.
  const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ env });
  for (const mount of mounts) pyodide.mountNodeFS(...mount.match(/^(.+?)=(.+)$/).slice(1));
  pyodide.runPython(`
import os, runpy, sys
sys.path.insert(0, os.path.dirname("${script}"))
runpy.run_path("${script}")
`);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
