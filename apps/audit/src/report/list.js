// The list of the rollouts that pass the filters, a page at a time, and the one that is open.

/** @import { Address, Row } from "./types" */
import { link } from "./address.js";
import { has, models, problems, rows, sourceOf } from "./data.js";
import { byId, counted, digits, make } from "./elements.js";
import { detail, result } from "./rollout.js";

const PAGE = 20;

/** The rows on the page, and the one that is open. @type {{page: Row[], open?: Row}} */
const onView = { page: [] };

/** @param {Address} address */
function filtered({ model, category, show, problem }) {
  const text = problem.trim().toLowerCase();
  const passes = problems.map((one) => ["", one.category].includes(category) && one.id.toLowerCase().includes(text));
  const key = show.replace(/^not-/, "");
  return rows.filter(
    ([own, number, , , hits, misses]) =>
      passes[number] && ["", models[own]].includes(model) && (!show || has(key === show ? hits : misses, key)),
  );
}

/** A link to a rollout, or its text alone if there is none. @param {string} text @param {Row | undefined} row @param {string} at */
const linkTo = (text, row, at) => (row ? link({ rollout: sourceOf(row), at }, text) : make("span.note", text));

/** @param {Row} row */
function entry(row) {
  const title = make("span", problems[row[1]].id, " ", make("small", models[row[0]]));
  const outcome = make("small", `line ${row[3]}: `, ...result(row));
  return make("li", link({ rollout: sourceOf(row), at: "" }, title, outcome));
}

/** @param {Row[]} listed @param {number} place */
function showPage(listed, place) {
  const start = place - (place % PAGE);
  const [page, list] = [listed.slice(start, start + PAGE), byId("list")];
  // Entries that stay are not made again, so the one that was pressed keeps the focus.
  if (page.length !== onView.page.length || page.some((row, at) => row !== onView.page[at])) {
    list.replaceChildren(...page.map(entry));
  }
  onView.page = page;
  const links = [...list.querySelectorAll("a")];
  links.forEach((element, at) => (element.ariaCurrent = String(start + at === place)));
  const current = links[place - start];
  if (current) {
    const lowest = current.offsetTop + current.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(current.offsetTop, Math.max(lowest, list.scrollTop));
  }
  const range = page.length ? `${digits(start + 1)}–${digits(start + page.length)} of ` : "";
  byId("count").textContent = range + counted(listed.length, "rollout");
  byId("pages").replaceChildren(
    linkTo("Previous page", listed[start - PAGE], "rollouts"),
    linkTo("Next page", listed[start + PAGE], "rollouts"),
  );
}

/** Shows the page that has the address's rollout, or else the first, and opens that one. @param {Address} address */
export async function showList(address) {
  const listed = filtered(address);
  const found = address.rollout ? listed.findIndex((row) => sourceOf(row) === address.rollout) : 0;
  const place = Math.max(found, 0);
  const row = found < 0 ? undefined : listed.at(place);
  showPage(listed, place);
  if (!row) byId("list").querySelector("a")?.removeAttribute("aria-current");
  byId("neighbours").replaceChildren(
    link({ at: "rollouts" }, "List"),
    linkTo("Previous rollout", row && listed[place - 1], ""),
    linkTo("Next rollout", row && listed[place + 1], ""),
  );
  if (row && row === onView.open) return;
  onView.open = row;
  const lacking = address.rollout ? `No rollout at ${address.rollout} passes` : "No rollout passes";
  const content = row ? await detail(row) : make("p", `${lacking} these filters.`);
  if (onView.open !== row) return;
  byId("detail").replaceChildren(content);
  // The proof may come after pages of reasoning.
  const first = /** @type {?HTMLElement} */ (content.querySelector(".faulty") ?? content.querySelector(".proved"));
  first?.parentElement?.scrollTo(0, first.offsetTop - 200);
}
