// A question on its own page.

/** @import {Kin} from "./types.js" */
import { offerAnswering } from "./answering.js";
import { Card } from "./card.js";
import { fill, h, one } from "./dom.js";
import { currentProgress, keepCurrent, knowFamilies } from "./session.js";
import { outcomeBadge } from "./widgets.js";
import { shortDate } from "./wording.js";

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
    return [`Your last try, on ${shortDate(last.time)}: `, outcomeBadge(outcome)];
  }
  const isChanged = all.some(({ question }) => kin.entries.has(question));
  return isChanged && "This question has changed since you answered it.";
}

/** @param {Promise<unknown>} opened The stored progress. */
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
