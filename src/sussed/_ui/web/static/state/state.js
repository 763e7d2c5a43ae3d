// All that the page knows.

import { hasKnownLetters, listKey, USUAL_GAME, varyingLengths } from "./game.js";
import { countedRows, waitingBoards } from "./rows.js";

/** @import { Game, Reading } from "./game.js" */
/** @import { Entry } from "./journal.js" */
/** @import { Failure, Progress, QuestionName, Uploaded } from "./replies.js" */

/**
 * The part of the state that Undo puts back.
 * @typedef {object} Undoable
 * @property {Game} game
 * @property {Record<string, string[]>} refused For each word list, the words that the real game would not take.
 * @property {Record<string, string>} past For each word list, used answers as the player typed them.
 * @property {string | null} options What a bare address starts with, as an address. Null until the player has chosen.
 * @property {OwnList[]} lists Those that the browser keeps.
 * @property {boolean} hide Whether spoilers are hidden.
 * @property {string} text The word being typed.
 * @property {string} theme
 * @property {boolean} contrast
 */

/**
 * A change that can be undone. Its `label` is for the button, such as "Undo row 2". A stored step may have none.
 * @typedef {{ label?: string, before: Partial<Undoable> }} Step
 */

/**
 * A row whose word is being changed. It has `colours` if they were typed after the new word.
 * @typedef {{ row: number, text: string, isSent: boolean, colours?: string }} Edit
 */

/**
 * A file, read in one way. `name` is the file's. Other ways of reading it have the same `fileId`.
 * @typedef {{ name: string, fileId: string, reading: Reading, found: Uploaded }} OwnList
 */

/** @typedef {{ name: string, content: string, reading: Reading }} ListFile Its `content` is in base 64. */

/** @typedef {{ done: number, total: number }} Loading Bytes of downloads. With all done, the solver is starting. */

/**
 * @typedef {object} NotUndoable
 * @property {Step[]} steps
 * @property {string} view
 * @property {boolean} hidesAlways Whether the player chose to hide spoilers. A link hides them for its own game only.
 * @property {Edit | null} editing
 * @property {{ row: number, board: number } | null} colourTarget Where the next typed colours go.
 * @property {boolean} justColoured Whether the last keys typed were colours, so that an Enter may still follow.
 * @property {Failure | null} complaint Why the last word or file was not taken.
 * @property {string} unlisted A word that was taken though the list lacks it, until the player adds another.
 * @property {string} notice What the last step put aside.
 * @property {Record<string, string>} drafts By field, text that is typed but not yet sent.
 * @property {Record<string, boolean>} open Which panels are open.
 * @property {number} hintsAsked In this position.
 * @property {number} moreListed How many more words, or games of the journal, this view shows than at first.
 * @property {string} whyNotWord The word that the player asked about.
 * @property {string} groupsWord The word whose groups are shown.
 * @property {{ guesses: string, answer: string, share: string }} review With no guesses, the game's.
 * @property {boolean} isReviewSent Whether the player has sent the review's form, and awaits the reply.
 * @property {boolean} isReadingPicture
 * @property {boolean} isTypingPast If so, the last of the past answers may be unfinished.
 * @property {string} copied The share text that was last copied.
 * @property {{ opener: string, grown: boolean, path: string[], rivals: string[], sample: number }} explore
 * @property {{ file: ListFile | null, failure: Failure | null } | null} upload A file that is not yet in use.
 * @property {Entry[]} journal The oldest first.
 * @property {boolean} isStorageKept Whether the browser has promised not to clear it.
 * @property {Partial<Record<QuestionName, { key: string, value?: any, failure?: Failure }>>} replies The latest.
 * @property {Partial<Record<QuestionName, Progress>>} progress
 * @property {Loading | null} loading Only the page that needs no server has anything to load.
 * @property {boolean} isOfflineReady
 * @property {Map<string, string[]>} faces For a word, what is painted on its tiles.
 */

/** @typedef {Undoable & NotUndoable} State */

export const VIEWS = ["solve", "review", "journal", "explore"];
export const NO_REVIEW = { guesses: "", answer: "", share: "" };

