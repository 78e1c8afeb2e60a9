/** @import {Bank} from "./types.js" */
import { button, fill, h } from "./dom.js";
import { loadSearchTexts, questionLink } from "./loading.js";
import { setAddress } from "./navigation.js";
import { showScreen } from "./screen.js";
import { say } from "./words.js";

const RESULTS_AT_ONCE = 30;
const LONGEST_SHOWN = 220;

/**
 * Letter case, accents and the shape of a quotation mark or a dash do not count.
 * @param {string} text
 */
function folded(text) {
  return text
    .replace(/[‘’‚‛ʼ′`´‹›]/g, "'")
    .replace(/[“”„‟«»「」『』]/g, '"')
    .normalize("NFKD")
    .replace(/[\u2010-\u2015−]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "")
    .toLowerCase();
}

/**
 * The words and the quoted phrases, without the punctuation around them.
 * @param {string} query
 */
function termsOf(query) {
  const typed = folded(query).match(/"[^"]*"|[^ "]+/g) ?? [];
  const terms = typed.map((term) => term.replace(/^[ "'([¿¡]+|[ "')\].,:;?!。、؟]+$/g, ""));
  // Punctuation is looked for only when there is nothing else, as in "::".
  return terms.some(Boolean) ? terms.filter(Boolean) : typed;
}

/**
 * @param {Bank} bank
 * @param {{id: string, stem: string}} found
 */
function resultItem(bank, { id, stem }) {
  const entry = bank.entries.get(id);
  const place = entry?.places[0];
  const exam = bank.exams.find(({ code }) => code === place?.exam);
  const domain = exam?.domains.find((one) => one.id && one.id === place?.domain);
  const letters = [...stem];
  const shown =
    letters.length > LONGEST_SHOWN ? `${letters.slice(0, LONGEST_SHOWN).join("")}…` : stem;
  return h(
    "li",
    {},
    h("a", { href: questionLink(id), dir: "auto", lang: entry?.language }, shown || id),
    h("p", { class: "small" }, [exam?.code, domain?.title].filter(Boolean).join(" · ")),
  );
}

/**
 * @param {Bank} bank
 * @param {URLSearchParams} query
 */
export async function showSearch(bank, query) {
  const input = h("input", {
    type: "search",
    id: "words",
    name: "q",
    value: query.get("q") ?? "",
    dir: "auto",
    autocomplete: "off",
  });
  const status = h("p", { role: "status", class: "small" }, say("loading-note"));
  const results = h("div");
  const label = h("label", { for: "words" }, say("search-label"));
  const form = h(
    "form",
    { role: "search", class: "field", onsubmit: (event) => event.preventDefault() },
    label,
    input,
  );
  showScreen(say("search-heading"), h("h1", {}, say("search-heading")), form, status, results);
  input.focus();

  const texts = (await loadSearchTexts(bank)).map(([id, stem, rest]) => ({
    id,
    stem,
    first: folded(stem),
    whole: folded(`${stem} ${rest} ${id}`),
  }));
  const search = (limit = RESULTS_AT_ONCE) => {
    const words = termsOf(input.value);
    /** @param {string} text */
    const rank = (text) =>
      Number(text.includes(words.join(" "))) +
      words.filter((word) => text.includes(word)).length +
      words.filter((word) => ` ${text}`.includes(` ${word}`)).length;
    const found = texts
      .filter(({ whole }) => words.length > 0 && words.every((word) => whole.includes(word)))
      .map((text) => ({ ...text, rank: rank(text.first) }))
      .sort((a, b) => b.rank - a.rank);
    const more = () => {
      search(limit + RESULTS_AT_ONCE);
      results.querySelectorAll("a")[limit].focus();
    };
    fill(
      status,
      words.length > 0 &&
        say(found.length > 0 ? "search-found" : "search-nothing", { count: found.length }),
    );
    fill(
      results,
      h(
        "ol",
        { class: "search-results" },
        found.slice(0, limit).map((text) => resultItem(bank, text)),
      ),
      found.length > limit && button(say("show-more"), more),
    );
  };
  input.addEventListener("input", () => search());
  input.addEventListener("change", () => setAddress({ view: "search", q: input.value }));
  search();
}
