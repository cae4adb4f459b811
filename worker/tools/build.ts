import { buildSite } from "./build-site.ts";
import { reportingInputErrors } from "./input-error.ts";

await reportingInputErrors(() => buildSite(console.error));
