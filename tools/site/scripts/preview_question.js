// The preview's open question or file, with its findings.

/** @import {Child} from "./dom.js" */
/** @import {Finding, Open, Question} from "./preview_types.js" */
import { Card } from "./card.js";
import { all, fill, h } from "./dom.js";
import { SEVERITIES, badge, linkTo, part, redraw } from "./preview_parts.js";

/** @param {Finding} finding */
function findingItem({ severity, rule, line, message, excerpt, help, related, isFixable }) {
  return h(
    "li",
    { class: `finding ${severity}` },
    h("p", { class: "small" }, badge(severity, severity), ` ${rule} · line ${line}`),
    h("p", {}, message),
    excerpt.trim() && h("p", { class: "quoted" }, excerpt.trim()),
    related.map(({ file, path, line, message }) => {
      const place = `${path}:${line}`;
      return h("p", {}, `${message}: `, file ? linkTo({ file, line, serial: 0 }, place) : place);
    }),
    help && h("p", { class: "small" }, `Help: ${help}`),
    isFixable && h("p", { class: "small" }, h("code", {}, "qlint --fix"), " can mend this."),
  );
}

/**
 * @param {string} title
 * @param {Finding[]} findings
 */
function findingList(title, findings) {
  const items = SEVERITIES.flatMap((kind) =>
    findings.filter(({ severity }) => severity === kind),
  ).map(findingItem);
  return items.length > 0 && [h("h2", {}, `${title} (${items.length})`), h("ul", {}, items)];
}

/**
 * Only for what the site's code has rendered, escaping all text.
 * @param {string} html
 */
function rendered(html) {
  const holder = h("div");
  holder.innerHTML = html;
  // In an editor's frame there would be no way back.
  for (const link of all(holder, "a")) link.setAttribute("target", "_blank");
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/** @type {{serial: number, card: Card} | undefined} */
let shown;

/**
 * @param {string} html
 * @param {number} serial
 * @param {boolean} withAnswer
 */
function articleOf(html, serial, withAnswer) {
  const before = shown?.serial === serial ? shown.card : undefined;
  const card = new Card(rendered(html));
  shown = { serial, card };
  card.chosen = before?.chosen ?? [];
  if (before?.article.querySelector(".hint[open]")) {
    card.article.querySelector(".hint")?.setAttribute("open", "");
  }
  if (withAnswer) {
    const verdict = card.reveal();
    if (card.chosen.length === 0) verdict.remove();
  }
  return card.article;
}

/**
 * @param {Open} open
 * @param {Question | undefined} question
 */
function headingOf({ path, line }, question) {
  if (!question) return [h("h1", { class: "question-title" }, path)];
  const { title, exam, domain, status } = question;
  const topic = [exam, domain].filter(Boolean).join(" · ");
  return [
    h("p", { class: "eyebrow" }, h("bdi", {}, `${path}:${line}`)),
    h(
      "h1",
      { class: "question-title", dir: "auto" },
      `${title || topic || "Question"} `,
      status !== "published" && badge(status),
    ),
  ];
}

/**
 * @param {Open} open
 * @param {boolean} withAnswer
 */
export function showOpen(open, withAnswer) {
  const { question, serial, findings, fileFindings = [] } = open;
  fill(part("heading"), headingOf(open, question));
  part("findings").hidden = false;
  redraw(part("findings"), [findings, fileFindings], () => [
    findingList("Findings", findings),
    findingList("Elsewhere in this file", fileFindings),
    findings.length + fileFindings.length === 0 && h("p", { class: "small" }, "No findings."),
  ]);
  showQuestion(question, serial, withAnswer);
}

/**
 * @param {Question} [question]
 * @param {number} [serial]
 * @param {boolean} [withAnswer]
 */
function showQuestion(question, serial = 0, withAnswer = false) {
  const { article, details } = question ?? {};
  redraw(part("article"), [article, serial, withAnswer], () => [
    article && articleOf(article, serial, withAnswer),
  ]);
  part("about").hidden = !details;
  redraw(part("about"), details, () => [
    h("h2", {}, "About this question"),
    details && rendered(details),
  ]);
}

/**
 * In place of a question.
 * @param {string} title
 * @param {Child[]} children
 */
export function showMessage(title, ...children) {
  fill(part("heading"), h("h1", { class: "question-title" }, title), children);
  part("findings").hidden = true;
  showQuestion();
}
