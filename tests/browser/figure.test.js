// The page that `geoint draw` writes.

import assert from "node:assert/strict";

import { degrees, dist, drag, dragPoint, draw, drawText, lines, middle, near, points } from "./figures.js";
import { browserTest } from "./harness.js";

browserTest("stepping makes each construction appear and each fact light up", async (open) => {
  const page = await open(draw("solid/pyramid"));
  const state = async () => [
    await page.locator("#position").textContent(),
    "O" in (await points(page)),
    await lines(page, "auxiliary hidden"),
  ];
  assert.deepEqual(await state(), ["0 / 5", false, ""]);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await state(), ["1 / 5", true, "AO CO"]);
  await page.getByRole("button", { name: "Next" }).click();
  assert.deepEqual(await state(), ["2 / 5", true, "AO CO EO"]);

  await page.getByRole("button", { name: "have mid" }).click();
  assert.equal(await lines(page, "lit"), "CP EO");
  assert.match(await page.locator("[aria-current]").innerText(), /by midline/);
  assert.deepEqual(await page.locator(".verdict").allTextContents(), Array(6).fill("proved"));
  await page.keyboard.press("Home");
  assert.deepEqual([...(await state()), await lines(page, "lit")], ["0 / 5", false, "", ""]);
});

browserTest("a free point follows the pointer, and constructions follow it", async (open) => {
  const page = await open(draw("plane/cevian_ratio", "--no-lean"));
  await page.keyboard.press("End");
  const before = await points(page);
  await dragPoint(page, "A", 110, 40);
  const { A, B, C, D, E, F, G } = await points(page);
  assert.ok(dist(A, before.A) > 60);
  near(dist(B, before.B) + dist(C, before.C), 0, 0.5);
  near(dist(D, middle(B, C)) + dist(E, middle(A, D)) + dist(G, middle(F, C)), 0);
  near(dist(A, F) / dist(F, C), 1 / 2, 1e-3);
  assert.deepEqual(
    new Set(await page.locator(".verdict").allTextContents()),
    new Set(["not checked"]),
  );

  await page.keyboard.press("r");
  for (const [name, at] of Object.entries(await points(page))) near(dist(at, before[name]), 0);
});

browserTest("a point on a circle slides along it, and never leaves its own arc", async (open) => {
  const page = await open(draw("plane/two_tangents", "--no-lean"));
  const before = await points(page);
  const [x, y] = middle(before.A, before.P);
  for (const [right, down] of [
    [-50, -70],
    [x - before.C[0], y - before.C[1]],
    [-200, 0],
  ]) {
    await dragPoint(page, "C", right, down);
    const { O, P, A, B, C } = await points(page);
    assert.ok(dist(C, before.C) > 20);
    near(dist(O, before.O) + dist(A, before.A), 0, 0.5);
    near(dist(O, C), dist(O, A));
    near(degrees(A, P, B), 50);
    near(degrees(A, C, B), 65);
  }
});

browserTest("turning a solid changes which edges are hidden", async (open) => {
  const page = await open(draw("solid/cuboid_measures", "--no-lean"));
  assert.equal(await lines(page, "given hidden"), "AD CD DH");
  await drag(page, "#figure", 380, 0);
  assert.equal(await lines(page, "given hidden"), "AB BC BF");
  await page.keyboard.press("r");
  for (let press = 0; press < 6; press++) await page.keyboard.press("Shift+ArrowUp");
  assert.equal(await lines(page, "given hidden"), "DH EH GH");
});

browserTest("a refuted step shows its counterexample", async (open) => {
  const page = await open(draw("wrong/other_arc"));
  const angle = async () => {
    const { A, B, C } = await points(page);
    return degrees(A, C, B);
  };
  near(await angle(), 50);
  await page.keyboard.press("End");
  near(await angle(), 130);
  assert.match(await page.locator("#caption").textContent(), /^Counterexample/);
  assert.match(await page.locator("[aria-current]").innerText(), /refuted[^]*130°/);
  assert.equal(await page.locator(".handle").count(), 0);
});

