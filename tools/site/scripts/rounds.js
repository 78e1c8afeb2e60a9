// The practice rounds of this tab. Their answers are in the store; this is how far each has come.

/** @import {Bank, Mode, Response} from "./types.js" */
import { familyOf, versionOf } from "./families.js";
import { goTo } from "./navigation.js";
import { randomId } from "./random.js";
import { recall, remember } from "./tab_memory.js";

const ROUNDS_KEPT = 50;

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {{id: string, ticked?: string[], response?: Response}[]} questions
 * @property {number} position Past the last question, the round is over.
 * @property {Mode} mode
 * @property {number} seed Decides the order of options.
 * @property {Record<string, string | undefined>} form The address of the form that started it.
 */

/** @returns {Round[]} The last one played comes first. */
export function recentRounds() {
  return recall("rounds") ?? [];
}

/** @param {Round} round */
export function saveRound(round) {
  const others = recentRounds().filter(({ id }) => id !== round.id);
  remember("rounds", [round, ...others].slice(0, ROUNDS_KEPT));
}

/**
 * The learner may have switched languages since the round began, or the bank may have been linked.
 * What was answered stays as it was shown. The rest follow the page, and no family comes twice.
 * @param {Bank} bank
 * @param {Round} round
 * @returns {Round}
 */
export function inPagesLanguage(bank, round) {
  const met = new Set();
  let { position } = round;
  const questions = round.questions.flatMap((question, at) => {
    const family = familyOf(bank, question.id);
    const isRepeat = met.has(family);
    met.add(family);
    if (question.response) return question;
    if (isRepeat && at < round.position) --position;
    const id = versionOf(bank, question.id);
    return isRepeat ? [] : id === question.id ? question : { id };
  });
  return { ...round, questions, position };
}

export function forgetRounds() {
  remember("rounds", []);
}

/**
 * @param {string[]} ids
 * @param {Mode} mode
 * @param {Round["form"]} form
 */
export function startRound(ids, mode, form) {
  const id = randomId();
  const seed = Math.floor(Math.random() * 2 ** 32);
  saveRound({ id, questions: ids.map((id) => ({ id })), position: 0, mode, seed, form });
  goTo({ view: "practice", round: id });
}
