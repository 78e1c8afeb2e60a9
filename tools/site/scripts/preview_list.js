// The preview's list of questions, and its filters.

/** @import {Bank, Choices, Row} from "./preview_types.js" */
import { h, one } from "./dom.js";
import { SEVERITIES, badge, linkTo, part, redraw } from "./preview_parts.js";

const STATUSES = { published: "Published", draft: "Draft", retired: "Retired" };
const KINDS = { any: "Any", error: "Errors", warning: "Warnings", note: "Notes", none: "None" };

// In a narrow window the list lies above the question, folded away.
const wide = matchMedia("(min-width: 56rem)");

export function foldList() {
  part("list").toggleAttribute("open", wide.matches);
}

wide.addEventListener("change", foldList);

/**
 * @param {Choices} choices
 * @returns {Record<string, [value: string, label: string, count: number][]>}
 */
function optionsOf({ domain, status, finding }) {
  const hasExams = new Set(domain.map(({ exam }) => exam)).size > 1;
  const rules = Object.keys(finding).filter((value) => value.startsWith("rule:"));
  const kinds = [...Object.entries(KINDS), ...rules.map((rule) => [rule, rule.slice(5)])];
  return {
    domain: domain.map(({ value, exam, title, count }) => [
      value,
      (hasExams && exam ? `${exam} · ` : "") + (title || "No domain"),
      count,
    ]),
    status: Object.entries(STATUSES).map(([value, label]) => [value, label, status[value] ?? 0]),
    finding: kinds.map(([value, label]) => [value, label, finding[value] ?? 0]),
  };
}

/**
 * @param {Choices} choices
 * @param {URLSearchParams} query
 */
function showFilters(choices, query) {
  for (const [name, options] of Object.entries(optionsOf(choices))) {
    const select = /** @type {HTMLSelectElement} */ (part(name));
    const chosen = query.get(name) ?? "";
    // A filter stays when the last question that it let through is mended.
    if (chosen && !options.some(([value]) => value === chosen)) {
      options.push([chosen, chosen.replace(/^rule:/, ""), 0]);
    }
    redraw(select, options, () => [
      h("option", { value: "" }, "All"),
      options.map(([value, label, count]) => h("option", { value }, `${label} (${count})`)),
    ]);
    select.value = chosen;
  }
}

/** @param {Row} row */
function rowItem(row) {
  const { name, path, status, counts } = row;
  const severity = SEVERITIES.find((kind) => counts[kind]);
  const count = counts[severity ?? ""];
  const link = linkTo(
    row,
    h("span", { class: "name", dir: "auto" }, name === undefined ? path : name || "(No stem)"),
    h(
      "span",
      { class: "small" },
      h("bdi", { class: "path", title: path }, name === undefined ? "File" : path.split("/").pop()),
      status && status !== "published" && badge(status),
      severity && badge(`${count} ${severity}${count === 1 ? "" : "s"}`, severity),
    ),
  );
  return h("li", {}, link);
}

/** @type {string | undefined} */
let marked;

/**
 * @param {Bank} bank
 * @param {URLSearchParams} query
 */
export function showList({ choices, list, open }, query) {
  showFilters(choices, query);
  const { rows, first, count } = list;
  const last = first + rows.length;
  const range = rows.length < count ? `${first + 1}–${last} of ` : "";
  const summary = count === 0 ? "Nothing matches" : `${range}${count.toLocaleString("en")} listed`;
  redraw(part("count"), summary, () => [summary]);
  for (const [id, isAtEnd] of Object.entries({ earlier: first === 0, later: last === count })) {
    part(id).hidden = rows.length === count;
    part(id).toggleAttribute("disabled", isAtEnd);
  }

  const links = () => [...part("rows").querySelectorAll("a")];
  const focused = links().findIndex((link) => link === document.activeElement);
  if (redraw(part("rows"), rows, () => rows.map(rowItem))) {
    links()[focused]?.focus({ preventScroll: true });
  }
  const at = rows.findIndex(({ file, serial }) => file === open?.file && serial === open.serial);
  links().forEach((link, i) => (link.ariaCurrent = i === at ? "true" : null));

  // Only a newly opened question moves the list.
  const opened = `${open?.file} ${open?.serial}`;
  if (opened !== marked && at >= 0 && wide.matches) {
    const pane = one(document, "nav");
    const [frame, box] = [pane, links()[at]].map((element) => element.getBoundingClientRect());
    if (box.top < frame.top || box.bottom > frame.bottom) {
      pane.scrollTop += box.top - frame.top - frame.height / 2;
    }
  }
  marked = opened;
}