browserTest("curves, round solids, sectors and blocks are drawn at every step", async (open) => {
  for (const [example, part] of [
    ["exam/line_and_parabola", "g.axis polygon"],
    ["solid/round_solids", "g.hidden polyline"],
    ["plane/major_sector", "g.shade polygon"],
    ["exam/farthest_point", "[data-name=P]"],
  ]) {
    const page = await open(draw(example, "--no-lean"));
    for (const step of await page.locator("#steps button").all()) {
      await step.click();
      assert.ok((await page.locator(part).count()) > 0, example);
      assert.doesNotMatch(await page.locator("#figure").innerHTML(), /NaN/, example);
    }
  }
});

browserTest("a refuted step says which premise of its theorem is false, with no backticks", async (open) => {
  for (const [example, step, said] of [
    ["midline_misapplied", 1, "midline needs Midpoint F A D, which is false in the counterexample"],
    ["one_line_is_not_enough", 2, "line_perpendicular_plane needs line A C ⟂ line B P, which"],
    ["other_arc", 1, "inscribed_angle needs SameSide C O (line A B), which"],
    ["midline_as_a_third", 1, "the premises of midline hold, but it gives dist Q R = 2 * dist M N"],
  ]) {
    const page = await open(draw(`wrong/${example}`, "--no-lean"), `#step=${step}`);
    const text = await page.locator("[aria-current]").innerText();
    assert.ok(text.includes(said), text);
    assert.doesNotMatch(await page.locator("#text").textContent(), /`/);
    assert.ok((await page.locator("[aria-current] p code").count()) >= 3);
  }
});

browserTest("the page has the problem's words, as text", async (open) => {
  const words = async (file) => (await open(file)).locator("#words p").allTextContents();
  const markup = '</script><img src="x"> & <b>';
  const statement = "(A B : Point) (h : dist A B = 2) : dist B A = answer(2)";
  const record = { id: "a", kind: "answer", text: markup, statement: statement.replace("(2)", "(_)"), choices: ["1", "2"], answer: "B" };
  assert.deepEqual(await words(drawText("words.jsonl", JSON.stringify(record))), [markup, "(A) 1", "(B) 2"]);
  const comments = `/-! The file. -/\n/-- AB is\r\n  2.\r\n\r\n${markup} -/\n-- A remark.\n`;
  const theorem = `theorem t ${statement} := by geo`;
  assert.deepEqual(await words(drawText("words.lean", comments + theorem)), ["AB is 2.", markup]);
  assert.deepEqual(await words(drawText("none.lean", `/- The file. -/\n${theorem}`)), []);
});

browserTest("steps about coordinates, vectors and numbers light up what they speak of", async (open) => {
  for (const example of ["entrance_solid/coords_cube_line_plane_sine", "exam/by_coordinates", "exam/line_and_parabola", "exam/one_right_angle"]) {
    const page = await open(draw(example, "--no-lean"));
    for (const step of await page.locator("#steps button").all()) {
      await step.click();
      assert.ok((await page.locator("g.lit > *").count()) > 0, await step.textContent());
    }
  }
  const lit = (page) =>
    page.locator("g.lit polyline").evaluateAll((all) => all.map((line) => [...line.points].map(({ x, y }) => [x, y])));

  // `F.coords C = (2, 2, 0)` goes along the axes, and `F.vec (2, 2, -2)` is the arrow from A₁ to C.
  const cube = await open(draw("entrance_solid/coords_cube_line_plane_sine", "--no-lean"), "#step=3");
  assert.match(await lines(cube, "lit"), /AB BC/);
  await cube.getByRole("button", { name: "have u" }).click();
  const [first, second] = (await lit(cube)).filter((line) => line.length === 5);
  for (const axis of [0, 1]) near(first[1][axis] - first[0][axis], second[1][axis] - second[0][axis], 0.1);

  // `A.x = -1` drops from A to the x axis.
  const graph = await open(draw("exam/line_and_parabola", "--no-lean"), "#step=1");
  const [from, to] = (await lit(graph)).find((line) => line.length === 2);
  const axis = await graph.locator("g.axis polyline").first().evaluate((line) => line.points[0].y);
  near(dist(from, (await points(graph)).A) + dist(to, [from[0], axis]), 0);
});

browserTest("the address names the step", async (open) => {
  const file = draw("solid/pyramid", "--no-lean");
  const page = await open(file);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  const shared = await open(file, new URL(page.url()).hash);
  assert.equal(await shared.locator("#position").textContent(), "2 / 5");
});
