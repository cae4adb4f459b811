import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../support/server.ts";
import { BARE_ROOMS } from "./bare-room.ts";
import { type Benchmark, type Figure, median } from "./benchmark.ts";
import { QuartetPlayer } from "./quartet-player.ts";
import { timedPost } from "./timed-post.ts";

const WARM_UP_TURNS = 100;
const TURNS = 400;
const SLEEPERS = 32;
/** Players fall asleep at every distance from a snapshot. */
const MOST_TURNS_BEFORE_SLEEP = 16;
/** workerd evicts an object that has been idle for 10 s. */
const IDLE_MS = 15_000;

// The site as it is, but counting how often a Player is loaded, to prove the evictions.
const ENTRY = `
  import app, { Player as SitePlayer } from "./index.js";
  export * from "./index.js";

  let playersLoaded = 0;
  export class Player extends SitePlayer {
    constructor(...args) { super(...args); playersLoaded++; }
  }
  export default {
    async fetch(request, env, ctx) {
      if (!request.url.endsWith("/api/loaded")) return app.fetch(request, env, ctx);
      // workerd drops a connection whose body is left unread.
      await request.text();
      return Response.json(playersLoaded);
    },
  };`;

interface Samples {
  turns: number[];
  bareCalls: number[];
}

/** Times a turn and a bare call back to back, so that a busy machine slows both alike. */
async function sample(
  origin: string,
  player: QuartetPlayer,
  bareName: string,
  into: Samples,
): Promise<void> {
  const steps = [
    async () => into.turns.push(await player.playWord()),
    async () => into.bareCalls.push((await timedPost(`${origin}/bare/${bareName}`, {})).ms),
  ];
  for (const step of into.turns.length % 2 === 0 ? steps : steps.reverse()) await step();
}

async function playAwake(
  origin: string,
  player: QuartetPlayer,
  bareName: string,
  turns: number,
): Promise<Samples> {
  const samples: Samples = { turns: [], bareCalls: [] };
  while (samples.turns.length < turns) {
    await player.findWord();
    await sample(origin, player, bareName, samples);
  }
  return samples;
}

async function playAfterEviction(origin: string): Promise<Samples> {
  const players: QuartetPlayer[] = [];
  for (let index = 0; index < SLEEPERS; index++) {
    const player = await QuartetPlayer.join(origin);
    await playAwake(origin, player, `sleeper-${index}`, 1 + (index % MOST_TURNS_BEFORE_SLEEP));
    await player.findWord();
    players.push(player);
  }
  await sleep(IDLE_MS);
  const countLoaded = async (): Promise<number> =>
    (await timedPost<number>(`${origin}/api/loaded`, {})).body;
  const before = await countLoaded();
  const samples: Samples = { turns: [], bareCalls: [] };
  for (const [index, player] of players.entries())
    await sample(origin, player, `sleeper-${index}`, samples);
  const reloaded = (await countLoaded()) - before;
  if (reloaded < SLEEPERS) throw new Error(`Only ${reloaded} of ${SLEEPERS} players were evicted.`);
  return samples;
}

function figuresOf(
  when: string,
  { turns, bareCalls }: Samples,
  target?: Figure["target"],
): Figure[] {
  return [
    { name: `A turn, ${when}, median`, value: median(turns), unit: "ms" },
    { name: `A bare one-write call, ${when}, median`, value: median(bareCalls), unit: "ms" },
    { name: `Their ratio, ${when}`, value: median(turns) / median(bareCalls), unit: "×", target },
  ];
}

const turn: Benchmark = async (getBundle) => {
  const { url, stop } = await startServer({
    bundle: await getBundle(),
    entry: ENTRY,
    workers: [BARE_ROOMS],
  });
  try {
    const player = await QuartetPlayer.join(url);
    await playAwake(url, player, "awake", WARM_UP_TURNS);
    return [
      ...figuresOf("awake", await playAwake(url, player, "awake", TURNS), { atMost: 3 }),
      ...figuresOf("after an eviction", await playAfterEviction(url)),
    ];
  } finally {
    await stop();
  }
};

export default turn;
