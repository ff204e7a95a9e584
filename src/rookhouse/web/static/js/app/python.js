// Starts Pyodide in a worker, with the files that `rookhouse/site/python.py` makes.

const FOLDER = new URL("../../python/", import.meta.url).href;

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(FOLDER + name);
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status})`);
  return response.arrayBuffer();
}

/**
 * `rookhouse` can then be imported, and after `loadExpert` all of it.
 * @param {(share: number) => void} [onprogress]
 * @returns {Promise<{pyodide: any, loadExpert: () => void}>}
 */
export async function startPython(onprogress = () => {}) {
  const { loadPyodide } = await import(`${FOLDER}pyodide.mjs`);
  onprogress(0.1);
  const [pyodide, tables, expert] = await Promise.all([
    loadPyodide({ indexURL: FOLDER, stderr: console.error }),
    fetched("tables.zip"),
    fetched("expert.zip"),
  ]);
  onprogress(0.6);
  const extractDir = pyodide.pyimport("site").getsitepackages()[0];
  /** @param {ArrayBuffer} archive */
  const unpack = (archive) => pyodide.unpackArchive(archive, "zip", { extractDir });
  unpack(tables);
  onprogress(0.7);
  const packed = [expert];
  return { pyodide, loadExpert: () => packed.splice(0).forEach(unpack) };
}
