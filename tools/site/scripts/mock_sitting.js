// A mock exam under way. Every step is stored, so that a reload or another tab can go on with it.

/** @import {Bank, Entry, Mock, Response} from "./types.js" */
import { Card } from "./card.js";
import { button, fill, h, toggle } from "./dom.js";
import { isInOtherLanguage } from "./families.js";
import { loadArticle, preloadArticle } from "./loading.js";
import { stillCounts, stillFits } from "./marking.js";
import { deadline } from "./mock_steps.js";
import { showAgain, showFailure } from "./navigation.js";
import { seeded } from "./random.js";
import { SOUGHT_STAMP, checkRelease, whenCurrent } from "./release.js";
import { confirmStep, showScreen } from "./screen.js";
import { currentMock, store } from "./session.js";
import { clock, listed, sentences } from "./wording.js";
import { figure, say } from "./words.js";

const SECONDS_OF_WARNING = 300;
/** @type {Record<string, string>} By the classes of a button in the map. */
const MAP_LABELS = {
  answered: "map-answered",
  "answered flagged": "map-answered-flagged",
  open: "map-open",
  "open flagged": "map-open-flagged",
  withdrawn: "map-withdrawn",
  "withdrawn flagged": "map-withdrawn-flagged",
};

/**
 * Brings the picks whose key has changed up to the bank of today.
 * @param {Bank} bank
 * @param {Mock} mock
 * @param {(pick: Response, entry: Entry) => string[] | undefined} choiceNow Nothing leaves it as it is.
 */
function renewPicks(bank, mock, choiceNow) {
  for (const pick of mock.picks.values()) {
    const { question, hash, seconds } = pick;
    const entry = bank.entries.get(question);
    const chosen = entry && !stillCounts(pick, entry) && choiceNow(pick, entry);
    if (!chosen) continue;
    const { key, others } = entry;
    store.add({ type: "pick", mock: mock.id, question, hash, chosen, key, others, seconds });
  }
}

class Sitting {
  #bank;
  #mock;
  #signal;
  /** @type {{card: Card, earlierSeconds: number} | undefined} */
  #shown;
  #position = 0;
  #lastMove = 0;
  #timer = h("span", { class: "timer", role: "timer" });
  #warning = h("span", { class: "unseen", role: "status" });
  #map = h("ol");

