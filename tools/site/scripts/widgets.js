// Small parts that several screens share.

/** @import {Bank, Exam} from "./types.js" */
import { fill, h, toggle } from "./dom.js";
import { isInOtherLanguage, versionOf } from "./families.js";
import { loadArticle, studyLink } from "./loading.js";
import { showFailure } from "./navigation.js";
import { isFlagged, setFlag } from "./session.js";
import { examName } from "./wording.js";
import { locale, say } from "./words.js";

/** @type {Record<string, string>} */
const OUTCOMES = {
  right: "outcome-right",
  wrong: "outcome-wrong",
  unanswered: "outcome-unanswered",
  void: "outcome-not-scored",
};

/** @param {string} outcome */
export function outcomeBadge(outcome) {
  return h("span", { class: `badge ${outcome}` }, say(OUTCOMES[outcome]));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {[value: string, text: string][]} options
 * @param {string} [selected]
 */
export function selectField(label, name, options, selected) {
  const list = options.map(([value, text]) =>
    h("option", { value, selected: value === selected }, text),
  );
  const id = `field-${name}`;
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    h("select", { id, name }, list),
  );
}

/**
 * Links to the same view for each exam, if there are several.
 * @param {Bank} bank
 * @param {Exam} current
 * @param {string} view
 */
export function examTabs(bank, current, view) {
  const links = bank.exams.map((exam) =>
    h(
      "a",
      {
        href: studyLink({ view, exam: exam.code }),
        title: examName(exam),
        "aria-current": exam === current && "page",
      },
      exam.code || exam.title,
    ),
  );
  return links.length > 1 && h("nav", { class: "tabs", "aria-label": say("exams-label") }, links);
}

/**
 * The question in a line, which is filled in once it is loaded.
 * @param {Bank} bank
 * @param {string} id
 */
export function nameOf(bank, id) {
  const name = h("span", { class: "name", dir: "auto", lang: bank.entries.get(id)?.language }, "…");
  loadArticle(bank, id).then(
    (article) => fill(name, article?.dataset.name ?? say("question-gone")),
    showFailure,
  );
  return name;
}

/**
 * @param {string} question
 * @param {string} [label]
 */
export function flagToggle(question, label = say("flag-question")) {
  return toggle(label, isFlagged(question), (on) => setFlag(question, on));
}

/**
 * @param {Bank} bank
 * @param {string} id The question on show.
 */
export function translationNotice(bank, id) {
  return (
    isInOtherLanguage(bank, bank.entries.get(versionOf(bank, id))) &&
    h("p", { class: "notice" }, say("question-not-translated"))
  );
}

/** @param {string} tag Such as "fr-CA". */
export function languageName(tag) {
  try {
    return new Intl.DisplayNames(locale(), { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
