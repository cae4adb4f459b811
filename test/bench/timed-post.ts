import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

// Plain node:http, because the overhead of fetch would narrow any gap between two servers.
// An idle connection is dropped here before workerd drops it, which could cross with a request.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

export interface Timed<Body> {
  body: Body;
  ms: number;
}

/** Sends JSON, and times it to the last byte of a successful answer. */
export async function timedRequest<Body>(
  method: string,
  url: string,
  body: unknown,
  given: Record<string, string>,
): Promise<Timed<Body>> {
  const headers = { "Content-Type": "application/json", ...given };
  const started = performance.now();
  const answer = await new Promise<string>((resolve, reject) => {
    request(url, { method, agent, headers }, async (response) => {
      const content = await text(response);
      if ((response.statusCode ?? 500) < 300) resolve(content);
      else reject(new Error(`${url} answered ${response.statusCode}: ${content}`));
    })
      .on("error", (cause) => reject(new Error(`${url} did not answer.`, { cause })))
      .end(JSON.stringify(body));
  });
  const ms = performance.now() - started;
  return { body: JSON.parse(answer), ms };
}

export function timedPost<Body>(url: string, body: unknown, token = ""): Promise<Timed<Body>> {
  return timedRequest(`POST`, url, body, { Authorization: `Bearer ${token}` });
}
