// Saving, restoring and erasing progress, and the responses for whoever keeps the bank.

/** @import {Bank, Progress, ProgressFile} from "./types.js" */
import { button, download, fill, h } from "./dom.js";
import { Refusal, readProgress } from "./events.js";
import { forgetRounds } from "./rounds.js";
import { confirmStep } from "./screen.js";
import { currentProgress, saveProgress, store, thisSite } from "./session.js";
import { sentences } from "./wording.js";
import { say } from "./words.js";

/**
 * No cell needs quoting: each is an id, a number or a time.
 * @param {Progress} progress
 */
function responsesCsv({ learners: [learner, ...others], all }) {
  const rows = all.map(({ question, hash, chosen, seconds, time }) =>
    [learner, question, hash, chosen.join("|"), seconds, new Date(time).toISOString()].join(","),
  );
  const [name, cell] = others.length > 0 ? [",same_learner", `,${others.join("|")}`] : ["", ""];
  const lines = [
    `learner,question,hash,chosen,seconds,time${name}`,
    ...rows.map((row) => row + cell),
  ];
  return [...lines, ""].join("\r\n");
}

/**
 * Unlike `text()`, this heeds the mark with which an editor starts a file in UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * @param {Bank} bank
 * @param {ProgressFile} file
 * @returns {string} Why the file seems to be another site's, if it does.
 */
function doubtAbout(bank, { site, events }) {
  const responses = events.filter((event) => "key" in event);
  const known = responses.filter(({ question, key, others }) => {
    const entry = bank.entries.get(question);
    return [entry?.key, entry?.others].flat().some((id = "") => [...key, ...others].includes(id));
  });
  /** @param {{question: string}[]} some */
  const count = (some) => new Set(some.map(({ question }) => question)).size;
  const here = thisSite();
  const isNamedOther = site !== undefined && (site.name !== here.name || site.title !== here.title);
  if (!isNamedOther && count(known) * 2 >= count(responses)) return "";
  return sentences(
    isNamedOther &&
      say(site.name ? "restore-saved-by-at" : "restore-saved-by", {
        title: site.title,
        address: site.name,
      }),
    say("restore-overlap", { known: count(known), count: count(responses) }),
  );
}

/**
 * @param {Bank} bank
 * @param {ProgressFile} file
 * @returns {Promise<string>} What to tell the learner.
 */
async function restore(bank, { events }) {
  const before = currentProgress(bank);
  if (!(await store.restore(events))) return say("restored-nothing");
  const after = currentProgress(bank);
  const added = after.all.length - before.all.length;
  const idle = Math.min(added, added - (after.answers.length - before.answers.length));
  const hasNewSitting = after.mocks.some(
    ({ id, end }) => end === undefined && !before.mocks.some((mock) => mock.id === id),
  );
  return sentences(
    say(added > 0 ? "restored-answers" : "restored-file", { count: added }),
    idle > 0 && say("restored-not-counted", { count: idle }),
    hasNewSitting && say("restored-mock"),
  );
}

/** @param {Bank} bank */
export function dataPanel(bank) {
  const status = h("p", { role: "status", class: "nudge" });
  /** @param {string} message The charts above may just have grown by several screens. */
  const tell = (message) => {
    fill(status, message).scrollIntoView({ block: "center" });
  };

  /** @param {File} picked */
  const take = async (picked) => {
    /** @param {Error} error */
    const refuse = (error) =>
      tell(
        say(error instanceof Refusal ? error.message : "not-restored-unreadable", {
          file: picked.name,
        }),
      );
    const file = await textOf(picked).then(readProgress).catch(refuse);
    if (!file) return;
    const add = () => restore(bank, file).then(tell, refuse);
    const doubt = doubtAbout(bank, file);
    if (!doubt) return add();
    const detail = sentences(doubt, say("restore-warning"));
    confirmStep(say("restore-question"), detail, say("restore-confirm"), add);
  };
  const picker = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: () => {
      const [picked] = picker.files ?? [];
      fill(status);
      if (picked) take(picked).finally(() => (picker.value = ""));
    },
  });
  const erase = () =>
    confirmStep(say("erase-question"), say("erase-warning"), say("erase-confirm"), async () => {
      await store.erase();
      forgetRounds();
      tell(say("erase-done"));
    });
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, say("data-heading")),
    h("p", { class: "small" }, say("data-note")),
    h(
      "div",
      { class: "actions" },
      button(say("save-file"), saveProgress),
      button(say("restore-file"), () => picker.click()),
      button(say("download-responses"), () =>
        download("responses.csv", "text/csv", responsesCsv(currentProgress(bank))),
      ),
      button(say("erase-progress"), erase, "quiet"),
      picker,
    ),
    status,
  );
}
