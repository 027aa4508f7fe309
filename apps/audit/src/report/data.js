// Reads the audit that is written into the page.

/** @import { Row, Summary } from "./types" */

/** @param {string} name */
const blocks = (name) => [...document.querySelectorAll(`script.${name}`)];
/** @type {Summary} */
export const summary = JSON.parse(blocks("summary")[0].textContent ?? "");
/** @type {Row[]} */
export const rows = blocks("rows").flatMap((block) => JSON.parse(block.textContent ?? ""));
export const { measures, models, problems } = summary;
export const categories = [...new Set(problems.map((problem) => problem.category))].sort();

const bits = new Map(measures.map(({ key }, place) => [key, 1 << place]));
/** Whether a row's hits or misses have a measure. @param {number} flags @param {string} key */
export const has = (flags, key) => (flags & (bits.get(key) ?? 0)) !== 0;

/** A rollout's file and line, by which an address names it. @param {Row} row */
export const sourceOf = ([, , file, line]) => `${summary.files[file]}:${line}`;

const packs = blocks("pack").map((block) => ({
  first: Number(block.getAttribute("data-first")),
  block,
  /** @type {?Promise<string[]>} */
  items: null,
}));

/** @param {Element} block */
async function unpack(block) {
  const bytes = Uint8Array.from(atob(block.textContent ?? ""), (byte) => byte.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).text()).split("\n");
}

/** @param {number} number @returns {Promise<unknown>} */
export async function item(number) {
  const pack = packs.findLast(({ first }) => first <= number) ?? packs[0];
  pack.items ??= unpack(pack.block);
  return JSON.parse((await pack.items)[number - pack.first]);
}
