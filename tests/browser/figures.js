// Writes the page of a figure, reads it back and drags it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";

import { geoint, scratch } from "./harness.js";

/** Writes the page of an example, and gives its path. */
export function draw(example, ...flags) {
  const file = path.join(scratch, `${path.basename(example)}.html`);
  geoint(["draw", `examples/${example}.lean`, "-o", file, ...flags]);
  return file;
}

/** Writes the page of a file with this name and text, without Lean, and gives its path. */
export function drawText(name, text) {
  const [input, file] = [path.join(scratch, name), path.join(scratch, `${name}.html`)];
  writeFileSync(input, text);
  geoint(["draw", input, "-o", file, "--no-lean"]);
  return file;
}

/** Where each named point is, in pixels from the middle of the figure's box. */
export async function points(page) {
  const read = (dots) =>
    dots.map((dot) => [dot.dataset.name, [dot.cx.baseVal.value, dot.cy.baseVal.value]]);
  return Object.fromEntries(await page.locator("[data-name]").evaluateAll(read));
}

export const dist = ([x, y], [u, v]) => Math.hypot(x - u, y - v);
export const middle = ([x, y], [u, v]) => [(x + u) / 2, (y + v) / 2];
export const near = (a, b, within = 0.05) => assert.ok(Math.abs(a - b) < within, `${a} is not ${b}`);

export function degrees(a, b, c) {
  const [p, q, r] = [dist(a, b), dist(c, b), dist(a, c)];
  return (Math.acos((p * p + q * q - r * r) / (2 * p * q)) * 180) / Math.PI;
}

/** The lines of one class by the names of their ends, in alphabetical order. */
export async function lines(page, kind) {
  const named = Object.entries(await points(page));
  const read = (paths) => paths.map((line) => [...line.points].map(({ x, y }) => [x, y]));
  const paths = await page.locator(`g[class="${kind}"] polyline`).evaluateAll(read);
  const name = (end) => named.find(([, at]) => dist(at, end) < 0.1)?.[0] ?? "?";
  return paths
    .map((line) => [line[0], line.at(-1)].map(name).sort().join(""))
    .sort()
    .join(" ");
}

/** Drags from the middle of an element, or from the corner of the figure. `held` runs before it lets go. */
export async function drag(page, from, right, down, held) {
  const box = await page.locator(from).boundingBox();
  const [x, y] =
    from === "#figure" ? [box.x + 10, box.y + 10] : [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 4 });
  await held?.();
  await page.mouse.up();
}

export const dragPoint = (page, name, right, down) => drag(page, `[data-name="${name}"]`, right, down);

/** The points and names that are not wholly in the figure's box. */
export function outOfView(page) {
  return page.locator("#figure").evaluate((svg) => {
    const box = svg.getBoundingClientRect();
    const isOut = ({ left, right, top, bottom }) =>
      left < box.left - 2 || right > box.right + 2 || top < box.top - 2 || bottom > box.bottom + 2;
    const parts = [...svg.querySelectorAll("[data-name], text")];
    return parts.filter((part) => isOut(part.getBoundingClientRect())).map((part) => part.outerHTML);
  });
}
