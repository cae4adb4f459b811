import "./offline.ts";
import { spawnSync } from "node:child_process";
import { ROOT } from "../worker/tools/paths.ts";
import { findChromium } from "./support/chromium.ts";

const NO_BROWSER = `The browser tests were skipped: no Chrome or Chromium was found.
Install either one, or run \`npx playwright-core install chromium\`.`;

/** Runs a script with this Node, which needs no shell on any system. */
function run(...args: string[]): number {
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
}

const hasBrowser = findChromium() !== undefined;
const given = process.argv.slice(2);
const namesProjects = given.some((argument) => argument.startsWith("--project"));
const projects = hasBrowser || namesProjects ? [] : ["--project=!browser"];

process.exitCode =
  run("node_modules/tsx/dist/cli.mjs", "worker/tools/build.ts") ||
  run("node_modules/vitest/vitest.mjs", "run", ...projects, ...given);

if (projects.length > 0) {
  console.error(`\n${NO_BROWSER}`);
  if (process.env.CI) {
    console.error("Under CI that is a failure.");
    process.exitCode = 1;
  }
}
