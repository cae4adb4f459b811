import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildDefinitions } from "./definitions/build-definitions.ts";
import { licenceNotices } from "./licences.ts";
import { DEFINITIONS_CACHE_DIR, LEXICON_CACHE_DIR, SITE_DIR } from "./paths.ts";
import { siteConfig } from "./site-config.ts";
import { buildLexicons } from "./words/build-lexicons.ts";

/** Builds the pages, word lists and definitions into SITE_DIR. */
export async function buildSite(report: (line: string) => void): Promise<void> {
  buildLexicons(report);
  buildDefinitions(report);
  await build(siteConfig());
  cpSync(LEXICON_CACHE_DIR, join(SITE_DIR, "lexicons"), { recursive: true });
  cpSync(DEFINITIONS_CACHE_DIR, join(SITE_DIR, "definitions"), { recursive: true });
  writeFileSync(join(SITE_DIR, "licences.txt"), licenceNotices());
}
