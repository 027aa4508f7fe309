// Times the opening of an audit's report: node tests/browser/opening-time.js REPORT.html

import { statSync } from "node:fs";
import path from "node:path";

import { browserTest } from "./harness.js";

const file = path.resolve(process.argv[2] ?? "target/audit/report.html");

browserTest("the report opens", async (open) => {
  const times = [];
  for (let run = 0; run < 5; run += 1) {
    const page = await open(file);
    // From the start of navigation until the first rollout is shown.
    const shown = await page.waitForFunction(() => document.querySelector("#detail h3") && performance.now());
    const filter = await page.evaluate(() => {
      const [start, show] = [performance.now(), document.getElementById("show")];
      show.selectedIndex = 2;
      show.dispatchEvent(new Event("input"));
      return document.body.offsetHeight && performance.now() - start;
    });
    times.push([await shown.jsonValue(), filter]);
    await page.close();
  }
  const median = (place) => times.map((time) => time[place]).sort((a, b) => a - b)[2].toFixed(0);
  const megabytes = (statSync(file).size / 1e6).toFixed(1);
  console.log(`${megabytes} MB opens in ${median(0)} ms and filters in ${median(1)} ms (medians of 5)`);
});
