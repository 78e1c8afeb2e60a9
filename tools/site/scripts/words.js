// Every word that a learner sees, by its name in tools/site/words/english.yaml. The built-in
// English comes with this script, and a page names the file that replaces it.

/** @import {Child} from "./dom.js" */
import { all, fill, h } from "./dom.js";

/**
 * @typedef {{language: string, words: Record<string, string | Record<string, string>>}} Layer
 * @typedef {{direction: string, layers: Layer[]}} Replacements The closest layer comes first.
 * @typedef {Record<string, string | number | Node>} Values `count` also picks the plural form.
 */

/** @type {Layer} */
const ENGLISH = { language: "en", words: Reflect.get(document.currentScript ?? {}, "qbankWords") };

/** @type {Replacements | undefined} */
let replaced = Reflect.get(document.querySelector("script[data-words]") ?? {}, "qbankData");

/**
 * A bank may name a language in a way that Intl refuses.
 * @param {string} tag
 */
function localeOf(tag) {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return tag.split("-")[0];
  }
}

/** The language of the words on show, for Intl. */
export function locale() {
  return localeOf(replaced?.layers[0].language ?? "en");
}

/** @param {number} number */
export function figure(number) {
  return number.toLocaleString(locale());
}

/**
 * @param {string} name
 * @param {Values} values
 */
function formOf(name, { count }) {
  const layer = [...(replaced?.layers ?? []), ENGLISH].find(({ words }) => name in words);
  if (!layer) throw new Error(`There is no word ${name}.`);
  const forms = layer.words[name];
  if (typeof forms === "string") return forms;
  const category = new Intl.PluralRules(localeOf(layer.language)).select(Number(count));
  return forms[Number(count)] ?? forms[category] ?? forms.other;
}

/**
 * @param {string} text
 * @param {Values} values
 */
function partsOf(text, values) {
  return text.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 === 0 ? part : (values[part] ?? "");
    return typeof value === "number" ? figure(value) : value;
  });
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function say(name, values = {}) {
  return partsOf(formOf(name, values), values).join("");
}

/**
 * For an entry with elements among its values, or with [words] that lead to `href`.
 * @param {string} name
 * @param {Values} values
 * @param {string} [href]
 * @returns {Child[]}
 */
export function sayWith(name, values, href) {
  const text = formOf(name, values);
  if (href === undefined) return partsOf(text, values);
  const [before, linked, after] = text.split(/[[\]]/).map((piece) => partsOf(piece, values));
  return [...before, h("a", { href }, linked), ...after];
}

/**
 * Brings the words that qexport wrote into the present language.
 * @param {ParentNode} parent
 */
export function sayAgain(parent) {
  for (const element of all(parent, "[data-word]")) {
    const values = JSON.parse(element.dataset.values ?? "{}");
    const href = element.querySelector(":scope > a")?.getAttribute("href") ?? undefined;
    fill(element, sayWith(element.dataset.word ?? "", values, href));
  }
  for (const element of all(parent, "[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label ?? ""));
  }
}

/** @param {Replacements | undefined} replacements Without any, the words are English. */
export function useWords(replacements) {
  const title = say("site-title");
  replaced = replacements;
  document.documentElement.lang = locale();
  document.documentElement.dir = replacements?.direction ?? "ltr";
  sayAgain(document);
  // A title cannot hold an element that would name its word.
  if (document.querySelector(".brand [data-word]")) {
    document.title = document.title.slice(0, -title.length) + say("site-title");
  }
}
