import { locale, say } from "./words.js";

/**
 * Rounded down, so that a fail never shows as the pass mark.
 * @param {number} share
 */
export function percent(share) {
  // Binary leaves some shares a hair short, such as 29 of 50.
  return say("percent", { number: Math.floor(share * 100 + 1e-9) });
}

/** @param {(string | false | undefined)[]} parts Whole sentences. */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

/** @param {string[]} items */
export function listed(items) {
  return items.join(say("list-separator"));
}

/**
 * Such as 4:05, or 1:04:05.
 * @param {number} seconds
 */
export function clock(seconds) {
  const whole = Math.max(0, Math.round(seconds));
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  return parts
    .slice(whole < 3600 ? 1 : 0)
    .map((part, index) =>
      part.toLocaleString(locale(), { minimumIntegerDigits: index === 0 ? 1 : 2 }),
    )
    .join(":");
}

/** @param {number} time */
export function shortDate(time) {
  // The built-in words are British.
  const language = locale() === "en" ? "en-GB" : locale();
  return new Date(time).toLocaleDateString(language, { day: "numeric", month: "short" });
}

/** @param {{code: string, title: string}} exam */
export function examName({ code, title }) {
  return code && code !== title ? say("exam-name", { code, title }) : title;
}
