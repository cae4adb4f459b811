import type { Player } from "./player/player.ts";

export interface Bindings {
  ASSETS: Fetcher;
  DB: D1Database;
  PLAYER: DurableObjectNamespace<Player>;
}
