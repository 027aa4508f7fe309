// One rollout: its problem, faults, figures, constructions and response. A figure is shown as an
// image, so nothing in it can run.

/** @import { Child, Construction, Fault, Problem, Rollout, Row } from "./types" */
import { link } from "./address.js";
import { has, item, measures, models, problems, sourceOf } from "./data.js";
import { cell, counted, folded, make, percent, prose } from "./elements.js";

/** @type {Record<string, string>} */
const WITHOUT = {
  nothing_follows: "nothing follows without it",
  out_of_budget: "the search without it ran out of budget",
  only_with_it: "the search found only a proof that speaks of it",
  not_accepted: "the proof found without it is not checked",
  proved: "the kernel accepts a proof without it",
  not_enough: "no proof is found with it either",
  not_tried: "not tried",
};

const COLUMNS = ["Construction", "Exists", "Matches", "Used", "Necessary"];

/** @param {string} key */
const labelOf = (key) => measures.find((measure) => measure.key === key)?.label ?? key;
/** @param {?boolean} answer */
const yesOrNo = (answer) => (answer === null ? "–" : answer ? "yes" : "no");

/** @param {Row} row */
export function result([, , , , hits, misses]) {
  const fault = measures.find(({ group, key }) => group.startsWith("First") && has(hits, key));
  const proof = has(hits, "checked") ? make("span.good", "Checked") : fault && make("span.bad", fault.label);
  const answer = has(hits, "right_answer") ? "right" : has(misses, "right_answer") && "wrong";
  const otherwise = has(misses, "checked") ? make("span.bad", "Not checked") : "No statement to check";
  return [proof ?? otherwise, answer && ` · ${answer} answer`];
}

/** @param {string} title @param {?number} number @param {?string} lines */
async function figure(title, number, lines) {
  if (number === null) return null;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(String(await item(number)))}`;
  image.alt = title;
  const listing = lines === null ? "-- the record does not say" : lines.trim() || "-- no constructions";
  return make("figure", make("figcaption", title), image, make("pre", listing));
}

/** @param {Fault} fault */
function faultBox({ kind, at, line, message, evidence, repair, without }) {
  const where = line ? `, line ${line} of the response` : "";
  const search = kind === "missing_construction" && without && ` (${WITHOUT[without]})`;
  return make(
    "div.fault",
    make("p", make("b.bad", labelOf(kind)), " at ", make("code", at), `${where}: `, ...prose(evidence), search, "."),
    message && make("p.note", "The checker says: ", ...prose(message), "."),
    repair && folded("Lines after which the kernel accepts it", repair),
  );
}

/** @param {Construction} construction */
function constructionRow({ text, exists, matches, used, necessary, without, proof_without }) {
  const why = proof_without ? folded(WITHOUT[without], proof_without) : make("div", WITHOUT[without]);
  const contents = [
    [make("code", text)],
    [make(exists ? "span" : "span.bad", yesOrNo(exists))],
    [matches === "given" ? "already in the problem" : (matches ?? "–")],
    [yesOrNo(used)],
    [yesOrNo(necessary), make("small", why)],
  ];
  return make("tr", ...contents.map((content, place) => cell(COLUMNS[place], ...content)));
}

/** @param {Rollout} rollout @returns {Child[]} */
function constructionTable({ constructions, absent }) {
  const head = make("thead", make("tr", ...COLUMNS.map((title) => make("th", title))));
  const lacks = absent.map((text) => `\`${text}\``).join(", ");
  return [
    constructions.length + absent.length > 0 && make("h4", "Constructions"),
    constructions.length > 0 && make("table", head, make("tbody", ...constructions.map(constructionRow))),
    lacks && make("p", "It lacks the reference's ", ...prose(lacks), "."),
  ];
}

/** @param {Rollout} rollout */
function responseListing({ response, verdicts, faults }) {
  const verdictAt = new Map(verdicts.toReversed());
  const listing = make("pre.response");
  response.split("\n").forEach((text, place) => {
    const verdict = verdictAt.get(place + 1);
    const name = faults.some((fault) => fault.line === place + 1) ? "div.faulty" : "div";
    const mark = verdict ? make(`span.${verdict}`, verdict) : make("span");
    listing.append(make(name, make("span", String(place + 1)), mark, make("span", text)));
  });
  return listing;
}

/** @param {Row} row */
export async function detail(row) {
  const [model, number, , , , , place] = row;
  const { id, category } = problems[number];
  const problem = /** @type {Problem} */ (await item(problems[number].item));
  const rollout = /** @type {Rollout} */ (await item(place));
  const drawn = rollout.constructions.map(({ text }) => text).join("\n");
  const shown = rollout.shown ?? 1;
  const answers = `It answers ${rollout.answer ?? "nothing"}; the record has ${problem.answer ?? "no answer"}.`;
  return make(
    "div",
    make("h3", `${id}: `, ...result(row)),
    make("p.note", `${models[model]} · ${category} · `, link({ rollout: sourceOf(row), at: "" }, sourceOf(row))),
    problem.text && make("p.words", problem.text),
    problem.statement && make("pre", problem.statement.trim()),
    rollout.right_answer !== null && make("p", answers),
    ...rollout.faults.map(faultBox),
    rollout.later_faults > 0 && make("p.note", `Not sorted: ${counted(rollout.later_faults, "later fault")}, which may follow from this.`),
    0 < shown && shown < 1 && make("p.note", `It wrote ${percent(shown)}% of the proof.`),
    rollout.filled && folded("Lines that complete its proof", rollout.filled),
    ...(rollout.notes ?? []).map((note) => make("p.note", "Note: ", ...prose(note), ".")),
    make(
      "div.figures",
      await figure("The reference's figure", problem.figure, problem.constructions),
      await figure("The model's figure", rollout.figure, drawn),
    ),
    problem.figure !== null && make("p.note", "What a solution adds to the problem is blue."),
    ...constructionTable(rollout),
    make("h4", "Response"),
    responseListing(rollout),
    rollout.cut && make("p.note", "The rest is left out here. The whole response is audited."),
    problem.steps && folded("The reference's steps", [problem.steps]),
  );
}
