// What the page shows as a whole.

/** @import {Child} from "./dom.js" */
import { clearAlert } from "./alerts.js";
import { button, fill, h, one } from "./dom.js";
import { coverLastTap } from "./double_taps.js";
import { say } from "./words.js";

/**
 * Starts a new screen, and takes the keyboard there.
 * @param {string} title
 * @param {(Child | Child[])[]} children Among them an h1.
 */
export function showScreen(title, ...children) {
  const main = one(document, "main");
  const isFirst = main.dataset.shown === undefined;
  main.dataset.shown = "";
  fill(main, ...children);
  clearAlert("loading");
  document.title = `${title} · ${one(document, ".brand").textContent}`;
  const heading = one(main, "h1");
  heading.tabIndex = -1;
  if (!isFirst) heading.focus();
  scrollTo(0, 0);
  coverLastTap();
}

export function showWaiting() {
  fill(one(document, "main"), h("p", { class: "intro" }, say("loading-note")));
}

/**
 * Asks before a step that cannot be undone.
 * @param {string} question
 * @param {string} detail
 * @param {string} action
 * @param {() => void} act
 */
export function confirmStep(question, detail, action, act) {
  const dialog = h(
    "dialog",
    { "aria-labelledby": "dialog-title", onclose: () => dialog.remove() },
    h("h2", { id: "dialog-title" }, question),
    h("p", {}, detail),
  );
  const agree = () => {
    dialog.close();
    act();
  };
  const cancel = button(say("go-back"), () => dialog.close());
  dialog.append(h("div", { class: "actions" }, cancel, button(action, agree, "primary")));
  one(document, "main").append(dialog);
  dialog.showModal();
}
