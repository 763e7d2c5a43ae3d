// Building the page. Text only ever goes in as text nodes, so no word can become markup.

export const $ = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replace a node's content. Focus returns to the element with the same data-key, or else stays on the node. */
export function show(node, ...children) {
  const focused = node.contains(document.activeElement);
  const key = focused && document.activeElement.dataset.key;
  node.replaceChildren(...present(children));
  if (!focused) return;
  const heir = key && node.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!heir) node.tabIndex = -1;
  (heir || node).focus({ preventScroll: true });
}

export const table = (headers, rows) =>
  el("table", {},
    el("thead", {}, el("tr", {}, headers.map((header) => el("th", { scope: "col" }, header)))),
    el("tbody", {}, rows.map((cells) => el("tr", {}, cells.map((cell) => el("td", {}, cell))))));

export const number = (value) => value.toLocaleString("en");

export const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/** Say what went wrong, or with no argument that nothing did. A cancelled request is no fault. */
export function complain(problem) {
  if (problem?.name !== "AbortError") $("problem").textContent = problem ? sentence(problem.message ?? problem) : "";
}

/** A form's handler, with its failures shown. */
export function onSubmit(id, act) {
  $(id).addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await act();
    } catch (problem) {
      complain(problem);
    }
  });
}
