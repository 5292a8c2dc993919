// Numbers, times and verdicts as the page says them.

const REJECTIONS = /^(wrong_answer|forbidden_source|.*_error|.*_limit)$/;

/** @param {number} count @param {string} noun */
export const countOf = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} verdict */
export const verdictLabel = (verdict) => capitalised(verdict.replaceAll("_", " "));

/** @param {string} verdict */
export function toneOf(verdict) {
  if (verdict === "accepted") return "good";
  return REJECTIONS.test(verdict) ? "bad" : "unsure";
}

/**
 * Some languages' scores have fractions.
 * @param {number} change
 */
export function signed(change) {
  return (
    (change < 0 ? "−" : "+") + Math.abs(change).toLocaleString("en", { maximumFractionDigits: 3 })
  );
}

/** @param {number} unixSeconds */
export function when(unixSeconds) {
  const time = new Date(unixSeconds * 1000);
  const isToday = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(undefined, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** @param {string} text @param {number} longest */
export const shortened = (text, longest) =>
  text.length > longest ? `${text.slice(0, longest)}…` : text;

/** @param {string} text @param {number} longest */
export const onOneLine = (text, longest) => shortened(text.trim().replaceAll("\n", "↵"), longest);
