import type { NewGame } from "../../../worker/core/classic/plan.ts";
import { api, ask } from "../../client/api.ts";
import { dealFairly } from "../../client/fair-deal.ts";
import { navigate } from "../../client/router.ts";

/** The storage key of the language that was last chosen. */
export const USUAL_LANGUAGE = "language";

/** Creates a Classic game and goes to it. */
export async function startGame(game: NewGame): Promise<void> {
  const { id } = await dealFairly(({ entropy, header }) =>
    ask(() => api.games.$post({ header, json: { ...game, entropy, ready: false } })),
  );
  navigate(`/g/${id}`, { replace: location.pathname === "/new" });
}
