// The form that starts a practice round.

/** @import {Bank} from "./types.js" */
import { button, fill, h, one } from "./dom.js";
import { isInOtherLanguage } from "./families.js";
import { distinct } from "./lists.js";
import { goTo, setAddress } from "./navigation.js";
import { playRound } from "./practice_round.js";
import { inPagesLanguage, recentRounds, startRound } from "./rounds.js";
import { showScreen } from "./screen.js";
import { POOLS, entriesOf, leastFamiliarFirst } from "./selection.js";
import { currentProgress, keepCurrent } from "./session.js";
import { languageName, selectField } from "./widgets.js";
import { examName } from "./wording.js";
import { figure, say } from "./words.js";

// No exam, domain or tag can be only a space, and an exam or a domain can be empty.
const ANY = " ";
const POOL_NAMES = {
  all: "pool-all",
  unseen: "pool-unseen",
  missed: "pool-missed",
  flagged: "pool-flagged",
  due: "pool-due",
};
// The other pools hold what the learner has met before, in whichever language.
const NEW_POOLS = ["all", "unseen"];
/** @type {Record<string, string>} */
const LEVEL_NAMES = { easy: "choice-easy", medium: "choice-medium", hard: "choice-hard" };

/** @typedef {Record<string, string | undefined>} Choices */

/**
 * Only a list that is worth showing. A choice that it does not have is dropped.
 * @param {Choices} choices
 * @param {string} name
 * @param {string} label
 * @param {[string, string][]} options
 * @param {number} fewest
 */
function topicField(choices, name, label, options, fewest) {
  if (!options.some(([value]) => value === choices[name])) delete choices[name];
  return (
    options.length >= fewest &&
    selectField(label, name, [[ANY, say("choice-any")], ...options], choices[name])
  );
}

/**
 * The lists that depend on the exam.
 * @param {Bank} bank
 * @param {Choices} choices
 */
function fieldsOfExam(bank, choices) {
  const exam = bank.exams.find(({ code }) => code === choices.exam || bank.exams.length === 1);
  const entries = entriesOf(bank, { exam: choices.exam });
  /** @type {(values: string[], name: (value: string) => string) => [string, string][]} */
  const named = (values, name) => values.map((value) => [value, name(value)]);
  const levels = Object.keys(LEVEL_NAMES).filter((level) =>
    entries.some((entry) => entry.difficulty === level),
  );
  const tags = distinct(entries.flatMap((entry) => entry.tags));
  const languages = bank.language ? [] : distinct(entries.map(({ language }) => language));
  return [
    topicField(
      choices,
      "domain",
      say("field-domain"),
      exam?.domains.map(({ id, title }) => [id, title]) ?? [],
      2,
    ),
    topicField(choices, "tag", say("field-tag"), named(tags, String), 1),
    topicField(
      choices,
      "difficulty",
      say("field-difficulty"),
      named(levels, (level) => say(LEVEL_NAMES[level])),
      1,
    ),
    topicField(choices, "language", say("field-language"), named(languages, languageName), 2),
  ];
}

/** @param {number} length */
function lengthField(length) {
  const counts = [...new Set([5, 10, 20, 50, length])].sort((a, b) => a - b);
  /** @type {[string, string][]} */
  const options = counts.map((count) => [String(count), say("round-length", { count })]);
  return selectField(say("field-length"), "length", options, String(length));
}

