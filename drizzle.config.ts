import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  schema: "worker/stats/schema.ts",
  out: "drizzle",
});
