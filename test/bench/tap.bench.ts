import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "playwright-core";
import { type Benchmark, median, percentile } from "./benchmark.ts";
import { openQuartet, RACK_TILE, withPhone } from "./quartet-screen.ts";

const TAPS = 40;
const PAUSE_MS = 300;
const FINGER_DOWN_MS = 80;
const WORD_TILE = ".word-line button.tile";
/** Event Timing reports nothing quicker than this. */
const QUICKEST_REPORTED_MS = 16;

// A tap is several events with one interaction id. It takes as long as the slowest.
const OBSERVE_TAPS = `globalThis.tapTimes = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) tapTimes.set(id, Math.max(tapTimes.get(id) ?? 0, duration));
  }).observe({ type: "event", durationThreshold: ${QUICKEST_REPORTED_MS} })`;

async function timeTaps(page: Page, devtools: CDPSession, holdMs: number): Promise<number[]> {
  await page.evaluate("tapTimes.clear()");
  for (let count = 0; count < TAPS; count++) {
    const isAdding = count % 2 === 0;
    const box = await page
      .locator(isAdding ? RACK_TILE : WORD_TILE)
      .first()
      .boundingBox();
    if (!box) throw new Error("The tile to tap is not visible.");
    // Playwright's own checks would run on the throttled thread, so none overlaps the tap.
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    const down = devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    if (holdMs > 0) await sleep(holdMs);
    await Promise.all([
      down,
      devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    await sleep(PAUSE_MS);
    await page.locator(WORD_TILE).waitFor({ state: isAdding ? "visible" : "detached" });
  }
  const reported = await page.evaluate<number[]>("[...tapTimes.values()]");
  if (reported.length === 0) throw new Error("The browser timed no tap.");
  return Array.from({ length: TAPS }, (_, index) => reported[index] ?? QUICKEST_REPORTED_MS);
}

const tap: Benchmark = async (getBundle) =>
  withPhone(await getBundle(), async (page) => {
    await openQuartet(page);
    await sleep(1000);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(OBSERVE_TAPS);
    const instant = await timeTaps(page, devtools, 0);
    const held = await timeTaps(page, devtools, FINGER_DOWN_MS);
    return [
      {
        name: "Tap to paint, CPU throttled 4 times, median",
        value: median(instant),
        unit: "ms",
        target: { under: 50 },
      },
      { name: "The same, 90th percentile", value: percentile(instant, 0.9), unit: "ms" },
      {
        name: `With the finger down for ${FINGER_DOWN_MS} ms, median`,
        value: median(held),
        unit: "ms",
      },
    ];
  });

export default tap;
