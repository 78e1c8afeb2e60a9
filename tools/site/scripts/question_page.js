// A question on its own page.

/** @import {Kin} from "./types.js" */
import { offerAnswering } from "./answering.js";
import { Card } from "./card.js";
import { fill, h, one } from "./dom.js";
import { currentProgress, keepCurrent, knowFamilies } from "./session.js";
import { outcomeBadge } from "./widgets.js";
import { shortDate } from "./wording.js";
import { say, sayWith } from "./words.js";

/**
 * @param {Card} card
 * @returns {Kin} Its family alone.
 */
function kinOf({ id, key }) {
  const json = document.querySelector("script#family")?.textContent;
  /** @type {Record<string, string[]>} */
  const keys = json ? JSON.parse(json) : { [id]: key };
  const family = Object.keys(keys);
  return { entries: new Map(family.map((member) => [member, { key: keys[member], family }])) };
}

/**
 * It does not say which option was chosen, so that the question can be tried again.
 * @param {Kin} kin
 * @param {string} id
 */
function lastResult(kin, id) {
  const { all, attempts } = currentProgress(kin);
  const last = attempts.get(id)?.at(-1);
  if (last) {
    const outcome = last.right ? "right" : "chosen" in last ? "wrong" : "unanswered";
    return sayWith("last-try", { date: shortDate(last.time), outcome: outcomeBadge(outcome) });
  }
  const isChanged = all.some(({ question }) => kin.entries.has(question));
  return isChanged && say("question-changed");
}

/** @param {Promise<unknown>} opened The stored progress, and the words. */
export async function showQuestionPage(opened) {
  const card = new Card(one(document, "article"));
  const note = h("p", { class: "small earlier" });
  card.article.before(note);
  const kin = kinOf(card);
  knowFamilies(kin);
  await opened;
  offerAnswering(card, "page");
  keepCurrent(() => card.isRevealed || fill(note, lastResult(kin, card.id)));
}
