import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { DESKTOP, PHONE, browserTest, geoint, overflowing, scratch } from "./harness.js";

const MARKUP = '</script><img src="x" onerror="document.title = 1"><b id="planted">';
const AWKWARD = "a&b=c #1 + 100% 模型";

/** Audits some rollouts, and gives the report's path and the lines of the JSON output. */
function audit(name, rollouts, status = 0, problems = "examples/rewards/problems.jsonl") {
  const [input, out] = [path.join(scratch, `${name}.jsonl`), path.join(scratch, name)];
  writeFileSync(input, rollouts.map((rollout) => JSON.stringify(rollout)).join("\n"));
  geoint(["audit", "--problems", problems, input, "--out", out], status);
  const lines = readFileSync(path.join(out, "audit.jsonl"), "utf8").split("\n").filter(Boolean);
  return [path.join(out, "report.html"), lines.map((line) => JSON.parse(line))];
}

const response = (lines, answer) => `<think>\n\`\`\`lean\n${lines}\n\`\`\`\n</think><answer>${answer}</answer>`;

/** The SVG of the reference's figure and of the model's. */
const figuresOf = (page) =>
  page.locator("#detail img").evaluateAll((images) =>
    Promise.all(images.map((image) => image.decode().then(() => decodeURIComponent(image.src)))),
  );

let mixed;
/** The report of two models, one with a name that an address must escape, on three problems. */
function mixedReport() {
  const kinds = [
    ["angle_sum", "geo", "110°"],
    ["zigzag", "geo", "70°"],
    ["pyramid", "construct M := midpoint P B\nconnect M E\nhave h : line M E ∥ line P C := by geo [midline]\ngeo", "QED"],
  ];
  const rollouts = Array.from({ length: 60 }, (_, place) => {
    const [id, lines, answer] = kinds[place % 3];
    const model = place < 30 ? `organisation/${"long_name_".repeat(6)}` : AWKWARD;
    return { id, model, response: `${response(lines, answer)}\nrollout ${place + 1}.` };
  });
  return (mixed ??= audit("mixed", rollouts)[0]);
}

const opened = (page, line) => page.locator("#detail", { hasText: `rollout ${line}.` }).waitFor();

/** The controls' values and the count of the list. */
async function choices(page) {
  const values = ["#model", "#category", "#show", "#problem"].map((id) => page.inputValue(id));
  return Promise.all([...values, page.locator("#count").textContent()]);
}

/** Waits until the top of an element is on the screen, with nothing over it. */
const inSight = (page, selector) =>
  page.waitForFunction((selector) => {
    const element = document.querySelector(selector);
    const { left, top } = element.getBoundingClientRect();
    return top < innerHeight / 2 && element.contains(document.elementFromPoint(left + 5, top + 5));
  }, selector);

