import { DEFAULT_SETTINGS } from "../../worker/core/quartet/settings.ts";
import type { QuartetView } from "../../worker/core/quartet/view.ts";
import { MAX_TILE_NUMBER } from "../../worker/core/tiles/tile-set.ts";
import type { Visitor } from "./visitor.ts";

const SETTINGS = {
  ...DEFAULT_SETTINGS,
  checkWords: false,
  letters: Object.fromEntries(
    Object.keys(DEFAULT_SETTINGS.letters).map((letter) => [
      letter,
      { count: MAX_TILE_NUMBER, points: 1 },
    ]),
  ),
};

/** Starts a game with the largest pool. Gives a function that plays and times a new three-letter word. */
export async function startLongQuartet(person: Visitor): Promise<() => Promise<number>> {
  await person.send("PUT", "/me/settings", SETTINGS);
  let view = await person.post<QuartetView>("/quartet");
  const played = new Set<string>();
  return async () => {
    const { id, board, rack, version } = view;
    const word = board
      .flatMap((first) =>
        rack.flatMap((second, index) =>
          rack.slice(index + 1).map((third) => first + second + third),
        ),
      )
      .find((candidate) => !played.has(candidate));
    if (!word) throw new Error("Every word on hand has been played.");
    played.add(word);
    const { body, ms } = await person.send<QuartetView>("POST", `/quartet/${id}/actions`, {
      type: "play",
      word,
      version,
    });
    view = body;
    return ms;
  };
}
