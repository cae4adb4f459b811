import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Bundle, temporaryFolder } from "./server.ts";

/** A bundle whose site may be changed. The caller removes `folder`. */
export function copyOf(bundle: Bundle): Bundle {
  const folder = temporaryFolder("release");
  cpSync(bundle.siteDir, folder, { recursive: true });
  return { ...bundle, folder, siteDir: folder };
}

/** Makes the site a new release, in which every script, style and word list has a new name. */
export function renameEverything({ siteDir }: Bundle): void {
  const names = new Map<string, string>();
  for (const folder of ["assets", "lexicons"])
    for (const name of readdirSync(join(siteDir, folder))) {
      if (name === "index.json") continue;
      const next = name.replace(/\.\w+$/, "x$&");
      names.set(name, next);
      renameSync(join(siteDir, folder, name), join(siteDir, folder, next));
    }
  const assets = readdirSync(join(siteDir, "assets")).filter((name) => /\.(js|css)$/.test(name));
  for (const file of [
    "index.html",
    "sw.js",
    "lexicons/index.json",
    ...assets.map((name) => `assets/${name}`),
  ]) {
    let text = readFileSync(join(siteDir, file), "utf8");
    for (const [name, next] of names) text = text.replaceAll(name, next);
    writeFileSync(
      join(siteDir, file),
      file === "sw.js" ? text.replaceAll('"revision":"', "$&x") : text,
    );
  }
}
