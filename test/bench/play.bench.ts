import { startServer } from "../support/server.ts";
import { BARE_ROOMS } from "./bare-room.ts";
import { type Benchmark, median } from "./benchmark.ts";
import { ClassicPair, listen, timeToSocket } from "./classic-pair.ts";

const WARM_UP_PLAYS = 100;
const PLAYS = 300;

const play: Benchmark = async (getBundle) => {
  const server = await startServer({ bundle: await getBundle(), workers: [BARE_ROOMS] });
  try {
    const pair = await ClassicPair.meet(server);
    await listen(server, "/bare/live");
    const bareSocket = await listen(server, "/bare/live");
    const plays: number[] = [];
    const bareCalls: number[] = [];
    while (plays.length < WARM_UP_PLAYS + PLAYS) {
      const send = await pair.findPlay();
      const steps = [
        async () => plays.push(await send()),
        async () =>
          bareCalls.push((await timeToSocket(bareSocket, `${server.url}/bare/live`, {})).ms),
      ];
      for (const step of plays.length % 2 === 0 ? steps : steps.reverse()) await step();
    }
    const playMs = median(plays.slice(WARM_UP_PLAYS));
    const bareMs = median(bareCalls.slice(WARM_UP_PLAYS));
    return [
      { name: "A play to the opponent's socket, median", value: playMs, unit: "ms" },
      { name: "A bare write and broadcast, median", value: bareMs, unit: "ms" },
      { name: "Their ratio", value: playMs / bareMs, unit: "×", target: { atMost: 3 } },
    ];
  } finally {
    await server.stop();
  }
};

export default play;
