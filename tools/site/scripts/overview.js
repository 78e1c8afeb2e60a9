// Adds the learner's progress to the home, exam and domain pages.

/** @import {Bank, Progress} from "./types.js" */
import { bar } from "./charts.js";
import { all, fill, h } from "./dom.js";
import { dueNote } from "./due_note.js";
import { readinessPanel } from "./readiness_panel.js";
import { entriesOf } from "./selection.js";
import { currentProgress, keepCurrent } from "./session.js";
import { outcomeBadge } from "./widgets.js";
import { say } from "./words.js";

/**
 * @param {HTMLElement} cell
 * @param {Bank} bank
 * @param {Progress} progress
 */
function fillProgress(cell, bank, { attempts }) {
  const entries = entriesOf(bank, { exam: cell.dataset.exam, domain: cell.dataset.domain });
  const latest = entries.flatMap(({ id }) => attempts.get(id)?.at(-1) ?? []);
  const right = latest.filter((answer) => answer.right).length;
  if (entries.length === 0) return;
  fill(
    cell,
    bar(right / entries.length, latest.length / entries.length),
    h(
      "span",
      { class: "small" },
      latest.length > 0
        ? say("domain-progress", { count: latest.length, right })
        : say("domain-not-started"),
    ),
  );
}

/**
 * @param {Bank} bank
 * @param {AbortSignal} signal
 */
export function showOverview(bank, signal) {
  keepCurrent(() => {
    const progress = currentProgress(bank);
    for (const cell of all(document, "[data-domain]")) fillProgress(cell, bank, progress);
    for (const slot of all(document, "[data-readiness]")) {
      const exam = bank.exams.find(({ code }) => code === slot.dataset.readiness);
      fill(slot, exam && readinessPanel(bank, exam, progress));
    }
    for (const slot of all(document, "[data-result]")) {
      const last = progress.attempts.get(slot.dataset.result ?? "")?.at(-1);
      fill(slot, last && outcomeBadge(last.right ? "right" : "wrong"));
    }
    for (const slot of all(document, "[data-due]"))
      fill(slot, dueNote(bank, slot.dataset.due, progress));
  }, signal);
}
