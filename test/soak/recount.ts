import { isDeepStrictEqual } from "node:util";

// Counted from each game's published log, with none of the code that keeps the statistics.

function emptyCount() {
  return { scores: {}, words: {}, played: {}, traded: {}, games: 0 };
}

function add(counter, keys) {
  for (const key of keys) counter[key] = (counter[key] ?? 0) + 1;
}

async function countClassic(count, player, { id, seat }) {
  const lines = (await player.get(`/games/${id}/record`)).lines.filter(
    (line) => line.seat === seat,
  );
  const turns = lines.filter(({ type }) => ["play", "exchange", "pass"].includes(type));
  count.scores[id] = [lines.at(-1)?.total ?? 0, turns.length];
  for (const { type, play, tiles } of turns) {
    if (type === "exchange") add(count.traded, tiles);
    if (type !== "play") continue;
    add(count.words, [play.word.toUpperCase()]);
    add(
      count.played,
      play.placed.map(({ tile }) => (tile === tile.toUpperCase() ? tile : "?")),
    );
  }
}

async function countQuartet(count, player, { id }) {
  const turns = (await player.get(`/quartet/${id}/turns`)).items;
  count.scores[id] = [turns.reduce((total, { points }) => total + points, 0), turns.length];
  for (const { type, tiles } of (await player.get(`/quartet/${id}/proof`)).steps) {
    if (type === "exchange") add(count.traded, tiles);
    if (type !== "word") continue;
    add(count.words, [tiles.join("")]);
    add(count.played, tiles);
  }
}

export async function recount(player, kind, games) {
  const count = { ...emptyCount(), games: games.length };
  for (const game of games)
    await (kind === "classic" ? countClassic : countQuartet)(count, player, game);
  return count;
}

/** The parts of a player's statistics that differ from the recount. */
export async function differences(player, kind, expected) {
  const query = `?game=${kind}`;
  const letters = (await player.get(`/me/stats/letters${query}`)).items;
  const used = (use) =>
    Object.fromEntries(letters.filter((row) => row[use] > 0).map((row) => [row.letter, row[use]]));
  const found = {
    scores: Object.fromEntries(
      (await player.all(`/me/stats/scores${query}`)).map(({ gameId, score, turns }) => [
        gameId,
        [score, turns],
      ]),
    ),
    words: Object.fromEntries(
      (await player.all(`/me/stats/words${query}`)).map(({ word, count }) => [word, count]),
    ),
    played: used("played"),
    traded: used("traded"),
    games: (await player.get(`/me/stats/summary${query}`)).games,
  };
  return Object.keys(found).filter((part) => !isDeepStrictEqual(found[part], expected[part]));
}
