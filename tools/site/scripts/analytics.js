// The charts of the progress screen.

/** @import {Answer, Bank, Exam} from "./types.js" */
import { barChart, lineChart } from "./charts.js";
import { fill, h, one } from "./dom.js";
import { versionOf } from "./families.js";
import { groupBy } from "./lists.js";
import { loadArticle, questionLink, studyLink } from "./loading.js";
import { showFailure } from "./navigation.js";
import { entriesOf } from "./selection.js";
import { typeset } from "./typesetting.js";
import { nameOf } from "./widgets.js";
import { counted, percent, shortDate } from "./wording.js";

const DAYS_SHOWN = 30;
const MISTAKES_SHOWN = 5;

/** @param {Answer[]} answers */
function accuracy(answers) {
  return answers.filter(({ right }) => right).length / (answers.length || 1);
}

/** @param {Answer[]} answers */
function medianSeconds(answers) {
  const sorted = answers.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 || 0;
}

/** @type {(title: string, note: string, content: Node) => HTMLElement} */
function panel(title, note, content) {
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, title),
    h("p", { class: "small" }, note),
    content,
  );
}

/** @param {Answer[]} answers */
function trend(answers) {
  const days = [...groupBy(answers, ({ time }) => new Date(time).toDateString()).values()];
  const points = days
    .slice(-DAYS_SHOWN)
    .map((day) => ({ label: shortDate(day[0].time), share: accuracy(day) }));
  return panel(
    "Trend",
    "The share of right answers on each day that you studied.",
    lineChart("Right answers by day", points),
  );
}

/**
 * @param {Bank} bank
 * @param {Answer[]} answers
 */
function mistakes(bank, answers) {
  const picks = answers.flatMap(({ question: asked, chosen }) => {
    const question = versionOf(bank, asked);
    const [then, now] = [asked, question].map((id) => bank.entries.get(id)?.others ?? []);
    // The options of a family answer to each other by position.
    const options = chosen.flatMap((option) => now[then.indexOf(option)] ?? []);
    return options.map((option) => ({ question, option }));
  });
  // Among equals, the most recent come first.
  const most = [
    ...groupBy(picks.reverse(), ({ question, option }) => `${question} ${option}`).values(),
  ]
    .sort((a, b) => b.length - a.length)
    .slice(0, MISTAKES_SHOWN);
  const items = most.map((same) => {
    const [{ question, option }] = same;
    const item = h("li");
    loadArticle(bank, question).then((article) => {
      if (!article) return;
      const text = one(article, `.choice[data-option="${option}"] .text`);
      const times = h(
        "span",
        { class: "badge wrong" },
        `Picked ${same.length === 1 ? "once" : counted(same.length, "time")}`,
      );
      typeset(
        fill(
          item,
          h("a", { href: questionLink(question) }, nameOf(bank, question)),
          h("div", { class: "picked" }, times, text),
        ),
      );
    }, showFailure);
    return item;
  });
  const list = h("ol", { class: "mistakes" }, items);
  return (
    most.length > 0 &&
    panel("Wrong options you picked most", "Open a question to try it again.", list)
  );
}

/**
 * @param {Bank} bank
 * @param {Exam} exam
 * @param {Answer[]} answers To its questions; at least one.
 */
export function analytics(bank, exam, answers) {
  const domains = exam.domains.flatMap(({ id, title }) => {
    const ids = new Set(
      entriesOf(bank, { exam: exam.code, domain: id }).flatMap(({ family }) => family),
    );
    const own = answers.filter(({ question }) => ids.has(question));
    return ids.size === 0 ? [] : { id, label: title, own, seconds: medianSeconds(own) };
  });
  const slowest = Math.max(1, ...domains.map(({ seconds }) => seconds));
  const allowed =
    exam.minutes && exam.questions && Math.round((exam.minutes * 60) / exam.questions);
  const accuracyRows = domains.map(({ id, label, own }) => ({
    label,
    share: accuracy(own),
    figure: own.length > 0 ? `${percent(accuracy(own))} of ${own.length}` : "No answers",
    href: studyLink({ view: "practice", exam: exam.code, domain: id }),
  }));
  const timeRows = domains.map(({ label, own, seconds }) => ({
    label,
    share: seconds / slowest,
    figure: own.length > 0 ? `${Math.round(seconds)} s` : "No answers",
  }));
  const pace = `Your median is ${Math.round(medianSeconds(answers))} s.${allowed ? ` The exam allows ${allowed} s.` : ""}`;
  return [
    panel(
      "Accuracy by domain",
      `All ${counted(answers.length, "answer")}, repeats included.`,
      barChart(accuracyRows),
    ),
    trend(answers),
    panel("Time per question", pace, barChart(timeRows)),
    mistakes(bank, answers),
  ];
}