browserTest("the audit's report filters, pages and shows both figures", async (open) => {
  const kinds = [
    { id: "angle_sum", response: response("geo", "110°") },
    { id: "angle_sum", response: response("have h : ∠ A C B = 60° := by geo\ngeo", "110°") },
    { id: "pyramid", response: response("construct M := midpoint P B\ngeo", "QED") },
  ];
  // The padding spreads the rollouts over several packs.
  const rollouts = Array.from({ length: 60 }, (_, place) => ({
    id: kinds[place % 3].id,
    model: place < 45 ? "large" : "small",
    response: `${"so ".repeat(4000)}\n${kinds[place % 3].response}\nrollout ${place + 1}`,
  }));
  const [report, lines] = audit("filters", rollouts);
  const page = await open(report);
  const count = () => page.locator("#count").textContent();
  const shows = (text) => page.locator("#detail", { hasText: text }).waitFor();
  assert.ok((await page.locator("script.pack").count()) > 2);
  assert.equal(await count(), "1–20 of 60 rollouts");
  const next = page.getByRole("link", { name: "Next page" });
  await next.click();
  await next.click();
  assert.deepEqual([await count(), await next.count()], ["41–60 of 60 rollouts", 0]);
  await page.locator("#list a").last().click();
  await shows("rollout 60");

  await page.selectOption("#model", "small");
  assert.equal(await count(), "1–15 of 15 rollouts");
  await page.selectOption("#category", "triangle");
  assert.equal(await count(), "1–10 of 10 rollouts");
  await page.selectOption("#show", { label: "Right answer, wrong proof" });
  assert.equal(await count(), "1–5 of 5 rollouts");
  await shows("∠ A C B is 70° in every figure");
  await page.fill("#problem", "PYR");
  assert.equal(await count(), "0 rollouts");

  await page.selectOption("#model", { label: "All" });
  await page.selectOption("#category", { label: "All" });
  const cell = page.locator("#rates tr", { hasText: "Missing construction" }).locator("a").first();
  const missing = lines.filter((line) => line.model === "large" && line.fault === "missing_construction");
  assert.match(await cell.textContent(), new RegExp(`^33\\.3%.* ${missing.length}/45$`));
  await cell.click();
  assert.equal(await count(), "1–15 of 15 rollouts");
  await shows("construct O := inter (line A C) (line B D)");
  const figures = await figuresOf(page);
  const has = (name) => figures.map((svg) => svg.includes(`data-name="${name}"`));
  assert.deepEqual([has("O"), has("M")], [[true, false], [false, true]]);
});

