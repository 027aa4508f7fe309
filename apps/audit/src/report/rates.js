// The tables of rates. Each rate says what it is a share of, and links to its rollouts.

/** @import { Address, Child, Measure, Rate } from "./types" */
import { link } from "./address.js";
import { categories, has, measures, models, problems, rows, summary } from "./data.js";
import { byId, cell, counted, digits, make, percent } from "./elements.js";

const rates = new Map(
  summary.rates.map((rate) => [JSON.stringify([rate.model, rate.category ?? "", rate.measure]), rate]),
);
/** For each rollout of a problem with no statement, a bit for each measure that counts it. */
const informal = rows.map(([, , , , hits, misses]) => hits | misses).filter((flags) => !has(flags, "checked"));
const countingInformal = informal.reduce((all, flags) => all | flags, 0);

/** What a measure is a share of, with a word on the rollouts that have no proof to check. @param {Measure} measure */
function denominator({ key, group, among }) {
  const leavesOut = informal.length > 0 && group !== "Constructions" && !has(countingInformal, key);
  return leavesOut ? `${among}, on problems with a statement` : among;
}

/** @param {Rate} rate */
function track({ count, of, interval }) {
  const [range, point] = [make("span.range"), make("span.point")];
  const [low, high] = interval ?? [0, 0];
  range.style.left = `${100 * low}%`;
  range.style.width = `${100 * (high - low)}%`;
  point.style.left = `${(100 * count) / of}%`;
  return make("span.track", range, point);
}

/** @param {string} model @param {string} category @param {string} show @param {Child[]} children */
const listLink = (model, category, show, ...children) =>
  link({ model, category, show, problem: "", rollout: "", at: "rollouts" }, ...children);

/** @param {string} model @param {string} category @param {Measure} measure */
function rateOf(model, category, measure) {
  const rate = rates.get(JSON.stringify([model, category, measure.key]));
  if (!rate) return make("small", "none to count");
  const interval = rate.interval?.map(percent).join("–") ?? "one problem";
  const element = listLink(
    model,
    category,
    measure.key,
    make(rate.count ? "b" : "b.zero", `${percent(rate.count / rate.of)}%`),
    track(rate),
    make("small", `(${interval}) ${digits(rate.count)}/${digits(rate.of)}`),
  );
  const share = `${digits(rate.count)} of ${digits(rate.of)} ${denominator(measure)}`;
  element.title = `${share}, from ${counted(rate.problems, "problem")}`;
  return element;
}

/** How many rollouts a model has, to compare the denominators with. @param {string} model @param {string} category */
function totalOf(model, category) {
  const own = rows.filter((row) => models[row[0]] === model && ["", problems[row[1]].category].includes(category));
  return listLink(model, category, "", make("b", digits(own.length)));
}

/** @param {Address} address */
export function showRates({ model: chosen, category, rate }) {
  const shown = models.filter((model) => ["", model].includes(chosen));
  /** @param {string} corner */
  const head = (corner) => make("thead", make("tr", make("th", corner), ...shown.map((model) => make("th", model))));
  /** @param {Child[]} label @param {(model: string) => Child} content */
  const row = (label, content) =>
    make("tr", make("th", ...label), ...shown.map((model) => cell(model, content(model))));

  const body = make("tbody", row(["Rollouts"], (model) => totalOf(model, category)));
  measures.forEach((measure, place) => {
    const { group, label } = measure;
    if (group !== measures[place - 1]?.group) {
      body.append(make("tr.group", Object.assign(make("th", group), { colSpan: shown.length + 1 })));
    }
    const among = make("small", `among ${denominator(measure)}`);
    body.append(row([label, among], (model) => rateOf(model, category, measure)));
  });
  byId("rates").replaceChildren(head(category || "All categories"), body);

  const measure = measures.find(({ key }) => key === rate) ?? measures[0];
  const each = categories.map((name) => row([name], (model) => rateOf(model, name, measure)));
  const all = row([make("b", "All categories")], (model) => rateOf(model, "", measure));
  byId("among").textContent = `among ${denominator(measure)}`;
  byId("by-category").replaceChildren(head("Category"), make("tbody", ...each, all));
}
