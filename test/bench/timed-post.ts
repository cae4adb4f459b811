import { Agent, type RequestOptions, request } from "node:http";
import { text } from "node:stream/consumers";

// Plain node:http, because the overhead of fetch would narrow any gap between two servers.
const agent = new Agent({ keepAlive: true });

export interface Timed<Body> {
  body: Body;
  ms: number;
}

function exchange(url: string, options: RequestOptions, body: string | undefined): Promise<string> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { ...options, agent }, async (response) => {
      const content = await text(response);
      if ((response.statusCode ?? 500) < 300) resolve(content);
      else reject(new Error(`${url} answered ${response.statusCode}: ${content}`));
    });
    sent.on("error", (cause) => {
      // workerd closes an idle connection, which can cross with a request. A browser resends too.
      if (sent.reusedSocket) resolve(exchange(url, options, body));
      else reject(new Error(`${url} did not answer.`, { cause }));
    });
    sent.end(body);
  });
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
  const answer = await exchange(url, { method, headers }, JSON.stringify(body));
  const ms = performance.now() - started;
  return { body: JSON.parse(answer), ms };
}

export function timedPost<Body>(url: string, body: unknown, token = ""): Promise<Timed<Body>> {
  return timedRequest(`POST`, url, body, { Authorization: `Bearer ${token}` });
}
