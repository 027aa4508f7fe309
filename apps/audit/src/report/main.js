// Shows what the address asks for. The controls and the links only change the address.

/** @import { Measure } from "./types" */
import { hashWith, link, parsed, renewLinks } from "./address.js";
import { categories, measures, models, problems, rows, summary } from "./data.js";
import { byId, control, counted, digits, make, prose } from "./elements.js";
import { showList } from "./list.js";
import { showRates } from "./rates.js";

/** The parts of the address that have a control, whose id is the part's name. */
const CONTROLS = /** @type {const} */ (["model", "category", "show", "problem", "rate"]);
const SECTIONS = { overview: "Rates", categories: "By category", rollouts: "Rollouts", definitions: "Definitions" };

/** The choices that the rates are shown for. */
let ratesChosen = "";

/** @param {boolean} scrolls Whether to bring the address's section or rollout into sight. */
async function showAddressed(scrolls) {
  const address = parsed(location.hash);
  for (const name of CONTROLS) {
    const [element, value] = [control(name), address[name]];
    if (element.value !== value) element.value = value;
    // An address that was made for another report may name a model that this one lacks.
    if (element.value !== value) element.append(new Option(`${value} (not in this report)`, value, false, true));
  }
  const chosen = JSON.stringify([address.model, address.category, address.rate]);
  if (chosen !== ratesChosen) showRates(address);
  ratesChosen = chosen;
  renewLinks();
  await showList(address);
  const target = Object.hasOwn(SECTIONS, address.at) ? address.at : address.rollout && "open";
  if (scrolls && target) byId(target).scrollIntoView();
}

/**
 * Changes the address. The page marks the entries that it makes in the history, since the browser
 * scrolls back to where the reader was in those.
 * @param {string} hash @param {{scrolls?: boolean, replaces?: boolean}} how
 */
function visit(hash, { scrolls = false, replaces = false }) {
  history[replaces || hash === (location.hash || "#") ? "replaceState" : "pushState"]("visited", "", hash);
  showAddressed(scrolls);
}

/** @param {string} id @param {(measure: Measure) => HTMLOptionElement[]} options */
function offerMeasures(id, options) {
  for (const label of new Set(measures.map((measure) => measure.group))) {
    const own = measures.flatMap((one) => (one.group === label ? options(one) : []));
    control(id).append(Object.assign(make("optgroup", ...own), { label }));
  }
}

function showHeader() {
  const { budget, strict, steps, stepDepth, badLines, badCount } = summary;
  const work = `Each search for a proof has a budget of ${digits(budget)} units of work.`;
  const [all, by, on] = [counted(rows.length, "rollout"), counted(models.length, "model"), counted(problems.length, "problem")];
  byId("totals").textContent = `${all} by ${by}, on ${on}. ${work}`;
  byId("settings").textContent = [
    `A step may use ${counted(stepDepth, "layer")} of theorems${steps === "named" ? ", which it must name" : ""}.`,
    strict ? "A proof may read nothing from the figure." : "A proof may read orders and sides from the figure.",
  ].join(" ");
  const more = badCount > badLines.length ? `; the first ${badLines.length} are listed` : "";
  byId("bad").hidden = badCount === 0;
  byId("bad").children[0].append(`${counted(badCount, "line")} could not be audited, and no rate counts them${more}`);
  byId("bad").children[1].append(...badLines.map((text) => make("li", ...prose(text))));
}

control("model").append(new Option("All", ""), ...models.map((name) => new Option(name, name)));
control("category").append(new Option("All", ""), ...categories.map((name) => new Option(name, name)));
control("show").append(new Option("All", ""));
offerMeasures("rate", ({ key, label }) => [new Option(label, key === measures[0].key ? "" : key)]);
offerMeasures("show", ({ key, group, label, contrary }) => {
  const lead = group === "Constructions" ? "Some construction: " : "";
  const miss = contrary ? [new Option(lead + contrary, `not-${key}`)] : [];
  return [new Option(lead + label, key), ...miss];
});
byId("sections").append(...Object.entries(SECTIONS).map(([at, title]) => link({ at }, title)));

for (const name of CONTROLS) {
  const element = control(name);
  element.addEventListener("input", () => {
    const others = {
      model: { rollout: "" },
      category: { rollout: "" },
      show: { rollout: "", at: "rollouts" },
      problem: { rollout: "", at: "rollouts" },
      rate: { at: "categories" },
    }[name];
    // A search is one entry of the history, however many letters it has.
    const replaces = name === "problem" && parsed(location.hash).problem !== "" && element.value !== "";
    visit(hashWith({ [name]: element.value, ...others }), { replaces });
  });
}
document.addEventListener("click", (event) => {
  const pressed = event.target instanceof Element && event.target.closest("a");
  if (!pressed || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  visit(pressed.hash || "#", { scrolls: true });
});
window.addEventListener("popstate", ({ state }) => showAddressed(state !== "visited"));
showHeader();
history.replaceState("visited", "");
showAddressed(true);
