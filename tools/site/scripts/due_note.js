/** @import {Bank, Progress} from "./types.js" */
import { h } from "./dom.js";
import { studyLink } from "./loading.js";
import { dueTime, entriesOf, morningAfter } from "./selection.js";
import { shortDate } from "./wording.js";
import { say, sayWith } from "./words.js";

/**
 * What is due for review now, or else what will be next.
 * @param {Bank} bank
 * @param {string | undefined} exam
 * @param {Progress} progress
 */
export function dueNote(bank, exam, { attempts }) {
  const now = Date.now();
  const times = entriesOf(bank, { exam }).map(({ id }) => dueTime(attempts.get(id) ?? []));
  const first = times.reduce((a, b) => Math.min(a, b), Infinity);
  if (first === Infinity) return false;
  const count = times.filter((time) => time <= Math.max(first, now)).length;
  if (first <= now) {
    const href = studyLink({ view: "practice", exam, pool: "due" });
    return h("p", { class: "due" }, sayWith("due-now", { count }, href));
  }
  const isToday = new Date(first).toDateString() === new Date(now).toDateString();
  const later = first === morningAfter(now, 1) ? "due-tomorrow" : "due-on-date";
  const word = isToday ? "due-this-morning" : later;
  return h("p", { class: "due" }, say(word, { count, date: shortDate(first) }));
}
