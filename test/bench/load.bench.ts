import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "../../worker/core/lists.ts";
import { startServer } from "../support/server.ts";
import { BARE_ROOMS, openBareRoom, type Room } from "./bare-room.ts";
import type { Benchmark } from "./benchmark.ts";
import { LiveGame } from "./live-game.ts";
import { scaled, spreadOf } from "./spread.ts";
import { Visitor } from "./visitor.ts";

const GAMES = scaled(1000);
/** One workerd has too little SQLite memory to keep 3,000 objects awake, so players have ten games each. */
const PLAYERS = scaled(200);
const BARE_OBJECTS = scaled(100);
const OPENED_AT_ONCE = 8;
const MOVE_EVERY_MS = 10_000;
const ROUNDS = 3;

async function openMany(count: number, open: (index: number) => Promise<Room>): Promise<Room[]> {
  const rooms: Room[] = [];
  let begun = 0;
  await Promise.all(
    Array.from({ length: OPENED_AT_ONCE }, async () => {
      while (begun < count) rooms.push(await open(begun++));
    }),
  );
  return rooms;
}

/** Moves in each room on a timetable. A move that starts late is timed from when it was due. */
async function keepMoving(rooms: Room[], errors: unknown[]): Promise<number[]> {
  const times: number[] = [];
  const started = performance.now();
  await Promise.all(
    rooms.map(async (room, index) => {
      for (let round = 0; round < ROUNDS; round++) {
        const due = started + (round + index / rooms.length) * MOVE_EVERY_MS;
        await sleep(Math.max(0, due - performance.now()));
        const lateness = Math.max(0, performance.now() - due);
        await room.move().then(
          (ms) => times.push(lateness + ms),
          (error) => errors.push(error),
        );
      }
    }),
  );
  return times;
}

const load: Benchmark = async (getBundle) => {
  const server = await startServer({ bundle: await getBundle(), workers: [BARE_ROOMS] });
  try {
    const players: Visitor[] = [];
    while (players.length < PLAYERS) players.push(await Visitor.arrive(server));
    const games = await openMany(GAMES, (index) =>
      LiveGame.between(itemAt(players, index % PLAYERS), itemAt(players, (index + 1) % PLAYERS)),
    );
    const bare = await openMany(BARE_OBJECTS, (index) => openBareRoom(server, `${index}`, 2));
    const errors: unknown[] = [];
    const [moves, bareMoves] = await Promise.all([
      keepMoving(games, errors),
      keepMoving(bare, errors),
    ]);
    for (const error of errors.slice(0, 3)) console.error(error);
    const sockets = games.flatMap(({ listeners }) => listeners);
    const dropped = sockets.filter(({ isClosed }) => isClosed).length;
    return [
      {
        name: `Moves in ${games.length} games with ${sockets.length} sockets`,
        value: moves.length,
        unit: "",
      },
      {
        name: "Errors and dropped sockets",
        value: errors.length + dropped,
        unit: "",
        target: { atMost: 0 },
      },
      ...spreadOf("A move to both sockets", moves),
      ...spreadOf("A bare write to two sockets", bareMoves),
    ];
  } finally {
    await server.stop();
  }
};

export default load;
