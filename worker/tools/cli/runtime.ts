import { join } from "node:path";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig } from "wrangler";
import { CACHE_DIR, ROOT, SITE_DIR } from "../paths.ts";

/**
 * Runs the Worker with the bindings of wrangler.toml, and gives its loopback port. Miniflare stops
 * it when this process ends. `wrangler dev` would write beside wrangler.toml, in the package.
 */
export async function startRuntime(store: string): Promise<number> {
  const config = unstable_readConfig({ config: join(ROOT, "wrangler.toml") });
  const script = join(CACHE_DIR, "worker.js");
  await build({
    entryPoints: [join(ROOT, "worker", "index.ts")],
    outfile: script,
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*"],
    loader: { ".sql": "text" },
    tsconfigRaw: {},
  });
  const { workerOptions } = unstable_getMiniflareWorkerOptions({
    ...config,
    assets: { ...config.assets, directory: SITE_DIR },
  });
  const miniflare = new Miniflare({
    ...workerOptions,
    name: config.name,
    modulesRoot: CACHE_DIR,
    modules: [{ type: "ESModule", path: script }],
    host: "127.0.0.1",
    port: 0,
    cf: false,
    defaultPersistRoot: store,
  });
  return Number((await miniflare.ready).port);
}