browserTest("a model's text stays text in the audit's report", async (open) => {
  const rollouts = [
    { id: "angle_sum", model: MARKUP, response: `${MARKUP}\n${response(`have ${MARKUP}`, MARKUP)}` },
    { id: MARKUP, response: "" },
  ];
  const [report] = audit("markup", rollouts, 1);
  const page = await open(report);
  await page.locator("#detail .response", { hasText: MARKUP }).waitFor();
  assert.equal(await page.locator("#rates thead th").last().textContent(), MARKUP);
  assert.match(await page.locator("#bad li").textContent(), /markup\.jsonl:2: no problem has the id "<\/script>/);
  assert.equal(await page.locator("#planted, img[onerror]").count(), 0);
  assert.equal(await page.title(), "Geoint audit");

  const names = ["model", "category", "show", "problem", "rate", "rollout", "at", "__proto__"];
  const hash = `#${new URLSearchParams(names.map((name) => [name, MARKUP]))}&%`;
  const addressed = await open(report, hash);
  await addressed.locator("#detail", { hasText: `No rollout at ${MARKUP}` }).waitFor();
  assert.equal(await addressed.locator("#category option:checked").textContent(), `${MARKUP} (not in this report)`);
  assert.equal(await addressed.locator("#planted, img[onerror]").count(), 0);
});

browserTest("the report of no rollouts says so", async (open) => {
  const page = await open(audit("empty", [])[0]);
  assert.equal(await page.locator("#count").textContent(), "0 rollouts");
});

browserTest("the address holds the filters and the rollout, and Back restores them", async (open) => {
  const page = await open(mixedReport());
  await page.selectOption("#model", AWKWARD);
  await page.selectOption("#show", { label: "Right answer" });
  await page.locator("#problem").pressSequentially("angle");
  await page.locator("#list a").nth(2).click();
  await opened(page, 37);
  const chosen = [AWKWARD, "", "right_answer", "angle", "1–10 of 10 rollouts"];

  const shared = await open(mixedReport(), new URL(page.url()).hash);
  await opened(shared, 37);
  await inSight(shared, "#detail h3");
  assert.deepEqual(await choices(shared), chosen);

  await page.getByRole("link", { name: "Definitions" }).click();
  await page.goto("about:blank");
  await page.goBack();
  await opened(page, 37);
  assert.deepEqual(await choices(page), chosen);
  await page.goBack();
  await page.goBack();
  await opened(page, 31);
  await page.goBack();
  assert.deepEqual((await choices(page)).slice(0, 4), [AWKWARD, "", "right_answer", ""]);
  await page.goBack();
  await page.goBack();
  await opened(page, 1);
  assert.deepEqual(await choices(page), ["", "", "", "", "1–20 of 60 rollouts"]);

  // A link that is copied leads where a click does, even to a later page of the list.
  const copied = await page.getByRole("link", { name: "Next page" }).getAttribute("href");
  await shared.evaluate((hash) => (location.hash = hash), copied);
  await opened(shared, 21);
  assert.deepEqual(await choices(shared), ["", "", "", "", "21–40 of 60 rollouts"]);
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  browserTest(`a rollout opens in sight on a ${name}`, async (open) => {
    const page = await open(mixedReport());
    for (const line of [20, 2]) {
      await page.locator("#list a").nth(line - 1).click();
      await opened(page, line);
      await inSight(page, "#detail h3");
    }
    await page.getByRole("link", { name: "Next rollout" }).click();
    await opened(page, 3);
    await inSight(page, "#detail h3");
  }, device);
}

browserTest("the report fits a phone", async (open) => {
  const page = await open(mixedReport());
  await page.locator("#list a").nth(2).click();
  await opened(page, 3);
  await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
  await figuresOf(page);
  assert.deepEqual(await overflowing(page), []);
}, PHONE);

browserTest("a false line's fault names the premise of its theorem that fails", async (open) => {
  const page = await open(mixedReport(), "#problem=pyramid");
  await opened(page, 3);
  assert.match(await page.locator(".fault").textContent(), /midline needs Midpoint \w \w \w, which is false/);
  assert.match(await page.locator("#detail .words").textContent(), /^Pyramid P-ABCD/);
});

browserTest("the reference's figure and the model's are seen from the same side", async (open) => {
  const drawings = [
    ["pyramid", "construct M := midpoint P B\nconnect M D"],
    ["pyramid", "construct M := reflect A C\nconstruct N := midpoint P D\nconnect M N\nconnect B N"],
    ["pyramid", ""],
    ["zigzag", "construct F := inter (line A E) (line C D)\nconnect A C"],
  ];
  const rollouts = drawings.map(([id, lines], place) => ({ id, response: `${response(`${lines}\ngeo`, "QED")}\nrollout ${place + 1}.` }));
  const page = await open(audit("sides", rollouts)[0]);
  /** The direction on the page from A to each other point of the problem. */
  const bearings = (svg) => {
    const [[x, y], ...others] = [..."ABCDE"].map((name) => new RegExp(`cx="(\\S+)" cy="(\\S+)" [^>]*data-name="${name}"`).exec(svg).slice(1));
    return others.map(([u, v]) => Math.atan2(v - y, u - x));
  };
  for (const place of drawings.keys()) {
    await page.locator("#list a").nth(place).click();
    await opened(page, place + 1);
    const [reference, model] = (await figuresOf(page)).map(bearings);
    assert.ok(reference.every((bearing, at) => Math.cos(bearing - model[at]) > 0.9999), `${reference} and ${model}`);
  }
});

browserTest("every rate says what it is counted among", async (open) => {
  const statement = "(A B : Point) (h : dist A B = 2) : dist B A = answer(_)";
  const problems = path.join(scratch, "informal-problems.jsonl");
  const records = [{ id: "formal", statement }, { id: "informal", text: "Find AB." }];
  writeFileSync(problems, records.map((record) => JSON.stringify({ ...record, kind: "answer", answer: "2" })).join("\n"));
  const rollouts = records.map(({ id }) => ({ id, response: response("geo", "2") }));
  const page = await open(audit("informal", rollouts, 0, problems)[0]);
  const rows = await page.locator("#rates tbody tr:not(.group)").allTextContents();
  assert.equal(rows[0], "Rollouts2");
  assert.ok(rows.slice(1).every((row) => row.includes("among ")));
  assert.match(rows.find((row) => row.startsWith("No proof")), /among rollouts.*a statement.* 0\/1$/);
  await page.selectOption("#rate", { label: "Necessary point" });
  assert.equal(await page.locator("#among").textContent(), "among points, where a proof is known");
});
