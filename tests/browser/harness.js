// Runs `geoint`, and opens the pages that it writes in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** A folder that is removed after the tests. */
export const scratch = mkdtempSync(path.join(tmpdir(), "geoint-browser-"));

const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const binary = process.env.GEOINT_BIN ?? path.join(target, "debug", "geoint");
const executablePath = (process.env.PATH ?? "")
  .split(path.delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)))
  .find(existsSync);

export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 660 }, isMobile: true, hasTouch: true };

let launched;

after(async () => {
  await (await launched)?.close();
  rmSync(scratch, { recursive: true, force: true });
});

/** Runs `geoint` in the repository, expects this exit status, and gives its standard output. */
export function geoint(args, status = 0) {
  const run = spawnSync(binary, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ifError(run.error);
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

/**
 * A test whose body gets `open`, which shows a file, at the end of an address if one is given, and
 * gives its Playwright page. The test fails if a page reports an error, or asks for anything but its
 * own file.
 */
export function browserTest(name, body, device = DESKTOP) {
  const mayBeSkipped = !executablePath && process.env.GEOINT_TEST_ALL !== "1";
  test(name, { skip: mayBeSkipped && "there is no chromium on PATH" }, async () => {
    assert.ok(executablePath, "there is no chromium on PATH");
    launched ??= chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    const context = await (await launched).newContext({ ...device, offline: true });
    const faults = [];
    const open = async (file, hash = "") => {
      const [page, url] = [await context.newPage(), pathToFileURL(file).href];
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      page.on("request", (request) => {
        const isOwn = request.url().startsWith(url) || /^(data|blob):/.test(request.url());
        if (!isOwn) faults.push(`the page asked for ${request.url()}`);
      });
      await page.goto(url + hash);
      return page;
    };
    try {
      await body(open);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** The elements that reach past the side of a phone's screen, or that scroll sideways. */
export function overflowing(page) {
  const find = (elements, width) =>
    elements
      .filter((element) => {
        const scrolls = getComputedStyle(element).overflowX === "auto" && element.scrollWidth > element.clientWidth;
        return scrolls || element.getBoundingClientRect().right > width + 0.5;
      })
      .map((element) => element.outerHTML.slice(0, 80));
  return page.locator("html, body *:not(svg *, #list a *)").evaluateAll(find, PHONE.viewport.width);
}
