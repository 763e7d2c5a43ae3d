// Runs sussed's own Python in Pyodide. solver-worker.js sends it one task at a time.
//
// The answer to a task is { result } or { crash }. Before that there may be any number of { progress }.

const LIBRARY = "/library"; // where all the Python goes
const NEW_LINE = 10;
const PAGE_BYTES = 1 << 16; // WebAssembly's memory grows by these
const MOST_BYTES = 1 << 30;

/** @type {Record<string, any>} */
const scripts = {};
/** @type {any} */
let pyodide;
/** @type {any} The Python module in_browser.py. */
let solver;

/** @type {Record<string, (details: any) => unknown>} */
const TASKS = {
  async loadScripts(urls) {
    const [loader, runtime] = await Promise.all([import(urls.loader), import(urls.runtime)]);
    Object.assign(scripts, { loadPyodide: loader.loadPyodide, createPyodideModule: runtime.default });
  },

  async start({ lock, files }) {
    limitMemory();
    pyodide = await startPython(lock, files);
    // Imports make many objects and no garbage, so looking for it would only slow them.
    const collector = pyodide.pyimport("gc");
    collector.disable();
    solver = pyodide.pyimport("sussed._ui.web.in_browser");
    collector.freeze();
    collector.enable();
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
function startPython(lock, { interpreter, ...packs }) {
  const unpacking = Promise.all(Object.values(packs).map(filesIn));
  /** @param {any} fileSystem */
  const fsInit = async (fileSystem) => {
    const files = (await unpacking).flat();
    const folders = new Set(files.map(({ path }) => path.slice(0, path.lastIndexOf("/"))));
    for (const folder of folders) fileSystem.mkdirTree(folder);
    for (const { path, content } of files) fileSystem.writeFile(path, content, { canOwn: true });
  };
  // Pyodide would fetch its interpreter and a zip of its library. It needs neither, and so it can reach nothing.
  globalThis.fetch = async () => new Response("");

  return new Promise((resolve, reject) => {
    // If this fails, Pyodide only logs it and waits for ever. So the failure is caught here.
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instantiating = WebAssembly.instantiate(await interpreter.arrayBuffer(), imports);
      instantiating.catch(reject);
      return instantiating;
    };
    unpacking.catch(reject);
    const { loadPyodide, createPyodideModule } = scripts;
    const env = { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" };
    loadPyodide({ indexURL: "./", lockFileContents: lock, createPyodideModule, fsInit, env }).then(resolve, reject);
  });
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
