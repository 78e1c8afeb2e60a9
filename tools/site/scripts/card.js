// Makes a question's article respond. The same article serves its page, practice and mock exams.

/** @import {Response} from "./types.js" */
/** @import {Random} from "./random.js" */
import { all, fill, h, one } from "./dom.js";
import { isRight } from "./marking.js";
import { shuffled } from "./random.js";
import { typeset } from "./typesetting.js";
import { say, sayAgain } from "./words.js";

// Beyond this the learner was probably away.
const MOST_SECONDS = 600;

export class Card {
  #solution;
  #shownAt = performance.now();

  /**
   * @param {HTMLElement} article
   * @param {Random} [random] Shuffles the options, if the question allows that.
   */
  constructor(article, random) {
    this.article = article;
    this.id = article.dataset.id ?? "";
    this.#solution = one(article, ".solution");
    this.key = all(this.#solution, ".key [data-option]").map((item) => item.dataset.option ?? "");
    if (random && article.dataset.shuffle !== undefined) this.#shuffle(random);
    typeset(article);
    this.#solution.remove();
  }

  /** @returns {HTMLInputElement[]} */
  get inputs() {
    return [...this.article.querySelectorAll("input")];
  }

  get isRevealed() {
    return this.article.classList.contains("revealed");
  }

  /** @returns {string[]} */
  get chosen() {
    return this.inputs.filter(({ checked }) => checked).map(({ value }) => value);
  }

  set chosen(ids) {
    for (const input of this.inputs) input.checked = ids.includes(input.value);
  }

  /**
   * @param {number} [earlierSeconds]
   * @returns {Response}
   */
  response(earlierSeconds = 0) {
    const seconds = Math.min((performance.now() - this.#shownAt) / 1000, MOST_SECONDS);
    const ids = this.inputs.map(({ value }) => value);
    return {
      question: this.id,
      hash: this.article.dataset.hash ?? "",
      chosen: this.chosen.sort(),
      key: [...this.key].sort(),
      others: ids.filter((id) => !this.key.includes(id)).sort(),
      seconds: Math.round((earlierSeconds + seconds) * 10) / 10,
    };
  }

  removeHint() {
    this.article.querySelector(".hint")?.remove();
  }

  /**
   * Locks the choices, and shows the key and the breakdown.
   * @returns {HTMLElement} The verdict, which can take the focus.
   */
  reveal() {
    const { chosen } = this;
    for (const input of this.inputs) {
      const isKey = this.key.includes(input.value);
      const row = /** @type {HTMLElement} */ (input.parentElement);
      input.disabled = true;
      if (!isKey && !input.checked) continue;
      const mark = isKey
        ? input.checked
          ? "mark-chosen-right"
          : "mark-not-chosen"
        : "mark-chosen-wrong";
      row.classList.add(isKey ? "right" : "wrong");
      row.append(h("span", { class: "mark" }, say(mark)));
    }
    const outcome = chosen.length === 0 ? "" : isRight(this.response()) ? "right" : "wrong";
    const word = { right: "verdict-right", wrong: "verdict-wrong", "": "verdict-unanswered" }[
      outcome
    ];
    const verdict = h("p", { class: `verdict ${outcome}`, tabindex: -1 }, say(word));
    this.removeHint();
    this.article.classList.add("revealed");
    this.article.append(verdict, one(this.#solution, ".solution-body"));
    sayAgain(this.article);
    return verdict;
  }

  /** @param {Random} random */
  #shuffle(random) {
    const rows = all(this.article, ".choice");
    const loose = shuffled(
      rows.filter((row) => row.dataset.pin === undefined),
      random,
    );
    const order = rows.flatMap((row) =>
      row.dataset.pin === undefined ? (loose.pop() ?? []) : row,
    );
    order.forEach((row, position) => {
      const twins = all(this.article, `[data-option="${row.dataset.option}"]`);
      for (const twin of twins) {
        twin.parentElement?.append(twin);
        fill(one(twin, ".letter"), String.fromCharCode(65 + position));
      }
    });
  }
}
