/** @import {Bank} from "./types.js" */
import { analytics } from "./analytics.js";
import { dataPanel } from "./data_panel.js";
import { fill, h } from "./dom.js";
import { dueNote } from "./due_note.js";
import { studyLink } from "./loading.js";
import { mockHistory } from "./mock_results.js";
import { readinessPanel } from "./readiness_panel.js";
import { showScreen } from "./screen.js";
import { entriesOf } from "./selection.js";
import { currentProgress, keepCurrent } from "./session.js";
import { examTabs } from "./widgets.js";
import { examName } from "./wording.js";
import { say, sayWith } from "./words.js";

/**
 * @param {Bank} bank
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export function showProgress(bank, query, signal) {
  const content = h("div");
  const draw = () => {
    const progress = currentProgress(bank);
    const lastStudied = bank.entries.get(progress.answers.at(-1)?.question ?? "")?.places[0].exam;
    const exam =
      bank.exams.find(({ code }) => code === (query.get("exam") ?? lastStudied)) ?? bank.exams[0];
    const ids = new Set(entriesOf(bank, { exam: exam.code }).flatMap(({ family }) => family));
    const answers = progress.answers.filter(({ question }) => ids.has(question));
    const idle = progress.all.length - progress.answers.length;
    const practise = studyLink({ view: "practice", exam: exam.code });
    fill(
      content,
      examTabs(bank, exam, "progress"),
      h("p", { class: "intro", dir: "auto" }, examName(exam)),
      idle > 0 && h("p", { class: "notice" }, say("progress-not-counted", { count: idle })),
      dueNote(bank, exam.code, progress),
      readinessPanel(bank, exam, progress),
      answers.length > 0
        ? analytics(bank, exam, answers)
        : h("p", { class: "notice" }, sayWith("progress-empty", {}, practise)),
      mockHistory(
        bank,
        progress.mocks.filter((mock) => mock.exam === exam.code),
      ),
    );
  };
  keepCurrent(draw, signal);
  showScreen(
    say("progress-heading"),
    h("h1", {}, say("progress-heading")),
    content,
    dataPanel(bank),
  );
}
