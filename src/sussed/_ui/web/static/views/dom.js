// A view describes what should be on the page, and `update` makes the page so, changing only what differs.
//
// An element lasts as long as its place in the description, so it keeps its focus and is still there when a tap ends.
// Text only ever goes in as text nodes, so no word can become markup.

/** @typedef {{ tag: string, props: Record<string, any>, children: Child[] }} Described */
/**
 * Null and booleans become empty text, so that their siblings keep their positions.
 * @typedef {Described | string | number | boolean | null | undefined} Child
 */

const PROPERTIES = ["value", "checked"]; // the user changes these, so compare with the live element
const SVG_TAGS = ["svg", "path", "circle"];

/** @type {WeakMap<Node, Described>} */
const descriptions = new WeakMap();

/**
 * Props are attributes, except for listeners such as `onclick`, CSS variables such as `--length`, and PROPERTIES.
 * @param {string} tag
 * @param {Record<string, any>} props
 * @param {(Child | Child[])[]} children
 * @returns {Described}
 */
export const el = (tag, props = {}, ...children) => ({ tag, props, children: children.flat() });

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function update(parent, children) {
  const nodes = [...parent.childNodes];
  children.forEach((child, at) => {
    const node = child && typeof child === "object" ? element(nodes[at], child) : text(nodes[at], child);
    if (!nodes[at]) parent.append(node);
    else if (node !== nodes[at]) nodes[at].replaceWith(node);
  });
  for (const extra of nodes.slice(children.length)) extra.remove();
}

/**
 * @param {Node | undefined} node
 * @param {Child} child
 */
function text(node, child) {
  const content = typeof child === "string" || typeof child === "number" ? `${child}` : "";
  if (!(node instanceof Text)) return new Text(content);
  if (node.data !== content) node.data = content;
  return node;
}

/**
 * @param {Node | undefined} node
 * @param {Described} wanted
 */
function element(node, wanted) {
  const old = node && descriptions.get(node);
  const isReused =
    (node instanceof HTMLElement || node instanceof SVGElement) &&
    old?.tag === wanted.tag &&
    old.props.id === wanted.props.id;
  const target = isReused ? node : created(wanted.tag);
  const oldProps = isReused ? old.props : {};
  descriptions.set(target, wanted);

  for (const name of Object.keys({ ...oldProps, ...wanted.props })) {
    if (wanted.props[name] !== oldProps[name] && !PROPERTIES.includes(name)) setProp(target, name, wanted.props[name]);
  }
  update(target, wanted.children);
  // After the children, since a select can only take the value of an option that it has.
  for (const name of PROPERTIES) {
    const value = wanted.props[name];
    if (value !== undefined && Reflect.get(target, name) !== value) Reflect.set(target, name, value);
  }
  return target;
}

/** @param {string} tag */
const created = (tag) =>
  SVG_TAGS.includes(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);

/**
 * @param {HTMLElement | SVGElement} target
 * @param {string} name
 * @param {any} value
 */
function setProp(target, name, value) {
  const isAbsent = value === undefined || value === null || value === false;
  if (name.startsWith("on")) Reflect.set(target, name, isAbsent ? null : value);
  else if (name.startsWith("--")) target.style.setProperty(name, isAbsent ? null : value);
  else if (isAbsent) target.removeAttribute(name);
  else target.setAttribute(name, value === true ? "" : value);
}

/**
 * A class attribute, from the names that are not false.
 * @param {unknown[]} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * 0, 1, 2 and so on, for drawing that many of a thing.
 * @param {number} count
 */
export const indices = (count) => [...Array(count).keys()];
