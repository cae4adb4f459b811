import "../offline.ts";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOT } from "../../worker/tools/paths.ts";
import { buildLexicons } from "../../worker/tools/words/build-lexicons.ts";
import { removeFolder, temporaryFolder, WRANGLER } from "../support/server.ts";
import { type Benchmark, median } from "./benchmark.ts";

const STARTS = 3;
const GIVE_UP_MS = 90_000;

async function secondsToHealthy(): Promise<number> {
  const folder = temporaryFolder("dev");
  const siteDir = join(folder, "site");
  const ports = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0"];
  const args = ["dev", ...ports, "--persist-to", join(folder, "storage"), "--assets", siteDir];
  const started = performance.now();
  const dev = spawn(process.execPath, [WRANGLER, ...args], {
    cwd: ROOT,
    env: { ...process.env, FORCE_COLOR: "0", TILEWRIGHT_SITE_DIR: siteDir },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: GIVE_UP_MS,
  });
  const exited = once(dev, "exit");
  try {
    let output = "";
    for await (const chunk of dev.stdout.iterator({ destroyOnReturn: false })) {
      output += chunk;
      const origin = /Ready on (http:\/\/[\d.]+:\d+)\s/.exec(output)?.[1];
      if (!origin) continue;
      const { status } = await fetch(`${origin}/api/health`);
      if (status !== 200) throw new Error(`/api/health answered ${status}.`);
      return (performance.now() - started) / 1000;
    }
    throw new Error(`wrangler dev never became ready:\n${output}`);
  } finally {
    dev.stdout.resume();
    dev.kill();
    await exited;
    removeFolder(folder);
  }
}

const startUp: Benchmark = async () => {
  buildLexicons(console.error);
  const times: number[] = [];
  while (times.length < STARTS) times.push(await secondsToHealthy());
  return [
    {
      name: "wrangler dev ready, word list cached, median",
      value: median(times),
      unit: "s",
      target: { atMost: 10 },
    },
  ];
};

export default startUp;
