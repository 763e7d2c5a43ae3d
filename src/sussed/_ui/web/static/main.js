// Draws the view that the address names, again whenever the address changes.

import { call, latest } from "./api.js";
import { $, complain } from "./dom.js";
import { setUpExplore, showExplore } from "./explore.js";
import { setUpOptions, showOptions } from "./options.js";
import { setUpReview, showReview } from "./review.js";
import { setUpSolve, showSolve } from "./solve.js";
import { address, current, go } from "./state.js";

const VIEWS = { solve: showSolve, review: showReview, explore: showExplore };
const rendering = latest();
const links = document.querySelectorAll("nav a");

function render() {
  const state = current();
  const view = Object.hasOwn(VIEWS, state.view) ? state.view : "solve";
  for (const link of links) {
    link.href = address({ view: link.dataset.view });
    link.ariaCurrent = link.dataset.view === view ? "page" : null;
    $(link.dataset.view).hidden = link.dataset.view !== view;
  }
  complain();
  showOptions(state);
  VIEWS[view](state, rendering()).catch(complain);
}

try {
  const catalogue = await call("languages");
  for (const setUp of [setUpOptions, setUpSolve, setUpReview, setUpExplore]) setUp(catalogue);
  for (const link of links) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go({ view: link.dataset.view });
    });
  }
  addEventListener("popstate", render);
  addEventListener("statechange", render);
  render();
} catch (problem) {
  complain(problem);
}
