// The page of `qbank preview`. It asks the server for what has changed, and keeps its place.

/** @import {Address, Bank, View} from "./preview_types.js" */
import { h, one } from "./dom.js";
import { foldList, showList } from "./preview_list.js";
import { part, redraw } from "./preview_parts.js";
import { showMessage, showOpen } from "./preview_question.js";

const PAUSE_MS = 400;

// The address holds the file, the line, the filters and whether the answer is shown.
let query = new URLSearchParams();
let serial = 0;
/** @type {number | undefined} The page of the list, when it is not that of the open question. */
let page;
/** @type {Bank | undefined} */
let bank;
/** @type {number | undefined} Of the view that is shown, while the query is the same. */
let version;
/** @type {number | undefined} How far the reader was into the question; nothing at the top. */
let depth;
let asking = new AbortController();
let timer = 0;

const control = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (part(id));

/**
 * @param {string} name
 * @param {string} value
 */
function setQuery(name, value) {
  if (value) query.set(name, value);
  else query.delete(name);
}

function storeQuery() {
  if (location.search !== `?${query}`) history.replaceState(null, "", `?${query}`);
}

/**
 * Keeps the question where it is on the screen, also over a time in which it cannot be shown.
 * @param {() => void} draw
 */
function keepingPlace(draw) {
  const main = part("main");
  const top = () => part("article").getBoundingClientRect().top;
  const hasQuestion = () => part("article").hasChildNodes();
  const hadQuestion = hasQuestion();
  if (hadQuestion) depth = scrollY > 0 ? -top() : undefined;
  draw();
  if (!hadQuestion && !hasQuestion()) return;
  const goal = hasQuestion() && depth !== undefined ? scrollY + top() + depth : 0;
  // Pictures and formulas take their room a moment later.
  main.style.minHeight = goal > 0 ? `${goal + innerHeight - main.offsetTop}px` : "";
  scrollTo(0, goal);
}

/** @param {Bank} shown */
function showBank(shown) {
  const { title, accent, open } = shown;
  // While its question cannot be read, the page shows the file, and goes on asking for the question.
  if (open && (open.serial || !query.has("file"))) {
    serial = open.serial;
    query.set("file", open.file);
    query.set("line", String(open.line));
    storeQuery();
  }
  const brand = title ? `Preview · ${title}` : "Preview";
  redraw(one(document, ".brand"), brand, () => [brand]);
  document.title = open ? `${open.path} · ${brand}` : brand;
  const styles = `assets/preview.css${accent && `?${new URLSearchParams({ accent })}`}`;
  if (part("styles").getAttribute("href") !== styles) part("styles").setAttribute("href", styles);
  showList(shown, query);
  if (open) return showOpen(open, query.has("answer"));
  if (!query.has("file")) return showMessage("No question matches");
  showMessage(
    "This file is not a question file of the bank",
    h("p", { class: "quoted" }, query.get("file")),
    h("p", {}, "If it is new, save it. Or choose a question from the list."),
  );
}

/** @param {View} view */
function show(view) {
  version = view.version;
  bank = "trouble" in view ? undefined : view;
  part("list").inert = !bank;
  control("previous").disabled = !bank?.list.previous;
  control("next").disabled = !bank?.list.next;
  keepingPlace(() => {
    if (!("trouble" in view)) return showBank(view);
    showMessage(
      "The bank cannot be checked",
      h("p", { class: "quoted" }, view.trouble),
      h("p", {}, "The page comes back when this is mended and saved."),
    );
  });
}

/** @param {boolean} isGone */
function showGone(isGone) {
  const words = "The preview has stopped, so this page is out of date. Run qbank preview again.";
  redraw(part("gone"), isGone, () => [isGone && h("p", { class: "notice warning" }, words)]);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<View | undefined>} Nothing when nothing has changed.
 */
async function fetchView(signal) {
  const asked = new URLSearchParams(query);
  for (const [name, value] of Object.entries({ serial, page, version })) {
    if (value !== undefined) asked.set(name, String(value));
  }
  const response = await fetch(`view?${asked}`, { signal });
  if (response.status === 204) return undefined;
  return response.ok ? response.json() : { version: 0, trouble: await response.text() };
}

// A page that nobody sees stops asking, and the server then rests.
async function poll() {
  clearTimeout(timer);
  asking.abort();
  const { signal } = (asking = new AbortController());
  const view = await fetchView(signal).catch(() => null);
  if (signal.aborted) return;
  if (!document.hidden) timer = setTimeout(poll, PAUSE_MS);
  showGone(view === null);
  if (view) show(view);
}

function askAnew() {
  version = undefined;
  poll();
}

function followAddress(wanted = 0) {
  query = new URLSearchParams(location.search);
  serial = wanted;
  page = depth = undefined;
  control("text").value = query.get("text") ?? "";
  control("answer").checked = query.has("answer");
  foldList();
  scrollTo(0, 0);
  askAnew();
}

/** @param {Address | undefined} address */
function go(address) {
  if (!address) return;
  query.set("file", address.file);
  query.set("line", String(address.line));
  history.pushState(null, "", `?${query}`);
  followAddress(address.serial);
}

for (const name of ["text", "domain", "status", "finding"]) {
  control(name).addEventListener("input", () => {
    setQuery(name, control(name).value);
    storeQuery();
    page = 0;
    askAnew();
  });
}
for (const [id, step] of Object.entries({ earlier: -1, later: 1 })) {
  part(id).addEventListener("click", () => {
    page = Math.max(0, (bank?.list.page ?? 0) + step);
    askAnew();
  });
}
part("answer").addEventListener("change", () => {
  setQuery("answer", control("answer").checked ? "shown" : "");
  storeQuery();
  const open = bank?.open;
  if (open) keepingPlace(() => showOpen(open, query.has("answer")));
});
part("previous").addEventListener("click", () => go(bank?.list.previous));
part("next").addEventListener("click", () => go(bank?.list.next));
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-address]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(JSON.parse(link.getAttribute("data-address") ?? ""));
});
document.addEventListener("visibilitychange", () => document.hidden || poll());
addEventListener("popstate", () => location.search === `?${query}` || followAddress());
history.scrollRestoration = "manual";
followAddress();
