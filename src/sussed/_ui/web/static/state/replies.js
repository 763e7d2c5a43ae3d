// The shapes of the solver's replies, as far as the page reads them. /openapi.json has them in full.

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} own_name
 * @property {number[]} lengths That have lists.
 * @property {number} length The usual one.
 * @property {number} turns
 * @property {string[]} credits
 */

/**
 * A real game. What is null or empty is left to the language.
 * @typedef {object} NamedGame
 * @property {string} name
 * @property {string} title
 * @property {string | null} lang
 * @property {number[]} lengths With several, the day's word sets the length.
 * @property {number | null} length The usual one.
 * @property {number} boards
 * @property {number | null} turns 0 is no limit.
 * @property {string} mode
 * @property {boolean} first_letter Whether it is given, and every guess starts with it.
 * @property {boolean} adversary Whether the host has no secret, and shows the colours that keep most answers.
 * @property {boolean} daily Whether it is the Times's puzzle.
 * @property {Record<string, string>} marks The colour of each, or ? for one that may hide yellow or grey.
 */

/**
 * @typedef {object} Catalogue
 * @property {NamedGame[]} games
 * @property {Language[]} languages
 * @property {string[]} strategies
 */

/** @typedef {{ tile: string, face: string, colour: string | null }} Key */

/**
 * @typedef {object} DrawnBoard
 * @property {boolean} won
 * @property {number} candidates
 * @property {number} others
 * @property {string[]} answers
 * @property {string[]} other_words
 * @property {string[]} refused
 * @property {{ row: number, colours: string }[]} conflicts
 */

/**
 * @typedef {object} Drawing
 * @property {number} length
 * @property {boolean} right_to_left
 * @property {Key[][]} keyboard
 * @property {{ guess: string, faces: string[], colours: string[] }[]} rows
 * @property {DrawnBoard[]} boards
 */

/**
 * @typedef {object} Typed
 * @property {string[]} faces
 * @property {string | null} word
 * @property {string | null} problem
 * @property {boolean} known
 * @property {string[]} settled
 * @property {string | null} lang
 */

/**
 * @typedef {object} Suggestion
 * @property {string} word
 * @property {number | null} score
 * @property {boolean} proven
 * @property {{ summary: string } | null} scope
 * @property {boolean} estimated
 * @property {boolean} rare
 * @property {number} chance
 * @property {number} worst
 * @property {number | null} risk
 * @property {number | null} losses
 */

/** @typedef {{ board: number, row: number, colours: string, word?: string }} Repair */

/**
 * @typedef {object} Advice
 * @property {Suggestion[]} suggestions
 * @property {Suggestion[]} rated
 * @property {Suggestion | null} best_answer
 * @property {Suggestion | null} best_probe
 * @property {string} measure
 * @property {string} summary
 * @property {string | null} headline
 * @property {string[]} notes
 * @property {Repair[]} fixes
 * @property {{ pattern: string, words: string[], warning: string } | null} trap
 * @property {number | null} turns_left
 */

/** @typedef {{ lines: string[] }} Lines */
/** @typedef {{ colours: string, size: number, words: string[] }} Bucket */
/** @typedef {{ boards: { board: number, buckets: Bucket[] }[] }} Splits */

/**
 * @typedef {object} LetterFacts
 * @property {string} tile
 * @property {number[]} at
 * @property {number[]} not_at
 * @property {number} least
 * @property {number[]} shares
 */

/**
 * @typedef {object} Grade
 * @property {string} guess
 * @property {string} colours
 * @property {number} before
 * @property {number} after
 * @property {number} expected
 * @property {string[]} words
 * @property {string} best
 * @property {number} lost
 * @property {number | null} risk
 * @property {boolean} exact
 * @property {boolean} forced
 * @property {boolean} gave_up_sure_win
 * @property {number} skill
 * @property {number} luck
 * @property {string} remark
 * @property {string[]} slips
 */

/**
 * @typedef {object} Review
 * @property {Grade[]} rows
 * @property {{ guess: string, colours: string }[]} bot
 * @property {string[]} notes
 * @property {string} summary
 * @property {string} share
 * @property {string} mode
 * @property {string | null} answer
 * @property {boolean} finished
 * @property {number | null} skill
 * @property {number} luck
 */

/**
 * docs/library.md says what each field holds.
 * @typedef {object} FinishedGame
 * @property {string} ended
 * @property {string | null} date
 * @property {string | null} game
 * @property {string | null} lang
 * @property {string | null} own_list
 * @property {string} mode
 * @property {string | null} rule
 * @property {number} turns
 * @property {{ guess: string, colours: string }[]} rows
 * @property {boolean} won
 * @property {string | null} answer
 * @property {number | null} skill
 * @property {number | null} luck
 * @property {number | null} bot
 * @property {string[] | null} slips
 * @property {number} boards
 * @property {number} length
 */

/**
 * A game and mode, whose figures are kept apart from others'.
 * @typedef {Pick<FinishedGame, "game" | "lang" | "own_list" | "mode" | "rule" | "length" | "boards">} Kind
 */

/**
 * @typedef {object} Figures
 * @property {number} games
 * @property {number} won
 * @property {number} streak
 * @property {number | null} mean
 * @property {number | null} bot_mean
 * @property {number | null} skill
 * @property {number | null} luck
 * @property {number | null} trend
 * @property {string | null} commonest_slip
 * @property {Record<string, number>} slips
 */

/**
 * @typedef {object} Picture
 * @property {string[]} rows
 * @property {{ row: number, reason: string, choices: string[] }[]} doubts
 * @property {number} length
 * @property {number} boards
 */

/**
 * @typedef {object} Tree
 * @property {string} guess
 * @property {number} games
 * @property {number} total
 * @property {number} expected
 * @property {number} worst
 * @property {boolean} wins
 * @property {"optimal" | "with_opener" | null} proven
 * @property {Record<string, Tree>} branches
 */

/**
 * @typedef {object} Evaluation
 * @property {string} strategy
 * @property {string | null} opener
 * @property {number} games
 * @property {number} mean
 * @property {number | null} weighted_mean
 * @property {number | null} standard_error
 * @property {number} worst
 * @property {number} lost
 * @property {Record<string, number>} histogram
 */

/**
 * @typedef {object} Uploaded
 * @property {string} own_list
 * @property {number} length
 * @property {number} words
 * @property {{ line: number, reason: string }[]} skipped
 * @property {string} encoding
 * @property {boolean} has_weights
 */

/** @typedef {{ done: number, total: number, unit: string }} Progress */

/**
 * Why a question got no reply, or why some input was not taken.
 * @typedef {{ message: string, cause?: string, code: string, facts: Record<string, string | number> }} Failure
 */

/**
 * The reply to each of the questions in questions.js.
 * @typedef {object} Replies
 * @property {Catalogue} catalogue
 * @property {Drawing} layout
 * @property {Drawing} drawing
 * @property {Typed} wordInField
 * @property {Typed} waitingCheck
 * @property {Typed} newRowCheck
 * @property {Typed} editCheck
 * @property {Advice} advice
 * @property {Advice} rating
 * @property {Lines} hints
 * @property {Lines} why
 * @property {Splits} groups
 * @property {{ letters: LetterFacts[] }} letters
 * @property {Review} review
 * @property {Review} grading
 * @property {{ kinds: (Kind & Figures)[] }} figures
 * @property {Drawing} reviewedRows
 * @property {Drawing} botsRows
 * @property {Tree} tree
 * @property {Drawing} walkedRows
 * @property {{ results: Evaluation[] }} comparison
 */

/** @typedef {keyof Replies} QuestionName */

export {};
