// Runs sussed's own Python in Pyodide. worker-handle.js sends it one task at a time.
//
// The answer to a task is { result } or { crash }. Before that there may be any number of { progress }.

const LIBRARY = "/library"; // where all the Python goes
const NEW_LINE = 10;
const PAGE_BYTES = 1 << 16; // WebAssembly's memory grows by these
const MOST_BYTES = 1 << 30;

/** @type {any} */
let pyodide;
/** @type {any} The Python module in_browser.py. */
let solver;

/** @type {Record<string, (details: any) => unknown>} */
const TASKS = {
  /** With no snapshot among the files, it returns one for next time. */
  async start({ lock, files }) {
    limitMemory();
    pyodide = await startPython(lock, files);
    const snapshot = files.snapshot ? undefined : takeSnapshot();
    pyodide.pyimport("random").seed(); // or every start from the snapshot would draw the same numbers
    // Imports make many objects and no garbage, so looking for it would only slow them.
    const collector = pyodide.pyimport("gc");
    collector.disable();
    solver = pyodide.pyimport("sussed._ui.web.in_browser");
    collector.freeze();
    collector.enable();
    return snapshot;
  },

  async addData({ path, content }) {
    pyodide.FS.writeFile(`${LIBRARY}/sussed/data/${path}`, new Uint8Array(await content.arrayBuffer()));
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
 * @param {Record<string, Blob>} files
 */
async function startPython(lock, { loader, runtime, interpreter, snapshot, ...packs }) {
  const [{ loadPyodide }, { default: createPyodideModule }, ...unpacked] = await Promise.all([
    moduleIn(loader),
    moduleIn(runtime),
    ...Object.values(packs).map(filesIn),
  ]);
  const options = {
    indexURL: "./",
    lockFileContents: lock,
    createPyodideModule,
    fsInit: (/** @type {any} */ fileSystem) => writeFiles(fileSystem, unpacked.flat()),
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    // Pyodide calls these two experimental, so check them when its version changes.
    _loadSnapshot: snapshot?.arrayBuffer(),
    _makeSnapshot: !snapshot,
  };
  return new Promise((resolve, reject) => {
    supplyInterpreter(interpreter, reject);
    loadPyodide(options).then(resolve, reject);
  });
}

/**
 * Python's memory once it has started, from which a later start takes a second less. A snapshot cannot hold compiled
 * libraries, so it is taken before NumPy is imported.
 */
function takeSnapshot() {
  pyodide.runPython("import dataclasses, datetime, difflib, hashlib, json, pickle, platform, statistics, tomllib");
  return new Blob([pyodide.makeMemorySnapshot()]);
}

/** @param {Blob} script */
const moduleIn = (script) => import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

/**
 * Pyodide would fetch its interpreter and its library, but the page has downloaded both already. So `fetch` is made
 * to return nothing, and `instantiateStreaming` to use the page's copy.
 * @param {Blob} interpreter
 * @param {(error: unknown) => void} fail Pyodide itself would only log a failure here, and then wait for ever.
 */
function supplyInterpreter(interpreter, fail) {
  globalThis.fetch = async () => new Response("");
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiating = interpreter.arrayBuffer().then((bytes) => WebAssembly.instantiate(bytes, imports));
    instantiating.catch(fail);
    return instantiating;
  };
}

/**
 * @param {any} fileSystem Pyodide's.
 * @param {{ path: string, content: Uint8Array }[]} files
 */
function writeFiles(fileSystem, files) {
  const folders = new Set(files.map(({ path }) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) fileSystem.mkdirTree(folder);
  for (const { path, content } of files) fileSystem.writeFile(path, content, { canOwn: true });
}

/**
 * A pack is gzipped. It holds a line of JSON with each file's path and size, and then the files, end to end.
 * @param {Blob} pack
 */
async function filesIn(pack) {
  const unzipped = new Response(pack.stream().pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  let start = bytes.indexOf(NEW_LINE) + 1;
  const files = [];
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    files.push({ path: `${LIBRARY}/${path}`, content: bytes.subarray(start, start + size) });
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
