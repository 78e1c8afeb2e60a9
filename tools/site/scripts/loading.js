// Loads data as scripts, since a page opened from file:// may not fetch.

/** @import {Bank, Entry} from "./types.js" */
import { h } from "./dom.js";
import { versionOf } from "./families.js";
import { say, sayAgain, useWords } from "./words.js";

export const ROOT = new URL(document.documentElement.dataset.root || ".", location.href);
// Tells this site's stored data from that of others on the host.
export const SITE = document.documentElement.dataset.site || ROOT.pathname;
// On a site with a language switch: the page's language, and what ends the names of its pages.
export const LANGUAGE = document.body.dataset.language;
export const SUFFIX = document.body.dataset.suffix ?? "";

export class LoadError extends Error {}

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/**
 * @param {string} path From the site's root.
 * @returns {Promise<any>} What the script left in `qbankData` on its own element.
 */
export function loadScript(path) {
  const load =
    loads.get(path) ??
    new Promise((resolve, reject) => {
      const fail = () => {
        loads.delete(path);
        reject(new LoadError(say("loading-failed")));
      };
      const script = h("script", {
        src: new URL(path, ROOT).href,
        charset: "utf-8",
        onload: () => {
          const data = Reflect.get(script, "qbankData");
          // Some hosts answer for a missing file with a page of their own.
          if (data === undefined && path.startsWith("data/")) fail();
          else resolve(data);
        },
        onerror: fail,
      });
      document.head.append(script);
    });
  loads.set(path, load);
  return load;
}

/** @param {string} ids Option ids, each of 8 digits, run together. */
function optionIds(ids) {
  return ids.match(/.{8}/g) ?? [];
}

/** @returns {Promise<Bank>} */
export async function loadBank() {
  const index = await loadScript(document.body.dataset.index ?? "");
  const { exams, kinds, questions, chunks, searchFiles, isForm } = index;
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const [id, hash, chunk, key, others, kind] of questions) {
    const options = { key: optionIds(key), others: optionIds(others) };
    entries.set(id, { id, hash, file: chunks[chunk], family: [id], ...options, ...kinds[kind] });
  }
  const rows = [...entries.values()];
  rows.forEach((entry, row) => {
    const first = rows[questions[row][6]];
    if (!first) return;
    entry.family = first.family;
    first.family.push(entry.id);
  });
  for (const exam of exams) {
    for (const titled of [exam, ...exam.domains]) {
      if (titled.titleWord) titled.title = say(titled.titleWord);
    }
  }
  const searchFile = searchFiles[LANGUAGE ?? ""];
  const bank = { searchFile, exams, entries, isForm, language: LANGUAGE };
  for (const entry of rows) entry.isAside = versionOf(bank, entry.id) !== entry.id;
  return bank;
}

/**
 * Changes the words that qexport wrote on the page, and those of all that is drawn from now on.
 * @param {string} file That language's words. Empty for the built-in English.
 */
export async function changeLanguage(file) {
  useWords(file ? await loadScript(file) : undefined);
}

/**
 * @param {Bank} bank
 * @param {string} id
 * @returns {Promise<HTMLElement | undefined>} Nothing for a question that has left the bank.
 */
export async function loadArticle(bank, id) {
  const entry = bank.entries.get(id);
  if (!entry) return undefined;
  const chunk = await loadScript(entry.file);
  // This is the only markup that the scripts take in. qexport rendered it, escaping all text.
  const holder = h("div");
  holder.innerHTML = chunk[id];
  sayAgain(holder);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/**
 * If this fails, asking for the question will say so.
 * @param {Bank} bank
 * @param {string} id
 */
export function preloadArticle(bank, id) {
  const entry = bank.entries.get(id);
  if (entry) loadScript(entry.file).catch(() => {});
}

/**
 * @param {Bank} bank
 * @returns {Promise<[id: string, stem: string, rest: string][]>}
 */
export function loadSearchTexts(bank) {
  return loadScript(bank.searchFile);
}

/**
 * The address of a screen of study.html.
 * @param {Record<string, string | undefined>} query
 */
export function studyLink(query) {
  const url = new URL(`study${SUFFIX}.html`, ROOT);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, value);
  }
  return url.href;
}

/** @param {string} id */
export function questionLink(id) {
  // Windows cannot hold a file with the name of a device.
  const prefix = /^(con|prn|aux|nul|(com|lpt)\d)(\.|$)/i.test(id) ? "_" : "";
  return new URL(`q/${prefix}${id}.html`, ROOT).href;
}
