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
import { percent, sentences, shortDate } from "./wording.js";
import { say } from "./words.js";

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
  return panel(say("trend-heading"), say("trend-note"), lineChart(say("trend-chart"), points));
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
        say("mistakes-picked", { count: same.length }),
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
  return most.length > 0 && panel(say("mistakes-heading"), say("mistakes-note"), list);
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
    figure:
      own.length > 0
        ? say("accuracy-score", { score: percent(accuracy(own)), count: own.length })
        : say("no-answers"),
    href: studyLink({ view: "practice", exam: exam.code, domain: id }),
  }));
  const timeRows = domains.map(({ label, own, seconds }) => ({
    label,
    share: seconds / slowest,
    figure:
      own.length > 0 ? say("pace-seconds", { count: Math.round(seconds) }) : say("no-answers"),
  }));
  const pace = sentences(
    say("pace-median", { count: Math.round(medianSeconds(answers)) }),
    allowed ? say("pace-allowed", { count: allowed }) : "",
  );
  return [
    panel(
      say("accuracy-heading"),
      say("accuracy-note", { count: answers.length }),
      barChart(accuracyRows),
    ),
    trend(answers),
    panel(say("pace-heading"), pace, barChart(timeRows)),
    mistakes(bank, answers),
  ];
}