/** @returns {State} */
export const initialState = () => ({
  game: USUAL_GAME,
  refused: {},
  past: {},
  theme: "auto",
  contrast: false,
  steps: [],
  options: null,
  view: "solve",
  hide: false,
  text: "",
  hidesAlways: false,
  editing: null,
  colourTarget: null,
  justColoured: false,
  complaint: null,
  unlisted: "",
  notice: "",
  drafts: {},
  open: {},
  hintsAsked: 0,
  moreListed: 0,
  whyNotWord: "",
  groupsWord: "",
  review: NO_REVIEW,
  isReviewSent: false,
  isReadingPicture: false,
  isTypingPast: false,
  copied: "",
  explore: { opener: "", grown: false, path: [], rivals: [], sample: 0 },
  lists: [],
  upload: null,
  journal: [],
  isStorageKept: false,
  replies: {},
  progress: {},
  loading: null,
  isOfflineReady: false,
  faces: new Map(),
});

/** @param {Loading} loading */
export const percentDownloaded = ({ done, total }) => (total ? Math.floor((100 * done) / total) : 100);

/** @param {State} state */
export const rowsOnBoard = (state) => [...state.game.rows, ...state.game.entering];

/**
 * The index of the row that the player is to colour next, or null. It is the last, unless a win was taken back.
 * @param {State} state
 */
export function waitingAt(state) {
  const rows = rowsOnBoard(state);
  const waits = (/** @type {number} */ at) => waitingBoards(rows, at).length > 0;
  const earlier = [...state.game.rows.keys()].slice(0, -1).find(waits);
  return earlier ?? (waits(rows.length - 1) ? rows.length - 1 : null);
}

/** @param {State} state */
export const waitingRow = (state) => rowsOnBoard(state)[waitingAt(state) ?? -1] ?? null;

/**
 * The index of the first row that a picture left in doubt, or -1.
 * @param {State} state
 */
export const doubtAt = ({ game }) => game.rows.findIndex((row) => row.doubt);

/**
 * Whether the board has a row that the advice does not yet reckon with.
 * @param {State} state
 */
export const hasUncountedRow = (state) => state.game.entering.length > 0 || waitingRow(state) !== null;

/** @param {State} state */
export const hasClues = ({ game }) => countedRows(game).length > 0 || hasKnownLetters(game) || game.firstLetter !== "";

/**
 * How many of the words that fit are shown, for each board.
 * @param {State} state
 */
export const wordsListed = (state) => (state.game.boards > 1 ? 8 : 40) + state.moreListed;

/** @param {State} state */
export const textInField = (state) => state.editing?.text ?? state.text;

/** @param {State} state */
export const refusedIn = (state) => [
  ...new Set([...(state.refused[listKey(state.game)] ?? []), ...state.game.refused]),
];

/** @param {State} state */
export const ownList = (state) => state.lists.find((list) => list.found.own_list === state.game.list);

/**
 * The number of tiles in a word.
 * @param {State} state
 */
export function lengthOf(state) {
  const { list, length, rows } = state.game;
  const [first] = state.game.entering;
  if (!list) return first ? (lengthToldBy(state, first.word) ?? length) : length;
  const kept = ownList(state);
  if (kept) return kept.found.length;
  // A link named a list that this browser lacks. The solver may still hold it.
  const layout = state.replies.layout?.value;
  if (layout) return layout.length;
  return rows.length ? rows[0].marks[0].colours.length : length;
}

/**
 * The number of tiles in the row that this word would make.
 * @param {State} state
 * @param {string} word
 */
export function lengthOfRow(state, word) {
  const told = state.game.entering.length === 0 ? lengthToldBy(state, word) : null;
  return told ?? lengthOf(state);
}

/**
 * The length that this word would set as the first row, in a game where the day's word has one of several; or null.
 * @param {State} state
 * @param {string} word
 */
function lengthToldBy(state, word) {
  const { game } = state;
  const count = facesOf(state, word).length;
  return game.rows.length === 0 && !game.pattern && varyingLengths(game).includes(count) ? count : null;
}

/**
 * What is painted on a word's tiles. Until the solver has said, each character with its marks stands in for a tile.
 * The start of the word keeps the tiles that are known for it, so Hangul does not flicker between jamo and syllables.
 * @param {State} state
 * @param {string} word
 * @returns {string[]}
 */
export function facesOf(state, word) {
  const characters = word.match(/.\p{M}*/gu) ?? [];
  const knownUpTo = (/** @type {number} */ count) => state.faces.get(characters.slice(0, count).join(""));
  let known = characters.length;
  while (known > 0 && !knownUpTo(known)) known -= 1;
  return [...(knownUpTo(known) ?? []), ...characters.slice(known).map((each) => each.toUpperCase())];
}