/** @param {string} chosen */
function poolField(chosen) {
  const radios = Object.entries(POOL_NAMES).map(([value, name]) =>
    h(
      "label",
      { class: "pill" },
      h("input", { type: "radio", name: "pool", value, checked: value === chosen }),
      say(name),
      h("span", { class: "figure", "data-pool": value }),
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", {}, say("field-pool")),
    h("div", { class: "pills" }, radios),
  );
}

function lastRoundPanel() {
  const [round] = recentRounds();
  const answered = round?.questions.filter(({ response }) => response).length;
  const isOver = round?.position === round?.questions.length;
  if (!round || (isOver && answered === 0)) return false;
  const said = isOver
    ? say("last-round-complete")
    : say("round-under-way", { answered, count: round.questions.length });
  const open = () => goTo({ view: "practice", round: round.id });
  const action = button(say(isOver ? "see-last-results" : "continue-round"), open);
  return h("div", { class: "notice actions" }, h("p", {}, said), action);
}

/**
 * @param {Bank} bank
 * @param {Choices} choices
 * @param {AbortSignal} signal
 */
function practiceForm(bank, choices, signal) {
  const poolName = () => Object.keys(POOLS).find((name) => name === choices.pool) ?? "all";
  const length = () => (Number(choices.length) >= 1 ? Math.floor(Number(choices.length)) : 10);
  /** @type {[string, string][]} */
  const exams = bank.exams.map((exam) => [exam.code, examName(exam)]);
  const examField = topicField(choices, "exam", say("field-exam"), exams, 2);
  // A list that is drawn again forgets what is being typed in it, so each stays while it is in use.
  const ofExam = h("div", { class: "field-group" }, fieldsOfExam(bank, choices));
  const pools = poolField(poolName());
  const checked = choices.untranslated !== undefined;
  const lacking = h("span", { class: "figure" });
  const untranslated = h(
    "label",
    { class: "pill untranslated" },
    h("input", { type: "checkbox", name: "untranslated", value: "yes", checked }),
    say("include-untranslated"),
    lacking,
  );
  const status = h("p", { role: "status", class: "small" });
  const start = h("button", { class: "button primary" }, say("start-practice"));

  const count = () => {
    const progress = currentProgress(bank);
    const now = Date.now();
    const entries = entriesOf(bank, choices);
    const spoken = entries.filter((entry) => !isInOtherLanguage(bank, entry));
    untranslated.hidden = spoken.length === entries.length;
    fill(lacking, ` ${figure(entries.length - spoken.length)}`);
    /** @param {string} name */
    const inPool = (name) =>
      (NEW_POOLS.includes(name) && choices.untranslated === undefined ? spoken : entries).filter(
        ({ id }) => POOLS[name](id, progress, now),
      );
    for (const name of Object.keys(POOLS)) {
      fill(one(pools, `[data-pool=${name}]`), ` ${figure(inPool(name).length)}`);
    }
    const pool = inPool(poolName());
    start.disabled = pool.length === 0;
    fill(status, start.disabled ? say("pool-empty") : say("pool-size", { count: pool.length }));
    return pool;
  };
  /** @param {{target: HTMLSelectElement | HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const { name, value } = target;
    const isCleared = value === ANY || ("checked" in target && !target.checked);
    choices[name] = isCleared ? undefined : value;
    if (name === "exam") fill(ofExam, fieldsOfExam(bank, choices));
    count();
    setAddress(choices);
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const pool = count();
    const ranked = leastFamiliarFirst(pool, currentProgress(bank), Date.now(), Math.random);
    const drawn = ranked.slice(0, length());
    const ordered = bank.isForm ? pool.filter((entry) => drawn.includes(entry)) : drawn;
    const mode = NEW_POOLS.includes(poolName()) ? "practice" : "review";
    const ids = ordered.map(({ id }) => id);
    if (ids.length > 0 && !signal.aborted) startRound(ids, mode, choices);
  };
  keepCurrent(count, signal);
  return h(
    "form",
    { class: "panel", onchange, onsubmit },
    h("div", { class: "fields" }, examField, ofExam, lengthField(length()), pools),
    bank.language && untranslated,
    h("div", { class: "actions" }, start, status),
  );
}

/**
 * @param {Bank} bank
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export function showPractice(bank, query, signal) {
  const round = recentRounds().find(({ id }) => id === query.get("round"));
  if (round) return playRound(bank, inPagesLanguage(bank, round), signal);
  showScreen(
    say("practice-heading"),
    h("h1", {}, say("practice-heading")),
    h("p", { class: "intro" }, say("practice-intro")),
    lastRoundPanel(),
    practiceForm(bank, { ...Object.fromEntries(query), round: undefined }, signal),
  );
}
