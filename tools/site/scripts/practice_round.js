// A round of questions, each with its feedback, and the summary after it.

/** @import {Round} from "./rounds.js" */
/** @import {Bank} from "./types.js" */
import { offerAnswering, showFeedback } from "./answering.js";
import { Card } from "./card.js";
import { bar } from "./charts.js";
import { button, h } from "./dom.js";
import { dueNote } from "./due_note.js";
import { loadArticle, preloadArticle, questionLink, studyLink } from "./loading.js";
import { outcomeOf, stillFits } from "./marking.js";
import { goTo, setAddress, showAgain, showFailure } from "./navigation.js";
import { seeded } from "./random.js";
import { SOUGHT_STAMP } from "./release.js";
import { saveRound, startRound } from "./rounds.js";
import { showScreen } from "./screen.js";
import { currentProgress, store } from "./session.js";
import { nameOf, outcomeBadge, translationNotice } from "./widgets.js";
import { say } from "./words.js";

/**
 * @param {Bank} bank
 * @param {Round} round
 */
function summaryOf(bank, round) {
  const results = round.questions
    .filter(({ response }) => response)
    .map(({ id, response }) => ({ id, outcome: outcomeOf(response, bank.entries.get(id)) }));
  const scored = results.filter(({ outcome }) => outcome !== "void");
  const missed = scored.filter(({ outcome }) => outcome !== "right").map(({ id }) => id);
  const rows = results.map(({ id, outcome }) => {
    const name = nameOf(bank, id);
    const link = bank.entries.has(id) ? h("a", { href: questionLink(id) }, name) : name;
    return h("li", {}, link, outcomeBadge(outcome));
  });
  return [
    h("h1", {}, say("round-complete")),
    h(
      "div",
      { class: "panel" },
      h(
        "p",
        { class: "score" },
        say("round-score", { right: scored.length - missed.length, count: scored.length }),
      ),
      dueNote(bank, round.form.exam, currentProgress(bank)),
      h(
        "div",
        { class: "actions" },
        button(say("another-round"), () => goTo(round.form), "primary"),
        missed.length > 0 &&
          button(say("retry-missed"), () => startRound(missed, "review", round.form)),
        h(
          "a",
          { class: "button quiet", href: studyLink({ view: "progress" }) },
          say("see-progress"),
        ),
      ),
    ),
    h("ol", { class: "question-list" }, rows),
  ];
}

/**
 * @param {Bank} bank
 * @param {Round} round
 * @param {AbortSignal} signal
 */
export function playRound(bank, round, signal) {
  const { questions } = round;
  const present = questions.filter(({ id }) => bank.entries.has(id));
  let lastAsked = 0;

  const end = () => {
    ++lastAsked;
    saveRound({ ...round, position: questions.length });
    if (questions.some(({ response }) => response)) {
      return showScreen(say("round-complete"), summaryOf(bank, round));
    }
    setAddress(round.form);
    showAgain();
  };

  /**
   * @param {number} position
   * @param {HTMLElement} article
   */
  const draw = (position, article) => {
    const question = questions[position];
    const number = present.indexOf(question) + 1;
    const card = new Card(article, seeded(round.seed + position));
    const title = say("question-number", { number, total: present.length });
    const next = {
      label: say(number === present.length ? "see-results" : "next-question"),
      act: () => ask(position + 1),
    };
    showScreen(
      title,
      h("div", { class: "toolbar" }, h("h1", {}, title), button(say("end-round"), end, "quiet")),
      bar((number - 1) / present.length),
      SOUGHT_STAMP && lastAsked === 1 && h("p", { class: "notice" }, say("site-updated")),
      translationNotice(bank, question.id),
      article,
    );
    if (number < present.length) preloadArticle(bank, present[number].id);
    if (question.response && stillFits(question.response, bank.entries.get(question.id))) {
      card.chosen = question.response.chosen;
      store.add({ type: "reveal", question: question.id });
      return showFeedback(card, next);
    }
    card.chosen = question.ticked ?? [];
    article.addEventListener("change", () => {
      question.ticked = card.chosen;
      saveRound(round);
    });
    offerAnswering(card, round.mode, (response) => {
      question.response = response;
      saveRound(round);
      showFeedback(card, next);
    });
  };

  /** @param {number} from */
  const ask = (from) => {
    const position = questions.findIndex((one, at) => at >= from && present.includes(one));
    if (position < 0) return end();
    const asked = ++lastAsked;
    const isWanted = () => asked === lastAsked && !signal.aborted;
    loadArticle(bank, questions[position].id).then(
      (article) => {
        if (!isWanted() || !article) return;
        round.position = position;
        saveRound(round);
        draw(position, article);
      },
      (error) => isWanted() && showFailure(error, () => ask(position)),
    );
  };
  ask(round.position);
}
