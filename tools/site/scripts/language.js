// The language switch. Each language has pages of its own, so the switch is a list of links.

import { all, fill, one } from "./dom.js";
import { LANGUAGE, ROOT, SITE, SUFFIX, changeLanguage } from "./loading.js";

// Outside the names of the progress, where it would pass for a damaged part of that.
const KEY = `qbank-language|${encodeURIComponent(SITE)}`;

const links = [...document.querySelectorAll(".languages a")].filter(
  (link) => link instanceof HTMLAnchorElement,
);

/** @param {string | null | undefined} tag */
function linkFor(tag) {
  return links.find(({ dataset }) => dataset.language?.toLowerCase() === tag?.toLowerCase());
}

/** @param {string} tag */
function ownName(tag) {
  try {
    const options = /** @type {const} */ ({ type: "language", languageDisplay: "standard" });
    const [first, ...rest] = new Intl.DisplayNames(tag, options).of(tag) ?? tag;
    // Georgian has capitals, but starts no word with one.
    return (tag.startsWith("ka") ? first : first.toLocaleUpperCase(tag)) + rest.join("");
  } catch {
    return tag;
  }
}

/** For "pt-PT", "pt" comes before "pt-BR", and either before the browser's next language. */
function browsersChoice() {
  /** @param {string} tag */
  const written = (tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return tag;
    }
  };
  /** @param {string} tag */
  const nearest = (tag) => {
    const alike = links.filter(({ dataset }) => written(dataset.language ?? "") === written(tag));
    return (
      linkFor(tag) ?? alike.find(({ dataset }) => !dataset.language?.includes("-")) ?? alike[0]
    );
  };
  return navigator.languages.map(nearest).find(Boolean);
}

/** A reload or the Back button should show the page as it was. */
function isReturn() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return ["reload", "back_forward"].includes(arrival?.type);
}

/**
 * @param {boolean} isQuestion
 * @returns Nothing if the page's own language stands.
 */
function usualChoice(isQuestion) {
  try {
    const kept = linkFor(localStorage.getItem(KEY));
    if (!kept) return SUFFIX ? undefined : browsersChoice();
    return isQuestion || (!SUFFIX && !isReturn()) ? kept : undefined;
  } catch {
    // With no way to keep a choice, a guess would overrule the learner on every page.
    return undefined;
  }
}

/** @param {HTMLAnchorElement} link */
function keep({ dataset }) {
  try {
    localStorage.setItem(KEY, dataset.language ?? "");
  } catch {
    // The links of each page stay in its language all the same.
  }
}

/** @param {HTMLAnchorElement} link Leads to the screen on show, in its language. */
function addressOf(link) {
  const url = new URL(link.href);
  url.search = location.search;
  url.searchParams.set("language", link.dataset.language ?? "");
  return url.href;
}

function setUpSwitch() {
  const menu = /** @type {HTMLDetailsElement} */ (one(document, ".languages"));
  for (const name of all(menu, "bdi")) fill(name, ownName(name.lang));
  const aim = () => links.forEach((link) => (link.href = addressOf(link)));
  for (const type of ["toggle", "click", "focusin"]) menu.addEventListener(type, aim);
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    one(menu, "summary").focus();
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => (menu.open &&= event.composedPath().includes(menu)));
  }
}

/**
 * If the learner's language lacks this page's question, says so, and leads on in that language.
 * @param {HTMLAnchorElement} chosen
 */
function showAsStandIn(chosen) {
  const { language, suffix } = chosen.dataset;
  const parts = document.querySelector(`template[data-language="${language}"]`);
  if (!(parts instanceof HTMLTemplateElement)) return;
  const ways = ".brand, [data-view], .trail a, .about a";
  for (const link of all(document, ways).filter((link) => link instanceof HTMLAnchorElement)) {
    if (!link.href.startsWith(ROOT.href)) continue;
    link.pathname = link.pathname.replace(`${SUFFIX}.html`, `${suffix}.html`);
  }
  const [notice, onward] = parts.content.children;
  one(document, "article").before(notice);
  one(document, ".onward").replaceWith(onward);
  for (const link of links) link.ariaCurrent = link === chosen ? "true" : null;
  one(document, ".languages summary bdi").replaceWith(one(chosen, "bdi").cloneNode(true));
}

/** On a page that stands in, all but the question takes the words of the learner's language. */
export async function speakAsChosen() {
  const language = links.find(({ ariaCurrent }) => ariaCurrent)?.dataset.language;
  const [parts] = all(document, `template[data-language="${language}"][data-words]`);
  // If they cannot be loaded, the page has words of its own.
  if (parts) await changeLanguage(parts.dataset.words ?? "").catch(() => {});
}

/**
 * An address that names a language is shown in it. The others make way for the language that the
 * learner last used, or else for the browser's. A question's page never makes way.
 * @returns {boolean} Whether the page stays.
 */
export function settleLanguage() {
  const own = linkFor(LANGUAGE);
  if (!own) return true;
  const url = new URL(location.href);
  const asked = linkFor(url.searchParams.get("language"));
  url.searchParams.delete("language");
  history.replaceState(null, "", url);

  const isQuestion = document.body.dataset.page === "question";
  const chosen = asked ?? usualChoice(isQuestion) ?? own;
  if (chosen !== own && !isQuestion) {
    location.replace(addressOf(chosen));
    return false;
  }
  keep(chosen);
  // The Back button may wake a page without starting its scripts again.
  if (!isQuestion) addEventListener("pageshow", ({ persisted }) => persisted && keep(own));
  setUpSwitch();
  if (isQuestion) showAsStandIn(chosen);
  return true;
}
