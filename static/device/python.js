// Starts Pyodide with some of the bundles that `.ci/site` made.
import { loadPyodide } from "../../../runtime/pyodide.mjs";
import { SITE } from "./site.js";

const PACKAGES = "/packages";
const NEW_LINE = 10;

export async function startPython(...names) {
  const fetched = names.map(async (name) => (await fetch(new URL(`runtime/${name}.bundle`, SITE))).arrayBuffer());
  const [pyodide, ...bundles] = await Promise.all([loadPyodide({ env: { PYTHONPATH: PACKAGES } }), ...fetched]);
  for (const bundle of bundles) layOut(pyodide.FS, new Uint8Array(bundle));
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide;
}

function layOut(FS, bundle) {
  let start = bundle.indexOf(NEW_LINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)))) {
    const path = `${PACKAGES}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bundle.subarray(start, start += size), { canOwn: true });
  }
}

// A Python value as a JavaScript one. Python does not free it until told to.
export function taken(value) {
  if (!value?.toJs) return value;
  const copy = value.toJs({ create_pyproxies: false });
  value.destroy();
  return copy;
}
