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
import { counted, examName } from "./wording.js";

/** @param {[string, string][]} facts */
function factList(facts) {
  const items = facts.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { class: "facts" }, items);
}

/** @param {ReturnType<typeof drawMock>} drawn */
function describe({ plan, domains }) {
  const short = domains
    .filter(({ drawn, wanted }) => drawn < wanted)
    .map(({ title, drawn, wanted }) => `${title} has ${drawn} of ${wanted}`);
  const warning =
    `There are too few questions for a full exam of ${plan.full}, so this one is shorter` +
    `${plan.minutes ? ", with less time" : ""}. ${short.join("; ")}.`;
  if (plan.questions.length === 0)
    return h(
      "p",
      { class: "notice" },
      "No question here is in a domain that this exam draws from.",
    );
  return [
    factList([
      ["Questions", String(plan.questions.length)],
      ["Time", plan.minutes ? counted(plan.minutes, "minute") : "No limit"],
      ["Pass mark", plan.pass === undefined ? "Not stated" : `${plan.pass}%`],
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
    "Start mock exam",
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
      lacking > 0 &&
        h(
          "p",
          { class: "notice" },
          `Left out, since a mock exam is in one language: ${counted(lacking, "untranslated question")}.`,
        ),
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
        "Language",
        "language",
        languages.map((tag) => [tag, languageName(tag)]),
      ),
    facts,
    h(
      "p",
      {},
      "You can flag questions and return to them. The answers come at the end.",
      exam.minutes ? " The clock keeps running if you leave." : "",
    ),
    h("div", { class: "actions" }, start),
  );
}

/** @param {Mock} mock */
function resumePanel({ id }) {
  const discard = () =>
    confirmStep("Discard this mock exam?", "Its answers will not be scored.", "Discard it", () => {
      // Its time may have run out since, but only another tab can have fixed its result.
      if (!currentMock(id)?.finish) return enter(id);
      store.add({ type: "abandon", mock: id });
      showAgain();
    });
  return h(
    "div",
    { class: "panel" },
    h("p", { class: "lead" }, "You have a mock exam under way."),
    h(
      "div",
      { class: "actions" },
      button("Resume", () => enter(id), "primary"),
      button("Discard", discard),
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
    "Mock exam",
    h("h1", {}, "Mock exam"),
    examTabs(bank, exam, "mock"),
    h("p", { class: "intro", dir: "auto" }, examName(exam)),
    way,
    past,
  );
}
