// What `qbank preview` sends to its page. editor/preview/view.cpp writes it.

/**
 * A question, or a file itself: then both numbers are 0.
 * @typedef {object} Address
 * @property {string} file Absolute.
 * @property {number} line
 * @property {number} serial Follows a question while it is edited or moved.
 */

/** @typedef {Address & {path: string, name?: string, status?: string, counts: Record<string, number>}} Row */

/**
 * @typedef {object} List
 * @property {number} count Of the rows on all pages.
 * @property {number} page
 * @property {number} first How many rows come before this page.
 * @property {Row[]} rows
 * @property {Address} [previous]
 * @property {Address} [next]
 */

/**
 * @typedef {object} Choices
 * @property {{value: string, exam: string, title: string, count: number}[]} domain
 * @property {Record<string, number>} status
 * @property {Record<string, number>} finding
 */

/**
 * @typedef {object} Finding
 * @property {string} severity
 * @property {string} rule
 * @property {string} message
 * @property {string} help
 * @property {number} line
 * @property {string} excerpt
 * @property {boolean} isFixable
 * @property {{message: string, path: string, line: number, file: string}[]} related
 */

/**
 * Only `article` and `details` are HTML, which the site's own code has rendered.
 * @typedef {Record<"title" | "status" | "exam" | "domain" | "article" | "details", string>} Question
 */

/** @typedef {Address & {path: string, findings: Finding[], fileFindings?: Finding[], question?: Question}} Open */

/** @typedef {{version: number, title: string, accent: string, choices: Choices, list: List, open?: Open}} Bank */

/** @typedef {Bank | {version: number, trouble: string}} View */

export {};
