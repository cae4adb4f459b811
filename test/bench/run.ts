import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { type Bundle, bundleWorker, removeFolder } from "../support/server.ts";
import { type Benchmark, describeFigure, meetsTarget } from "./benchmark.ts";

const SUFFIX = ".bench.ts";
const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  const wantsHelp = unknown === "--help" || unknown === "-h";
  if (!wantsHelp) console.error(`There is no benchmark named "${unknown}".`);
  console.error(`Usage: npm run bench [-- NAME…]\nNames: ${known.join(", ")}`);
  process.exit(wantsHelp ? 0 : 1);
}

let bundle: Bundle | undefined;
async function getBundle(): Promise<Bundle> {
  bundle ??= await bundleWorker();
  return bundle;
}

console.log(
  `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`);
  try {
    const benchmark: Benchmark = (await import(`./${name}${SUFFIX}`)).default;
    const figures = await benchmark(getBundle);
    for (const figure of figures) console.log(`  ${describeFigure(figure)}`);
    if (!figures.every(meetsTarget)) process.exitCode = 1;
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
if (bundle) removeFolder(bundle.folder);
