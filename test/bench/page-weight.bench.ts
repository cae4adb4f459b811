import { gzipSync } from "node:zlib";
import type { Response } from "playwright-core";
import type { Benchmark } from "./benchmark.ts";
import { openQuartet, withPhone } from "./quartet-screen.ts";

/** Long enough for anything that the board asks for as it appears to be counted too. */
const SETTLE_MS = 1000;

const pageWeight: Benchmark = async (getBundle) =>
  withPhone(await getBundle(), async (page) => {
    const scripts = new Map<string, Response>();
    const wordLists = new Set<string>();
    page.context().on("response", (response) => {
      if (response.headers()["content-type"]?.includes("javascript"))
        scripts.set(response.url(), response);
      if (/\/lexicons\/.*\.bin$/.test(response.url())) wordLists.add(response.url());
    });
    await openQuartet(page);
    await page.waitForTimeout(SETTLE_MS);
    if (scripts.size === 0) throw new Error("No script was seen to load.");
    let bytes = 0;
    for (const script of scripts.values()) bytes += gzipSync(await script.body()).byteLength;
    return [
      {
        name: `JavaScript to a playable board, gzipped (${scripts.size} files)`,
        value: bytes / 1000,
        unit: "KB",
        target: { atMost: 60 },
      },
      {
        name: "Word lists fetched by then",
        value: wordLists.size,
        unit: "",
        target: { atMost: 0 },
      },
    ];
  });

export default pageWeight;
