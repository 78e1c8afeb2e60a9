// A family is a question and its translations. Events name the question that was shown, and are
// gathered by family only when they are read. So linking or unlinking a bank rewrites nothing.

/** @import {Bank, Entry, Kin} from "./types.js" */

/**
 * @param {Kin} bank
 * @param {string} id
 * @returns {string[]} The original comes first. A question that has left the bank stands alone.
 */
export function membersOf(bank, id) {
  return bank.entries.get(id)?.family ?? [id];
}

/**
 * @param {Kin} bank
 * @param {string} id
 * @returns {string} The same for all members.
 */
export function familyOf(bank, id) {
  return membersOf(bank, id)[0];
}

/**
 * @param {Bank} bank
 * @param {string} id
 * @returns {string} The member in the page's language, or else the first.
 */
export function versionOf(bank, id) {
  const members = membersOf(bank, id);
  return members.find((one) => bank.entries.get(one)?.language === bank.language) ?? members[0];
}

/**
 * @param {Bank} bank
 * @param {Entry | undefined} entry
 */
export function isInOtherLanguage({ language }, entry) {
  return language !== undefined && entry !== undefined && entry.language !== language;
}
