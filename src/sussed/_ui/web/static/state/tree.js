// Following a path through a strategy's tree.

/** @import { Tree } from "./replies.js" */

/**
 * The node that these colours lead to, and the rows on the way. It stops at colours that the tree lacks.
 * @param {Tree} root
 * @param {string[]} path
 */
export function walk(root, path) {
  let node = root;
  const rows = [];
  for (const colours of path) {
    if (!Object.hasOwn(node.branches, colours)) break;
    rows.push({ guess: node.guess, colours });
    node = node.branches[colours];
  }
  return { node, rows };
}
