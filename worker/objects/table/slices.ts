import type { Thinking } from "../../core/engine/engine.ts";

const POLL_MS = 50;
const LONGEST_WAIT_MS = 15_000;
/** A thinker that has been silent this long was reset in mid-thought. */
const SILENCE_MS = 2000;

// Shared by the isolate's tables. One thinker at a time bounds both memory and everyone's delay.
let thinker: { token: symbol; heardAt: number } | undefined;

/**
 * Thinks a slice at a time, so that other requests get in between. It gives up, with undefined,
 * once the answer is no longer wanted or others have kept it waiting too long.
 */
export async function thinkInSlices<Answer>(
  thinking: Thinking<Answer>,
  isWanted: () => boolean,
): Promise<Answer | undefined> {
  for (let waited = 0; thinker && Date.now() - thinker.heardAt < SILENCE_MS; waited += POLL_MS) {
    if (waited >= LONGEST_WAIT_MS) return undefined;
    await scheduler.wait(POLL_MS);
  }
  const token = Symbol();
  try {
    while (isWanted()) {
      thinker = { token, heardAt: Date.now() };
      const step = thinking.next();
      if (step.done) return step.value;
      await scheduler.wait(1);
    }
    return undefined;
  } finally {
    if (thinker?.token === token) thinker = undefined;
  }
}
