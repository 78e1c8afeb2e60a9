// Chooses the questions of a practice round.

/** @import {Attempt, Bank, Entry, Progress} from "./types.js" */
/** @import {Random} from "./random.js" */
import { DAY } from "./progress.js";
import { shuffled } from "./random.js";

// Days until a question is due: after a wrong answer, then after each right one in a row.
const GAPS = [1, 3, 7, 14, 30, 60];
// Whoever studies past midnight has not begun a new day.
const FIRST_HOUR = 4;

/**
 * An absent field admits everything.
 * @typedef {object} Topic
 * @property {string} [exam]
 * @property {string} [domain]
 * @property {string} [tag]
 * @property {string} [difficulty]
 * @property {string} [language]
 */

/**
 * One of each family.
 * @param {Bank} bank
 * @param {Topic} topic
 */
export function entriesOf(bank, { exam, domain, tag, difficulty, language }) {
  return [...bank.entries.values()].filter(
    (entry) =>
      !entry.isAside &&
      entry.places.some(
        (at) => at.exam === (exam ?? at.exam) && at.domain === (domain ?? at.domain),
      ) &&
      (tag === undefined || entry.tags.includes(tag)) &&
      entry.difficulty === (difficulty ?? entry.difficulty) &&
      entry.language === (language ?? entry.language),
  );
}

/**
 * The start of a later day, by the learner's own clock.
 * @param {number} time
 * @param {number} days
 */
export function morningAfter(time, days) {
  const date = new Date(time);
  date.setDate(date.getDate() + days - Number(date.getHours() < FIRST_HOUR));
  return date.setHours(FIRST_HOUR, 0, 0, 0);
}

/**
 * A right answer before its time moves nothing.
 * @param {Attempt[]} answers To one question.
 * @returns {number} Infinity for one that was never answered.
 */
export function dueTime(answers) {
  let step = 0;
  let due = -Infinity;
  for (const { right, time } of answers) {
    if (right && time < due) continue;
    step = right ? Math.min(step + 1, GAPS.length - 1) : 0;
    due = morningAfter(time, GAPS[step]);
  }
  return answers.length > 0 ? due : Infinity;
}

/** @type {Record<string, (id: string, progress: Progress, now: number) => boolean>} */
export const POOLS = {
  all: () => true,
  unseen: (id, { attempts }) => !attempts.has(id),
  missed: (id, { attempts }) => attempts.get(id)?.at(-1)?.right === false,
  flagged: (id, { flagged }) => flagged.has(id),
  due: (id, { attempts }, now) => dueTime(attempts.get(id) ?? []) <= now,
};

/**
 * In random order, but those that were never answered come first, and today's last.
 * @param {Entry[]} entries
 * @param {Progress} progress
 * @param {number} now
 * @param {Random} random
 */
export function leastFamiliarFirst(entries, { attempts }, now, random) {
  /** @param {Entry} entry */
  const familiarity = ({ id }) => {
    const last = attempts.get(id)?.findLast(({ unopened }) => !unopened);
    return last === undefined ? 0 : now - last.time >= DAY ? 1 : 2;
  };
  return shuffled(entries, random).sort((a, b) => familiarity(a) - familiarity(b));
}
