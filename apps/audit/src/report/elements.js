// Makes elements. Text from the data reaches the page only as text nodes.

/** @import { Child } from "./types" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const control = (id) => /** @type {HTMLSelectElement} */ (byId(id));
/** @param {number} number */
export const digits = (number) => number.toLocaleString("en");
/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${digits(count)} ${noun}${count === 1 ? "" : "s"}`;
/** @param {number} share */
export const percent = (share) => (100 * share).toFixed(1);

/** An element from a tag and its classes, as in `p.note`. @param {string} name @param {Child[]} children */
export function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** A message, with code between its backticks. @param {string} text */
export const prose = (text) => text.split("`").map((part, place) => (place % 2 ? make("code", part) : part));

/** @param {string} title @param {string[]} lines */
export const folded = (title, lines) => make("details", make("summary", title), make("pre", lines.join("\n")));

/**
 * A cell that names its column, for a screen so narrow that a row's cells are stacked.
 * @param {string} column @param {Child[]} children
 */
export function cell(column, ...children) {
  const element = make("td", make("div", ...children));
  element.dataset.column = column;
  return element;
}
