// The way into a mock exam: a new one, the one under way, or the results of an old one.

/** @import {Bank, Exam, Mock} from "./types.js" */
import { button, fill, h } from "./dom.js";
import { distinct } from "./lists.js";
import { drawMock } from "./mock_draw.js";
import { mockHistory, showResults } from "./mock_results.js";
import { sitMock } from "./mock_sitting.js";
import { setAddress, showAgain } from "./navigation.js";
import { randomId } from "./random.js";
import { confirmStep, showScreen } from "./screen.js";
import { entriesOf } from "./selection.js";
import { currentMock, currentProgress, keepCurrent, store } from "./session.js";
import { examTabs, languageName, selectField } from "./widgets.js";
import { examName, sentences } from "./wording.js";
import { figure, say } from "./words.js";

/** @param {[string, string][]} facts */
function factList(facts) {
  const items = facts.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { class: "facts" }, items);
}

/** @param {ReturnType<typeof drawMock>} drawn */
function describe({ plan, domains }) {
  const short = domains
    .filter(({ drawn, wanted }) => drawn < wanted)
    .map(({ title, drawn, wanted }) =>
      say("mock-domain-short", { domain: title, count: drawn, wanted }),
    );
  const warning = say(plan.minutes ? "mock-shorter-timed" : "mock-shorter", {
    count: plan.full ?? 0,
    domains: short.join("; "),
  });
  if (plan.questions.length === 0) return h("p", { class: "notice" }, say("mock-empty"));
  return [
    factList([
      [say("mock-questions"), figure(plan.questions.length)],
      [
        say("fact-time"),
        plan.minutes ? say("mock-minutes", { count: plan.minutes }) : say("mock-no-time-limit"),
      ],
      [
        say("fact-pass-mark"),
        plan.pass === undefined ? say("mock-no-pass-mark") : say("percent", { number: plan.pass }),
      ],
    ]),
    plan.full !== undefined && h("p", { class: "notice" }, warning),
  ];
}

/** @param {string} id */
function enter(id) {
  setAddress({ view: "mock", id });
  showAgain();
}

/**
 * @param {Bank} bank
 * @param {Exam} exam
 */
function runningMock(bank, exam) {
  return currentProgress(bank).mocks.find(
    (mock) => mock.exam === exam.code && mock.end === undefined,
  );
}

/**
 * @param {Bank} bank
 * @param {Exam} exam
 */
function newMockPanel(bank, exam) {
  const spoken = entriesOf(bank, { exam: exam.code }).map(({ language }) => language);
  /** @param {string} tag */
  const supply = (tag) => spoken.filter((language) => language === tag).length;
  const languages = bank.language
    ? [bank.language]
    : distinct(spoken).sort((a, b) => supply(b) - supply(a));
  let [language] = languages;
  const draw = () =>
    drawMock(bank, exam, {
      language,
      progress: currentProgress(bank),
      now: Date.now(),
      random: Math.random,
    });
  const facts = h("div");
  const start = button(
    say("start-mock"),
    () => {
      // Another tab may have started one since this screen was drawn.
      if (runningMock(bank, exam)) return showAgain();
      const mock = randomId();
      store.add({ type: "start", mock, ...draw().plan });
      enter(mock);
    },
    "primary",
  );
  const update = () => {
    const drawn = draw();
    const lacking = bank.language ? spoken.length - supply(language) : 0;
    fill(
      facts,
      lacking < spoken.length && describe(drawn),
      lacking > 0 && h("p", { class: "notice" }, say("mock-untranslated", { count: lacking })),
    );
    start.disabled = drawn.plan.questions.length === 0;
  };
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    language = target.value;
    update();
  };
  update();
  return h(
    "div",
    { class: "panel", onchange },
    languages.length > 1 &&
      selectField(
        say("field-language"),
        "language",
        languages.map((tag) => [tag, languageName(tag)]),
      ),
    facts,
    h("p", {}, sentences(say("mock-intro"), exam.minutes ? say("mock-clock-note") : "")),
    h("div", { class: "actions" }, start),
  );
}

/** @param {Mock} mock */
function resumePanel({ id }) {
  const discard = () =>
    confirmStep(say("discard-question"), say("discard-warning"), say("discard-confirm"), () => {
      // Its time may have run out since, but only another tab can have fixed its result.
      if (!currentMock(id)?.finish) return enter(id);
      store.add({ type: "abandon", mock: id });
      showAgain();
    });
  return h(
    "div",
    { class: "panel" },
    h("p", { class: "lead" }, say("mock-under-way")),
    h(
      "div",
      { class: "actions" },
      button(say("resume-mock"), () => enter(id), "primary"),
      button(say("discard-mock"), discard),
    ),
  );
}

/**
 * @param {Bank} bank
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export function showMock(bank, query, signal) {
  const named = currentMock(query.get("id") ?? "");
  if (named)
    return named.end === undefined ? sitMock(bank, named, signal) : showResults(bank, named);
  const wanted = query.get("exam") ?? currentProgress(bank).mocks.at(-1)?.exam;
  const exam = bank.exams.find(({ code }) => code === wanted) ?? bank.exams[0];
  setAddress({ view: "mock", exam: exam.code });
  const fresh = newMockPanel(bank, exam);
  const [way, past] = [h("div"), h("div")];
  keepCurrent(() => {
    const running = runningMock(bank, exam);
    if (running || !way.contains(fresh)) fill(way, running ? resumePanel(running) : fresh);
    const own = currentProgress(bank).mocks.filter((mock) => mock.exam === exam.code);
    fill(past, mockHistory(bank, own));
  }, signal);
  showScreen(
    say("mock-heading"),
    h("h1", {}, say("mock-heading")),
    examTabs(bank, exam, "mock"),
    h("p", { class: "intro", dir: "auto" }, examName(exam)),
    way,
    past,
  );
}
