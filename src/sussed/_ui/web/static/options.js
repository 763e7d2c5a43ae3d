// The Options panel: the game, the look of the page, and a user's own list.

import { call, latest } from "./api.js";
import { $, counted, el, sentence, show } from "./dom.js";
import { FRESH, current, go, remembered } from "./state.js";

const MOST_BYTES = 3 << 20;
const MOST_BOARDS = 32;
const uploading = latest();
let languages = [];
let file = null;

const option = (value, label = value) => el("option", { value }, label);
const label = ({ code, name }) => `${name} (${code})`;

export function showOptions(state) {
  const language = languages.find(({ code }) => code === state.lang);
  show($("lang"), state.list && option("", "Your list"), languages.filter((each) => each.lengths.length).map((each) => option(each.code, label(each))));
  show($("length"), (state.list ? [] : language?.lengths ?? []).map((length) => option(length)));
  $("lang").value = state.list ? "" : state.lang;
  $("length").value = state.length || "5";
  $("length").disabled = Boolean(state.list);
  $("mode").disabled = state.boards !== "1";
  for (const name of ["mode", "boards", "strategy"]) $(name).value = state[name];
  const words = state.list ? ["Your list"] : [language?.name ?? state.lang, `${state.length || 5} tiles`];
  $("chosen").textContent = [...words, state.boards === "1" ? state.mode : `${state.boards} boards`, state.strategy].join(" · ");
}

function showLook(changes) {
  const look = Object.assign(document.documentElement.dataset, changes);
  $("theme").value = look.theme;
  $("contrast").checked = look.contrast === "true";
}

async function upload(chosen) {
  file = chosen;
  if (!file) return;
  const signal = uploading();
  $("options").open = true;
  show($("uploaded"), el("p", {}, "Reading…"));
  try {
    if (file.size > MOST_BYTES) throw new Error("that file is larger than 3 MB; the command line takes larger ones");
    const content = btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
    const [lang, encoding, column] = ["rules", "encoding", "column"].map((id) => $(id).value.trim() || null);
    const list = await call("lists", { content, lang, length: Number($("tiles").value) || null, encoding, column, weights: $("weights").checked }, signal);
    show($("uploaded"), el("p", {}, el("bdi", {}, file.name), `: ${counted(list.words, "word")} of ${list.length} tiles.`),
      list.skipped.slice(0, 10).map(({ line, reason }) => el("p", { class: "quiet" }, `Skipped line ${line}: ${reason}.`)),
      list.skipped.length > 10 && el("p", { class: "quiet" }, "More lines were skipped."));
    go(list.own_list === current().list ? {} : { ...FRESH, list: list.own_list }); // the same list keeps its game
  } catch (problem) {
    if (!signal.aborted) show($("uploaded"), el("p", { class: "failed" }, sentence(problem.message)));
  }
}

export function setUpOptions(catalogue) {
  languages = catalogue.languages;
  show($("strategy"), catalogue.strategies.map((name) => option(name)));
  show($("boards"), Array.from({ length: MOST_BOARDS }, (_, at) => option(at + 1)));
  show($("rules"), option("", "Neutral"), languages.map((each) => option(each.code, label(each))));
  const on = (id, act) => $(id).addEventListener("change", ({ target }) => act(target));
  on("lang", ({ value }) => go({ ...FRESH, lang: value, list: "", length: "" }));
  on("length", ({ value }) => go({ ...FRESH, length: value }));
  on("boards", ({ value }) => go({ rows: [], boards: value, mode: "normal" }));
  on("mode", ({ value }) => go({ mode: value }));
  on("strategy", ({ value }) => go({ strategy: value, path: "" }));
  on("theme", ({ value }) => showLook({ theme: remembered("theme", value) }));
  on("contrast", ({ checked }) => showLook({ contrast: remembered("contrast", checked) }));
  on("file", (input) => {
    upload(input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  });
  for (const id of ["rules", "tiles", "encoding", "column", "weights"]) on(id, () => upload(file));
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    upload(event.dataTransfer.files[0]);
  });
}

showLook({
  theme: remembered("theme") ?? "auto",
  contrast: remembered("contrast") ?? matchMedia("(prefers-contrast: more)").matches,
});
