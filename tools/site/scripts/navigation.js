// The address says which screen of study.html is on show, so that Back and a reload return to it.

import { clearAlert, hasAlert, showAlert } from "./alerts.js";
import { button } from "./dom.js";
import { LoadError, studyLink } from "./loading.js";
import { checkRelease, whenCurrent } from "./release.js";
import { say } from "./words.js";

/** @type {(query: URLSearchParams, signal: AbortSignal) => Promise<unknown>} */
let show = () => Promise.resolve();
let shown = new AbortController();
let shownQuery = "";
let retry = () => {};

/** Only one screen is alive at a time: the signal tells the one before to stop. */
export function showAgain() {
  shown.abort();
  shown = new AbortController();
  shownQuery = location.search;
  const { signal } = shown;
  show(new URLSearchParams(shownQuery), signal).catch(
    (error) => signal.aborted || showFailure(error),
  );
}

/** @param {typeof show} showAddress */
export function startNavigation(showAddress) {
  show = showAddress;
  addEventListener("popstate", () => location.search === shownQuery || showAgain());
  addEventListener("online", () => hasAlert("loading") && retry());
  showAgain();
}

/** @param {Record<string, string | undefined>} query */
export function goTo(query) {
  history.pushState(null, "", studyLink(query));
  showAgain();
}

/** @param {Record<string, string | undefined>} query What the screen on show has come to hold. */
export function setAddress(query) {
  history.replaceState(null, "", studyLink(query));
  shownQuery = location.search;
}

/**
 * @param {unknown} error
 * @param {() => void} [again]
 */
export function showFailure(error, again = showAgain) {
  const { signal } = shown;
  retry = () => {
    clearAlert("loading");
    again();
  };
  checkRelease({ lacksFile: error instanceof LoadError });
  const message = error instanceof Error ? error.message : String(error);
  whenCurrent(
    () => signal.aborted || showAlert("loading", message, button(say("try-again"), retry)),
  );
}
