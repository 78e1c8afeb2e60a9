/** @import {Bank, Exam, Progress} from "./types.js" */
/** @import {Readiness} from "./readiness.js" */
import { intervalChart } from "./charts.js";
import { h } from "./dom.js";
import { studyLink } from "./loading.js";
import { readinessOf } from "./readiness.js";
import { listed, percent, sentences } from "./wording.js";
import { say, sayWith } from "./words.js";

/**
 * @param {{low: number, high: number}} estimate
 * @param {number | undefined} pass
 */
function againstPassMark({ low, high }, pass) {
  if (pass === undefined) return "";
  if (low * 100 >= pass) return say("readiness-above");
  return say(high * 100 < pass ? "readiness-below" : "readiness-close");
}

/**
 * @param {Readiness} readiness
 * @param {Exam} exam
 */
function headline({ estimate, answered, lacking, possible }, exam) {
  if (!estimate) {
    const advice = possible
      ? say("readiness-answer-more", { count: lacking })
      : say("readiness-impossible");
    return [h("p", { class: "lead" }, say("readiness-unknown")), h("p", {}, advice)];
  }
  const range = say("readiness-range", {
    low: percent(estimate.low),
    high: percent(estimate.high),
    count: answered,
  });
  return [
    h("p", { class: "score" }, percent(estimate.value)),
    h("p", {}, sentences(range, againstPassMark(estimate, exam.pass))),
    intervalChart(estimate, exam.pass),
  ];
}

/**
 * @param {Bank} bank
 * @param {Exam} exam
 * @param {Progress} progress
 */
export function readinessPanel(bank, exam, progress) {
  const readiness = readinessOf(bank, exam, progress);
  const { next, uncovered, standings } = readiness;
  const href = studyLink({ view: "practice", exam: exam.code, domain: next?.domain.id });
  const gaps = listed(uncovered.map(({ title }) => title));
  const isWeighted = exam.domains.some(({ weight }) => weight);
  return h(
    "section",
    { class: "panel readiness" },
    h("h2", {}, say("readiness-heading")),
    headline(readiness, exam),
    next &&
      standings.length > 1 &&
      h(
        "p",
        {},
        sayWith(next.answered ? "study-next-with-score" : "study-next", {
          domain: h("a", { href, dir: "auto" }, next.domain.title),
          right: next.right,
          count: next.answered,
        }),
      ),
    h(
      "p",
      { class: "small" },
      sentences(
        say(isWeighted ? "readiness-meaning-weighted" : "readiness-meaning"),
        say("readiness-method"),
        gaps && say("readiness-gaps", { domains: gaps }),
      ),
    ),
  );
}
