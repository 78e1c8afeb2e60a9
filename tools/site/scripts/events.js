// The format of progress: a list of things that happened.

/** @import {ProgressFile, StudyEvent} from "./types.js" */

const FORMAT = "qbank-progress";
const VERSION = 1;
const LAST_TIME = Date.UTC(9999, 0);

/** Why a file is not restored. Its message is the name of the word that says so. */
export class Refusal extends Error {}

/** @typedef {(value: any) => boolean} Check */
/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const token = (value) => text(value) && /^[A-Za-z0-9][\w.-]{0,63}$/.test(value);
/** @type {Check} */
const tokens = (value) => Array.isArray(value) && value.every(token);
/** @type {Check} */
const amount = (value) => Number.isFinite(value) && value >= 0;
/** @type {(check: Check) => Check} */
const maybe = (check) => (value) => value === undefined || check(value);
/** @type {Check} */
const yesOrNo = (value) => typeof value === "boolean";
/** @type {Check} */
const mode = (value) => ["page", "practice", "review"].includes(value);

const RESPONSE = {
  question: token,
  hash: token,
  chosen: tokens,
  key: tokens,
  others: tokens,
  seconds: amount,
};

/** @type {Record<string, Record<string, Check>>} */
const FIELDS = {
  learner: { id: token },
  answer: { ...RESPONSE, mode },
  reveal: { question: token, mode: maybe(mode) },
  flag: { question: token, on: yesOrNo },
  start: {
    mock: token,
    exam: text,
    questions: (list) =>
      Array.isArray(list) && list.length > 0 && list.every((q) => token(q?.id) && text(q.domain)),
    seed: amount,
    minutes: maybe(amount),
    pass: maybe(amount),
    full: maybe(amount),
  },
  visit: { mock: token, position: Number.isInteger, results: maybe(yesOrNo) },
  pick: { ...RESPONSE, mock: token, timeOnly: maybe(yesOrNo) },
  mark: { mock: token, question: token, on: yesOrNo },
  finish: { mock: token, picks: maybe((list) => Array.isArray(list) && list.every(amount)) },
  abandon: { mock: token },
};

/** @type {Check} */
function isEvent(event) {
  return (
    amount(event?.time) &&
    event.time < LAST_TIME &&
    Object.hasOwn(FIELDS, event.type) &&
    Object.entries(FIELDS[event.type]).every(([name, check]) => check(event[name]))
  );
}

/**
 * @param {StudyEvent[]} events
 * @param {ProgressFile["site"]} [site]
 * @returns {string}
 */
export function writeProgress(events, site) {
  return JSON.stringify({ format: FORMAT, version: VERSION, site, events });
}

/**
 * Takes all or nothing, and throws a Refusal.
 * @param {string} json
 * @returns {ProgressFile}
 */
export function readProgress(json) {
  let data;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Refusal(json.includes(FORMAT) ? "not-restored-cut-off" : "not-restored-other-kind");
  }
  if (data?.format !== FORMAT) throw new Refusal("not-restored-other-kind");
  if (data.version > VERSION) throw new Refusal("not-restored-newer");
  if (data.version !== VERSION || !Array.isArray(data.events) || !data.events.every(isEvent)) {
    throw new Refusal("not-restored-damaged");
  }
  const { site, events } = data;
  return { site: text(site?.name) && text(site.title) ? site : undefined, events };
}

/**
 * Equal for two copies of one event, whatever the order of their fields.
 * @param {StudyEvent} event
 * @returns {string}
 */
export function identity(event) {
  return JSON.stringify(Object.entries(event).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * In order of time and without copies, whatever order they came in.
 * @param {StudyEvent[]} events
 */
export function inOrder(events) {
  /** @type {(a: StudyEvent, b: StudyEvent) => number} */
  const compare = (a, b) =>
    a.time - b.time || Number(identity(a) > identity(b)) - Number(identity(a) < identity(b));
  return [...events]
    .sort(compare)
    .filter((event, at, all) => at === 0 || compare(all[at - 1], event));
}
