// The learner's progress on this site, and the warnings about keeping it.

/** @import {Kin} from "./types.js" */
import { clearAlert, hasAlert, showAlert } from "./alerts.js";
import { button, download, one } from "./dom.js";
import { writeProgress } from "./events.js";
import { membersOf } from "./families.js";
import { ROOT, SITE } from "./loading.js";
import { mockOf, stepsIn } from "./mock_steps.js";
import { flagsIn, progressOf } from "./progress.js";
import { Store } from "./store.js";
import { say } from "./words.js";

const TROUBLES = { full: "storage-full", damaged: "storage-damaged" };

export const store = new Store(SITE, (trouble, isThere) => {
  if (!isThere) return clearAlert(trouble);
  if (hasAlert(trouble)) return;
  const action =
    trouble === "full"
      ? button(say("storage-save"), saveProgress)
      : button(say("close-message"), () => clearAlert(trouble));
  showAlert(trouble, say(TROUBLES[trouble]), action);
});

/** How a saved file names this site. A folder's path would give the learner's own name away. */
export function thisSite() {
  const address = ROOT.protocol === "file:" ? "" : ROOT.hostname + ROOT.pathname;
  const brand = one(document, ".brand");
  return {
    name: document.documentElement.dataset.site || address,
    title: brand.dataset.title ?? brand.textContent ?? "",
  };
}

let savedEvents = 0;

export function saveProgress() {
  const events = store.events();
  savedEvents = events.length;
  const day = new Date().toISOString().slice(0, 10);
  download(`progress-${day}.json`, "application/json", writeProgress(events, thisSite()));
}

addEventListener("beforeunload", (event) => {
  if (store.hasUnsaved() && store.events().length > savedEvents) event.preventDefault();
});

/** @param {Kin} bank */
export function currentProgress(bank) {
  return progressOf(store.events(), bank, Date.now());
}

/** @param {string} id */
export function currentMock(id) {
  return mockOf(stepsIn(store.events()).get(id) ?? [], Date.now());
}

/**
 * Draws now, and again when another tab or the Back button may have changed the progress.
 * @param {() => void} draw
 * @param {AbortSignal} [signal]
 */
export function keepCurrent(draw, signal) {
  draw();
  store.onChange(draw, signal);
}

/** @type {Kin} */
let families = { entries: new Map() };

/** @param {Kin} bank Says which questions share a flag. */
export function knowFamilies(bank) {
  families = bank;
}

/** @param {string} id */
function flaggedMembers(id) {
  const flags = flagsIn(store.events());
  return membersOf(families, id).filter((member) => flags.get(member)?.on);
}

/** @param {string} id */
export function isFlagged(id) {
  return flaggedMembers(id).length > 0;
}

/**
 * @param {string} id
 * @param {boolean} on
 */
export function setFlag(id, on) {
  for (const question of new Set([id, ...(on ? [] : flaggedMembers(id))])) {
    store.add({ type: "flag", question, on });
  }
}
