// Starts Pyodide in a worker, with the files that `rookhouse/site/python.py` makes.
//
// The first start imports everything and saves Python's memory. Later ones only copy that back.

import { readInto, release } from "./buffers.js";
import { readSnapshot, saveSnapshot } from "./snapshot.js";

/** @import { Snapshot } from "./snapshot.js" */
/** @typedef {[name: string, bytes: Uint8Array][]} Files */

const FOLDER = new URL("../../python/", import.meta.url).href;
const PACKS = ["libraries.bin", "rookhouse.bin", "weights.bin"];
/** More than the header that Pyodide puts before the memory in a snapshot. */
const HEADER = 1 << 20;
const STANDARD_STREAMS = 3;

/**
 * Pyodide, with all of `rookhouse` that a browser uses imported.
 * @param {(share: number) => void} [onprogress]
 * @returns {Promise<any>}
 */
export async function startPython(onprogress = () => {}) {
  const files = Promise.all(PACKS.map(unpacked)).then((packs) => packs.flat());
  const [snapshot, { loadPyodide }, runtime] = await Promise.all([
    readSnapshot(),
    import(`${FOLDER}pyodide.mjs`),
    import(`${FOLDER}pyodide.asm.mjs`),
    files,
  ]);
  onprogress(0.2);

  /** @param {Snapshot | null} from */
  async function start(from) {
    const written = await files;
    let layout = "";
    const pyodide = await loadPyodide({
      indexURL: FOLDER,
      stderr: console.error,
      // Pydantic's search for plugins would leave a file open.
      env: { LANG: "C.UTF-8", PYDANTIC_DISABLE_PLUGINS: "1" },
      _makeSnapshot: !from,
      _loadSnapshot: from?.memory,
      /** @param {any} settings */
      async createPyodideModule(settings) {
        settings.preRun.push((/** @type {any} */ module) => {
          write(module, written);
          module.onRuntimeInitialized = () => {
            layout = loadExtensions(module, written);
          };
        });
        const module = await runtime.default(settings);
        if (from && from.layout !== layout) throw new Error("The snapshot does not fit");
        if (from && from.memory.byteLength > module.HEAP8.length) {
          module.growMemory(from.memory.byteLength);
        }
        return module;
      },
    });
    return { pyodide, layout };
  }

  if (snapshot) {
    try {
      const { pyodide } = await start(snapshot);
      pyodide.pyimport("random").seed();
      return pyodide;
    } catch (error) {
      console.warn(error);
    } finally {
      // Pyodide would keep hold of it for good.
      release(snapshot.memory.buffer);
    }
  }
  const { pyodide, layout } = await start(null);
  onprogress(0.5);
  const functions = functionsIn(pyodide._module);
  pyodide.pyimport("rookhouse.app.preload").preload();
  try {
    saveSnapshot(memoryOf(pyodide, functions), layout);
  } catch (error) {
    console.warn(error);
  }
  return pyodide;
}

/** @param {string} name @returns {Promise<Files>} */
async function unpacked(name) {
  const response = await fetch(FOLDER + name);
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status})`);
  const packed = await response.blob();
  // Gzip ends with the size of what it holds.
  const size = new DataView(await packed.slice(-4).arrayBuffer()).getUint32(0, true);
  // Newer than the page needs, so `check.js` looks for it.
  const gunzip = new /** @type {any} */ (self).DecompressionStream("gzip");
  const bytes = await readInto(packed.stream().pipeThrough(gunzip), size);
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}

/** @param {any} module @param {Files} files */
function write({ FS, API }, files) {
  for (const [name, bytes] of files) {
    const path = `${API.sitePackages}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

/**
 * A snapshot has their data but not their code. Loaded before Python starts, they get the same
 * addresses each time. The answer differs if they have not.
 * @param {any} module @param {Files} files
 */
function loadExtensions(module, files) {
  for (const [name] of files.filter(([name]) => name.endsWith(".so"))) {
    const path = `${module.API.sitePackages}/${name}`;
    module.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
  }
  const next = module._malloc(1 << 20);
  module._free(next);
  return `${module.wasmTable.length} ${next}`;
}

/** @param {any} module */
function functionsIn({ wasmTable, freeTableIndexes }) {
  return wasmTable.length - freeTableIndexes.length;
}

/** As far as it is in use. @param {any} pyodide @param {number} functions How many it began with. */
function memoryOf(pyodide, functions) {
  const module = pyodide._module;
  const open = module.FS.streams.slice(STANDARD_STREAMS).filter(Boolean);
  if (open.length || functionsIn(module) !== functions) {
    throw new Error(`A snapshot would lose ${open[0]?.path ?? "a function"}`);
  }
  return pyodide.makeMemorySnapshot().subarray(0, module._sbrk(0) + HEADER);
}
