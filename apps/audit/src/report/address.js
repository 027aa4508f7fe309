// The page's address holds all that the reader has chosen, so that it can be shared and Back works.

/** @import { Address, Child } from "./types" */
import { make } from "./elements.js";

/** @type {Address} */
const NOTHING = { model: "", category: "", show: "", problem: "", rate: "", rollout: "", at: "" };

/** @param {string} hash @returns {Address} */
export function parsed(hash) {
  const given = [...new URLSearchParams(hash.slice(1))].filter(([name]) => Object.hasOwn(NOTHING, name));
  return { ...NOTHING, ...Object.fromEntries(given) };
}

/** The present address with some changes, from its `#` on. @param {Partial<Address>} changes */
export function hashWith(changes) {
  const parts = Object.entries({ ...parsed(location.hash), ...changes });
  return `#${new URLSearchParams(parts.filter(([, value]) => value))}`;
}

/**
 * A link that changes some choices. Its address is kept up to date by `renewLinks`.
 * @param {Partial<Address>} changes @param {Child[]} children
 */
export function link(changes, ...children) {
  const element = make("a", ...children);
  element.dataset.changes = JSON.stringify(changes);
  element.setAttribute("href", hashWith(changes));
  return element;
}

export function renewLinks() {
  for (const element of document.querySelectorAll("a")) {
    element.setAttribute("href", hashWith(JSON.parse(element.dataset.changes ?? "{}")));
  }
}
