import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildDefinitions } from "./definitions/build-definitions.ts";
import { licenceNotices } from "./licences.ts";
import { DEFINITIONS_CACHE_DIR, LEXICON_CACHE_DIR, ROOT, SITE_DIR } from "./paths.ts";
import { buildLexicons } from "./words/build-lexicons.ts";

buildLexicons(console.error);
buildDefinitions(console.error);
await build({
  root: join(ROOT, "web"),
  configFile: false,
  logLevel: "warn",
  // The content security policy allows no data: URLs, so nothing is inlined.
  build: {
    outDir: SITE_DIR,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
cpSync(LEXICON_CACHE_DIR, join(SITE_DIR, "lexicons"), { recursive: true });
cpSync(DEFINITIONS_CACHE_DIR, join(SITE_DIR, "definitions"), { recursive: true });
writeFileSync(join(SITE_DIR, "licences.txt"), licenceNotices());
