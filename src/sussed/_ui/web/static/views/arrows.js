// A grid of buttons that is one stop for Tab, and that the arrow keys move about in.

/** @type {Record<string, { x: number, y: number }>} */
const WAYS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LEVEL_PIXELS = 4; // a button no further ahead than this is level with the focused one
const SIDEWAYS_COST = 3; // so that a button straight ahead beats a nearer one on the next line

/**
 * A listener for the grid. It goes by where the buttons are on the screen, so it serves right-to-left rows too.
 * @param {KeyboardEvent} event
 */
export function moveByArrows(event) {
  const way = WAYS[event.key];
  const { target, currentTarget: grid } = event;
  if (!way || event.altKey || !(target instanceof Element && grid instanceof Element)) return;
  event.preventDefault();
  const from = centreOf(target);
  const reachable = [...grid.querySelectorAll("button")].flatMap((button) => {
    const to = centreOf(button);
    const ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
    const sideways = Math.abs((to.x - from.x) * way.y + (to.y - from.y) * way.x);
    return ahead > LEVEL_PIXELS ? [{ button, cost: ahead + SIDEWAYS_COST * sideways }] : [];
  });
  reachable.sort((one, other) => one.cost - other.cost);
  reachable[0]?.button.focus();
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
