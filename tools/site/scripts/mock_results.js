// The results of mock exams.

/** @import {Bank, Mock} from "./types.js" */
import { Card } from "./card.js";
import { barChart, lineChart } from "./charts.js";
import { button, fill, h } from "./dom.js";
import { groupBy } from "./lists.js";
import { loadArticle, studyLink } from "./loading.js";
import { isRight, stillFits } from "./marking.js";
import { scoreMock } from "./mock_draw.js";
import { deadline } from "./mock_steps.js";
import { showFailure } from "./navigation.js";
import { seeded } from "./random.js";
import { showScreen } from "./screen.js";
import { store } from "./session.js";
import { flagToggle, nameOf, outcomeBadge } from "./widgets.js";
import { clock, percent, sentences, shortDate } from "./wording.js";
import { figure, say } from "./words.js";

/** @param {boolean | undefined} passed */
function passBadge(passed) {
  return (
    passed !== undefined &&
    h(
      "span",
      { class: `badge ${passed ? "right" : "wrong"}` },
      say(passed ? "results-passed" : "results-not-passed"),
    )
  );
}

/**
 * @param {Bank} bank
 * @param {Mock} mock
 * @param {ReturnType<typeof scoreMock>["scored"]} scored
 */
function domainChart(bank, mock, scored) {
  const domains = bank.exams.find(({ code }) => code === mock.exam)?.domains ?? [];
  const groups = groupBy(scored, ({ domain }) => domain);
  const rows = [...new Set([...domains.map(({ id }) => id), ...groups.keys()])].flatMap(
    (domain) => {
      const asked = groups.get(domain);
      if (!asked) return [];
      const right = asked.filter(({ outcome }) => outcome === "right").length;
      return {
        label: domains.find(({ id }) => id === domain)?.title ?? domain,
        share: right / asked.length,
        figure: say("results-domain-score", { right, count: asked.length }),
        href: studyLink({ view: "practice", exam: mock.exam, domain }),
      };
    },
  );
  return h("section", { class: "panel" }, h("h2", {}, say("results-by-domain")), barChart(rows));
}

/**
 * @param {Bank} bank
 * @param {Mock} mock
 * @param {{id: string, outcome: string}} question
 * @param {number} position
 */
function reviewItem(bank, mock, { id, outcome }, position) {
  const flagged = mock.marked.has(id) && h("span", { class: "badge" }, say("results-flagged"));
  const summary = h(
    "summary",
    {},
    h("span", { class: "figure" }, figure(position + 1)),
    nameOf(bank, id),
    flagged,
    outcomeBadge(outcome),
  );
  const body = h("div");
  const open = async () => {
    const article = await loadArticle(bank, id);
    if (!article) return;
    store.add({ type: "reveal", question: id });
    const card = new Card(article, seeded(mock.seed + position));
    const pick = mock.picks.get(id);
    const isOutdated = pick !== undefined && !stillFits(pick, bank.entries.get(id));
    card.chosen = isOutdated ? [] : (pick?.chosen ?? []);
    const verdict = card.reveal();
    if (isOutdated) fill(verdict, say("question-changed"));
    fill(body, article, h("div", { class: "actions" }, flagToggle(id, say("flag-for-practice"))));
  };
  const ontoggle = () => details.open && open().catch(showFailure);
  /** @type {HTMLDetailsElement} */
  const details = h("details", { ontoggle }, summary, body);
  return details;
}

/**
 * @param {Bank} bank
 * @param {Mock} mock One that has ended.
 */
export function showResults(bank, mock) {
  // Once the keys are shown, a clock that is set back must not open the exam again.
  if (mock.finish && mock.end === deadline(mock)) store.add(mock.finish);
  store.add({ type: "visit", mock: mock.id, position: 0, results: true });
  const score = scoreMock(mock, bank);
  const end = mock.end ?? mock.start;
  const unscored = score.questions.length - score.scored.length;
  const rightThen = [...mock.picks.values()].filter(isRight).length;
  const notes = [
    say("results-score", {
      right: score.right,
      count: score.scored.length,
      time: clock((end - mock.start) / 1000),
    }),
    end === deadline(mock) && say("results-time-ran-out"),
    mock.pass !== undefined && say("results-pass-mark", { pass: mock.pass }),
    mock.full !== undefined && say("results-shorter", { count: mock.full }),
    unscored > 0 && say("results-not-scored", { count: unscored }),
    unscored > 0 &&
      mock.pass !== undefined &&
      score.passed === undefined &&
      say("results-no-verdict"),
    rightThen > score.right || (unscored > 0 && score.passed === undefined)
      ? say("results-by-old-keys", { right: rightThen, count: score.questions.length })
      : "",
  ];
  const items = score.questions.map((question, position) =>
    reviewItem(bank, mock, question, position),
  );
  const hasMisses = score.right < score.scored.length;
  const openMissed = () =>
    items.forEach((item, position) => (item.open = score.questions[position].outcome !== "right"));
  showScreen(
    say("results-heading"),
    h("h1", {}, say("results-heading")),
    h(
      "div",
      { class: "panel" },
      h("p", { class: "score" }, percent(score.share), " ", passBadge(score.passed)),
      h("p", {}, sentences(...notes)),
      h(
        "div",
        { class: "actions" },
        hasMisses &&
          h(
            "a",
            {
              class: "button primary",
              href: studyLink({ view: "practice", exam: mock.exam, pool: "missed" }),
            },
            say("practise-missed"),
          ),
        h(
          "a",
          { class: "button", href: studyLink({ view: "mock", exam: mock.exam }) },
          say("another-mock"),
        ),
      ),
    ),
    domainChart(bank, mock, score.scored),
    h(
      "section",
      { class: "review" },
      h(
        "div",
        { class: "toolbar" },
        h("h2", {}, say("results-review")),
        hasMisses && button(say("open-missed"), openMissed, "quiet"),
      ),
      items,
    ),
  );
}

/**
 * @param {Bank} bank
 * @param {Mock[]} mocks Of one exam.
 */
export function mockHistory(bank, mocks) {
  const ended = mocks
    .filter(({ end }) => end !== undefined)
    .map((mock) => ({ mock, score: scoreMock(mock, bank) }))
    .filter(({ score }) => score.scored.length > 0);
  if (ended.length === 0) return false;
  const points = ended.map(({ mock, score }) => ({
    label: shortDate(mock.start),
    share: score.share,
  }));
  const pass = ended.at(-1)?.mock.pass;
  const rows = ended.reverse().map(({ mock, score }) => {
    const said = say("history-entry", {
      date: shortDate(mock.start),
      score: percent(score.share),
      right: score.right,
      count: score.scored.length,
    });
    return h(
      "li",
      {},
      h("a", { href: studyLink({ view: "mock", id: mock.id }) }, said),
      passBadge(score.passed),
    );
  });
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, say("history-heading")),
    pass !== undefined && h("p", { class: "small" }, say("history-pass-line")),
    lineChart(say("history-chart"), points.slice(-20), pass),
    h("ol", { class: "question-list" }, rows),
  );
}
