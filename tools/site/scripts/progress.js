// Works out from the events where the learner stands with the bank as it is today.

/** @import {Answer, Attempt, Kin, Mock, Mode, Progress, Response, StudyEvent} from "./types.js" */
import { familyOf, membersOf } from "./families.js";
import { groupBy } from "./lists.js";
import { isRight, stillCounts } from "./marking.js";
import { mockOf, stepsIn } from "./mock_steps.js";

export const DAY = 24 * 60 * 60 * 1000;

/**
 * A question was asked, if there is a `mode`. Except in a mock exam, its key was then shown.
 * @typedef {{time: number, question: string, mode?: Mode, response?: Response}} Exposure
 */

/**
 * @param {Mock} mock
 * @returns {Exposure[]}
 */
function askedIn({ questions, picks, end }) {
  const hasAnswer = [...picks.values()].some(({ chosen }) => chosen.length > 0);
  if (end === undefined || !hasAnswer) return [];
  return questions.map(({ id }) => ({
    time: end,
    question: id,
    mode: "mock",
    response: picks.get(id),
  }));
}

/**
 * The list of results says of each answer whether it was right, which gives much of the key away.
 * @param {StudyEvent} event
 * @param {Map<string, Mock>} mocks
 * @returns {Exposure[]}
 */
function shownBy(event, mocks) {
  if (event.type === "answer") return [{ ...event, response: event }];
  if (event.type === "reveal") return [event];
  const showsAll = event.type === "finish" && !event.picks;
  const mock = (showsAll || (event.type === "visit" && event.results)) && mocks.get(event.mock);
  if (!mock) return [];
  return mock.questions
    .filter(({ id }) => showsAll || mock.picks.get(id)?.chosen.length)
    .map(({ id }) => ({ time: event.time, question: id }));
}

/**
 * @param {Exposure[]} exposures
 * @param {Kin} bank
 * @returns {{all: Answer[], skips: Attempt[]}}
 */
function judge(exposures, bank) {
  /** @type {Map<string, number>} */
  const lastShown = new Map();
  const all = [];
  const skips = [];
  for (const { time, question, mode, response } of exposures.sort((a, b) => a.time - b.time)) {
    const family = familyOf(bank, question);
    const fresh = time - (lastShown.get(family) ?? -Infinity) >= DAY;
    if (mode !== "mock") lastShown.set(family, time);
    if (mode && response?.chosen.length) {
      all.push({ ...response, time, mode, fresh, right: isRight(response) });
    } else if (mode && mode !== "page") {
      // Giving up in a round, or leaving a blank in an exam, costs the mark as a wrong answer does.
      const unopened = mode === "mock" && !response;
      skips.push({ question, time, mode, fresh, right: false, unopened });
    }
  }
  return { all, skips };
}

/**
 * @param {StudyEvent[]} events In order of time.
 * @returns The last word on each question.
 */
export function flagsIn(events) {
  const flags = events.filter((event) => event.type === "flag");
  return new Map(flags.map((flag) => [flag.question, flag]));
}

/**
 * @param {StudyEvent[]} events In order of time.
 * @returns {string[]} This browser's id, and then those that came with restored files.
 */
export function learnersIn(events) {
  return [...new Set(events.filter((event) => event.type === "learner").map(({ id }) => id))];
}

/**
 * @param {StudyEvent[]} events In order of time.
 * @param {Kin} bank
 * @param {number} now A mock exam whose time ran out by then has ended.
 * @returns {Progress}
 */
export function progressOf(events, bank, now) {
  const mocks = [...stepsIn(events).values()].flatMap((steps) => mockOf(steps, now) ?? []);
  const mocksById = new Map(mocks.map((mock) => [mock.id, mock]));
  const { all, skips } = judge(
    [...mocks.flatMap(askedIn), ...events.flatMap((event) => shownBy(event, mocksById))],
    bank,
  );
  const answers = all.filter((answer) => stillCounts(answer, bank.entries.get(answer.question)));
  const attempts = groupBy(
    [...answers, ...skips].sort((a, b) => a.time - b.time),
    ({ question }) => familyOf(bank, question),
  );
  for (const [family, shared] of [...attempts]) {
    for (const member of membersOf(bank, family)) attempts.set(member, shared);
  }
  const flags = [...flagsIn(events).values()].filter(({ on }) => on);
  const flagged = new Set(flags.flatMap(({ question }) => membersOf(bank, question)));
  return { learners: learnersIn(events), all, answers, attempts, flagged, mocks };
}
