// Runs sussed's own Python in Pyodide. worker-handle.js sends it one task at a time.
//
// The answer to a task is { result } or { crash }. Before that there may be any number of { progress }.

import { ENGLISH, localeFrom } from "../locale.js";

/** @typedef {{ path: string, content: Uint8Array<ArrayBuffer> }} LibraryFile */
/** @typedef {{ files: LibraryFile[], memory?: ArrayBuffer }} Contents What Python starts from. */

const LIBRARY = "/library"; // where all the Python goes
const NEW_LINE = 10;
const SIZE_BYTES = Uint32Array.BYTES_PER_ELEMENT;
const PAGE_BYTES = 1 << 16; // WebAssembly's memory grows by these
const MOST_BYTES = 1 << 30;
// All that a game imports. That makes many objects and no garbage, so looking for it would only slow them.
const IMPORTS = `
import gc
gc.disable()
import numpy.ma, sussed._service.drawing, sussed._service.playing
from sussed._ui.web import in_browser
`;

/** @type {any} */
let pyodide;
/** @type {any} The Python module in_browser.py. */
let solver;

/** @type {Record<string, (details: any) => unknown>} */
const TASKS = {
  /** Without a snapshot, it returns one for next time, in which Python has read the player's `list` too. */
  async start({ lock, downloads, snapshot, list, translations }) {
    limitMemory();
    const { loader, runtime, interpreter, ...packs } = downloads;
    const [contents, parts] = await Promise.all([
      snapshot ? contentsOf(snapshot) : unpacked(Object.values(packs)),
      Promise.all([moduleIn(loader), moduleIn(runtime), interpreter.arrayBuffer().then(WebAssembly.compile)]),
    ]);
    pyodide = await startPython(lock, parts, contents);
    const newSnapshot = snapshot ? undefined : await prepareAndTakeSnapshot(contents.files, list);
    pyodide.pyimport("random").seed(); // or every start from the snapshot would draw the same numbers
    // Only now, as a snapshot serves every language.
    if (translations.code !== ENGLISH.code)
      pyodide.pyimport("sussed._sentences.locale").speak(localeFrom(translations));
    solver = pyodide.pyimport("sussed._ui.web.in_browser");
    return newSnapshot;
  },

  async addData({ path, content }) {
    writeFiles(pyodide.FS, [await dataFile(path, content)]);
  },

  answer({ route, body }) {
    const report = (/** @type {string} */ progress) => postMessage({ progress: JSON.parse(progress) });
    return JSON.parse(solver.outcome_of(route, JSON.stringify(body), report));
  },
};

addEventListener("message", async ({ data: { task, details } }) => {
  try {
    postMessage({ result: await TASKS[task](details) });
  } catch (error) {
    console.error(error);
    postMessage({ crash: causeOf(error) });
  }
});

/** @param {any} error */
function causeOf(error) {
  if (error instanceof WebAssembly.CompileError) return "unsupported";
  return error instanceof RangeError || error?.type?.endsWith("MemoryError") ? "memory" : "other";
}

/**
 * @param {object} lock
 * @param {any[]} parts Pyodide's loader, its runtime and its compiled interpreter.
 * @param {Contents} contents
 */
function startPython(lock, [{ loadPyodide }, { default: createRuntime }, interpreter], { files, memory }) {
  const createPyodideModule = (/** @type {any} */ runtime) => {
    runtime.onRuntimeInitialized = () => {
      loadNumpysLibraries(runtime, files);
      if (memory) runtime._malloc(memory.byteLength); // only so that the memory grows enough to hold the snapshot's
    };
    return createRuntime(runtime);
  };
  const options = {
    indexURL: "./",
    lockFileContents: lock,
    createPyodideModule,
    fsInit: (/** @type {any} */ fileSystem) => writeFiles(fileSystem, files),
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    // Pyodide calls these two experimental, so check them when its version changes.
    _loadSnapshot: memory,
    _makeSnapshot: !memory,
  };
  return new Promise((resolve, reject) => {
    supplyInterpreter(interpreter, reject);
    loadPyodide(options).then(resolve, reject);
  });
}

/**
 * Do what every start would have to. Nothing here may call a kernel, as the snapshot would lack its code.
 * @param {LibraryFile[]} files
 * @param {import("./worker-handle.js").List} [list]
 * @returns {Promise<Blob>} The size of a pack of the files, that pack, and Python's memory.
 */
