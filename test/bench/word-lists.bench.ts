import { join } from "node:path";
import { sum } from "../../worker/core/lists.ts";
import { buildDefinitions } from "../../worker/tools/definitions/build-definitions.ts";
import { buildLexicons } from "../../worker/tools/words/build-lexicons.ts";
import { removeFolder, temporaryFolder } from "../support/server.ts";
import type { Benchmark } from "./benchmark.ts";

const wordLists: Benchmark = async () => {
  const folder = temporaryFolder("lists");
  try {
    const started = performance.now();
    const catalogue = buildLexicons(console.error, join(folder, "lexicons"));
    buildDefinitions(console.error, join(folder, "definitions"));
    const seconds = (performance.now() - started) / 1000;
    // A graph is used in place, so its file's size is its size in memory.
    const bytes = sum(
      Object.values(catalogue).map(
        ({ words, everyday, leaves }) => words.bytes + leaves.bytes + (everyday?.bytes ?? 0),
      ),
    );
    return [
      {
        name: "All lists and definitions, with nothing cached",
        value: seconds,
        unit: "s",
        target: { atMost: 55 },
      },
      {
        name: "Every list in memory at once",
        value: bytes / 1e6,
        unit: "MB",
        target: { atMost: 64 },
      },
    ];
  } finally {
    removeFolder(folder);
  }
};

export default wordLists;
