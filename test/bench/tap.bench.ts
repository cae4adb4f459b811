import { type Benchmark, median, percentile } from "./benchmark.ts";
import { openQuartet, RACK_TILE, withPhone } from "./quartet-screen.ts";

const TAPS = 40;
const PAUSE_MS = 350;
const WORD_TILE = ".word-line button.tile";
/** Event Timing reports nothing quicker than this. */
const QUICKEST_REPORTED_MS = 16;

// A tap is several events with one interaction id. It takes as long as the slowest.
const OBSERVE_TAPS = `globalThis.tapTimes = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) tapTimes.set(id, Math.max(tapTimes.get(id) ?? 0, duration));
  }).observe({ type: "event", durationThreshold: ${QUICKEST_REPORTED_MS} })`;

const tap: Benchmark = async (getBundle) =>
  withPhone(await getBundle(), async (page) => {
    await openQuartet(page);
    await page.waitForTimeout(1000);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(OBSERVE_TAPS);
    for (let count = 0; count < TAPS; count++) {
      const isAdding = count % 2 === 0;
      const box = await page
        .locator(isAdding ? RACK_TILE : WORD_TILE)
        .first()
        .boundingBox();
      if (!box) throw new Error("The tile to tap is not visible.");
      // Playwright's own checks would run on the throttled thread, so none overlaps the tap.
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await page.waitForTimeout(PAUSE_MS);
      await page.locator(WORD_TILE).waitFor({ state: isAdding ? "visible" : "detached" });
    }
    const reported = await page.evaluate<number[]>("[...tapTimes.values()]");
    if (reported.length === 0) throw new Error("The browser timed no tap.");
    const times = Array.from(
      { length: TAPS },
      (_, index) => reported[index] ?? QUICKEST_REPORTED_MS,
    );
    return [
      {
        name: "Tap to paint, CPU throttled 4 times, median",
        value: median(times),
        unit: "ms",
        target: { under: 50 },
      },
      { name: "The same, 90th percentile", value: percentile(times, 0.9), unit: "ms" },
    ];
  });

export default tap;
