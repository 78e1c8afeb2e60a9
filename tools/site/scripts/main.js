// Starts what the page needs. qexport joins this module and those it imports into one script.

/** @import {Bank} from "./types.js" */
import { showAlert } from "./alerts.js";
import { all, h } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double_taps.js";
import { settleLanguage, speakAsChosen } from "./language.js";
import { loadBank } from "./loading.js";
import { showMock } from "./mock_start.js";
import { startNavigation } from "./navigation.js";
import { showOverview } from "./overview.js";
import { showPractice } from "./practice_setup.js";
import { showProgress } from "./progress_screen.js";
import { showQuestionPage } from "./question_page.js";
import { IS_OWN_SCRIPT, checkRelease, whenCurrent } from "./release.js";
import { showScreen, showWaiting } from "./screen.js";
import { showSearch } from "./search.js";
import { knowFamilies, store } from "./session.js";
import { say } from "./words.js";

/** @type {Map<string, (bank: Bank, query: URLSearchParams, signal: AbortSignal) => unknown>} */
const VIEWS = new Map([
  ["practice", showPractice],
  ["mock", showMock],
  ["progress", showProgress],
  ["search", showSearch],
]);

const { page } = document.body.dataset;
const opened = store.open();

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
async function show(query, signal) {
  if (page === "study") showWaiting();
  checkRelease();
  const [bank] = await Promise.all([loadBank(), opened]);
  await new Promise((resolve) => whenCurrent(() => resolve(undefined)));
  if (signal.aborted) return;
  knowFamilies(bank);
  if (page !== "study") return showOverview(bank, signal);
  if (bank.entries.size === 0)
    return showScreen(say("no-questions-title"), h("h1", {}, say("no-questions-heading")));
  const view = [...VIEWS.keys()].find((name) => name === query.get("view")) ?? "practice";
  for (const link of all(document, "header [data-view]")) {
    if (link.dataset.view === view) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  await VIEWS.get(view)?.(bank, query, signal);
}

document.addEventListener("visibilitychange", () => document.hidden || checkRelease());
guardAgainstDoubleTaps();
if (!IS_OWN_SCRIPT) {
  checkRelease();
  whenCurrent(() => showAlert("loading", say("site-updating")));
} else if (page === "question") {
  settleLanguage();
  checkRelease();
  showQuestionPage(Promise.all([opened, speakAsChosen()]));
} else if (settleLanguage()) {
  startNavigation(show);
}