  /**
   * @param {Bank} bank
   * @param {Mock} mock
   * @param {AbortSignal} signal
   */
  constructor(bank, mock, signal) {
    this.#bank = bank;
    this.#mock = mock;
    this.#signal = signal;
    store.onChange(() => this.#refresh(), signal);
    addEventListener("pagehide", () => this.#recordTime(), { signal });
    this.#tick();
    this.#go(Math.max(0, Math.min(mock.position, mock.questions.length - 1)));
  }

  #tick() {
    if (this.#signal.aborted || !this.#mock.minutes) return;
    const left = (deadline(this.#mock) - Date.now()) / 1000;
    fill(this.#timer, say("time-left", { time: clock(left) }));
    if (left <= SECONDS_OF_WARNING && !this.#warning.textContent) {
      this.#timer.classList.add("urgent");
      fill(this.#warning, say("time-warning"));
    }
    if (left <= 0) this.#refresh();
    setTimeout(() => this.#tick(), 250);
  }

  /** @returns {boolean} Whether the exam is still under way. */
  #refresh() {
    if (this.#signal.aborted) return false;
    const mock = currentMock(this.#mock.id);
    if (!mock || mock.end !== undefined) {
      showAgain();
      return false;
    }
    this.#mock = mock;
    const card = this.#shown?.card;
    if (card) card.chosen = this.#chosen(card.id);
    this.#drawMap();
    return true;
  }

  /**
   * @param {string} id
   * @returns {"answered" | "open" | "changed" | "withdrawn"}
   */
  #stateOf(id) {
    const entry = this.#bank.entries.get(id);
    const pick = this.#mock.picks.get(id);
    if (!entry) return "withdrawn";
    if (!pick?.chosen.length) return "open";
    return stillFits(pick, entry) ? "answered" : "changed";
  }

  /** @param {string} id */
  #chosen(id) {
    return this.#stateOf(id) === "answered" ? (this.#mock.picks.get(id)?.chosen ?? []) : [];
  }

  /** @param {{timeOnly?: true, chosen?: string[]}} [more] */
  #record(more) {
    if (!this.#shown) return;
    const response = this.#shown.card.response(this.#shown.earlierSeconds);
    store.add({ type: "pick", mock: this.#mock.id, ...response, ...more });
  }

  // Only a choice changes an answer, so a tab that has fallen behind can undo nothing.
  #recordTime() {
    this.#record({ timeOnly: true, chosen: [] });
  }

  /** @param {number} position */
  #go(position) {
    const move = ++this.#lastMove;
    const isWanted = () => move === this.#lastMove && this.#refresh();
    checkRelease();
    loadArticle(this.#bank, this.#mock.questions[position].id).then(
      (article) => {
        if (!isWanted()) return;
        const isFirst = !this.#map.isConnected;
        this.#recordTime();
        if (position !== this.#mock.position)
          store.add({ type: "visit", mock: this.#mock.id, position });
        this.#position = position;
        this.#shown = undefined;
        if (this.#refresh()) this.#draw(article, isFirst);
      },
      (error) => isWanted() && showFailure(error, () => this.#go(position)),
    );
  }

  /** @param {boolean} isFirst */
  #noteOnRelease(isFirst) {
    const { questions } = this.#mock;
    const state = this.#stateOf(questions[this.#position].id);
    if (state === "withdrawn") return say("mock-question-gone");
    if (state === "changed") return say("mock-question-changed");
    if (!isFirst) return "";
    const changed = this.#noteOnChanged();
    return SOUGHT_STAMP && !changed ? say("site-updated") : changed;
  }

  #noteOnChanged() {
    const numbers = this.#mock.questions.flatMap(({ id }, position) =>
      this.#stateOf(id) === "changed" ? position + 1 : [],
    );
    return numbers.length > 0
      ? say("mock-questions-changed", {
          numbers: listed(numbers.map(figure)),
          count: numbers.length,
        })
      : "";
  }

  /**
   * @param {HTMLElement | undefined} article
   * @param {boolean} isFirst
   */
  #draw(article, isFirst) {
    const mock = this.#mock;
    const position = this.#position;
    const question = mock.questions[position].id;
    if (article) {
      const card = new Card(article, seeded(mock.seed + position));
      card.removeHint();
      card.chosen = this.#chosen(question);
      this.#shown = { card, earlierSeconds: mock.picks.get(question)?.seconds ?? 0 };
      article.addEventListener("change", () => {
        this.#record();
        this.#refresh();
      });
    }
    const flag = toggle(say("flag-question"), mock.marked.has(question), (on) => {
      store.add({ type: "mark", mock: mock.id, question, on });
      this.#refresh();
    });
    const isLast = position + 1 === mock.questions.length;
    if (!isLast) preloadArticle(this.#bank, mock.questions[position + 1].id);
    const title = say("question-number", { number: position + 1, total: mock.questions.length });
    const note = this.#noteOnRelease(isFirst);
    showScreen(
      title,
      h(
        "div",
        { class: "toolbar sticky" },
        h("h1", {}, title),
        Boolean(mock.minutes) && this.#timer,
        this.#warning,
      ),
      note && h("p", { class: "notice" }, note),
      isFirst &&
        isInOtherLanguage(this.#bank, this.#bank.entries.get(question)) &&
        h("p", { class: "notice" }, say("mock-keeps-language")),
      article,
      h(
        "div",
        { class: "actions" },
        position > 0 && button(say("mock-previous"), () => this.#go(position - 1)),
        !isLast && button(say("mock-next"), () => this.#go(position + 1), "primary"),
        flag,
        button(say("finish-mock"), () => this.#askToFinish(), isLast ? "primary" : "quiet"),
      ),
      h(
        "nav",
        { class: "question-map", "aria-label": say("map-label") },
        this.#map,
        h("p", { class: "small" }, say("map-legend")),
      ),
    );
  }

  #drawMap() {
    const mock = this.#mock;
    const items = mock.questions.map(({ id }, position) => {
      const states = [
        this.#stateOf(id).replace("changed", "open"),
        ...(mock.marked.has(id) ? ["flagged"] : []),
      ];
      const attributes = {
        type: "button",
        class: states.join(" "),
        "aria-label": say(MAP_LABELS[states.join(" ")], { number: position + 1 }),
        "aria-current": position === this.#position && "step",
        onclick: () => this.#go(position),
      };
      return h("li", {}, h("button", attributes, figure(position + 1)));
    });
    // A button that is replaced under the finger or the keyboard loses its tap or its focus.
    items.forEach((item, position) => {
      const drawn = this.#map.children[position];
      if (!drawn) this.#map.append(item);
      else if (!drawn.isEqualNode(item)) drawn.replaceWith(item);
    });
  }

  #askToFinish() {
    const { questions, marked } = this.#mock;
    const open = questions.filter(({ id }) => ["open", "changed"].includes(this.#stateOf(id)));
    const detail = [
      open.length > 0
        ? say("finish-unanswered", { count: open.length })
        : say("finish-all-answered"),
      this.#noteOnChanged(),
      marked.size > 0 ? say("finish-flagged", { count: marked.size }) : "",
    ];
    const finish = () => {
      if (!this.#refresh()) return;
      // What was opened again and left so is a blank like any other.
      renewPicks(this.#bank, this.#mock, () => []);
      this.#recordTime();
      if (this.#refresh() && this.#mock.finish) store.add(this.#mock.finish);
      this.#refresh();
    };
    // A question that is still loading must not take the place of the dialog.
    ++this.#lastMove;
    confirmStep(say("finish-question"), sentences(...detail), say("finish-confirm"), () => {
      checkRelease();
      whenCurrent(finish);
    });
    checkRelease();
  }
}

/**
 * @param {Bank} bank
 * @param {Mock} mock
 * @param {AbortSignal} signal
 */
export function sitMock(bank, mock, signal) {
  // The learner has seen no key yet. So where it has only moved among the same options, the choice
  // stands.
  renewPicks(bank, mock, ({ hash, key, chosen }, entry) =>
    hash.startsWith(entry.hash) && key.length === entry.key.length ? chosen : undefined,
  );
  new Sitting(bank, mock, signal);
}
