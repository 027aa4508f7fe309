// How the page of a figure keeps it in view, on a desktop and on a phone.

import assert from "node:assert/strict";

import { dist, drag, dragPoint, draw, drawText, near, outOfView, points } from "./figures.js";
import { DESKTOP, PHONE, browserTest, overflowing } from "./harness.js";

const WAYS = [[90, 0], [0, 90], [-90, 0], [0, -90]];

/** Puts fingers on the screen, moves each in a straight line, and lifts them. */
async function touch(page, ...strokes) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 5; step++) {
    const touchPoints = strokes.map(([[x, y], [u, v]], id) => ({ id, x: x + ((u - x) * step) / 5, y: y + ((v - y) * step) / 5 }));
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The size on the screen of the smallest name or value. */
function smallestText(page) {
  const sizes = (all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
  return page.locator("#figure text").evaluateAll(sizes).then((all) => Math.min(...all));
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  browserTest(`no drag pushes a point out of view on a ${name}`, async (open) => {
    for (const example of ["plane/cevian_ratio", "plane/two_tangents", "solid/pyramid"]) {
      const page = await open(draw(example, "--no-lean"), "#step=99");
      for (const from of ["#figure", '[data-name="A"]', '[data-name="B"]']) {
        for (const way of WAYS) {
          await page.keyboard.press("r");
          await drag(page, from, ...way, async () => assert.deepEqual(await outOfView(page), []));
          assert.deepEqual(await outOfView(page), [], `${example} ${from} ${way}`);
        }
      }
    }
  }, device);
}

browserTest("a point that a later step constructs is in view after a drag", async (open) => {
  const text = `theorem t (A B C : Point) (h : Triangle A B C) : dist A B = dist B A := by
  construct D := reflect A B
  construct E := reflect A D
  geo`;
  const page = await open(drawText("later.lean", text));
  const before = await points(page);
  await dragPoint(page, "A", ...[0, 1].map((axis) => before.A[axis] - before.B[axis]));
  await dragPoint(page, "B", ...[0, 1].map((axis) => 2 * (before.B[axis] - before.A[axis])));
  await page.keyboard.press("End");
  assert.ok("E" in (await points(page)));
  assert.deepEqual(await outOfView(page), []);
});

browserTest("only points that can move are offered for dragging", async (open) => {
  const offer = async (file) => {
    const page = await open(file);
    const help = await page.locator("#help").textContent();
    return [await page.locator(".handle").count(), /Drag a .*point|fix every point/.exec(help)[0]];
  };
  const stated = (name, given) => drawText(`${name}.lean`, `theorem t (A B C : Point) ${given} : dist A B = dist B A := by geo`);
  for (const example of ["exam/slopes", "exam/line_and_parabola", "entrance_solid/coords_cube_line_plane_sine"]) {
    assert.deepEqual(await offer(draw(example, "--no-lean")), [0, "fix every point"], example);
  }
  const sides = "(c : dist A B = 3) (a : dist B C = 4)";
  assert.deepEqual(await offer(stated("rigid", `${sides} (b : dist C A = 6)`)), [0, "fix every point"]);
  assert.deepEqual(await offer(stated("hinged", sides)), [3, "Drag a point"]);
  const onCurve = "(a : A.x = 0 ∧ A.y = 1) (b : B.x = 2 ∧ B.y = 0) (c : C.y = C.x ^ 2)";
  assert.deepEqual(await offer(stated("curve", onCurve)), [1, "Drag a ringed point"]);
});

browserTest("on a phone, names can be read and nothing overflows, upright or on its side", async (open) => {
  for (const example of ["solid/pyramid", "entrance_functions/greatest_area_under_parabola", "wrong/other_arc"]) {
    const page = await open(draw(example, "--no-lean"), "#step=99");
    assert.deepEqual(await overflowing(page), []);
    for (const viewport of [PHONE.viewport, { width: 660, height: 340 }]) {
      await page.setViewportSize(viewport);
      await page.waitForFunction(() => {
        const svg = document.querySelector("#figure");
        return svg.viewBox.baseVal.height === svg.clientHeight;
      });
      assert.ok((await smallestText(page)) > 14.5, example);
      assert.ok((await page.locator("#figure").boundingBox()).height > 200, example);
      assert.deepEqual(await outOfView(page), [], example);
    }
  }
}, PHONE);

browserTest("a pinch zooms the figure and not its names, and a finger drags a point", async (open) => {
  const page = await open(draw("plane/cevian_ratio", "--no-lean"));
  assert.match(await page.locator("#help").textContent(), /^\s*Drag a point.*Pinch to zoom/);
  const [before, size] = [await points(page), await smallestText(page)];
  await touch(page, [[150, 150], [120, 150]], [[210, 150], [240, 150]]);
  const zoomed = await points(page);
  for (const [p, q] of ["AB", "BC", "CA"]) near(dist(zoomed[p], zoomed[q]) / dist(before[p], before[q]), 2);
  near(await smallestText(page), size);

  await page.getByRole("button", { name: "Reset" }).tap();
  const { x, y } = await page.locator('[data-name="A"]').boundingBox();
  await touch(page, [[x + 18, y], [x + 30, y + 40]]);
  const moved = await points(page);
  assert.ok(dist(moved.A, before.A) > 30 && dist(moved.B, before.B) < 0.5);
}, PHONE);
