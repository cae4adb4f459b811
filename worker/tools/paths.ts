import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE_DIR = join(ROOT, "dist");
export const LEXICON_CACHE_DIR = join(ROOT, "build", "lexicons");
