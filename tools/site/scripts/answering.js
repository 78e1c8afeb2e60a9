// One question with feedback at once, on its own page or in a practice round.

/** @import {Card} from "./card.js" */
/** @import {Mode, Response} from "./types.js" */
import { button, fill, h, one } from "./dom.js";
import { coverLastTap } from "./double_taps.js";
import { checkRelease, whenCurrent } from "./release.js";
import { store } from "./session.js";
import { flagToggle } from "./widgets.js";
import { say } from "./words.js";

/**
 * @param {Card} card With the learner's choice.
 * @param {{label: string, act: () => void}} [next]
 */
export function showFeedback(card, next) {
  const verdict = card.reveal();
  const actions = h("div", { class: "actions" });
  verdict.before(actions);
  fill(actions, verdict, next && button(next.label, next.act, "primary"), flagToggle(card.id));
  // The same step again spares the way back up after a long breakdown.
  if (next) card.article.append(h("div", { class: "actions" }, button(next.label, next.act)));
  verdict.focus();
}

/**
 * @param {Card} card
 * @param {Mode} mode
 * @param {(response: Response) => void} [done] Shows the feedback.
 */
export function offerAnswering(card, mode, done = () => showFeedback(card)) {
  const prompt = h("p", { class: "nudge", role: "status" });
  const wanted = card.key.length;

  /** @param {Response} response */
  const handIn = (response) => {
    checkRelease();
    whenCurrent(() => {
      if (card.isRevealed || !card.article.isConnected) return;
      const isAnswer = response.chosen.length > 0;
      store.add(
        isAnswer
          ? { type: "answer", mode, ...response }
          : { type: "reveal", question: card.id, mode },
      );
      card.chosen = response.chosen;
      prompt.remove();
      actions.remove();
      done(response);
      coverLastTap();
    });
  };
  /** @param {number} fewest */
  const check = (fewest) => {
    if (card.chosen.length >= fewest) return handIn(card.response());
    fill(prompt, say("choose-first", { count: wanted }));
  };
  const actions = h(
    "div",
    { class: "actions" },
    button(say("check-answer"), () => check(1), "primary"),
    button(say("show-answer"), () => handIn({ ...card.response(), chosen: [] })),
    flagToggle(card.id),
  );

  const choices = one(card.article, ".choices");
  choices.addEventListener("change", () => fill(prompt));
  choices.addEventListener("keydown", ({ key, target, repeat }) => {
    if (key !== "Enter" || repeat || !(target instanceof HTMLInputElement)) return;
    // Many people press Enter to tick a box.
    if (target.type === "checkbox" && !target.checked) target.click();
    else check(wanted);
  });
  card.article.append(prompt, actions);
}