async function prepareAndTakeSnapshot(files, list) {
  const data = await Promise.all((list?.data ?? []).map(({ path, content }) => dataFile(path, content)));
  writeFiles(pyodide.FS, data);
  pyodide.runPython(IMPORTS);
  if (list) pyodide.runPython(`in_browser.outcome_of("drawing", '${JSON.stringify(list.body)}', print)`);
  pyodide.runPython("gc.freeze(); gc.enable()");
  const all = [...files, ...data];
  const index = JSON.stringify(all.map(({ path, content }) => [path, content.length]));
  const pack = new Blob([index, "\n", ...all.map(({ content }) => content)]);
  return new Blob([Uint32Array.of(pack.size), pack, pyodide.makeMemorySnapshot()]);
}

/**
 * A snapshot has the data of compiled libraries, but not their code. So on every start they are loaded before Python
 * is, which puts them at the same addresses. Python then finds them loaded, or the snapshot fills in their data.
 * @param {any} runtime Emscripten's.
 * @param {LibraryFile[]} files
 */
function loadNumpysLibraries(runtime, files) {
  for (const { path } of files.filter((file) => /^numpy\/.*\.so$/.test(file.path))) {
    runtime.loadDynamicLibrary(`${LIBRARY}/${path}`, { global: false, nodelete: true }, {});
  }
}

/** @param {Blob} script */
const moduleIn = (script) => import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

/**
 * Pyodide would fetch its interpreter and its library, but the page has downloaded both already. So `fetch` is made
 * to return nothing, and `instantiateStreaming` to use the page's copy.
 * @param {WebAssembly.Module} interpreter
 * @param {(error: unknown) => void} fail Pyodide itself would only log a failure here, and then wait for ever.
 */
function supplyInterpreter(interpreter, fail) {
  globalThis.fetch = async () => new Response("");
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiating = WebAssembly.instantiate(interpreter, imports).then((instance) => ({
      instance,
      module: interpreter,
    }));
    instantiating.catch(fail);
    return instantiating;
  };
}

/**
 * @param {any} fileSystem Pyodide's.
 * @param {LibraryFile[]} files
 */
function writeFiles(fileSystem, files) {
  const folders = new Set(files.map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1)));
  for (const folder of folders) fileSystem.mkdirTree(`${LIBRARY}/${folder}`);
  for (const { path, content } of files) fileSystem.writeFile(`${LIBRARY}/${path}`, content, { canOwn: true });
}

/**
 * @param {string} path In the solver's data folder.
 * @param {Blob} content
 */
async function dataFile(path, content) {
  return { path: `sussed/data/${path}`, content: new Uint8Array(await content.arrayBuffer()) };
}

/**
 * @param {Blob[]} packs Gzipped.
 * @returns {Promise<Contents>}
 */
async function unpacked(packs) {
  const unzipped = packs.map((pack) => new Response(pack.stream().pipeThrough(new DecompressionStream("gzip"))));
  const buffers = await Promise.all(unzipped.map((pack) => pack.arrayBuffer()));
  return { files: buffers.flatMap(filesIn) };
}

/**
 * @param {Blob} snapshot
 * @returns {Promise<Contents>}
 */
async function contentsOf(snapshot) {
  const [packBytes] = new Uint32Array(await snapshot.slice(0, SIZE_BYTES).arrayBuffer());
  const parts = [snapshot.slice(SIZE_BYTES, SIZE_BYTES + packBytes), snapshot.slice(SIZE_BYTES + packBytes)];
  const [pack, memory] = await Promise.all(parts.map((part) => part.arrayBuffer()));
  return { files: filesIn(pack), memory };
}

/**
 * A pack holds a line of JSON with each file's path and size, and then the files, end to end.
 * @param {ArrayBuffer} pack
 */
function filesIn(pack) {
  const bytes = new Uint8Array(pack);
  let start = bytes.indexOf(NEW_LINE) + 1;
  const files = [];
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    files.push({ path, content: bytes.subarray(start, start + size) });
    start += size;
  }
  return files;
}

/** A phone closes a tab that takes too much, without a word. With a limit, Python raises MemoryError before that. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}
