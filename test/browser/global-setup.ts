import type { TestProject } from "vitest/node";
import { bundleWorker, removeFolder } from "../support/server.ts";

/** Builds once for every browser test. */
export default async function setup(project: TestProject): Promise<() => void> {
  const bundle = await bundleWorker();
  project.provide("bundle", bundle);
  return () => removeFolder(bundle.folder);
}
