import { startServer } from "../support/server.ts";
import { BARE_ROOMS, openBareRoom } from "./bare-room.ts";
import type { Benchmark } from "./benchmark.ts";
import { LiveGame } from "./live-game.ts";
import { scaled, spreadOf } from "./spread.ts";
import { Listener } from "./visitor.ts";

const SPECTATORS = scaled(200);
const GAMES = scaled(5);

const spectators: Benchmark = async (getBundle) => {
  const server = await startServer({ bundle: await getBundle(), workers: [BARE_ROOMS] });
  try {
    const unwatched = await (await LiveGame.start(server)).playOut();
    const bare = await openBareRoom(server, "room", SPECTATORS + 2);
    const moves: number[] = [];
    const bareMoves: number[] = [];
    for (let played = 0; played < GAMES; played++) {
      const game = await LiveGame.start(server);
      for (let count = 0; count < SPECTATORS; count++)
        game.listeners.push(await Listener.open(server, `/api/games/${game.id}/live`));
      while (!game.isOver) {
        moves.push(await game.move());
        bareMoves.push(await bare.move());
      }
    }
    return [
      ...spreadOf(`A move to the last of ${SPECTATORS} spectators`, moves, { under: 1000 }),
      ...spreadOf("A bare write to as many sockets", bareMoves),
      ...spreadOf("A move with no spectator", unwatched).slice(0, 1),
    ];
  } finally {
    await server.stop();
  }
};

export default spectators;
