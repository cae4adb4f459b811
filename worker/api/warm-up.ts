import type { Hono } from "hono";
import { planGame } from "../core/classic/plan.ts";
import { ENGLISH_TILES } from "../core/tiles/tile-set.ts";
import { ActionSchema, NewGameSchema } from "./schemas/classic.ts";

/**
 * Routes, schemas and functions are compiled at their first use. Start-up may take a second and a
 * request only 10 ms, so the costliest are used once here.
 */
export function warmUp(router: Hono["router"]): void {
  router.match("GET", "/api/health");
  const newGame = NewGameSchema.parse({ seats: [{ kind: "me" }, { kind: "open" }], rules: {} });
  planGame(newGame, { id: "", name: "" }, ENGLISH_TILES);
  ActionSchema.parse({ type: "play", at: "8H", word: "GO", version: 1 });
}
